"""A cohort definition as part of a study, and how far ahead it looks."""

import json

import pytest

from sequela.concepts.compare import study_differences
from sequela.concepts.load import load_study
from sequela.concepts.look_ahead import look_ahead_note
from sequela.concepts.study import Study
from sequela.core.errors import InputError
from support.atlas import concept_set, definition, having, lasting, window, write_definition
from support.studies import ACUTE, faults_of, small_study, write_study

CONDITION = {"ConditionOccurrence": {"CodesetId": 0}}
SIMPLE = definition(CONDITION, [concept_set(0, 11)])


def study_of(folder, content):
    return small_study(index={"atlas": str(write_definition(folder, content))})


def test_a_definition_beside_the_study_file_replaces_the_inherited_index(tmp_path):
    write_definition(tmp_path, {"id": 7, "createdBy": "someone", "expression": json.dumps(SIMPLE)})
    study = load_study(write_study(tmp_path, "extends: pasc\nindex: {atlas: cohort.json}"))
    assert study.index.first_of == []
    assert [item.concept for item in study.sets["atlas_0"].items] == [11]
    assert "someone" not in study.model_dump_json()
    assert load_study(Study.model_validate_json(study.model_dump_json())) == study


def test_other_criteria_are_another_study_and_another_file_name_is_not(tmp_path):
    first = study_of(tmp_path, SIMPLE)
    renamed = small_study(index={"atlas": str(write_definition(tmp_path, SIMPLE, "other.json"))})
    assert study_differences(first, renamed) == []
    (difference,) = study_differences(
        first, study_of(tmp_path, definition(CONDITION, SIMPLE["ConceptSets"], before=365))
    )
    assert "PriorDays is 0 in the model and 365 in the build" in str(difference)


@pytest.mark.parametrize(
    ("content", "keys", "expected"),
    [
        ({"items": []}, {}, "is not an ATLAS cohort definition"),
        (definition(CONDITION, [concept_set(0, 11), concept_set(0, 12)]), {}, "two concept sets have one id"),
        (definition(CONDITION, [concept_set(0, 4.3e18)]), {}, "may have been rounded"),
        (SIMPLE, {"sets": {"atlas_0": {"concepts": [1]}}}, "Rename the study's own"),
    ],
)
def test_faults(tmp_path, content, keys, expected):
    index = {"atlas": str(write_definition(tmp_path, content))}
    (fault,) = faults_of({"periods": ACUTE, "index": index, **keys})
    assert fault.startswith("study: index.atlas: ")
    assert expected in fault


def test_an_index_is_of_one_kind(tmp_path):
    index = {"atlas": str(write_definition(tmp_path, SIMPLE)), "first_of": [{"set": "covid"}]}
    assert "has both" in faults_of({"periods": ACUTE, "index": index})[0]


def then(days):
    """A condition that another follows within `days`."""
    return {"ConditionOccurrence": {"CorrelatedCriteria": having(CONDITION, window(0, days))}}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"after": 27, "rules": [having(CONDITION, window(None, 27))]}, None),
        ({"EndStrategy": lasting(365), "CensoringCriteria": [then(365)]}, None),
        ({"rules": [having(CONDITION, window(None, 0), EndWindow=window(0, None))]}, None),
        ({"rules": [having(CONDITION, window(None, None), EndWindow=window(None, 5))]}, None),
        ({"after": 28}, "the observation required after entry (to day 28)"),
        ({"rules": [having(CONDITION, window(1, 90), at_most=0)]}, "inclusion rule 1 (to day 90)"),
        ({"rules": [having(then(20), window(0, 20))]}, "inclusion rule 1 (to day 40)"),
        ({"rules": [having(CONDITION, window(0, 0), EndWindow=window(60, None))]}, "(to day 60)"),
        ({"rules": [having(CONDITION, window(0, 0, UseIndexEnd=True))]}, "(with no limit)"),
        ({"AdditionalCriteria": {"Groups": [having(CONDITION, window(0, None))]}}, "restriction of entry"),
        ({"limit": "Last"}, "latest event"),
        ({"entry": {"VisitOccurrence": {"VisitLength": {"Op": "gt", "Value": 3}}}}, "the entry events"),
    ],
)
def test_looking_past_the_prediction_day(tmp_path, keys, expected):
    note = look_ahead_note(study_of(tmp_path, definition(**{"entry": CONDITION} | keys)))
    assert note is None if expected is None else expected in note


@pytest.mark.parametrize("key", ["InclusionRules", "CodesetId"])
def test_a_key_that_circe_would_pass_over_is_refused(tmp_path, key):
    respelled = json.loads(json.dumps(SIMPLE | {"InclusionRules": []}).replace(key, key.lower()))

    with pytest.raises(InputError, match=f"Write it as `{key}`"):
        load_study(study_of(tmp_path, respelled))
