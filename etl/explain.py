"""One person's source rows for a feature or an outcome, each with what the build made of it and why."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import inf
from typing import Any

import polars as pl

from sequela import sql
from sequela.concepts.predictors import predictors
from sequela.concepts.study import WINDOW_DAYS, Outcome, Study
from sequela.concepts.units import unit_name
from sequela.core.errors import InputError, did_you_mean
from sequela.core.progress import log
from sequela.etl.cohort.anchors import find_anchors, settle_rows, with_labs_as_features
from sequela.etl.cohort.data_end import settle_data_ends
from sequela.etl.cohort.find import Cohort, find_cohort, refuse_without_cohort_file
from sequela.etl.cohort.outcomes import label_outcomes
from sequela.etl.connect import Cdm, Connection, connect
from sequela.etl.engines.base import Relation
from sequela.etl.events.cohort_events import lab_query
from sequela.etl.events.states import IS_POSITIVE, RULE_NAME, STATE_LABEL, State
from sequela.etl.events.verdicts import OPERATORS, RARE_COLUMNS, USUAL_COLUMNS, LabJudge
from sequela.etl.options import BuildOptions

_SIDES = {State.low.value: "low", State.high.value: "high"}
_NOT_IN_COHORT = "This person is not in the cohort, so the rows have no day. --index says why."


@dataclass(frozen=True)
class Asked:
    """The person who was asked about, in an extract whose cohort has been found."""

    connection: Connection
    anchors: Relation
    cohort: Cohort
    person: Relation
    """One row: `explain/person.sql`."""

    def own(self, table: Relation, columns: str) -> pl.DataFrame:
        """These columns of the person's rows in a table."""
        return self.connection.engine.fetch(
            f"SELECT {columns} FROM {table} SEMI JOIN {self.person} USING (person_id)"
        )

    def source_rows(self, purpose: str) -> pl.DataFrame:
        """The person's rows in the sets of the features, the outcomes or the index rules."""
        tables = {"settled_rows": settle_rows(self.connection), "person": self.person}
        return self.connection.engine.fetch(sql.fill("explain/rows", purpose=sql.literal(purpose), **tables))

    def censored(self, rows: pl.DataFrame) -> pl.DataFrame:
        """The rows, where one dated after the death or --as-of has that as its `rule`, and no `state`."""
        last_date, death = self.connection.engine.fetch(
            f"SELECT censored_after, death_date FROM {self.person}"
        ).row(0)
        is_censored = pl.col("event_date") > last_date
        reason = "after_death" if death else "after_as_of"
        return rows.with_columns(
            state=pl.when(~is_censored).then("state"),
            rule=pl.when(is_censored).then(pl.lit(reason)).otherwise("rule"),
        )


@contextmanager
def ask_about(
    cdm: Cdm, study: Study, person: str, options: BuildOptions, **kept: dict[str, Any]
) -> Iterator[Asked]:
    """Find the study's cohort, with no `features` and `outcomes` but those in `kept`."""
    update: dict[str, Any] = {
        "features": {},
        "outcomes": {},
        "covariates": None,
        "cohort_columns": [],
        **kept,
    }
    if study.without_hierarchy == "leave_out":
        # Leaving out the one feature would leave nothing to explain. Stopping says why a build lacks it.
        update["without_hierarchy"] = "stop"
    study = study.model_copy(update=update)
    study = study.model_copy(update={"sets": {name: study.sets[name] for name in study.set_uses().values()}})
    refuse_without_cohort_file(study, options)
    with connect(cdm, study, options, person=person) as connection:
        engine = connection.engine
        asked = engine.register("asked", pl.DataFrame({"person_id": [person]}))
        query = sql.fill("explain/person", persons=connection.persons, asked=asked)
        found = engine.table("asked_person", query)
        if engine.fetch(f"SELECT member FROM {found}").is_empty():
            raise InputError("--person is no person_id of the person table. Check the id.")
        anchors = find_anchors(connection)
        cohort = find_cohort(connection, anchors, settle_data_ends(engine, options))
        yield Asked(connection, anchors, cohort, found)


def explain_feature(cdm: Cdm, study: Study, person: str, feature: str, options: BuildOptions) -> pl.DataFrame:
    feature = {predictor.name: predictor.feature for predictor in predictors(study)}.get(feature, feature)
    _refuse_unknown("feature", feature, study.features, study)
    with ask_about(cdm, study, person, options, features={feature: study.features[feature]}) as asked:
        indexes = asked.own(asked.cohort.indexes, "index_date")
        if study.features[feature].lab:
            rows = _lab_rows(asked.connection, asked.person).with_columns(STATE_LABEL)
        else:
            rows = asked.source_rows("feature").drop("target")
        rows = asked.censored(rows)
    day = _days_to("event_date")
    placed = _for_each(indexes, rows).with_columns(day=day, window_index=day // WINDOW_DAYS)
    return _in_order(placed, "index_date", "event_date", "day", "window_index", "state", "rule")


def explain_outcome(cdm: Cdm, study: Study, person: str, name: str, options: BuildOptions) -> pl.DataFrame:
    _refuse_unknown("outcome", name, study.outcomes, study)
    outcome = study.outcomes[name]
    with ask_about(cdm, study, person, options, outcomes={name: outcome}) as asked:
        # Last events only tell who was never seen again, which is not shown.
        query = f"SELECT person_id, last_date FROM {asked.person}"
        last_events = asked.connection.engine.view("asked_last_date", query)
        labelled = label_outcomes(asked.connection, asked.cohort, asked.anchors, last_events)
        labels = asked.own(labelled.labels, "index_date, label, null_reason, last_day")
        rows = asked.censored(_outcome_rows(asked, outcome))
    labels = labels.with_columns(label=pl.when(pl.col("null_reason").is_null()).then("label"))
    # With no row in the set, the labels are still worth showing.
    placed = _for_each(labels, rows.clear(1) if rows.is_empty() and not labels.is_empty() else rows)

    day = _days_to("event_date")
    if "recorded_date" in rows.columns and not study.is_within_index_event(name):
        day = pl.when(_days_to("recorded_date") <= 0).then(_days_to("recorded_date")).otherwise(day)
    place = (
        pl.when(~pl.col("is_event") | pl.col("state").is_null() | day.is_null())
        .then(None)
        .when(day < (outcome.first_day or 0))
        .then(pl.lit("before_window"))
        .when(day > pl.col("last_day"))
        .then(pl.lit("after_window"))
        .otherwise(pl.lit("in_window"))
    )
    placed = placed.with_columns(day=day, place=place).drop("is_event", "last_day")
    return _in_order(
        placed, "index_date", "label", "null_reason", "event_date", "day", "place", "state", "rule"
    )


def _outcome_rows(asked: Asked, outcome: Outcome) -> pl.DataFrame:
    """The rows that could make the outcome, with `is_event` for those that are of the right kind."""
    connection = asked.connection
    if outcome.death:
        deaths = connection.engine.fetch(f"SELECT death_date AS event_date FROM {asked.person}").drop_nulls()
        return deaths.with_columns(state=pl.lit("present"), rule=pl.lit("death"), is_event=True)
    if outcome.lab:
        without_rules = replace(connection, study=connection.study.model_copy(update={"eligibility": {}}))
        results = _lab_rows(with_labs_as_features(without_rules), asked.person)
        is_event = pl.col("state") == State[outcome.state].value if outcome.state else IS_POSITIVE
        return results.with_columns(STATE_LABEL, is_event=is_event)
    rows = asked.source_rows("outcome").drop("target")
    if outcome.result:
        wanted = connection.study.sets[outcome.result].concepts
        fits = pl.col("value_concept_id").is_in(wanted).fill_null(False)
        rows = rows.with_columns(
            state=pl.when(fits).then("state"),
            rule=pl.when(fits).then("rule").otherwise(pl.lit("other_result")),
        )
    return rows.with_columns(is_event=True)


def _refuse_unknown(part: str, name: str, known: Collection[str], study: Study) -> None:
    if name not in known:
        way_out = did_you_mean(name, known) or f" `sequela study show` lists its {part}s."
        raise InputError(f"--{part} {name!r} is not in the study {study.name}.{way_out}")


def _for_each(indexes: pl.DataFrame, rows: pl.DataFrame) -> pl.DataFrame:
    if indexes.is_empty():
        log.warning(_NOT_IN_COHORT)
        indexes = indexes.clear(1)
    return rows.join(indexes, how="cross")


def _days_to(date_column: str) -> pl.Expr:
    return (pl.col(date_column) - pl.col("index_date")).dt.total_days()


def _in_order(rows: pl.DataFrame, *first: str) -> pl.DataFrame:
    return rows.select(*first, pl.exclude(*first)).sort(pl.all())


def _lab_rows(connection: Connection, person: Relation) -> pl.DataFrame:
    columns = ["measurement_concept_id AS concept_id", *USUAL_COLUMNS, *RARE_COLUMNS]
    results = connection.engine.fetch(lab_query(connection, person, columns))
    units = [unit_name(unit) or str(unit) if unit else None for unit in results["unit_concept_id"]]
    return (
        LabJudge(connection.study)(results.lazy())
        .collect(engine="in-memory")
        .select(
            "event_date",
            "concept_id",
            "age",
            pl.col("operator_concept_id")
            .replace_strict(OPERATORS, default=None, return_dtype=pl.String)
            .alias("operator"),
            results["value_as_number"].alias("value"),
            pl.Series("unit", units, pl.String),
            pl.col("value_as_concept_id").alias("value_concept_id"),
            "compared",
            pl.col("low", "high").replace([-inf, inf], None),
            pl.col("value").alias("lab_value"),
            "state",
            pl.col("state").replace_strict(_SIDES, default=None, return_dtype=pl.String).alias("side"),
            RULE_NAME,
        )
    )
