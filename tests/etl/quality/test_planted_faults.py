"""Each check sees its own fault with the right count, and no other check is disturbed."""

import polars as pl
import pytest

from sequela.concepts.checks import DEFAULT_RULES
from sequela.etl import pipeline
from sequela.etl.quality.wording import WORDING, headline_results
from support.builds import BILLING, COUGH, GRAMS_PER_DL, HEMOGLOBIN, PASC, PERCENT
from support.clean_extract import OF_DOMAIN, SITES, clean_extract, person, study
from support.extracts import day

CONDITIONS, DRUGS = "condition_occurrence", "drug_exposure"
STRANGER = person(999)
FAULTS = {}


def plants(check, table, count, status="warn", also=()):
    def register(plant):
        FAULTS[plant.__name__] = plant, (check, table, count, status), set(also)

    return register


def drug(extract, who, on, end=None, concept=OF_DOMAIN["Drug"], **columns):
    extract.event(who, concept, on, end, DRUGS, **columns)


def change(extract, table, count, **columns):
    for row in extract.rows[table][:count]:
        row.update(columns)


def drop(extract, table, where):
    extract.rows[table] = [row for row in extract.rows[table] if not where(row)]


@plants("cdmTable", "device_exposure", 1)
def absent_table(extract):
    del extract.rows["device_exposure"]


@plants("dataCounts", DRUGS, 120, "fail")
def rows_missing_from_data_counts(extract):
    extract.add("data_counts", table_name="DRUG_EXPOSURE", row_count=121)
    extract.add("data_counts", table_name="PERSON", row_count=120)


@plants("isRequired", DRUGS, 7, "fail")
def over_5_percent_unplaced(extract):
    for _ in range(3):
        drug(extract, None, 1)
        drug(extract, person(1), None)
    drug(extract, None, None)


@plants("isRequired", DRUGS, 6)
def exactly_5_percent_unplaced(extract):
    change(extract, DRUGS, 6, person_id=None)


@plants("isRequired", "death", 1)
def death_with_no_date(extract):
    extract.death(person(3), None)


@plants("isPrimaryKey", "person", 2, "fail")
def conflicting_person_rows(extract):
    extract.rows["person"] += [row | {"day_of_birth": 2} for row in extract.rows["person"][:2]]


@plants("isPrimaryKey", "person", 3)
def identical_person_rows(extract):
    extract.rows["person"] += extract.rows["person"][:3] * 2


@plants("isPrimaryKey", DRUGS, 4)
def five_rows_with_one_id(extract):
    change(extract, DRUGS, 5, drug_exposure_id=-1)


@plants("isForeignKey", DRUGS, 2)
def rows_of_an_unknown_person(extract):
    drug(extract, STRANGER, 1)
    drug(extract, STRANGER, 2)


@plants("isForeignKey", DRUGS, 120, "fail", also={"measurePersonCompleteness"})
def no_row_of_a_known_person(extract):
    change(extract, DRUGS, 120, person_id=STRANGER)


@plants("isForeignKey", DRUGS, 3)
def concept_not_in_the_vocabulary(extract):
    change(extract, DRUGS, 3, drug_concept_id=2_000_000_999)


@plants("isForeignKey", CONDITIONS, 2)
def billing_diagnosis_with_no_visit_of_its_own(extract):
    for visit in (1, 2, 5000):
        extract.event(person(0), COUGH, 3, condition_type_concept_id=BILLING, visit_occurrence_id=visit)


@plants("measurePersonCompleteness", DRUGS, 117)
def table_with_almost_nobody(extract):
    drop(extract, DRUGS, lambda row: row["person_id"] % 40)


@plants("measureObservationPeriodOverlap", "observation_period", 2)
def overlapping_and_touching_periods(extract):
    extract.observed(person(0), 0, 10).observed(person(1), -1100, -1001).observed(person(2), -1100, -1002)


@plants("measureValueCompleteness", "person", 9, also={"labVerdictCompleteness"})
def no_birth_year(extract):
    change(extract, "person", 9, year_of_birth=None)


@plants("resultCompleteness", "measurement", 8)
def no_value(extract):
    change(extract, "measurement", 8, value_as_number=None)
    change(extract, "measurement", 2, value_as_number=float("nan"))


@plants("standardConceptRecordCompleteness", DRUGS, 9)
def unmapped_rows(extract):
    change(extract, DRUGS, 9, drug_concept_id=0)
    change(extract, DRUGS, 2, drug_concept_id=None)


@plants("isStandardValidConcept", DRUGS, 2)
def non_standard_and_invalid_concepts(extract):
    extract.add("concept", concept_id=2_000_000_101, domain_id="Drug")
    extract.add(
        "concept", concept_id=2_000_000_102, domain_id="Drug", standard_concept="S", invalid_reason="U"
    )
    drug(extract, person(0), 1, concept=2_000_000_101)
    drug(extract, person(0), 1, concept=2_000_000_102)


@plants("fkDomain", "observation", 1)
def condition_among_observations(extract):
    extract.event(person(0), COUGH, 1, table="observation")
    extract.event(person(0), OF_DOMAIN["Visit"], 1, table="observation")


@plants("plausibleAfterBirth", DRUGS, 2)
def before_birth(extract):
    # 2022-03-01 is day 0. With no month of birth, only the year before is too early.
    extract.rows["person"][1] |= {"year_of_birth": 2022, "month_of_birth": 1, "day_of_birth": 20}
    extract.rows["person"][3] |= {"year_of_birth": 2022, "month_of_birth": None}
    for who, born in ((1, -40), (3, -59)):
        extract.rows["observation_period"][who]["observation_period_start_date"] = day(born)
    for who, days in ((1, -40), (1, -41), (3, -59), (3, -60)):
        drug(extract, person(who), days)


@plants("plausibleBeforeDeath", DRUGS, 1)
def after_death_and_its_grace(extract):
    for days in (901, 960, 961):
        drug(extract, person(119), days)


@plants("plausibleStartBeforeEnd", "visit_occurrence", 1)
def reversed_visit(extract):
    for end in (9, 10, 11):
        extract.visit(person(0), 10, end, OF_DOMAIN["Visit"])


@plants("plausibleValueLow", "measurement", 3)
def implausibly_low(extract):
    change(extract, "measurement", 3, value_as_number=0.5)


@plants("plausibleValueHigh", "measurement", 4)
def implausibly_high(extract):
    change(extract, "measurement", 4, value_as_number=140)


@plants("plausibleUnitConceptIds", "measurement", 7)
def wrong_unit(extract):
    change(extract, "measurement", 7, unit_concept_id=PERCENT, range_low=1, range_high=50)


@plants("withinObservationPeriod", DRUGS, 8)
def before_between_and_after_periods(extract):
    extract.observed(person(0), -1200, -1100)
    for days in (-1201, -1099, -1001, 1001) * 2 + (-1200, -1100, -1000, 1000):
        drug(extract, person(0), days)


@plants("usableRange", "measurement", 4)
def unusable_ranges(extract):
    for low, high in ((9, 3), (0, 0), (None, 0), (0, None), (0, 20), (3, 3), (float("nan"), 20)):
        extract.measurement(person(0), HEMOGLOBIN, 1, 14, GRAMS_PER_DL, range_low=low, range_high=high)


@plants("labVerdictCompleteness", "measurement", 25)
def results_with_no_unit(extract):
    change(extract, "measurement", 25, unit_concept_id=None)


@plants("setMatchesNothing", "features", 1, also={"outputConstantColumn"})
def nobody_coughs(extract):
    drop(extract, CONDITIONS, lambda row: row["condition_concept_id"] == COUGH)


@plants("singleDeathDate", "death", 1)
def two_death_dates(extract):
    extract.death(person(119), 905).death(person(118), 900).death(person(118), 900)


@plants("sexCompleteness", "person", 7, also={"labVerdictCompleteness"})
def sex_that_is_neither_male_nor_female(extract):
    change(extract, "person", 7, gender_concept_id=8551)


@plants("deathsRecorded", "death", 1)
def no_record_of_deaths(extract):
    del extract.rows["death"]


@plants("statedDataEnd", "cohort", 1, also={"siteOutlier"})
def site_whose_events_stop_early(extract):
    for days in range(400):
        drug(extract, person(days % 40), days)
    for number in (40, 80):
        drug(extract, person(number), 890)


@plants("diagnosesAtAdmission", CONDITIONS, 12)
def untyped_diagnoses_on_the_day_of_admission(extract):
    for number in range(12):
        extract.visit(person(number), -30, -25, OF_DOMAIN["Visit"], visit_occurrence_id=900 + number)
        extract.event(person(number), COUGH, -30, visit_occurrence_id=900 + number)


@plants("siteOutlier", DRUGS, 440)
def site_with_eleven_times_the_rows(extract):
    for number in range(400):
        drug(extract, person(number % 40), 1)


@plants("siteRecordsOutcome", "outcomes", 0)
def site_without_the_outcome(extract):
    drop(extract, CONDITIONS, lambda r: r["condition_concept_id"] == PASC and r["person_id"] < person(40))


@plants("outputConstantColumn", "features", 1)
def nobody_is_hispanic(extract):
    change(extract, "person", 120, ethnicity_concept_id=0)


def flagged(quality, besides=()):
    results = (result for result in headline_results(quality.checks) if result.check not in besides)
    return [(result.check, result.table, result.count, result.status) for result in results]


def test_the_clean_extract_passes_every_check(check):
    quality = check(clean_extract().add("data_counts", table_name="death", row_count=1))
    assert (quality.status, quality.warnings, quality.censored) == ("pass", [], {})
    assert {result.share for result in quality.checks} == {0}
    not_run = {"changeSinceBaseline", "diagnosesAtAdmission", "indexResultCompleteness", "expectations"}
    assert {result.check for result in quality.checks} == set(DEFAULT_RULES) - not_run
    assert list(WORDING) == list(DEFAULT_RULES)


@pytest.mark.parametrize(
    "name",
    [
        name if fault[1][-1] == "fail" else pytest.param(name, marks=pytest.mark.slow)
        for name, fault in FAULTS.items()
    ],
)
def test_a_fault_in_the_rows(check, name):
    plant, expected, also = FAULTS[name]
    plant(extract := clean_extract())
    quality = check(extract)
    assert flagged(quality, also) == [expected]
    [message] = [text for text in quality.failures + quality.warnings if text.startswith(expected[0])]
    assert expected[1] in message


def test_a_misspelt_column(check, tmp_path):
    path = clean_extract().write(tmp_path) / "measurement.parquet"
    pl.read_parquet(path).rename({"range_high": "range_hihg"}).write_parquet(path)
    assert flagged(check(tmp_path)) == [("cdmField", "measurement", 1, "warn")]


def test_unreadable_ids(check, tmp_path):
    path = clean_extract().write(tmp_path) / f"{DRUGS}.parquet"
    rows = pl.read_parquet(path)
    rows.with_columns(pl.col("drug_exposure_id").cast(str).replace({"1": "x", "2": "y"})).write_parquet(path)
    assert flagged(check(tmp_path)) == [("cdmDatatype", DRUGS, 2, "warn")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "damaged", "expected"),
    [
        ("windows", "FROM windows UNION ALL (FROM windows LIMIT 2)", ("outputUniqueKey", 2)),
        ("features", f"FROM features WHERE person_id <> {person(0)}", ("outputUniqueKey", 1)),
        (
            "features",
            "SELECT * REPLACE (2 * cough__acute AS cough__acute) FROM features",
            ("outputValues", 1),
        ),
        ("features", "SELECT * REPLACE (nullif(age, 50) AS age) FROM features", ("outputNotNull", 1)),
    ],
)
def test_a_fault_in_the_output(check, monkeypatch, table, damaged, expected):
    check_build = pipeline.check_build

    def damage_and_check(connection, *rest):
        connection.engine.table("damaged", damaged)
        connection.engine.view(table, "FROM damaged")
        return check_build(connection, *rest)

    monkeypatch.setattr(pipeline, "check_build", damage_and_check)
    assert flagged(check(clean_extract())) == [(expected[0], table, expected[1], "fail")]


@pytest.fixture(scope="module")
def troubled():
    """Every fault that only warns, in one extract."""
    extract = clean_extract()
    for name, (plant, (*_, status), _) in FAULTS.items():
        if status == "warn" and name not in ("table_with_almost_nobody", "no_record_of_deaths"):
            plant(extract)
    return extract


def test_sites_add_up_to_the_whole(check):
    extract = clean_extract()
    for number in (0, 0, 1, 119):
        extract.visit(person(number), 5, 4, OF_DOMAIN["Visit"])
    results = [
        r
        for r in check(extract).checks
        if (r.check, r.table) == ("plausibleStartBeforeEnd", "visit_occurrence")
    ]
    assert [(r.site, r.count, r.total, r.persons) for r in results] == [
        (None, 4, 124, 3),
        (SITES[0], 3, 43, 2),
        (SITES[2], 1, 41, 1),
    ]


@pytest.mark.spark
def test_spark_finds_the_same(check, troubled, spark):
    assert check(troubled, study(), spark=spark) == check(troubled, study())


def test_numbers_that_a_study_does_not_read_are_not_missing(check):
    without_labs = study() | {"features": {"cough": {}}}
    assert flagged(check(clean_extract(), without_labs)) == []
