"""Facts are read where sites really put them, and placeholders are not believed."""

from datetime import date, datetime

import polars as pl
import pytest

import sequela
from support.builds import BILLING, COUGH, INPATIENT, study
from support.extracts import COVID, FEMALE, MALE, Extract, day

PLACEHOLDERS = [
    date(2030, 12, 31),
    date(2038, 1, 19),
    date(2050, 1, 1),
    date(2079, 6, 6),
    date(2099, 12, 31),
    date(2100, 1, 1),
    date(2999, 12, 31),
    date(9999, 12, 31),
    date(1900, 1, 1),
]
DAYS_IN_HOSPITAL = study(
    {"stay": {"concepts": [INPATIENT]}}, features={"cough": {}, "stay": {"span": True, "count": True}}
)


def test_a_placeholder_end_is_an_unknown_end(build):
    cdm = Extract()
    for person, end in enumerate([None, *PLACEHOLDERS]):
        cdm.person(person, observed=(-500, end)).visit(person, 1, end, INPATIENT, visit_occurrence_id=person)
        cdm.event(person, COUGH, 1, condition_type_concept_id=BILLING, visit_occurrence_id=person)
    cdm.person(100, observed=(-500, 400)).person(101, observed=(-500, 400))

    tables = build(cdm, DAYS_IN_HOSPITAL)

    features = tables.by_person("features", "stay__acute", "cough__acute")
    assert {features[person] for person in range(1 + len(PLACEHOLDERS))} == {(1, 1)}
    assert set(tables.by_person("cohort", "observed_from", "observed_to").values()) == {(-500, 400)}


def test_a_visit_cannot_end_a_year_after_the_records_do_but_enrolment_can(build):
    cdm = Extract().person(1).visit(1, 1, date(2024, 12, 31), INPATIENT)
    cdm.person(2).visit(2, -400, 300, INPATIENT)

    tables = build(cdm, DAYS_IN_HOSPITAL)

    assert tables.by_person("features", "stay__acute") == {1: 1, 2: 28}
    assert tables.manifest.data_end == day(1000)


def test_dates_after_2100_stay_real(build):
    cdm = Extract().person(1, covid=date(2199, 12, 20), observed=(date(2188, 1, 1), date(2201, 1, 1)))
    cdm.rows["person"][0]["year_of_birth"] = 2140
    cdm.visit(1, date(2199, 12, 22), date(2199, 12, 31), INPATIENT).death(1, date(2200, 12, 31))

    tables = build(cdm, DAYS_IN_HOSPITAL)

    assert tables.by_person("features", "stay__acute") == {1: 10}
    assert tables.by_person("cohort", "death_day") == {1: 376}
    assert tables.manifest.data_end == date(2201, 1, 1)


@pytest.mark.parametrize("format", ["csv", "parquet"])
def test_a_blank_date_takes_its_datetime_twin(build, tmp_path, format):
    cdm = Extract().person(1, covid=None).person(2, covid=None)
    cdm.event(1, COVID, None, condition_start_datetime=day(3))
    cdm.event(2, COVID, 0, condition_start_datetime=day(9))
    cdm.visit(1, None, concept=INPATIENT, visit_start_datetime=day(4), visit_end_datetime=day(6))
    cdm.add("death", person_id=2, death_datetime=day(50))

    tables = build(cdm.write(tmp_path, format), DAYS_IN_HOSPITAL)

    assert tables.index_days() == {1: 3, 2: 0}
    assert tables.by_person("features", "stay__acute") == {1: 3, 2: 0}
    assert tables.by_person("cohort", "death_day") == {1: None, 2: 50}


def test_a_twin_may_be_the_only_column_and_is_not_read_beside_a_date(build, tmp_path):
    folder = Extract().person(1, covid=None).person(2, covid=None).write(tmp_path, "csv")
    (folder / "condition_occurrence.csv").write_text(
        "person_id,condition_concept_id,condition_start_date,condition_start_datetime\n"
        f"1,{COVID},2022-03-01,at noon\n2,{COVID},NULL,2022-03-03 23:59:00\n"
    )
    deaths = pl.DataFrame({"person_id": [1], "death_datetime": [datetime(2022, 3, 11, 23, 30)]})
    deaths.write_parquet(folder / "death.parquet")

    tables = build(folder, study())

    assert tables.index_days() == {1: 0, 2: 2}
    assert tables.by_person("cohort", "death_day") == {1: 10, 2: None}


def test_birth_fields_fall_back_on_birth_datetime_and_an_age_over_120_is_none(build):
    blank = {"year_of_birth": None, "month_of_birth": None, "day_of_birth": None}
    cdm = Extract().person(1, **blank, birth_datetime=date(2000, 3, 2))
    cdm.person(2, **blank | {"year_of_birth": 2000}, birth_datetime=date(2000, 2, 1))
    cdm.person(3, **blank | {"year_of_birth": 2000}, birth_datetime=date(1900, 1, 1))
    cdm.person(4, year_of_birth=1902).person(5, year_of_birth=1901).person(6, year_of_birth=1800)
    cdm.person(7, year_of_birth=1800, is_age_90_or_older=True)

    tables = build(cdm, study())

    assert tables.by_person("cohort", "age") == {1: 21, 2: 22, 3: 21, 4: 120, 7: 90}
    assert tables.manifest.attrition["no_age"] == 2


def test_deaths_may_be_in_person(build):
    cdm = Extract().person(1, death_datetime=day(40)).person(2, death_date=day(50)).person(3)
    cdm.person(4, death_datetime=day(90)).death(4, 60).person(5, death_datetime=date(9999, 12, 31))

    tables = build(cdm, study())

    assert tables.by_person("cohort", "death_day") == {1: 40, 2: 50, 3: None, 4: 60, 5: None}


def test_other_sex_concepts_are_read_and_sex_at_birth_comes_first(build):
    cdm = Extract().person(1, gender_concept_id=45878463).person(2, gender_concept_id=45880669)
    cdm.person(3, gender_concept_id=FEMALE, sex_at_birth_concept_id=45880669)
    cdm.person(4, gender_concept_id=MALE, sex_at_birth_concept_id=0).person(5, gender_concept_id=8551)

    sexes = build(cdm, study()).by_person("cohort", "sex")

    assert list(sexes.values()) == ["female", "male", "male", "male", "unknown"]


@pytest.mark.spark
def test_dataframes_follow_the_conventions_of_files(spark):
    frames = {
        "person": spark.sql("SELECT 1 AS person_id, 1980 AS year_of_birth"),
        "condition_occurrence": spark.sql(
            f"SELECT 1 AS person_id, {COVID} AS condition_concept_id, '2022-03-01' AS condition_start_date"
        ),
        "death": spark.sql("SELECT 1 AS person_id, '2022-03-11 23:30:00' AS death_datetime"),
        "manifest": spark.sql("SELECT 'Y' AS SHIFT_DATE_YN, 'Unknown' AS MAX_NUM_SHIFT_DAYS"),
    }

    built = sequela.build_frames(frames, study=study(), spark=spark)

    assert built.manifest.sites[0].max_shift == 180
    assert [row.death_day for row in built["cohort"].collect()] == [10]
