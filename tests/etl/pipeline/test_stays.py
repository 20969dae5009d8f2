"""Repeated index dates, their ends and eligibility, on cases worked out by hand."""

import polars as pl
import pytest

import sequela
from sequela.concepts.diagnoses import HOSPITAL_STAYS
from sequela.concepts.load import load_study
from sequela.core.errors import InputError
from support.builds import BILLING, COUGH, GRAMS_PER_DL, HEMOGLOBIN, INPATIENT, study
from support.extracts import COVID, INDEX, Extract, day

IN_HOSPITAL = {
    "index": {"first_of": [{"set": "inpatient"}]},
    "periods": {"admission": {"from": 0, "to": 0}},
    "outcomes": {"died": {"death": True, "from": 1, "to": "index_end"}},
}


def index_days(tables):
    return [(person, (on - INDEX).days) for person, on in tables["cohort"]["person_id", "index_date"].rows()]


def test_the_gap_counts_from_the_last_date_that_was_kept(build):
    cdm = Extract().person(1).person(2)
    for on in (60, 90, 91, 120, 182):
        cdm.event(1, COVID, on)

    tables = build(cdm, study(index={"every": [{"set": "covid"}], "gap": 90}))

    assert index_days(tables) == [(1, 0), (1, 91), (1, 182), (2, 0)]


def test_a_window_that_ends_at_discharge(build):
    cdm = Extract()
    for person, end in {1: 5, 2: 5, 3: 0, 4: None, 5: 6, 6: 50}.items():
        cdm.person(person).visit(person, 0, end, INPATIENT)
    cdm.death(1, 5).death(2, 6).death(5, 5)

    tables = build(cdm, study(**IN_HOSPITAL), as_of=day(40))

    assert tables.by_person("cohort", "end_day") == {1: 5, 2: 5, 3: 0, 4: None, 5: 5, 6: None}
    unknown = {3: "ended_before_window", 4: "no_index_end", 6: "no_index_end"}
    assert tables.outcome("died") == {1: 1, 2: 0, 5: 1} | unknown


def test_such_a_window_needs_the_ends_of_a_cohort_file(build):
    cohort = pl.DataFrame({"person_id": [1], "index_date": [INDEX]})

    with pytest.raises(InputError, match="no cohort_end_date"):
        build(Extract().person(1).death(1, 5), study(**IN_HOSPITAL), cohort)


def test_rules_apply_in_order_and_see_only_what_was_known(build):
    cdm = Extract().person(1).person(2, year_of_birth=2010, observed=(-5, 99)).person(3, observed=(-364, 99))
    cdm.person(4, observed=(-365, 99)).person(5).event(5, COUGH, -1)
    cdm.visit(1, -1, 3, INPATIENT, visit_occurrence_id=7)
    cdm.event(1, COUGH, -1, condition_type_concept_id=BILLING, visit_occurrence_id=7)
    rules = {
        "adult": {"min_age": 18},
        "washout": {"observed_before": 365},
        "no_cough": {"set": "cough", "at_most": 0},
    }

    tables = build(cdm, study(eligibility=rules))

    assert index_days(tables) == [(1, 0), (4, 0)]
    assert list(tables.manifest.attrition.items())[-4:] == [*dict.fromkeys(rules, 1).items(), ("included", 2)]


def test_a_lab_as_an_outcome_means_an_abnormal_result(build):
    cdm = Extract()
    for person, value in {1: 13, 2: 8, 3: 19}.items():
        cdm.person(person).measurement(person, HEMOGLOBIN, 30, value, GRAMS_PER_DL)
    ways = {"abnormal": {}, "low": {"state": "low"}, "tested": {"any_result": True}}
    outcomes = {name: {"set": "hemoglobin", "from": 28, "to": 56} | way for name, way in ways.items()}

    tables = build(cdm, study(outcomes=outcomes))

    assert tables.by_person("outcomes", *ways) == {1: (0, 0, 1), 2: (1, 1, 1), 3: (1, 0, 1)}


EMERGENCY_ROOM, OBSERVATION_ROOM, CARDIAC_CARE, INTENSIVE_CARE = 8870, 581385, 581383, 32037


def readmissions(tables):
    return {
        (person, (on - INDEX).days): label
        for person, on, label in tables["outcomes"]["person_id", "index_date", "readmitted"].rows()
    }


def test_a_discharge_is_the_end_of_the_last_of_stays_that_touch(build):
    stays = {
        1: [(0, 3), (3, 8)],
        2: [(0, 6), (2, 9)],
        3: [(0, 9), (2, 4)],
        4: [(0, 0), (10, 12)],
        5: [(-90, None), (0, 3), (3, None)],
        6: [(-90, None), (0, 3)],
    }
    cdm = Extract()
    for person, spans in stays.items():
        cdm.person(person)
        for start, end in spans:
            cdm.visit(person, start, end, INPATIENT)

    found = readmissions(build(cdm, "readmission"))

    assert found == {(1, 8): 0, (2, 9): 0, (3, 9): 0, (4, 0): 1, (4, 12): 0, (6, 3): 0}


def test_an_emergency_or_observation_visit_of_two_nights_is_a_stay(build):
    cdm = Extract().person(1).visit(1, 0, 2, EMERGENCY_ROOM).visit(1, 32, 35, OBSERVATION_ROOM)
    cdm.person(2).visit(2, 0, 5, EMERGENCY_ROOM).visit(2, 9, 10, EMERGENCY_ROOM)
    cdm.person(3).visit(3, -900, 0, EMERGENCY_ROOM)

    assert readmissions(build(cdm, "readmission")) == {(1, 2): 1, (1, 35): 0, (2, 5): 0}


def test_no_predictor_knows_that_a_visit_will_become_a_stay(build):
    cdm = Extract().person(1).visit(1, 26, 40, EMERGENCY_ROOM).person(2).visit(2, 25, 40, EMERGENCY_ROOM)
    cdm.person(3).visit(3, 5, 9, EMERGENCY_ROOM).visit(3, 6, 9, INPATIENT)

    tables = build(cdm, study(features={"inpatient": {"count": True}}))

    assert tables.by_person("features", "inpatient__acute") == {1: 0, 2: 1, 3: 1}


def test_a_cardiac_ward_is_a_stay_but_no_intensive_care(build):
    cdm = Extract().person(1).visit(1, 0, 5, CARDIAC_CARE)

    tables = build(cdm, study(features={"inpatient": {}, "intensive_care": {}}))

    assert tables.by_person("features", "inpatient__acute", "intensive_care__acute") == {1: (1, 0)}


def test_a_diagnosis_on_the_stays_own_bill_is_an_outcome_of_that_stay(build):
    cdm = Extract()
    for person, kind in {1: BILLING, 2: None}.items():
        cdm.person(person).visit(person, 0, 5, INPATIENT, visit_occurrence_id=person)
        cdm.event(person, COUGH, 0, 5, condition_type_concept_id=kind, visit_occurrence_id=person)
    in_stay = IN_HOSPITAL | {"outcomes": {"cough": {"from": 1, "to": "index_end"}}}
    own_outcome = in_stay | {"index": {"first_of": [{"set": "cough"}]}}

    assert build(cdm, study(**in_stay)).outcome("cough") == {1: 1, 2: 0}
    assert build(cdm, study(**own_outcome)).outcome("cough") == {1: 0, 2: 0}


def in_unit(cdm, person, start, end):
    dates = {"visit_detail_start_date": day(start), "visit_detail_end_date": day(end)}
    return cdm.add("visit_detail", person_id=person, visit_detail_concept_id=INTENSIVE_CARE, **dates)


def stays_from(rule):
    again = {"set": rule["set"], "from": 1, "to": 30}
    changes = {"index": {"every": [rule]}, "outcomes": IN_HOSPITAL["outcomes"] | {"again": again}}
    return study(**IN_HOSPITAL | changes, features={"inpatient": {"count": True}})


def ends_and_labels(tables):
    rows = tables["cohort"].join(tables["outcomes"], ["person_id", "index_date"])
    return {
        (person, (on - INDEX).days): tuple(rest)
        for person, on, *rest in rows["person_id", "index_date", "end_day", "died", "again"].rows()
    }


def test_a_transfer_is_no_admission_and_does_not_end_the_stay(build):
    cdm = Extract().person(1).visit(1, 0, 3, INPATIENT).visit(1, 3, 6, INPATIENT).visit(1, 5, 9, INPATIENT)
    cdm.death(1, 9)
    cdm.person(2).visit(2, 0, 9, INPATIENT).visit(2, 2, 4, INTENSIVE_CARE).visit(2, 7, 8, INTENSIVE_CARE)
    cdm.person(3).visit(3, 0, 3, INPATIENT).visit(3, 4, 6, INPATIENT)
    cdm.person(4).visit(4, 0, 3, INPATIENT).visit(4, 3, None, INPATIENT)
    in_unit(cdm.person(5).visit(5, 0, 9, EMERGENCY_ROOM), 5, 4, None)
    cdm.person(6).visit(6, -400, 20, INPATIENT).visit(6, 0, 3, INPATIENT)

    assert ends_and_labels(build(cdm, stays_from({"set": "inpatient"}))) == {
        (1, 0): (9, 1, 0),
        (2, 0): (9, 0, 0),
        (3, 0): (3, 0, 1),
        (3, 4): (2, 0, 0),
        (4, 0): (None, None, 0),
        (5, 0): (9, 0, 0),
        (6, -400): (420, 0, 0),
        (6, 0): (3, 0, 0),
    }


def test_a_stay_gives_the_same_predictors_in_one_row_as_in_several(build):
    cdm = Extract()
    for person, rows in {
        1: [(-40, -20, INPATIENT)],
        2: [(-40, -28, INPATIENT), (-28, -25, INTENSIVE_CARE), (-26, -20, INPATIENT)],
        3: [(-40, -28, INPATIENT), (-28, -20, EMERGENCY_ROOM)],
        4: [(-40, -29, INPATIENT), (-28, -20, INPATIENT)],
    }.items():
        cdm.person(person).event(person, COVID, 0)
        for start, end, concept in rows:
            cdm.visit(person, start, end, concept)
    periods = {"year": {"from": -365, "to": 0}, "month": {"from": -30, "to": 0}}
    features = {"inpatient": {"count": True}, "days": {"set": "inpatient", "span": True, "count": True}}
    twice = {"twice": {"set": "inpatient", "at_least": 2}}

    everyone = build(cdm, study(periods=periods, features=features))
    admitted_twice = build(cdm, study(periods=periods, features=features, eligibility=twice))

    counts = everyone.by_person("features", "inpatient__year", "inpatient__month", "days__year")
    assert counts == {1: (1, 0, 21), 2: (1, 0, 21), 3: (1, 0, 20), 4: (2, 1, 21)}
    assert index_days(admitted_twice) == [(4, 0)]


def test_a_visit_that_is_not_yet_known_to_be_a_stay_hides_no_predictor(build):
    cdm = Extract().person(1).event(1, COVID, 0).visit(1, -1, 9, EMERGENCY_ROOM).visit(1, 0, 0, INPATIENT)
    periods = {"by_day_0": {"from": -7, "to": 0}, "by_day_7": {"from": -7, "to": 7}}

    tables = build(cdm, study(periods=periods, features={"inpatient": {"count": True}}))

    assert tables.by_person("features", "inpatient__by_day_0", "inpatient__by_day_7") == {1: (1, 1)}


def test_intensive_care_ends_with_its_last_bed(build):
    cdm = Extract().person(1).death(1, 8).person(2)
    for person, start, end in [(1, 0, 3), (1, 3, 8), (2, 0, 3), (2, 3, 5), (2, 9, 10)]:
        in_unit(cdm, person, start, end)

    admissions = ends_and_labels(build(cdm, stays_from({"set": "intensive_care"})))
    discharges = ends_and_labels(build(cdm, stays_from({"set": "intensive_care", "at": "end"})))

    assert admissions == {(1, 0): (8, 1, 0), (2, 0): (5, 0, 1), (2, 9): (1, 0, 0)}
    assert discharges == {(1, 8): (0, None, None), (2, 5): (0, None, 1), (2, 10): (0, None, 0)}


def test_visits_that_are_no_stays_are_not_joined(build):
    cdm = Extract().person(1).visit(1, 0, 1, EMERGENCY_ROOM).visit(1, 1, 1, EMERGENCY_ROOM).death(1, 99)

    assert ends_and_labels(build(cdm, stays_from({"set": "emergency"})))[1, 0] == (1, 0, 1)


def test_explain_names_a_transfer(tmp_path):
    cdm = Extract().person(1).visit(1, 0, 3, INPATIENT).visit(1, 3, 6, INPATIENT).write(tmp_path)
    asked = {"study": stays_from({"set": "inpatient"}), "person": "1"}

    assert sequela.explain(cdm, index=True, **asked)["rule"].to_list() == ["included", "transfer"]
    for traced in ({"outcome": "again"}, {"feature": "inpatient"}):
        assert sequela.explain(cdm, **traced, **asked)["rule"].to_list() == ["in_set", "transfer"]


def test_every_kind_of_inpatient_visit_has_transfers():
    assert set(HOSPITAL_STAYS) == set(load_study("readmission").sets["inpatient"].concepts)
