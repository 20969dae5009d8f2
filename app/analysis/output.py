"""A query's result as a table, CSV, JSON, Parquet or an Excel workbook."""

import shutil
import sys
from contextlib import redirect_stdout
from pathlib import Path

import duckdb

from sequela.analysis.descriptions import Column
from sequela.analysis.overview import show_columns, show_overview
from sequela.analysis.tables import Folders, Tables, read_only
from sequela.core.atomic import replace_file
from sequela.core.errors import InputError, did_you_mean
from sequela.core.progress import log
from sequela.core.scratch import scratch_folder
from sequela.core.urls import is_url
from sequela.sql import identifier, literal

_COPY_OPTIONS = {"csv": "FORMAT csv, HEADER", "json": "FORMAT json, ARRAY", "parquet": "FORMAT parquet"}
FORMATS = ("table", *_COPY_OPTIONS, "xlsx")

_ROWS_ON_A_TERMINAL = 60
_UNLIMITED = 10**9
# What a spreadsheet would run as a formula. A negative whole number, such as an id, is harmless.
_FORMULA = r"^(\s*[=+@]|[\t\r]|\s*-($|[^0-9]|[0-9]+[^0-9]))"


def write_query(
    folders: Folders,
    sql: str | None,
    *,
    columns: str | None = None,
    format: str | None = None,
    output: Path | None = None,
    overwrite: bool = False,
) -> None:
    """Write a query's result to `output`, whose suffix gives the default format, or to standard output.

    With no query the result lists the columns: of the table `columns`, or else of all.
    """
    is_query = bool(sql and sql.strip())
    if is_query and columns:
        raise InputError("--columns stands in place of a query. Give one or the other.")
    format = _choose_format(format, output, overwrite)
    with read_only(folders, sql) as (tables, select):
        if output and any(output.resolve().is_relative_to(folder) for folder in tables.folders):
            raise InputError(f"--output {output} is inside a folder that is queried. Choose another place.")
        draft = tables.scratch / "result"
        if columns:
            select = _columns_of(columns, tables, select)
        if format == "xlsx":
            # Imported here, so that any other query starts sooner.
            from sequela.analysis.workbook import write_workbook

            log.info("Writing the workbook", extra={"stage": "write"})
            write_workbook(tables.connection, select, draft)
        elif format != "table":
            if format == "csv":
                select = f"SELECT {_for_spreadsheets(tables.sql(select))} {select}"
            tables.connection.execute(f"COPY ({select}) TO {literal(str(draft))} ({_COPY_OPTIONS[format]})")
        else:
            on_terminal = output is None and sys.stdout.isatty()
            with draft.open("w", encoding="utf-8") as text, redirect_stdout(text):
                if is_query:
                    _show(tables.sql(select), on_terminal)
                else:
                    listing = [Column(*row) for row in tables.sql(select).fetchall()]
                    (show_columns if columns else show_overview)(listing)
        _deliver(draft, output)


def _columns_of(table: str, tables: Tables, listing: str) -> str:
    name = table.lower()
    if name == "all":
        return listing
    if name not in tables.names:
        raise InputError(
            f"--columns {table!r} is not a table.{did_you_mean(name, tables.names)}\n"
            f"Tables: {', '.join(tables.names)}.",
        )
    return f'FROM ({listing}) WHERE "table" = {literal(name)}'


def _choose_format(format: str | None, output: Path | None, overwrite: bool) -> str:
    suffix = output.suffix.lower().lstrip(".") if output else "table"
    chosen = format.lower() if format else suffix
    if output and is_url(output):
        raise InputError("--output is a URL. Give a path on this machine.")
    if output and suffix in ("xlsx", "xls") and (chosen, suffix) != ("xlsx", "xlsx"):
        raise InputError(f"Excel would not open {output.name}. End --output in .xlsx, and give no --format.")
    if output and not format and chosen not in FORMATS:
        raise InputError(
            f"The name {output.name} gives no format. "
            "End it in .csv, .json, .parquet or .xlsx, or add --format."
        )
    if chosen not in FORMATS:
        raise InputError(f"Give --format as one of {', '.join(FORMATS)}.")
    if chosen in ("parquet", "xlsx") and output is None and sys.stdout.isatty():
        raise InputError(f"--format {chosen} is not text. Add --output FILE.")
    if output and (output.is_dir() or not output.parent.is_dir()):
        raise InputError(f"--output {output} must be a file in a folder that exists.")
    if output and output.exists() and not overwrite:
        raise InputError(f"{output} exists. Add --overwrite to replace it, or choose another --output.")
    return chosen


def _for_spreadsheets(result: duckdb.DuckDBPyRelation) -> str:
    """The columns, with an apostrophe before any text or heading that would be run as a formula."""
    cells = []
    for name, kind in zip(result.columns, result.types, strict=True):
        cell = identifier(name)
        if kind.id in ("varchar", "enum", "blob", "union", "variant"):
            cell = f"regexp_replace(CAST({cell} AS VARCHAR), {literal(_FORMULA)}, '''\\0')"
        heading = f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
        cells.append(f"{cell} AS {identifier(heading)}")
    return ", ".join(cells)


def _show(result: duckdb.DuckDBPyRelation, on_terminal: bool) -> None:
    if on_terminal:
        result.show(max_rows=_ROWS_ON_A_TERMINAL, max_width=shutil.get_terminal_size().columns)
    else:
        result.show(max_rows=_UNLIMITED, max_width=_UNLIMITED, max_col_width=_UNLIMITED)


def _deliver(draft: Path, output: Path | None) -> None:
    if output is None:
        sys.stdout.flush()
        with draft.open("rb") as content:
            shutil.copyfileobj(content, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        return
    with scratch_folder(output.parent) as beside:
        replace_file(Path(shutil.move(draft, beside)), output)
