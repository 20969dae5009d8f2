"""The predictors that a study gives, and their dictionary. They depend on the study alone."""

import polars as pl

from sequela.concepts import omop
from sequela.concepts.predictors import Predictor, predictors
from sequela.concepts.study import Lab, Period, Range, Study
from sequela.concepts.wording import plain_name
from sequela.etl.features.summaries import SUMMARIES

DICTIONARY_SCHEMA = pl.Schema(
    {
        "name": pl.String(),
        "feature": pl.String(),
        "period": pl.String(),
        "group": pl.String(),
        "description": pl.String(),
        "concept_ids": pl.List(pl.Int64),
        "range": pl.String(),
        "source": pl.String(),
        "kind": pl.String(),
    }
)
SEXES = ("female", "male")


def given(study: Study) -> list[pl.Expr]:
    """The predictors that come from the cohort file. In SQL they are `given_0`, `given_1` and so on."""
    return [pl.col(f"given_{place}").alias(name) for place, name in enumerate(study.cohort_columns)]


def demographics() -> list[pl.Expr]:
    """The predictors that come from the cohort's `age`, `sex` and `race`."""
    flags = [("sex", sex) for sex in SEXES] + [("race", race) for race in omop.RACES]
    return [
        pl.col("age"),
        *((pl.col(column) == value).cast(pl.Int8).alias(f"{column}_{value}") for column, value in flags),
    ]


def dictionary(study: Study) -> pl.DataFrame:
    """A row per predictor, in the order of the feature table."""
    rows = [_demographic("age", "age", "Age at the index date, in years", [])]
    for sex in SEXES:
        ids = [concept for concept, name in omop.SEX.items() if name == sex]
        rows.append(_demographic(f"sex_{sex}", "sex", f"Sex: {sex}", ids))
    for race in omop.RACES:
        ids = [concept for concept, name in (omop.RACE | {omop.HISPANIC: "hispanic"}).items() if name == race]
        label = f"Race or ethnicity: {race.replace('_', ' ').title()}"
        rows.append(_demographic(f"race_{race}", "race", label, ids))
    rows += map(_from_cohort_file, study.cohort_columns)
    rows += [_clinical(study, predictor) for predictor in predictors(study)]
    return pl.DataFrame(rows, DICTIONARY_SCHEMA)


def _demographic(name: str, feature: str, description: str, ids: list[int]) -> dict[str, object]:
    return {
        "name": name,
        "feature": feature,
        "group": "demographic",
        "description": description,
        "concept_ids": sorted(ids),
        "kind": "value" if name == "age" else "flag",
    }


def _from_cohort_file(name: str) -> dict[str, object]:
    return {
        "name": name,
        "feature": name,
        "group": "cohort_file",
        "description": f"{name}, from the cohort file",
        "concept_ids": [],
        "kind": "value",
    }


def _clinical(study: Study, predictor: Predictor) -> dict[str, object]:
    feature, members = study.features[predictor.feature], study.set_of_feature(predictor.feature)
    subject = plain_name(predictor.feature, feature.description)
    summary = SUMMARIES[predictor.summary]
    measure = summary.wording.format(
        abnormal=", abnormal" if feature.lab else "",
        unit=feature.lab and feature.lab.unit,
        # "Hospital stay, number of days" would pass for the length of the stays.
        counted="days" if feature.span or feature.lab else "times",
    )
    sources = [members.source, *(normal.source for normal in (feature.lab.ranges if feature.lab else []))]
    return {
        "name": predictor.name,
        "feature": predictor.feature,
        "period": predictor.period,
        "group": feature.group or ("lab" if feature.lab else "other"),
        "description": f"{subject}{measure} ({describe_period(study.periods[predictor.period])})",
        "concept_ids": members.concepts,
        "range": describe_ranges(feature.lab) if feature.lab else None,
        "source": "; ".join(dict.fromkeys(filter(None, sources))) or None,
        "kind": summary.kind,
    }


def describe_period(period: Period) -> str:
    """A period in words: `days -364 to -1`."""
    if period.first_day is None:
        return f"up to day {period.last_day}"
    if period.first_day == period.last_day:
        return f"day {period.last_day}"
    return f"days {period.first_day} to {period.last_day}"


def describe_ranges(lab: Lab) -> str | None:
    """A lab's normal ranges in words: `male, age 18 or more: 13.2 to 16.6 g/dL`."""
    return "; ".join(_describe_range(normal, lab.unit) for normal in lab.ranges) or None


def _describe_range(normal: Range, unit: str) -> str:
    ages = _between(normal.min_age, normal.max_age)
    who = ", ".join(filter(None, [normal.sex, ages and f"age {ages}"]))
    return f"{who}{': ' if who else ''}{_between(normal.low, normal.high)} {unit}"


def _between(low: float | None, high: float | None) -> str:
    if high is None:
        return "" if low is None else f"at least {low:g}"
    return f"up to {high:g}" if low is None else f"{low:g} to {high:g}"


def reads_values(study: Study) -> bool:
    return any(feature.values for feature in study.features.values())
