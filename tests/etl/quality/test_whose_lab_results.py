import sequela
from sequela.etl.quality.results import Quality
from support import clean_extract
from support.builds import HEMOGLOBIN
from support.clean_extract import person

PERCENT = 8554


def with_foreign_units():
    """Of 150 results, 30 are in a unit that does not convert, and long after any day of the study."""
    extract = clean_extract.clean_extract()
    for number in range(30):
        extract.measurement(person(number), HEMOGLOBIN, 950, 40, PERCENT)
    return extract


def foreign_units(quality):
    [found] = [r for r in quality.checks if r.check == "plausibleUnitConceptIds" and r.site is None]
    return found.count, found.total, found.status


def test_a_check_names_unknown_units_though_nobody_is_in_the_cohort(check, tmp_path):
    cohort = tmp_path / "cohort.csv"
    cohort.write_text("person_id,index_date\n1,2021-01-01\n")
    quality = check(with_foreign_units(), cohort=cohort)
    assert quality.overall.cohort.rows == 0
    assert foreign_units(quality) == (30, 150, "warn")
    assert [lab.results.rows for lab in quality.labs if lab.unit_concept_id == PERCENT] == [30]


def test_an_empty_cohort_is_no_fault_of_the_features_sets(check, tmp_path):
    cohort = tmp_path / "cohort.csv"
    cohort.write_text("person_id,index_date\n1,2021-01-01\n")
    quality = check(clean_extract.clean_extract(), cohort=cohort)
    assert not [warning for warning in quality.warnings if "setMatchesNothing" in warning]


def test_a_build_judges_the_results_that_it_uses_and_can_be_the_baseline_of_a_check(check, tmp_path):
    cdm = with_foreign_units().write(tmp_path / "cdm")
    sequela.build(cdm, tmp_path / "build", study=clean_extract.study())
    built = Quality.model_validate_json((tmp_path / "build" / "quality.json").read_bytes())
    assert foreign_units(built) == (0, 120, "pass")
    checked = check(cdm, baseline=tmp_path / "build")
    assert foreign_units(checked) == (30, 150, "warn")
    assert checked.overall == built.overall
