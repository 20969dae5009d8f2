"""Where the index dates come from: the study's rules, a cohort file or an ATLAS cohort."""

from functools import partial

import polars as pl

from sequela import sql
from sequela.core.errors import InputError
from sequela.etl.connect import Connection
from sequela.etl.conventions import known_end
from sequela.etl.engines.base import Pieces, Relation, Scan
from sequela.etl.folder import KEY
from sequela.etl.lookups import index_rules
from sequela.etl.sources.cohort_file import END_COLUMN


def find_index_dates(connection: Connection, anchors: Relation) -> Relation:
    """A row per `person_id` and `index_date`, with the `end_date` of what gave it."""
    engine, index = connection.engine, connection.study.index
    if connection.cohort_file is not None:
        return _given_dates(connection, connection.cohort_file)
    events = find_index_events(connection, anchors)
    days = engine.view("index_days", sql.fill("cohort/index_days", index_events=events))
    if not (index and index.every):
        return engine.view("index_dates", sql.fill("cohort/first_days", index_days=days))
    return _spaced(connection, days, index.gap) if index.gap else days


def find_index_events(connection: Connection, anchors: Relation) -> Relation:
    """A view of each event of an index rule, with its `index_date` or the reason `why_not`."""
    connection.engine.register("index_rules", index_rules(connection.study))
    return connection.engine.view("index_events", sql.fill("cohort/index_events", anchors=anchors))


def _given_dates(connection: Connection, cohort: pl.DataFrame) -> Relation:
    if END_COLUMN not in cohort.columns:
        for name, outcome in connection.study.outcomes.items():
            if outcome.ends_with_index:
                raise InputError(
                    f"outcomes.{name} runs to `index_end`, and the cohort file has no {END_COLUMN} that can "
                    "be read. Add that column, blank where a stay has not ended."
                )
        cohort = cohort.with_columns(pl.lit(None, pl.Date).alias(END_COLUMN))
    query = sql.fill(
        "cohort/given_dates",
        given=connection.engine.register("given_dates", cohort.select(*KEY, END_COLUMN)),
        known_end=known_end("given.index_date", f"given.{END_COLUMN}", connection.last_record),
    )
    return connection.engine.view("index_dates", query)


def _spaced(connection: Connection, days: Relation, gap: int) -> Relation:
    """Whether a day is kept depends on the last one that was, which the engines' shared SQL cannot say."""
    engine, persons = connection.engine, connection.persons
    members = engine.view("person_numbers", f"SELECT person_number AS member FROM {persons}")
    scan = Scan(f"SELECT person_number AS member, index_date, end_date FROM {days}", _as_they_are)
    kept = engine.map_parts(members, [scan], partial(_keep_spaced, gap))["spaced_days"]
    return engine.view("index_dates", sql.fill("cohort/spaced_days", kept=kept, persons=persons))


def _as_they_are(days: pl.DataFrame) -> tuple[pl.DataFrame, Pieces]:
    return days, []


def _keep_spaced(gap: int, _members: pl.DataFrame, days: pl.DataFrame) -> Pieces:
    days = days.sort("member", "index_date")
    is_kept = []
    last_member, last_kept = None, 0
    for member, day in zip(days["member"], days["index_date"].to_physical(), strict=True):
        is_kept.append(member != last_member or day - last_kept > gap)
        if is_kept[-1]:
            last_member, last_kept = member, day
    return [("spaced_days", days.filter(pl.Series(is_kept, dtype=pl.Boolean)).to_arrow())]
