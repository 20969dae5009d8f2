"""Random cohort designs on random extracts: the build equals the reference, and never sees the future."""

import copy
from collections import Counter
from datetime import timedelta
from random import Random

import polars as pl
import pytest

from support import builds as b
from support import reference
from support.extracts import day
from support.random_extracts import EDGES, PERSONS, PLACEHOLDER, STUDY, add_event, keyed, random_extract
from support.reference_cohort import STILL_PATIENT

pytestmark = pytest.mark.both_engines

LAB = {"set": "hemoglobin", "lab": b.HEMOGLOBIN_LAB}
INDEX_RULES = [
    {"set": "covid"},
    {"set": "admissions"},
    {"set": "admissions", "at": "end"},
    {"set": "cough", "at": "end", "visit_within": 7},
    {"set": "test", "result": "positive"},
]
ELIGIBILITY = {
    "adult": {"min_age": 18},
    "young": {"max_age": 42},
    "women": {"sex": "female"},
    "season": {"from_date": day(-56), "to_date": day(56)},
    "washout": {"observed_before": 28},
    "observed": {"observed_before": 0, "min_age": 1},
    "no_pasc": {"set": "pasc", "from": -28, "to": 27, "at_most": 0},
    "coughed": {"set": "cough"},
    "few_stays": {"set": "admissions", "from": -56, "to": 7, "at_least": 1, "at_most": 2},
    "anaemic": LAB | {"state": "low", "from": -56, "to": 27},
    "seldom_abnormal": LAB | {"at_most": 1},
    "tested": {"set": "hemoglobin", "any_result": True, "from": -28, "at_least": 2},
    "never_positive": {"set": "asked", "result": "positive", "from": -7, "to": -1, "at_most": 0},
}
OUTCOMES = {
    "abnormal": LAB | {"from": 28, "to": 56},
    "high": LAB | {"state": "high", "from": 28, "to": 84, "censor": "observation_end"},
    "low": LAB | {"state": "low", "from": 28, "to": "end", "incident": True},
    "retested": {"set": "hemoglobin", "any_result": True, "from": 28, "to": 35},
    "detected": {"set": "asked", "result": "positive", "from": 28, "to": 84},
    "died_in_stay": {"death": True, "from": 28, "to": "index_end"},
    "admitted": {"set": "admissions", "from": 28, "to": 84},
    "in_unit": {"set": "intensive_care", "from": 28, "to": 84},
    "cough_in_stay": {"set": "cough", "from": 28, "to": "index_end"},
}


def random_study(rng, rules=ELIGIBILITY):
    index = {rng.choice(["first_of", "every", "every"]): rng.sample(INDEX_RULES, rng.randint(2, 3))}
    if "every" in index:
        index["gap"] = rng.choice([0, 1, 7, 28])
    eligibility = {name: rules[name] for name in rng.sample(sorted(rules), rng.randint(1, 3))}
    features = {"cough": {"count": True}}
    return STUDY | {"index": index, "eligibility": eligibility, "features": features, "outcomes": OUTCOMES}


@pytest.mark.slow
@pytest.mark.every_version
@pytest.mark.parametrize("seed", range(16))
def test_the_cohort_and_its_outcomes_equal_the_reference(build, seed):
    if build.engine == "spark" and seed > 2:
        pytest.skip("A build on Spark takes many seconds.")
    rng = Random(seed)
    cdm, study = random_extract(rng), random_study(rng)
    for visit in cdm.rows["visit_occurrence"]:
        visit["visit_type_concept_id"] = rng.choice([None, 32817, 32817, STILL_PATIENT])
    options = rng.choice([{}, {}, {"as_of": day(rng.choice([60, 90]))}, {"max_shift": 5}])
    cohort = frame = None
    if seed % 4 == 3:
        keys = sorted({(rng.randrange(PERSONS), day(rng.choice(EDGES))) for _ in range(4 * PERSONS)})
        cohort = [(*key, day(rng.choice([*EDGES, None, PLACEHOLDER]))) for key in keys]
        frame = pl.DataFrame(cohort, ["subject_id", "cohort_start_date", "cohort_end_date"], orient="row")
    expected = reference.build(cdm.rows, study, cohort=cohort, **options)

    tables = build(cdm, study, frame, **options)

    assert expected["cohort"] or expected["ineligible"]
    assert keyed(tables["cohort"].drop("site", "data_end_day")) == expected["cohort"]
    left_out = Counter(expected["ineligible"].values())
    counted = list(tables.manifest.attrition.items())[-1 - len(study["eligibility"]) : -1]
    assert counted == [(name, left_out[name]) for name in study["eligibility"]]
    assert keyed(tables["features"].select("person_id", "index_date", "^.*__.*$")) == expected["features"]
    values, details = keyed(tables["outcomes"]), keyed(tables["outcome_details"], "outcome")
    labels = {key: (values[key[:2]][key[2]], row["event_day"]) for key, row in details.items()}
    assert labels == expected["outcomes"]
    assert {key: row["followed_to"] for key, row in details.items()} == expected["followed_to"]
    losses = {key: (row["died_in_window"], row["no_later_record"]) for key, row in details.items()}
    assert losses == expected["losses"]


@pytest.mark.parametrize("seed", range(4))
def test_nothing_after_the_prediction_day_changes_who_is_eligible(build, seed):
    if build.engine == "spark" and seed:
        pytest.skip("A build on Spark takes many seconds.")
    rng = Random(seed)
    on_events = {name: rule for name, rule in ELIGIBILITY.items() if "set" in rule}
    cdm, study = random_extract(rng), random_study(rng, on_events)
    changed = copy.deepcopy(cdm)
    future = day(27)
    for table, (_, start, _) in reference.EVENT_COLUMNS.items():
        # A visit can date an earlier diagnosis, which is the one exception in the rules.
        if table != "visit_occurrence":
            changed.rows[table] = [row for row in changed.rows[table] if row[start] <= future]
    for person in range(PERSONS):
        for _ in range(20):
            add_event(changed, rng, person, rng.choice([28, 28, 29, 60]))
    for visit in changed.rows["visit_occurrence"][len(cdm.rows["visit_occurrence"]) :]:
        visit["visit_occurrence_id"] += 100_000

    def members(extract):
        cohort = build(extract, study)["cohort"]
        return cohort.filter(pl.col("index_date") + timedelta(27) <= future)["person_id", "index_date"].rows()

    assert members(cdm) == members(changed) != []
