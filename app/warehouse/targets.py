"""The schema that is written to, in one transaction, and what differs between PostgreSQL and SQLite."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pyarrow as pa

from sequela import sql
from sequela.core.errors import InputError, did_you_mean
from sequela.core.urls import is_url
from sequela.etl.sources.databases.connection import POSTGRESQL, SQLITE, Address, Database, open_database
from sequela.warehouse.shapes import LONGEST_NAME

_LOCK_SECONDS = 600
# The driver encodes a batch whole before it sends any. Small ones let the server store rows meanwhile.
_MESSAGE_CELLS = 1 << 16
# DuckDB's types, as PostgreSQL's catalogue spells them. DuckDB knows these spellings too.
_TYPES = {
    "BOOLEAN": "boolean",
    **dict.fromkeys(("TINYINT", "UTINYINT", "SMALLINT"), "smallint"),
    **dict.fromkeys(("USMALLINT", "INTEGER"), "integer"),
    **dict.fromkeys(("UINTEGER", "BIGINT"), "bigint"),
    "UBIGINT": "numeric(20,0)",
    "FLOAT": "real",
    "DOUBLE": "double precision",
    "DATE": "date",
    "TIMESTAMP": "timestamp without time zone",
    "TIMESTAMP WITH TIME ZONE": "timestamp with time zone",
    "BLOB": "bytea",
}


def _mark(table: str) -> str:
    """What tells Sequela's table from another of its name. It goes with the table when that is dropped."""
    return f"Table {table}, written by sequela export."


class Target(ABC):
    """A schema in an open transaction. Tables are named without it."""

    def __init__(self, database: Database, schema: str) -> None:
        self._database, self._schema = database, schema

    @abstractmethod
    def begin(self) -> None:
        """Check the schema, and wait for any other export to it."""

    @abstractmethod
    def is_own(self, table: str) -> bool | None:
        """Whether Sequela made it. None if nothing has that name."""

    @abstractmethod
    def columns(self, table: str) -> dict[str, str]:
        """Each column's type, as `column_type` spells it."""

    @abstractmethod
    def create(self, table: str, columns: Mapping[str, str]) -> None: ...

    @abstractmethod
    def change_type(self, table: str, column: str, type: str) -> None: ...

    def column_type(self, duckdb_type: str) -> str:
        if duckdb_type.endswith("[]"):
            return self.column_type(duckdb_type.removesuffix("[]")) + "[]"
        if duckdb_type.startswith("DECIMAL"):
            return duckdb_type.replace("DECIMAL", "numeric")
        return _TYPES.get(duckdb_type, "text")

    def as_sent(self, column: str, duckdb_type: str, type: str) -> str:
        """DuckDB's expression for the values that a column of this type takes."""
        return f"CAST({column} AS {type})"

    def name_of(self, table: str) -> str:
        return f"{sql.identifier(self._schema)}.{sql.identifier(table)}"

    def execute(self, statement: str, table: str) -> None:
        self._database.execute(statement, f"write table {table}")

    def rows(self, query: str) -> list[tuple[Any, ...]]:
        return self._database.rows(query, f"read schema {self._schema}")

    def append(self, table: str, rows: pa.RecordBatch) -> None:
        messages = pa.Table.from_batches([rows]).to_reader(_MESSAGE_CELLS // rows.num_columns)
        with self._database.failing(f"write table {table}"), self._database.adbc.cursor() as cursor:
            cursor.adbc_ingest(table, messages, mode="append", **self._place())

    def commit(self) -> None:
        with self._database.failing("finish the export"):
            self._database.adbc.adbc_connection.commit()

    def _place(self) -> dict[str, str]:
        return {"db_schema_name": self._schema}


class _Postgres(Target):
    def begin(self) -> None:
        # At a stricter level, an export that has waited would not see what the one before it wrote.
        self._database.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED", "begin the export")
        self._database.execute(f"SET LOCAL lock_timeout = '{_LOCK_SECONDS}s'", "begin the export")
        self._database.execute("SET LOCAL standard_conforming_strings = on", "begin the export")
        schemas = [name for (name,) in self.rows("SELECT CAST(nspname AS text) FROM pg_catalog.pg_namespace")]
        if self._schema not in schemas:
            raise InputError(
                f"{self._database.address.name} has no schema {self._schema!r}. Create it, or correct "
                f"--schema.{did_you_mean(self._schema, schemas)}"
            )
        lock = zlib.crc32(f"sequela export {self._schema}".encode())
        self._database.execute(f"SELECT pg_advisory_xact_lock({lock})", "wait for another export")

    def is_own(self, table: str) -> bool | None:
        found = self.rows(
            sql.fill("export/postgres_table", schema=sql.literal(self._schema), table=sql.literal(table))
        )
        return found[0] == ("r", _mark(table)) if found else None

    def columns(self, table: str) -> dict[str, str]:
        return dict(self.rows(sql.fill("export/postgres_columns", table=sql.literal(self.name_of(table)))))

    def create(self, table: str, columns: Mapping[str, str]) -> None:
        self.execute(f"CREATE TABLE {self.name_of(table)} ({_definitions(columns)})", table)
        self.execute(f"COMMENT ON TABLE {self.name_of(table)} IS {sql.literal(_mark(table))}", table)

    def change_type(self, table: str, column: str, type: str) -> None:
        self.execute(f"ALTER TABLE {self.name_of(table)} ALTER {sql.identifier(column)} TYPE {type}", table)


class _Sqlite(Target):
    """Dates are ISO text, lists are JSON, and numbers past 64 bits are text."""

    def begin(self) -> None:
        self.rows(f"PRAGMA busy_timeout = {_LOCK_SECONDS * 1000}")
        # The driver's own transaction would ask for the lock only at its first write, too late to wait.
        self._database.execute("ROLLBACK", "begin the export")
        self._database.execute("BEGIN IMMEDIATE", "wait for another export")

    def is_own(self, table: str) -> bool | None:
        found = self.rows(f"SELECT type, sql FROM sqlite_master WHERE lower(name) = {sql.literal(table)}")
        return found[0][0] == "table" and _mark(table) in found[0][1] if found else None

    def columns(self, table: str) -> dict[str, str]:
        return dict(self.rows(f"SELECT name, lower(type) FROM pragma_table_info({sql.literal(table)})"))

    def create(self, table: str, columns: Mapping[str, str]) -> None:
        # SQLite keeps a table's statement as it was written, with its comments.
        mark = f"/* {_mark(table)} */"
        self.execute(f"CREATE TABLE {self.name_of(table)} ({mark} {_definitions(columns)})", table)

    def change_type(self, table: str, column: str, type: str) -> None:
        """SQLite changes no column's type, so a new column takes the old one's place."""
        name, old = self.name_of(table), sql.identifier(column)
        self.execute(f"ALTER TABLE {name} ADD COLUMN _retyped {type}", table)
        self.execute(f"UPDATE {name} SET _retyped = {old}", table)
        self.execute(f"ALTER TABLE {name} DROP COLUMN {old}", table)
        self.execute(f"ALTER TABLE {name} RENAME COLUMN _retyped TO {old}", table)

    def column_type(self, duckdb_type: str) -> str:
        type = super().column_type(duckdb_type)
        return "text" if type.endswith("[]") or type.startswith("numeric") else type

    def as_sent(self, column: str, duckdb_type: str, type: str) -> str:
        if duckdb_type.endswith("[]"):
            return f"CAST(to_json({column}) AS text)"
        return super().as_sent(column, duckdb_type, "text" if type.startswith(("date", "time")) else type)

    def _place(self) -> dict[str, str]:
        return {}


def address_of(url: str, schema: str | None) -> Address:
    """Refuse, before anything is opened, a target that cannot be written."""
    address = Address.of_url(url) if is_url(url) else None
    if address is None or address.driver not in (POSTGRESQL, SQLITE):
        raise InputError("--to is a database's URL: postgresql://user@host/database, or sqlite:///file.db.")
    if address.driver == SQLITE and schema not in (None, "main"):
        raise InputError("A SQLite file has no schemas. Leave --schema out.")
    if address.driver == POSTGRESQL and not schema:
        raise InputError("Say with --schema which schema gets the tables.")
    if schema and len(schema.encode()) > LONGEST_NAME:
        raise InputError(f"--schema is longer than the {LONGEST_NAME} bytes that PostgreSQL allows a name.")
    return address


@contextmanager
def open_target(address: Address, schema: str | None) -> Iterator[Target]:
    """What the block writes is committed as it ends, and rolled back if it fails."""
    with _no_new_file_on_failure(address), open_database(address) as database:
        with database.failing("begin the export"):
            database.adbc.adbc_connection.set_autocommit(False)
        kind = _Postgres if address.driver == POSTGRESQL else _Sqlite
        target = kind(database, schema or "main")
        target.begin()
        yield target
        target.commit()


@contextmanager
def _no_new_file_on_failure(address: Address) -> Iterator[None]:
    """SQLite makes its file on connecting, and a rollback leaves that empty."""
    file = Path(address.name)
    is_new = address.driver == SQLITE and not file.exists()
    try:
        yield
    except BaseException:
        if is_new and file.is_file() and not file.stat().st_size:
            file.unlink()
        raise


def _definitions(columns: Mapping[str, str]) -> str:
    return ", ".join(f"{sql.identifier(name)} {type}" for name, type in columns.items())
