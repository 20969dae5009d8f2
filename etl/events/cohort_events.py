"""The scan of the event tables for the cohort alone: other persons and dates are dropped as it reads."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import polars as pl

from sequela import sql
from sequela.concepts.study import WINDOW_DAYS, Period, Study
from sequela.etl.connect import Connection
from sequela.etl.engines.base import Pieces, Relation, Scan
from sequela.etl.events.lab_members import lab_join
from sequela.etl.events.states import State
from sequela.etl.events.tallies import tally_lab_results, tally_presences
from sequela.etl.events.verdicts import RARE_COLUMNS, USUAL_COLUMNS, LabJudge
from sequela.etl.folder import KEY

# Stands for "all earlier days": no two dates lie further apart.
NO_START = -3_700_000
_END_OF_SPAN = "greatest(matched.event_date, CASE WHEN matched.span THEN matched.end_date END)"


@dataclass(frozen=True)
class CohortEvents:
    """The cohort's events as scans, not yet run. A `member` is a person of the cohort, counted from 0."""

    indexes: Relation
    """A row per index date: `member`, the key, `age`, `sex`, `race` and any columns of the cohort file."""
    scans: list[Scan]
    """Each gives `member`, `feature`, `event_date` and `state`, and may give `span_end` or `value`."""


def days_of(periods: Iterable[Period]) -> range:
    """From the first day of any of these periods to the last."""
    bounds = [(_first_day(period), period.last_day) for period in periods]
    return range(min(first for first, _ in bounds), max(last for _, last in bounds) + 1)


def study_days(study: Study) -> range:
    """The days that some period or window holds."""
    days, windows = days_of(study.periods.values()), study.window_range
    if not windows:
        return days
    return range(min(days.start, windows.start * WINDOW_DAYS), max(days.stop, windows.stop * WINDOW_DAYS))


def in_period(period: Period) -> pl.Expr:
    return pl.col("day").is_between(_first_day(period), period.last_day)


def _first_day(period: Period) -> int:
    return NO_START if period.first_day is None else period.first_day


def find_members(connection: Connection, name: str, indexes: Relation, days: range) -> Relation:
    """The persons who have a row in `indexes`, each with the dates that these days can fall on."""
    query = sql.fill(
        "events/members", persons=connection.persons, indexes=indexes, first_day=days[0], last_day=days[-1]
    )
    return connection.engine.table(name, query)


def are_few(connection: Connection, members: Relation) -> bool:
    """Whether they are so small a part of the extract that it pays to filter while reading."""
    query = f"SELECT 4 * (SELECT count(*) FROM {members}) < count(*) AS few FROM {connection.persons}"
    return bool(connection.engine.fetch(query).item())


def select_events(connection: Connection, indexes: Relation, *, with_values: bool) -> CohortEvents:
    """The events of the study's features, for the persons who have a row in `indexes`.

    A column of nulls costs as much to hand over as any other, so each query has only those in use.
    """
    engine, study = connection.engine, connection.study
    members = find_members(connection, "members", indexes, study_days(study))
    is_few = are_few(connection, members)
    features = study.features.values()
    has_spans = any(feature.span for feature in features)
    query = sql.fill(
        "events/presences",
        matched=connection.matched,
        members=members,
        reaches_to=_END_OF_SPAN if has_spans else "matched.event_date",
    )
    columns = "member, site_number, feature, event_date" + (", span_end" if has_spans else "")
    # `measurement` is by far the largest table, and where there are labs this scan wants little of it.
    has_labs = any(feature.lab for feature in features)
    scans = [Scan(f"SELECT {columns} FROM ({query}) AS presences", _presences, is_few or has_labs)]
    if labs := scan_labs(connection, members, with_values=with_values, is_few=is_few):
        scans.append(labs)
    member_indexes = engine.view(
        "member_indexes", sql.fill("events/member_indexes", indexes=indexes, members=members)
    )
    return CohortEvents(_with_cohort_columns(connection, member_indexes), scans)


def scan_labs(connection: Connection, members: Relation, *, with_values: bool, is_few: bool) -> Scan | None:
    """The scan that judges and tallies these persons' lab results, if there can be any."""
    study, measurement = connection.study, connection.extract.tables.get("measurement")
    if not measurement or not any(feature.lab for feature in study.features.values()):
        return None
    rare = [name for name in RARE_COLUMNS if name in measurement.columns]
    if "harmonized_value_as_number" in rare and "harmonized_unit_concept_id" not in rare:
        rare.append("harmonized_unit_concept_id")
    query = lab_query(connection, members, [*USUAL_COLUMNS, *rare])
    return Scan(query, partial(_lab_results, LabJudge(study, rare), with_values), is_few)


def _with_cohort_columns(connection: Connection, member_indexes: Relation) -> Relation:
    """Adds the study's `cohort_columns`, by their place: a user's name is kept out of the SQL."""
    engine, names = connection.engine, connection.study.cohort_columns
    if not names or connection.cohort_file is None:
        return member_indexes
    by_place = {f"given_{place}": connection.cohort_file[name] for place, name in enumerate(names)}
    given = engine.register("given_columns", connection.cohort_file.select(*KEY, **by_place))
    query = f"SELECT * FROM {member_indexes} INNER JOIN {given} USING (person_id, index_date)"
    return engine.view("member_indexes_with_given", query)


def lab_query(connection: Connection, members: Relation, columns: Iterable[str]) -> str:
    """The query for these persons' results of every lab, with these columns of `measurement`."""
    return sql.fill(
        "events/lab_results",
        **lab_join(connection.engine, connection.study),
        members=members,
        age=sql.fill("cohort/age", on="measurement.measurement_date"),
        columns=", ".join(columns),
    )


def _presences(rows: pl.DataFrame) -> tuple[pl.DataFrame, Pieces]:
    events = rows.drop("site_number").with_columns(state=pl.lit(State.present.value, pl.Int8))
    return events, [("tallies", tally_presences(rows).to_arrow())]


def _lab_results(judge: LabJudge, with_values: bool, rows: pl.DataFrame) -> tuple[pl.DataFrame, Pieces]:
    columns = ["member", "feature", "event_date", "state", *(["value"] if with_values else [])]
    judged = (
        judge(rows.lazy())
        .select(*columns, "site_number", "unit_concept_id", "rule")
        .collect(engine="in-memory")
    )
    return judged.select(columns), [("tallies", tally_lab_results(judged).to_arrow())]
