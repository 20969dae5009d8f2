"""Crowded random extracts, whose events fall on the edges of a study's periods and rules."""

from datetime import date
from math import inf, nan

from support import builds as b
from support import reference
from support.extracts import COVID, Extract, day

PERSONS = 25
INTENSIVE_CARE, OUTPATIENT, EMERGENCY = 32037, 9202, 9203
PLACEHOLDER, NEAR_PLACEHOLDER = date(2099, 12, 31), date(2035, 12, 31)
EDGES = [-400, -365, -364, -57, -56, -29, -28, -8, -7, -1, 0, 1, 7, 8, 27, 28, 29, 55, 56, 83, 84, 195, 196]
STUDY = b.study(
    {
        "covid": {"concepts": [COVID], "ignore_source_concepts": [704057]},
        "test": {"concepts": [b.COVID_TEST]},
        "positive": {"concepts": [b.DETECTED]},
        "pasc": {"concepts": [b.PASC], "source_concepts": [766503], "source_codes": ["U09.9"]},
        "asked": {"concepts": [b.COUGH, b.HEMOGLOBIN]},
        "stay": {"concepts": [b.INPATIENT, INTENSIVE_CARE], "long_visits": [EMERGENCY]},
        "admissions": {"concepts": [b.INPATIENT, INTENSIVE_CARE], "long_visits": [EMERGENCY]},
        "intensive_care": {"concepts": [INTENSIVE_CARE]},
        "bed_days": {"concepts": [b.INPATIENT, b.COUGH]},
        "hemoglobin": {"concepts": [b.HEMOGLOBIN]},
        "unitless": {
            "concepts": [b.HEMOGLOBIN],
            "source_concepts": [766503],
            "ignore_source_concepts": [704057],
            "source_codes": ["R05"],
            "source_code_tables": ["measurement"],
        },
        "new_cough": {
            "concepts": [b.COUGH],
            "source_concepts": [766503],
            "source_concept_tables": ["drug_exposure"],
            "source_codes": ["R05"],
            "source_code_tables": ["procedure_occurrence", "observation"],
        },
    },
    index={"first_of": [{"set": "covid"}, {"set": "test", "result": "positive", "visit_within": 7}]},
    periods={"ever": {"to": -57}, "history": {"from": -364, "to": -1}, "acute": {"from": 0, "to": 27}},
    windows={"first": -2, "last": 2},
    features={
        "cough": {"count": True},
        "pasc": {"periods": ["acute"]},
        "asked": {"any_result": True},
        "stay": {"span": True},
        "admissions": {"count": True},
        "intensive_care": {"count": True, "span": False},
        "bed_days": {"span": True, "count": True},
        "hemoglobin": {"lab": b.HEMOGLOBIN_LAB},
        "unitless": {"count": True, "lab": b.HEMOGLOBIN_LAB | {"assume_unit": True}},
    },
    outcomes={
        "pasc": {"from": 28, "to": 195, "coded_since": day(0)},
        "new_cough": {"from": 56, "to": "end", "incident": True},
        "died": {"from": 28, "to": 84, "death": True, "observed_through": 56},
    },
)


def random_extract(rng):
    cdm, pick = Extract(), rng.choice
    has_periods = rng.random() < 0.8
    for person in range(PERSONS):
        cdm.person(
            person,
            covid=pick([0, 0, 0, None, -28, 56]),
            observed=None,
            gender_concept_id=pick([8507, 8532, 45878463, 0]),
            sex_at_birth_concept_id=pick([None, None, 0, 45880669]),
            birth_datetime=pick([None, None, date(2004, 3, 2)]),
            death_datetime=pick([None] * 8 + [day(60), PLACEHOLDER]),
            year_of_birth=pick([1950, 1980, 2004, 2004, 2022, 1850, None]),
            month_of_birth=pick([None, 0, 2, 3]),
            day_of_birth=pick([None, 1, 2]),
            is_age_90_or_older=pick([True, False, None]),
            race_concept_id=pick([8527, 8516, 8522, 0, None]),
            ethnicity_concept_id=pick([38003563, 0, None]),
        )
        for _ in range(rng.randrange(4) if has_periods else 0):
            cdm.observed(
                person, pick(EDGES), pick([*EDGES, 500, 500, 500, None, PLACEHOLDER, NEAR_PLACEHOLDER])
            )
        for _ in range(pick([0, 0, 0, 1, 2])):
            cdm.death(person, pick(EDGES[8:]))
        for _ in range(40):
            add_event(cdm, rng, person, pick([pick(EDGES), rng.randint(-90, 90)]))
        for _ in range(rng.randrange(5)):
            on = pick([0, 1, 7, 8, 27, 28])
            cdm.add(
                "visit_detail",
                person_id=person,
                visit_detail_concept_id=pick([INTENSIVE_CARE] * 3 + [b.INPATIENT]),
                visit_detail_start_date=day(on),
                visit_detail_end_date=day(pick([None, on - 1, on, on + 1, on + 7])),
                visit_occurrence_id=pick([None, len(cdm.rows["visit_occurrence"]) - rng.randrange(4)]),
            )
    return cdm


def add_event(cdm, rng, person, on):
    pick = rng.choice
    table = pick([*reference.EVENT_COLUMNS, "condition_occurrence", *["measurement"] * 4])
    concept = pick([b.COUGH] * 3 + [b.INPATIENT] * 2 + [0] * 4 + [pick([COVID, b.PASC, 0, 0])])
    value = pick([None, None, None, b.DETECTED, b.NOT_DETECTED, 4328749, 45884153])
    columns = {}
    if reference.EVENT_COLUMNS[table][2]:
        columns["end"] = pick(
            [None, on - 3, on, on + 1, on + 2, on + 9, on + 60, PLACEHOLDER, NEAR_PLACEHOLDER]
        )
    prefix = table.split("_")[0]
    columns[f"{prefix}_source_concept_id"] = pick([None] * 30 + [704057] * 7 + [766503])
    columns[f"{prefix}_source_value"] = pick([None] * 15 + ["u099 ", "U09.9", "U09.99", "R05"])
    if table == "condition_occurrence":
        columns["condition_type_concept_id"] = pick([*sorted(reference.BILLED_TYPES), *[32817] * 4, None])
        columns["condition_status_concept_id"] = pick([None] * 8 + [32896, 4230359, 32902, b.NOT_DETECTED])
        columns["condition_status_source_value"] = pick([None] * 9 + ["Ruled-out ", "REFUTED", "Final"])
        columns["visit_occurrence_id"] = len(cdm.rows["visit_occurrence"]) - rng.randrange(4)
    if table == "visit_occurrence":
        concept = pick([concept, concept, OUTPATIENT, EMERGENCY])
    if table in ("observation", "measurement"):
        columns["value_as_concept_id"] = value
    if table == "measurement":
        concept = pick([b.HEMOGLOBIN] * 6 + [b.COVID_TEST, concept])
        numbers = [None, nan, inf, 0, 1, 11.6, 13, 15, 16.6, 30, 31, 116, 166]
        columns |= {
            "value_as_number": pick(numbers),
            "unit_concept_id": pick([b.GRAMS_PER_DL, b.GRAMS_PER_DL, b.GRAMS_PER_L, b.PERCENT, 0, None]),
            "range_low": pick([None, None, None, 0, 11.6, 116, nan]),
            "range_high": pick([None, None, None, 0, 15, 166]),
            "operator_concept_id": pick([None] * 4 + [0, *reference.OPERATORS]),
            "harmonized_value_as_number": pick([None, pick(numbers)]),
            "harmonized_unit_concept_id": pick([None, b.GRAMS_PER_DL]),
        }
    cdm.event(person, concept, on, table=table, **columns)


def keyed(frame, *key):
    return {
        tuple(row.pop(name) for name in ("person_id", "index_date", *key)): row
        for row in frame.iter_rows(named=True)
    }
