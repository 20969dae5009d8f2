from datetime import date

from support.builds import BILLING, COUGH, HEMOGLOBIN, HEMOGLOBIN_LAB, INPATIENT, NOT_DETECTED, study
from support.extracts import Extract, day
from support.reference import EVENT_COLUMNS


def test_window_and_period_boundaries(build):
    days = {1: -365, 2: -364, 3: -29, 4: -28, 5: -1, 6: 0, 7: 27, 8: 28, 9: 363, 10: 364}
    cdm = Extract()
    for person, on in days.items():
        cdm.person(person).event(person, COUGH, on)

    tables = build(cdm, study())

    assert tables.by_person("windows", "window_index") == {
        2: -13,
        3: -2,
        4: -1,
        5: -1,
        6: 0,
        7: 0,
        8: 1,
        9: 12,
    }
    assert tables["features"]["cough__history"].to_list() == [0, 1, 1, 1, 1, 0, 0, 0, 0, 0]
    assert tables["features"]["cough__acute"].to_list() == [0, 0, 0, 0, 0, 1, 1, 0, 0, 0]


def test_a_set_is_matched_in_every_event_table(build):
    cdm = Extract()
    for person, table in enumerate(EVENT_COLUMNS):
        cdm.person(person).event(person, COUGH, 3, table=table)

    assert build(cdm, study())["features"]["cough__acute"].to_list() == [1] * 7


def test_source_codes_and_values_that_say_no(build):
    observation = {"table": "observation"}
    rows = {
        1: (0, {"condition_source_concept_id": 11}, (1, 1)),
        2: (0, observation | {"observation_source_value": " r059\t"}, (1, 1)),
        3: (0, {"condition_source_value": "R05.9"}, (1, 1)),
        4: (0, {"condition_source_value": "R05.91"}, (0, 0)),
        5: (COUGH, {"condition_source_concept_id": 12}, (0, 0)),
        6: (COUGH, observation | {"value_as_concept_id": NOT_DETECTED}, (0, 1)),
        7: (COUGH, {"table": "measurement", "value_as_concept_id": 4188540}, (0, 1)),
        8: (COUGH, observation | {"value_as_concept_id": 0}, (1, 1)),
        9: (0, {}, (0, 0)),
    }
    cdm = Extract()
    for person, (concept, columns, _) in rows.items():
        cdm.person(person).event(person, concept, 3, **columns)
    cough = {"concepts": [COUGH, 0], "source_concepts": [11], "source_codes": ["R05.9"]}
    features = {"cough": {}, "asked": {"set": "cough", "any_result": True}}

    tables = build(cdm, study({"cough": cough | {"ignore_source_concepts": [12]}}, features=features))

    assert tables.by_person("features", "cough__acute", "asked__acute") == {p: r[2] for p, r in rows.items()}


def test_spans_and_counts(build):
    stays = {
        1: [(-1, 30)],
        2: [(5, None)],
        3: [(5, 2)],
        4: [(0, 10), (3, 5), (8, 12), (0, 10)],
        5: [(-900, -800)],
        6: [(20, date(9999, 12, 31))],
        7: [(20, 60)],
    }
    cdm = Extract().death(7, 22)
    for person, spans in stays.items():
        cdm.person(person)
        for start, end in spans:
            cdm.visit(person, start, end, INPATIENT)
    features = {
        "stay": {"span": True},
        "days": {"set": "stay", "span": True, "count": True},
        "admissions": {"set": "stay", "count": True, "periods": ["acute"]},
    }
    periods = {"ever": {"to": -1}, "acute": {"from": 0, "to": 27}}

    tables = build(cdm, study({"stay": {"concepts": [INPATIENT]}}, features=features, periods=periods))

    columns = "stay__ever", "stay__acute", "days__ever", "days__acute", "admissions__acute"
    assert tables.by_person("features", *columns) == {
        1: (1, 1, 1, 28, 0),
        2: (0, 1, 0, 1, 1),
        3: (0, 1, 0, 1, 1),
        4: (0, 1, 0, 13, 1),
        5: (1, 0, 101, 0, 0),
        6: (0, 1, 0, 1, 1),
        7: (0, 1, 0, 3, 1),
    }
    assert tables.windows(1, "stay") == {-1: ("present", 1), 0: ("present", 28), 1: ("present", 3)}


def test_a_billing_diagnosis_is_dated_at_discharge(build):
    cdm = Extract()
    for person, kind, visit in [(1, BILLING, 1), (2, 32817, 2), (3, BILLING, 1), (4, BILLING, 4)]:
        cdm.person(person).visit(person, 10, 15 if person == 4 else 40, visit_occurrence_id=person)
        cdm.event(person, COUGH, 20, condition_type_concept_id=kind, visit_occurrence_id=visit)

    tables = build(cdm, study())

    assert tables.by_person("features", "cough__acute") == {1: 0, 2: 1, 3: 1, 4: 1}
    assert tables.windows(1, "cough") == {1: ("present", 1)}


def test_censoring(build):
    cdm = Extract()
    for person, on in {1: 20, 2: 21, 3: 25, 4: 26, 5: 15}.items():
        cdm.person(person, observed=(-5, 5)).event(person, COUGH, on)
    cdm.death(1, 10).death(1, 20).death(2, 10).death(2, 20).death(3, 26).death(5, 10).death(5, 26)

    tables = build(cdm, study(), as_of=day(25))

    assert tables.by_person("features", "cough__acute") == {1: 1, 2: 0, 3: 1, 4: 0, 5: 0}
    assert tables.by_person("cohort", "death_day") == {1: 20, 2: 20, 3: None, 4: None, 5: 10}
    assert sum(tables.manifest.censored["condition_occurrence"].values()) == 3


def test_columns_and_dictionary_depend_on_the_study_alone(build):
    features = {"cough": {"periods": ["acute"], "count": True}, "hemoglobin": {"lab": HEMOGLOBIN_LAB}}

    tables = build(Extract().person(1), study({"hemoglobin": {"concepts": [HEMOGLOBIN]}}, features=features))

    dictionary = tables["dictionary"]
    assert tables["features"].columns == ["person_id", "index_date", *dictionary["name"]]
    assert dictionary["name"][11:].to_list() == ["cough__acute", "hemoglobin__history", "hemoglobin__acute"]
    assert tables["features"].row(0)[13:] == (0, 0, 0)
    assert dictionary["concept_ids"][-1].to_list() == [HEMOGLOBIN]
    assert dictionary["range"][-1].startswith("male, age at least 18: 13.2 to 16.6 g/dL; female")


def test_the_dictionary_tells_a_count_of_stays_from_one_of_their_days(build):
    stay = {"set": "stay", "count": True}
    features = {
        "hospital_stay": stay | {"periods": ["year"]},
        "in_bed": stay | {"span": True, "periods": ["today"]},
    }
    periods = {"year": {"from": -365, "to": -1}, "today": {"from": 0, "to": 0}}

    tables = build(
        Extract().person(1), study({"stay": {"concepts": [INPATIENT]}}, features=features, periods=periods)
    )

    assert tables["dictionary"]["description"][-2:].to_list() == [
        "Hospital stay, number of times (days -365 to -1)",
        "In bed, number of days (day 0)",
    ]
