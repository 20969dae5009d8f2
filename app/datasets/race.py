"""Which predictors tell a person's race or ethnicity, by their names, their values or their concepts."""

import re
from collections.abc import Sequence

import polars as pl

from sequela.concepts.race import RACE_CONCEPTS, TESTS_BY_RACE
from sequela.etl.folder import BuildFolder
from sequela.modeling.data.covariates import Covariate
from sequela.modeling.data.values import is_text

# A word that means race wherever it stands. `raca`, `raza` and `etnia` are Portuguese and Spanish, and
# NHANES has `RIDRETH1`.
_OF_RACE = re.compile(
    r"races?|racial|race?eth\w*|race(cat|grp|group|cd|n)|(pat|patient|pt)race|(multi|bi)racial|ethnic\w*"
    r"|ethn|hispanic|hisp|latin[oax]|caucasian|ra[cçz]a|etnia|ridreth"
)
# These mean race only beside nothing but `_FILLERS`: `is_white` does, and `white_cell_count` does not.
_GROUPS = {"white", "nonwhite", "black", "asian", "african", "indian", "islander", "hawaiian", "indigenous"}
_FILLERS = {
    *("is", "non", "not", "nh", "or", "and", "flag", "ind", "yn", "patient", "other", "any", "background"),
    *("american", "alaska", "alaskan", "native", "pacific", "british", "caribbean", "south", "east"),
}
_NO_GROUP = {"other", "unknown", "mixed", "multiple", "declined", "refused", "missing"}
_MOST_VALUES = 50


def is_named_as_race(name: str) -> bool:
    words = _words(name)
    if any(map(_OF_RACE.fullmatch, words)):
        return True
    return bool(words & _GROUPS) and words <= _GROUPS | _FILLERS


def holds_races(column: pl.Series) -> bool:
    """Whether most of a column's values, and at least two, are names or concept ids of races."""
    if not (is_text(column.dtype) or column.dtype.is_integer()):
        return False
    # The first rows settle most columns at no cost.
    if any(rows.n_unique() > _MOST_VALUES for rows in (column.head(1_000), column)):
        return False
    values = [str(value) for value in column.drop_nulls().unique()]
    races = {value.strip().lower() for value in values if _is_a_race(value)}
    others = [value for value in values if not _is_a_race(value) and not _says_no_group(value)]
    # Black and white are also colours, as of sputum, and those come with others.
    return len(races) >= 2 and len(others) < (1 if races <= {"black", "white"} else len(races))


def race_columns(table: pl.DataFrame, names: Sequence[str]) -> list[str]:
    """Those among a table's columns. A covariate's column goes by its concept."""
    return [
        name
        for name in names
        if is_named_as_race(name)
        or holds_races(table[name])
        or ((covariate := Covariate.named(name)) and covariate.concept_id in RACE_CONCEPTS)
    ]


def race_predictors(build: BuildFolder, columns: Sequence[str], covariates: Sequence[Covariate]) -> set[str]:
    """Those among a build's features, its cohort file's columns and its covariates."""
    # A feature pools those tests, and tells of the result and not of which was done.
    of_race = pl.col("concept_ids").list.eval(pl.element().is_in(list(RACE_CONCEPTS - set(TESTS_BY_RACE))))
    features = build.scan("dictionary").filter(of_race.list.mean() > 0.5).select("name").collect()
    given = build.scan("features").select(build.manifest.study.cohort_columns).collect()
    found = {*features["name"], *filter(is_named_as_race, columns), *race_columns(given, given.columns)}

    concepts = set(RACE_CONCEPTS)
    if covariates and "is_race" in build.scan("concepts").collect_schema():
        concepts.update(build.scan("concepts").filter("is_race").collect()["concept_id"])
    return found | {covariate.name for covariate in covariates if covariate.concept_id in concepts}


def _is_a_race(value: str) -> bool:
    return int(value) in RACE_CONCEPTS if value.isdecimal() else is_named_as_race(value)


def _says_no_group(value: str) -> bool:
    return value.strip() in ("", "0") or bool(_words(value) & _NO_GROUP)


def _words(text: str) -> set[str]:
    """`PatientRace2` has the words patient and race."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    return set(re.findall(r"[^\W\d_]+", spaced.lower()))
