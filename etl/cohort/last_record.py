"""Roughly where an extract's records stop, which is needed before any end date can be believed."""

from datetime import date

import polars as pl

from sequela import sql
from sequela.etl.cdm import EVENT_TABLES
from sequela.etl.engines.base import Engine

_SAMPLED_PERSONS = 5_000
# One date in this many may be a mistyped year or a booked visit.
_ONE_STRAY_IN = 1_000
_TABLES = {table.name: table for table in EVENT_TABLES}


def find_last_record(engine: Engine) -> date | None:
    """The last day on which a visit began or, in an extract with no visits, a condition."""
    persons = engine.table("some_persons", sql.fill("cohort/some_persons", most=_SAMPLED_PERSONS))
    for name in ("visit_occurrence", "condition_occurrence"):
        rows = engine.whole(name, column="person_id", among=f"SELECT person_id FROM {persons}")
        days = engine.fetch(
            sql.fill("cohort/start_dates", table=rows, start=_TABLES[name].start, persons=persons)
        )
        if not days.is_empty():
            strays = int(days["persons"].sum()) // _ONE_STRAY_IN
            latest_first = days.sort("start_date", descending=True)
            last: date = latest_first.filter(pl.col("persons").cum_sum() > strays)["start_date"][0]
            return last
    return None
