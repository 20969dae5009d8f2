"""When a diagnosis was known, whether it was made at all, and what a stay in a unit counts as."""

import pytest

import sequela
from support.builds import BILLING, COUGH, INPATIENT, NOT_DETECTED, PASC, Tables, study
from support.extracts import COVID, Extract, day

EHR, OUTPATIENT, INTENSIVE_CARE = 32817, 9202, 32037
HISTORY = {"history": {"from": -364, "to": 0}}


def stay_with_cough(cdm, person, visit=INPATIENT, **columns):
    """A visit from day 20 to 60, and a cough dated on its first day."""
    cdm.person(person).visit(person, 20, 60, visit, visit_occurrence_id=person)
    return cdm.event(person, COUGH, 20, visit_occurrence_id=person, **columns)


def windows_with_cough(tables):
    return tables.by_person("windows", "window_index", feature="cough")


def test_every_billing_claim_and_discharge_type_or_status_is_dated_at_discharge(build):
    types = [BILLING, 32019, 32810, 32823, 32855, 38000183, 38000200, 44818713]
    statuses = [32896, 32903, 32909, 4230359]
    cdm = stay_with_cough(Extract(), EHR, condition_type_concept_id=EHR, condition_status_concept_id=32902)
    for concept in types:
        stay_with_cough(cdm, concept, condition_type_concept_id=concept)
    for concept in statuses:
        stay_with_cough(cdm, concept, condition_type_concept_id=EHR, condition_status_concept_id=concept)

    assert windows_with_cough(build(cdm, study())) == {EHR: 0} | dict.fromkeys(types + statuses, 2)


def test_a_study_can_date_every_diagnosis_of_a_stay_at_discharge(build):
    cdm = stay_with_cough(Extract(), 1, condition_type_concept_id=EHR)
    stay_with_cough(cdm, 2, OUTPATIENT, condition_type_concept_id=EHR)

    assert windows_with_cough(build(cdm, study(inpatient_diagnoses="at_discharge"))) == {1: 2, 2: 0}


def test_a_ruled_out_diagnosis_is_no_feature_outcome_or_index_date(build):
    cdm = Extract()
    statuses = [
        {"condition_status_concept_id": NOT_DETECTED},
        {"condition_status_source_value": " Ruled_Out"},
        {"condition_status_source_value": "Final"},
    ]
    for person, status in enumerate(statuses):
        cdm.person(person).event(person, COVID, -50, **status)
        cdm.event(person, COUGH, -55, **status).event(person, PASC, 40, **status)

    tables = build(cdm, study(outcomes={"pasc": {"from": 28, "to": 100}}))

    assert tables.index_days() == {0: 0, 1: 0, 2: -50}
    assert tables.by_person("features", "cough__history") == {0: 0, 1: 0, 2: 1}
    assert tables.outcome("pasc") == {0: 0, 1: 0, 2: 1}


def test_a_diagnosis_recorded_by_day_0_is_not_its_own_outcome(build):
    cdm = Extract()
    for person, recorded in ((1, 0), (2, 1), (3, 0)):
        cdm.person(person).visit(person, 0, 5, INPATIENT, visit_occurrence_id=person)
        cdm.event(person, COUGH, recorded, condition_type_concept_id=BILLING, visit_occurrence_id=person)
    cdm.death(3, 4)

    tables = build(cdm, study(periods=HISTORY, outcomes={"cough": {"from": 1, "to": 30}}))

    days = tables.by_person("outcome_details", "prior_event_day", "event_day")
    assert days == {1: (0, None), 2: (None, 5), 3: (0, None)}


def test_a_diagnosis_of_a_fatal_stay_is_an_outcome_though_the_discharge_is_dated_later(build):
    cdm = stay_with_cough(Extract(), 1, condition_type_concept_id=BILLING).death(1, 59)
    stay_with_cough(cdm, 2, condition_type_concept_id=BILLING).death(2, 19)
    coughs = study(periods=HISTORY, outcomes={"cough": {"from": 1, "to": 90}})

    assert build(cdm, coughs).by_person("outcome_details", "event_day") == {1: 59, 2: None}
    # The bill does not exist before the discharge is written down.
    assert build(cdm, coughs, as_of=day(59)).by_person("outcome_details", "event_day") == {1: None, 2: None}


def test_intensive_care_is_found_in_visit_detail_and_a_transfer_is_no_visit(build):
    cdm = Extract().person(1).visit(1, 1, 20, INPATIENT, visit_occurrence_id=7)
    cdm.person(2).visit(2, 1, None, INPATIENT, visit_occurrence_id=8)
    for person, visit, concept, start, end in [
        (1, 7, INPATIENT, 1, 3),
        (1, 7, INTENSIVE_CARE, 3, 5),
        (1, 7, INTENSIVE_CARE, 5, 8),
        (1, 7, OUTPATIENT, 10, 10),
        (1, 7, INTENSIVE_CARE, 15, 16),
        (2, 8, INTENSIVE_CARE, 4, 4),
    ]:
        dates = {"visit_detail_start_date": day(start), "visit_detail_end_date": day(end)}
        cdm.add(
            "visit_detail",
            person_id=person,
            visit_occurrence_id=visit,
            visit_detail_concept_id=concept,
            **dates,
        )
    sets = {"unit": [INTENSIVE_CARE], "stay": [INPATIENT, INTENSIVE_CARE], "clinic": [OUTPATIENT]}
    features = {name: {"count": True} for name in sets} | {
        "unit_days": {"set": "unit", "span": True, "count": True}
    }
    sets = {name: {"concepts": concepts} for name, concepts in sets.items()}
    readmission = study(sets, periods=HISTORY, outcomes={"readmitted": {"set": "stay", "from": 2, "to": 30}})

    tables = build(cdm, study(sets, features=features))

    counts = tables.by_person("features", "unit__acute", "unit_days__acute", "stay__acute", "clinic__acute")
    assert counts == {1: (2, 8, 1, 0), 2: (1, 1, 1, 0)}
    assert build(cdm, readmission).outcome("readmitted") == {1: 0, 2: 0}


@pytest.mark.public_data
def test_the_reported_stays(public_data, tmp_path):
    cases = public_data / "cases" / "extracts"

    stays = Tables(sequela.build(cases / "stays", tmp_path / "stays"))
    again = Tables(sequela.build(cases / "own-outcome", tmp_path / "again", study=cases / "recurrence.yaml"))

    for person in (1, 2, 3, 4):
        assert stays.by_person("features", "pulmonary_embolism__acute")[person] == 0
        assert stays.outcome("pasc")[person] == 1
    assert stays.by_person("features", "intensive_care__acute")[5] == 1
    assert stays.by_person("features", "outpatient__acute")[6] == 1
    assert again.outcome("hf_again") == {1: 0}
