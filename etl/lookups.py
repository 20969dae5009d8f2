"""The study and the options as small tables, so that no user's text or id is written into SQL."""

from datetime import date
from typing import Any

import polars as pl

from sequela.concepts import omop
from sequela.concepts.study import Study
from sequela.etl.events.lab_tables import SEX_NUMBERS
from sequela.etl.options import BuildOptions


def person_lookups(options: BuildOptions) -> dict[str, pl.DataFrame]:
    """What `cohort/persons.sql` reads."""
    return {
        "settings": _frame(
            [(options.as_of_date, options.as_of_date or date.max)], as_of=pl.Date, last_day=pl.Date
        ),
        "excluded_sites": _frame([(site,) for site in set(options.excluded_sites)], site=pl.String),
        "sexes": _frame(
            [(concept, sex, SEX_NUMBERS[sex]) for concept, sex in omop.SEX.items()],
            concept_id=pl.Int64,
            sex=pl.String,
            sex_number=pl.Int8,
        ),
        "known_races": _frame(list(omop.RACE.items()), concept_id=pl.Int64, race=pl.String),
        "race_roots": _frame(list(omop.RACE_ROOTS.items()), concept_id=pl.Int64, race=pl.String),
    }


def index_rules(study: Study) -> pl.DataFrame:
    """Here and below, a `target` is the position of a rule or an outcome in the study."""
    rows = [(number, rule.at == "end", rule.visit_within) for number, rule in enumerate(study.index_rules)]
    return _frame(rows, target=pl.Int32, at_end=pl.Boolean, visit_within=pl.Int32)


def eligibility_rules(study: Study) -> pl.DataFrame:
    numbers = ("min_age", "max_age", "observed_before", "first_day", "last_day", "fewest_days", "at_most")
    conditions = {"sex": pl.String, "from_date": pl.Date, "to_date": pl.Date} | dict.fromkeys(
        numbers, pl.Int32
    )
    rows = [
        (number, name, rule.set is not None, *(getattr(rule, key) for key in conditions))
        for number, (name, rule) in enumerate(study.eligibility.items())
    ]
    return _frame(rows, target=pl.Int32, name=pl.String, counts_events=pl.Boolean, **conditions)


def given_outcomes(study: Study, cohort_file: pl.DataFrame) -> pl.DataFrame:
    """The outcomes that are columns of the cohort file, a row per key and outcome."""

    def long(number: int, name: str, label: pl.Expr) -> pl.DataFrame:
        return cohort_file.with_columns(
            target=pl.lit(number, pl.Int32), outcome=pl.lit(name), label=label.cast(pl.Int8)
        ).select("person_id", "index_date", "target", "outcome", "label")

    given = [
        long(number, name, pl.lit(cohort_file[outcome.column]))
        for number, (name, outcome) in enumerate(study.outcomes.items())
        if outcome.column
    ]
    return pl.concat([long(0, "", pl.lit(None)).clear(), *given])


def outcome_rules(study: Study) -> pl.DataFrame:
    schema = {
        "target": pl.Int32,
        "outcome": pl.String,
        "first_day": pl.Int32,
        "fixed_last_day": pl.Int32,
        "ends_with_index": pl.Boolean,
        "is_within_index_event": pl.Boolean,
        "ends_with_observation": pl.Boolean,
        "death": pl.Boolean,
        "coded_since": pl.Date,
        "incident": pl.Boolean,
        "observed_through": pl.Int32,
        "keep_silent_sites": pl.Boolean,
    }
    rows = [
        dict(outcome)
        | {
            "target": number,
            "outcome": name,
            "fixed_last_day": outcome.fixed_last_day,
            "ends_with_index": outcome.ends_with_index,
            "is_within_index_event": study.is_within_index_event(name),
            "ends_with_observation": outcome.censor == "observation_end",
        }
        for number, (name, outcome) in enumerate(study.outcomes.items())
        if not outcome.column
    ]
    return _frame([tuple(row[column] for column in schema) for row in rows], **schema)


def _frame(rows: list[Any], **schema: Any) -> pl.DataFrame:
    return pl.DataFrame(rows, schema, orient="row")
