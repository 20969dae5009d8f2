"""The CDM tables that a cohort definition reads, as Circe must see them: with nothing mended or left out."""

import re
from collections.abc import Mapping
from datetime import date
from pathlib import Path

import duckdb

from sequela import sql
from sequela.core.errors import InputError
from sequela.core.progress import log
from sequela.etl import circe
from sequela.etl.cdm import SQL_TYPES, ColumnType, Table
from sequela.etl.options import BuildOptions
from sequela.etl.sources.read import Extract, read_extract
from sequela.etl.sources.streams import Source

_KINDS: dict[str, ColumnType] = {
    "INTEGER": "integer",
    "BIGINT": "integer",
    "DOUBLE": "number",
    "DATE": "date",
}
_TEXT_IDS = ("person", "key")


def read_tables(
    cdm: Path | Source, script: str, staging: Path, options: BuildOptions
) -> tuple[list[Table], Extract]:
    """Read the tables and columns that Circe's SQL names. A table that the extract lacks is refused."""
    tables = _tables_named(script)
    needs = {name: table.columns for name, table in tables.items()}
    extract = read_extract(cdm, staging, options.reading, needs, tables=tables)
    skipped = {name.lower() for name in options.reading.skip_tables}
    if missing := sorted(tables.keys() - extract.available - skipped):
        raise InputError(
            f"The cohort definition reads {' and '.join(missing)}, which the extract lacks. Add each to the "
            "extract; a file with only its header says that there are no such rows."
        )
    _warn_of_missing_columns(tables, extract, script)
    return list(tables.values()), extract


def attach_table(
    database: duckdb.DuckDBPyConnection, table: Table, extract: Extract, as_of: date | None
) -> None:
    """Make the table one of Circe's schema. A column that the extract lacks is null."""
    found = extract.tables.get(table.name)
    rows = sql.parquet_files(found.files) if found else "(SELECT 1 WHERE false)"
    stored = dict(row[:2] for row in database.execute(f"DESCRIBE FROM {rows}").fetchall())
    sources = found.columns if found else {}
    # Circe counts and joins events by their row's id, so rows without one are numbered, once and for all.
    # Ids also settle ties, so the numbers follow the rows' values, and not their order in a file.
    row_id = f"{table.name}_id"
    is_numbered = row_id in table.columns and row_id not in sources
    columns = []
    for name, kind in table.columns.items():
        value = sql.identifier(sources[name]) if name in sources else "NULL"
        if kind in _TEXT_IDS and stored.get(sources.get(name)) == "VARCHAR":
            value = id_as_number(value)
        columns.append(f"CAST({value} AS {SQL_TYPES[kind]}) AS {name}")
    query = f"SELECT {', '.join(columns)} FROM {rows}"
    if is_numbered:
        number = f"row_number() OVER (ORDER BY {', '.join(table.columns)})"
        query = f"SELECT * REPLACE ({number} AS {row_id}) FROM ({query})"
    if as_of:
        query = _as_it_was(query, table, as_of)
    database.execute(
        f"CREATE {'TABLE' if is_numbered else 'VIEW'} {circe.CDM_SCHEMA}.{table.name} AS {query}"
    )


def id_as_number(column: str) -> str:
    """Circe casts ids to numbers, so a text id goes in as a 63-bit hash."""
    return f"CASE WHEN {column} IS NOT NULL THEN CAST(hash({column}) >> 1 AS BIGINT) END"


def _tables_named(script: str) -> dict[str, Table]:
    names = set(re.findall(rf"\b{circe.CDM_SCHEMA}\.(\w+)", script.lower()))
    words = set(re.findall(r"\w+", script.lower()))
    tables = {}
    for name, types in circe.cdm_columns().items():
        if name in names or name == "person":
            columns = {column: _kind(column, types[column]) for column in types if column in words}
            tables[name] = Table(name, columns, required=tuple(filter(_is_required, columns)))
    if unknown := sorted(names - tables.keys()):
        raise InputError(f"The cohort definition reads {' and '.join(unknown)}, which CDM 5.4 does not have.")
    return tables


def _kind(column: str, stored_as: str) -> ColumnType:
    if column == "person_id":
        return "person"
    if column.endswith("_id") and not column.endswith("concept_id") and stored_as != "VARCHAR":
        return "key"
    return _KINDS.get(stored_as, "text")


def _is_required(column: str) -> bool:
    return column == "person_id" or _is_start(column) or column == "observation_period_end_date"


def _is_start(column: str) -> bool:
    return column.endswith("_date") and not column.endswith("_end_date")


def _as_it_was(query: str, table: Table, as_of: date) -> str:
    """Without the rows that start after `as_of`, and with later ends brought back to it."""
    day = f"DATE '{as_of.isoformat()}'"
    ends = [name for name in table.columns if name.endswith("_end_date")]
    clipped = ", ".join(f"CASE WHEN {end} > {day} THEN {day} ELSE {end} END AS {end}" for end in ends)
    started = " AND ".join(f"{name} <= {day}" for name in table.columns if _is_start(name))
    return f"SELECT * {f'REPLACE ({clipped})' if ends else ''} FROM ({query}) WHERE {started or 'true'}"


def _warn_of_missing_columns(tables: Mapping[str, Table], extract: Extract, script: str) -> None:
    """Circe selects many columns that it never uses. Only those in a join or a filter decide anything."""
    conditions = re.findall(r"^\s*(?:where|and|(?:left )?join)\b.*", script.lower(), re.MULTILINE)
    tested = set(re.findall(r"\w+", " ".join(conditions)))
    for name, found in extract.tables.items():
        missing = tested.intersection(tables[name].columns) - found.columns.keys() - {f"{name}_id"}
        if missing and found.rows_read:
            log.warning(
                f"The cohort definition tests {name}'s {', '.join(sorted(missing))}, which the extract "
                "lacks. No row passes such a test."
            )
