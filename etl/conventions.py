"""Each CDM table as a view with clean columns, whatever the conventions of the site that made it.

A blank date takes its datetime twin, a placeholder end is null, and `death` has the deaths that a
site keeps in `person`. Later steps read these views, and need know nothing of this.
"""

from datetime import date, timedelta

from sequela import sql
from sequela.etl.cdm import SQL_TYPES, TABLES, Table
from sequela.etl.sources.result import Extract

_DEATH = "death_date"
_VISITS = ("visit_occurrence", "visit_detail")
# How far an end may lie past the extract's last record. Enrolment or a prescription can really outlast it.
_DAYS_PAST_FOR_VISITS = 365
_DAYS_PAST_FOR_OTHERS = 3 * 365
_EARLIEST_FOR_OTHERS = date(2030, 1, 1)


def typed_view(table: Table, extract: Extract, prefix: str = "raw", last_record: date | None = None) -> str:
    """Every registry column of a table but the twins. An absent column is null, an absent table empty.

    The stored rows are in `PREFIX_TABLE`. An end long after `last_record` is a placeholder too.
    """
    query = _own_rows(table, extract, prefix, last_record)
    if table.name == "death" and _was_read(TABLES["person"], _DEATH, extract):
        return sql.fill("cohort/deaths", death=query, person=_own_rows(TABLES["person"], extract, prefix))
    return query


def known_end(start: str, end: str, last_record: date | None, *, of_visit: bool = False) -> str:
    """An expression for a row's end date, which is null where that is a placeholder."""
    is_beyond_the_data = "FALSE"
    # A last record in the year 9999 is a placeholder itself, and no date lies years past it.
    if last_record and last_record.year < 9000:
        days = _DAYS_PAST_FOR_VISITS if of_visit else _DAYS_PAST_FOR_OTHERS
        from_date = last_record + timedelta(days + 1)
        if not of_visit:
            from_date = max(from_date, _EARLIEST_FOR_OTHERS)
        is_beyond_the_data = sql.fill(
            "cohort/beyond_the_data", start=start, end=end, from_date=str(from_date), days=days
        )
    return sql.fill("cohort/known_end", start=start, end=end, is_beyond_the_data=is_beyond_the_data)


def _own_rows(table: Table, extract: Extract, prefix: str, last_record: date | None = None) -> str:
    values = {name: _typed(table, name, extract) for name in table.columns}
    for twin, name in table.twins.items():
        twin_value = values.pop(twin)
        if _is_stored(table, twin, extract):
            values[name] = f"coalesce({values[name]}, {twin_value})"
    for end, start in table.spans.items():
        if _was_read(table, end, extract):
            values[end] = known_end(values[start], values[end], last_record, of_visit=table.name in _VISITS)
    if _was_read(table, _DEATH, extract):
        values[_DEATH] = sql.fill("cohort/known_death", death=values[_DEATH])
    columns = ", ".join(f"{value} AS {name}" for name, value in values.items())
    if table.name not in extract.tables:
        return f"SELECT {columns} WHERE FALSE"
    return f"SELECT {columns} FROM {prefix}_{table.name} AS stored"


def _typed(table: Table, name: str, extract: Extract) -> str:
    kind = table.columns[name]
    is_text = extract.text_ids if kind == "person" else extract.key_is_text.get(name, False)
    source = "NULL"
    if _is_stored(table, name, extract):
        source = f"stored.{sql.identifier(extract.tables[table.name].columns[name])}"
    return f"CAST({source} AS {'VARCHAR' if is_text else SQL_TYPES[kind]})"


def _is_stored(table: Table, name: str, extract: Extract) -> bool:
    return table.name in extract.tables and name in extract.tables[table.name].columns


def _was_read(table: Table, name: str, extract: Extract) -> bool:
    return any(_is_stored(table, spelling, extract) for spelling in table.with_twin(name))
