"""Folders opened for SQL, and sealed so that a user's query can only read them."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Self, cast

import duckdb

from sequela.analysis.descriptions import SCORE_TABLES, TABLES, Column, describe_columns
from sequela.analysis.views import connect, find_views
from sequela.core.errors import InputError, did_you_mean
from sequela.sql import identifier, literal, path_literal

if TYPE_CHECKING:
    import polars as pl

Folders = str | Path | Sequence[str | Path]

_READ_ONLY = (
    "`sequela query` is read-only, and runs one SELECT over the folders given. "
    "To save a result, add --output FILE; for anything else use `sequela.open` in Python."
)
_ERRORS_ABOUT_THE_TEXT = (duckdb.ParserException, duckdb.BinderException, duckdb.CatalogException)


class Tables:
    """The tables and views of some folders, as `sequela.open` gives them. Close it, or use it in `with`.

    Attributes:
        connection: A DuckDB connection, which you may add your own tables to.
        folders: The folders that are open.
    """

    def __init__(self, *folders: str | Path) -> None:
        self._views = find_views(folders)
        self.folders = self._views.folders
        self._scratch = tempfile.TemporaryDirectory(prefix="sequela-")
        self.scratch = Path(self._scratch.name).resolve()
        self.connection = connect(self._views, self.scratch)
        """A DuckDB connection, which you may add your own tables to."""

    @property
    def names(self) -> list[str]:
        """The names of the tables and views."""
        return list(self._views.queries)

    def columns(self) -> list[Column]:
        """List every table's columns.

        Returns:
            A row for each, with its `table`, `column`, `type` and `description`.

        Example:
            of_cohort = [row.column for row in tables.columns() if row.table == "cohort"]
        """
        return describe_columns(self.connection, self._views)

    def sql(self, query: str) -> duckdb.DuckDBPyRelation:
        """Run SQL on the tables.

        Args:
            query: A query in DuckDB's dialect.

        Returns:
            A DuckDB relation: call `.pl()`, `.df()` or `.fetchall()` on it.

        Example:
            by_sex = tables.sql("SELECT sex, count(*) FROM cohort GROUP BY sex").pl()
        """
        return self.connection.sql(query)

    def scan(self, name: str) -> "pl.LazyFrame":
        """Open a table for Polars, without reading it yet. `tables[name]` does the same.

        Args:
            name: One of `names`.

        Returns:
            A Polars lazy frame, which must be collected before the tables are closed.

        Example:
            women = tables.scan("cohort").filter(sex="female").collect()
        """
        if name not in self.names:
            raise InputError(f"There is no table {name!r}.{did_you_mean(name, self.names)}")
        # A connection streams one result at a time, and Polars reads both sides of a join at once.
        return cast("pl.LazyFrame", self.connection.cursor().sql(f"FROM {identifier(name)}").pl(lazy=True))

    __getitem__ = scan

    def close(self) -> None:
        """Close the connection, and remove its scratch files.

        Example:
            tables.close()
        """
        self.connection.close()
        self._scratch.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Tables({', '.join(self.names)})"

    def seal(self) -> None:
        """Shut out every other file, and every change of settings."""
        # DuckDB checks a path both as the pattern that it was given and as the file that it found.
        allowed = ", ".join(f"{literal(str(p))}, {path_literal(p)}" for p in (*self.folders, self.scratch))
        self.connection.execute(
            f"SET allowed_directories = [{allowed}]; SET autoload_known_extensions = false;"
            "SET enable_external_access = false; SET lock_configuration = true"
        )


@contextmanager
def read_only(folders: Folders, sql: str | None) -> Iterator[tuple[Tables, str]]:
    """Sealed tables, and the query in a form that cannot write. DuckDB's errors become InputError."""
    with closing(Tables(*([folders] if isinstance(folders, str | Path) else folders))) as tables:
        tables.seal()
        try:
            yield tables, _as_subquery(sql) if sql and sql.strip() else _listing(tables)
        except duckdb.PermissionException:
            raise InputError(_READ_ONLY) from None
        except _ERRORS_ABOUT_THE_TEXT as error:
            raise InputError(
                f"{_about_the_text(error, tables)}\nTables: {', '.join(tables.names)}."
            ) from None
        except (duckdb.DataError, duckdb.InvalidInputException) as error:
            raise InputError(_without_values(error)) from None


def _as_subquery(sql: str) -> str:
    """Only a query can stand in a FROM clause. A bare SELECT can write, through `WITH x AS (COPY ...)`."""
    statements = duckdb.extract_statements(sql)
    # A PIVOT counts as several statements in one.
    if len(statements) != 1 or statements[0].type.name not in ("SELECT", "MULTI"):
        raise InputError(_READ_ONLY)
    text = bytearray(sql.encode())
    for position, _ in duckdb.tokenize(sql):
        if text[position : position + 1] == b";":
            text[position] = ord(" ")
    return f"FROM ({text.decode()}\n)"


def _listing(tables: Tables) -> str:
    rows = ", ".join(f"({', '.join(map(literal, column))})" for column in tables.columns())
    return f"FROM (VALUES {rows}) AS listing ({', '.join(map(identifier, Column._fields))})"


def _about_the_text(error: duckdb.Error, tables: Tables) -> str:
    """DuckDB's own words, unless the table is in a folder that was not given."""
    missing = re.search(r"Table with name \"?(\w+)\"? does not exist", str(error))
    if missing and (name := missing[1].lower()) in TABLES.keys() - tables.names:
        kind = "scores" if name in SCORE_TABLES else "build"
        return f"Table {name} is in a {kind} folder. Add that folder before the query."
    return str(error).strip()


def _without_values(error: duckdb.Error) -> str:
    """DuckDB quotes the value that it failed on, which is a patient's."""
    kind = str(error).partition(":")[0]
    column = re.search(r"from source column (\w+)", str(error))
    return (
        f"{kind}: the query failed on a value{f' of {column[1]}' if column else ''}. "
        "Check its casts and comparisons; TRY_CAST gives null where a cast fails."
    )
