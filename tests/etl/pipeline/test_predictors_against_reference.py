"""Random extracts: lab predictors and covariates equal the plain reference."""

import polars as pl
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from support import builds as b
from support import reference, reference_predictors
from support.extracts import COVID, day
from support.random_extracts import EDGES, PERSONS, keyed, random_extract

pytestmark = pytest.mark.both_engines

EVERY_KEY = {"values": ["last", "min", "max"], "direction": True, "measured": True}
CODED_SIDES = [45876384, 45881666, 4267416, 45878745]
STUDY = b.study(
    {"hemoglobin": {"concepts": [b.HEMOGLOBIN]}, "unitless": {"concepts": [b.HEMOGLOBIN, b.COUGH]}},
    periods={"ever": {"to": -57}, "history": {"from": -364, "to": -1}, "w": {"windows": [-2, 0]}},
    features={
        "hemoglobin": {"lab": b.HEMOGLOBIN_LAB} | EVERY_KEY,
        "unitless": {"lab": b.HEMOGLOBIN_LAB | {"assume_unit": True}, "periods": ["w"], "values": ["last"]},
    },
)


def random_covariates(rng):
    choices = {
        "tables": rng.sample(sorted(reference.EVENT_COLUMNS), 3),
        "periods": rng.choice([["w"], ["history"], ["w", "ever"]]),
        "ancestors": True,
        "exclude": ["cough"],
        "concepts": [b.COUGH, b.INPATIENT, 1, 2],
    }
    return {key: value for key, value in choices.items() if rng.random() < 0.4}


def check_equals_reference(build, rng):
    cdm, concepts = random_extract(rng), [0, 1, 2, 3, COVID, b.COUGH, b.INPATIENT, b.HEMOGLOBIN]
    for row in rng.sample(cdm.rows["measurement"], 40):
        row["value_as_concept_id"] = rng.choice(CODED_SIDES)
    for _ in range(12):
        ancestor, descendant = rng.choices(concepts, k=2)
        cdm.add("concept_ancestor", ancestor_concept_id=ancestor, descendant_concept_id=descendant)
    options = rng.choice([{}, {"as_of": day(rng.choice([20, 90]))}])
    cohort = None
    if rng.random() < 0.5:
        keys = {(rng.randrange(PERSONS), day(rng.choice(EDGES))) for _ in range(2 * PERSONS)}
        cohort = pl.DataFrame(sorted(keys), ["person_id", "index_date"], orient="row")
    study = STUDY | {"covariates": random_covariates(rng)}
    study |= rng.choice([{}, {"inpatient_diagnoses": "at_discharge"}])

    tables = build(cdm, study, cohort, **options)

    found = keyed(tables["features"].select("person_id", "index_date", "^.*__.*$"))
    labs, covariates = reference_predictors.build(cdm.rows, study, list(found), **options)
    assert any(row["hemoglobin_last__history"] for row in labs.values())
    for key, row in found.items():
        assert row == pytest.approx(labs[key])
    assert tables["covariates"].rows() == sorted(covariates)


@pytest.mark.slow
@pytest.mark.every_version
def test_they_equal_the_reference(build):
    examples = settings(max_examples=8 if build.engine == "duckdb" else 3, phases=[Phase.generate])
    examples(given(st.randoms(use_true_random=True))(lambda rng: check_equals_reference(build, rng)))()
