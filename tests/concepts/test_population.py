"""The keys for who is studied, and for outcomes on labs: what they load as, and what is refused."""

import pytest

from sequela.concepts.compare import label_differences, study_differences
from sequela.concepts.load import load_study
from sequela.concepts.study import Study
from sequela.core.errors import InputError

BASE = {"index": {"every": [{"set": "inpatient"}]}, "periods": {"stay": {"from": -30, "to": 0}}}
DAYS = {"from": 1, "to": 30}
OWN_LAB = {"unit": "g/dL", "ranges": [{"low": 7}]}


def outcome(**keys):
    return {"outcomes": {"event": DAYS | keys}}


def rule(**keys):
    return {"eligibility": {"rule": keys}}


@pytest.mark.parametrize(
    ("parts", "key", "way_out"),
    [
        ({"elegibility": {}}, "elegibility", "'eligibility'"),
        (rule(minage=18), "eligibility.rule.minage", "'min_age'"),
        (rule(), "eligibility.rule", "no condition"),
        (rule(at_most=0), "eligibility.rule", "`set` is required"),
        (rule(set="cancr"), "eligibility.rule.set", "'cancer'"),
        (rule(set="cancer", to=1), "eligibility.rule.to", "past the prediction day"),
        (rule(set="cancer", at_least=2, at_most=1), "eligibility.rule", "Swap"),
        (rule(min_age=65, max_age=18), "eligibility.rule", "Swap"),
        (rule(from_date="2022-01-01", to_date="2021-01-01"), "eligibility.rule", "Swap"),
        (rule(sex="other"), "eligibility.rule.sex", "'female'"),
        ({"eligibility": {"included": {"min_age": 1}}}, "eligibility.included", "Rename"),
        ({"index": {"first_of": [{"set": "covid"}], "gap": 30}}, "index", "Use `every`"),
        ({"index": {"first_of": [{"set": "covid"}], "every": [{"set": "covid"}]}}, "index", "Keep one"),
        ({"index": {"every": [{"set": "covid", "at": "stop"}]}}, "index.every[0].at", "'end'"),
        ({"index": {"every": [{"set": "covid", "visit_within": 1}]}}, "index.every[0].visit_within", "past"),
        (outcome(set="cough", state="high"), "outcomes.event", "no lab"),
        (outcome(set="sodium", state="low", any_result=True), "outcomes.event", "Keep one"),
        (outcome(set="covid_test", result="positve"), "outcomes.event.result", "'positive'"),
        (outcome(set="cough", lab="sodum"), "outcomes.event.lab", "'sodium'"),
        (outcome(death=True, state="low"), "outcomes.event", "no result"),
        (outcome(death=True, to="discharge"), "outcomes.event.to", "`index_end`"),
    ],
)
def test_each_fault_names_its_key_and_the_way_out(parts, key, way_out):
    with pytest.raises(InputError) as error:
        load_study(BASE | parts)

    (fault,) = error.value.faults
    assert fault.startswith(f"study: {key}: ")
    assert way_out in fault


@pytest.mark.parametrize(
    ("keys", "features", "low"),
    [
        ({"set": "hemoglobin"}, {"hemoglobin": {"lab": OWN_LAB}}, 7),
        ({"set": "own"}, {"anaemia": {"set": "own", "lab": OWN_LAB}}, 7),
        ({"set": "hemoglobin", "lab": OWN_LAB}, {}, 7),
        ({"set": "hemoglobin", "any_result": True}, {}, None),
        ({"set": "hemoglobin", "result": "positive"}, {}, None),
        ({"set": "hemoglobin", "lab": False}, {}, None),
    ],
)
def test_which_lab_judges_an_outcome(keys, features, low):
    study = load_study(BASE | outcome(**keys) | {"features": features, "sets": {"own": {"concepts": [1]}}})

    lab = study.outcomes["event"].lab
    assert (lab and lab.ranges[0].low) == low


def test_a_catalogue_lab_is_judged_as_its_feature_is():
    study = load_study(BASE | outcome(set="sodium") | rule(set="sodium") | {"features": {"sodium": {}}})

    assert study.outcomes["event"].lab == study.eligibility["rule"].lab == study.features["sodium"].lab
    assert study.outcomes["event"].lab.ranges


def test_a_stored_study_of_format_1_still_means_that_the_test_was_done():
    sets = {"inpatient": {"concepts": [9201]}, "sodium": {"concepts": [1], "resolved_from": []}}
    stored = Study.model_validate(BASE | {"name": "old", "sets": sets, "outcomes": {"sodium": DAYS}})

    assert load_study(stored).outcomes["sodium"].lab is None
    assert label_differences(stored, load_study(BASE | {"outcomes": {"sodium": DAYS}}), ["sodium"])


def test_an_extending_study_changes_the_kind_of_index_and_single_rules():
    eligibility = {"adult": {"min_age": 18}}
    index = {"first_of": [{"set": "emergency"}]}

    study = load_study({"extends": "readmission", "index": index, "eligibility": eligibility})

    assert ([rule.set for rule in study.index_rules], study.index.every) == (["emergency"], [])
    assert list(study.eligibility) == ["adult"]
    assert load_study({"extends": "readmission", "index": {"gap": 30}}).index.every[0].at == "end"


@pytest.mark.parametrize(
    ("parts", "place"),
    [
        ({"index": {"every": [{"set": "inpatient"}], "gap": 1}}, "index.gap"),
        ({"index": {"every": [{"set": "inpatient", "at": "end"}]}}, "index.every.0.at"),
        (rule(min_age=18), "eligibility.rule"),
    ],
)
def test_another_population_is_another_study(parts, place):
    (difference,) = study_differences(load_study(BASE), load_study(BASE | parts))

    assert str(difference).startswith(place)


def test_an_outcome_on_a_set_of_ones_own_takes_the_lab_of_its_name():
    study = load_study(
        BASE | {"sets": {"own": {"concepts": [1]}}, "outcomes": {"sodium": DAYS | {"set": "own"}}}
    )

    assert study.outcomes["sodium"].lab.ranges
