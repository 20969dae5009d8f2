import logging
import re
from contextlib import suppress

import pytest

import sequela
from support.builds import COUGH, HEMOGLOBIN, PASC
from support.clean_extract import FIRST_ID, SITES, add_patient, clean_extract, person, study
from support.extracts import Extract, day
from support.reports import Page, assert_self_contained, text_of


def report(folder, extract, chosen=None, **options):
    with suppress(sequela.QualityGateError):
        sequela.check(extract.write(folder / "cdm"), folder / "out", study=chosen or study(), **options)
    return folder / "out/report.html"


def test_the_verdict_comes_first_and_every_part_follows(tmp_path):
    extract = clean_extract()
    for row in extract.rows["measurement"][:30]:
        row["unit_concept_id"] = None
    page = report(tmp_path, extract)
    text = text_of(page)
    parts = ["Passed, with warnings", "Considered", "Supply the missing unit", "highest bar", "Records per"]
    assert sorted(parts, key=text.index) == parts
    assert "Considered ~120 In the cohort ~120" in text_of(page, "who-is-in-the-cohort")
    assert "Pasc ~100 ~40 ~75%" in text_of(page, "outcomes")
    assert "never seen again Pasc 0 kept 0 ~40" in text_of(page, "outcomes")
    assert "hemoglobin, no unit Over the limit at Site A (30) 30 rows ~25% 20%" in text_of(
        page, "quality-checks"
    )
    assert "no unit ~40 0% no unit and no normal range" in text_of(page, "lab-results")
    assert "Cough ~50%" in text_of(page, "features-over-time")
    assert_self_contained(page)


def test_the_report_opens_with_whom_it_describes_and_what_was_found(tmp_path):
    summary = text_of(report(tmp_path, clean_extract()), "summary")
    assert "persons with a record of “covid”" in summary
    assert "The cohort has ~120 persons. The outcome “Pasc” occurred in ~100 of them from day 28" in summary


@pytest.mark.parametrize(("data_end", "max_shift", "followed"), [(55, 0, 1), (54, 0, 0), (55, 1, 0)])
def test_a_window_that_the_data_end_cuts_short_is_not_followed(tmp_path, data_end, max_shift, followed):
    extract = Extract().person(1).event(1, COUGH, 30).event(1, COUGH, 60).write(tmp_path / "cdm")
    options = {"as_of": day(data_end), "max_shift": max_shift}
    counts = sequela.check(extract, tmp_path / "out", study=study(), **options).prevalence
    second_window = 1 - counts.first_window
    assert counts.followed[second_window - 1 : second_window + 2] == [1, followed, 0]
    assert counts.indexes["cough"][second_window] == followed


def test_a_failed_gate_says_what_to_do(tmp_path):
    page = report(tmp_path, clean_extract().add("data_counts", table_name="measurement", row_count=500))
    assert (
        "Failed: a build of this extract would stop The number of rows differs from DATA_COUNTS"
        in text_of(page)
    )
    assert "Copy it again" in text_of(page, "quality-checks")
    assert_self_contained(page)


def test_only_an_extract_from_synth_is_called_synthetic(tmp_path):
    assert "synthetic" not in report(tmp_path, clean_extract()).read_text()
    invented = sequela.synth(tmp_path / "invented", persons=50).path
    assert (
        "The data are synthetic"
        in (sequela.build(invented, tmp_path / "built").path / "report.html").read_text()
    )


def test_an_empty_cohort_is_explained(tmp_path):
    assert "Nobody is in the cohort" in text_of(report(tmp_path, Extract().person(1, covid=None)))


def test_names_stay_text(tmp_path):
    name = '<img src="x.png">_{{7*7}}'
    page = report(
        tmp_path, clean_extract(), study(name=name, features={"wheeze": {"set": "cough", "group": name}})
    )
    assert f"Study {name}" in text_of(page)
    assert "img" not in Page(page.read_text(encoding="utf-8")).tags


@pytest.mark.parametrize("stops", [False, True])
def test_no_person_id_reaches_the_report_or_the_log(tmp_path, caplog, stops):
    extract = clean_extract().event(person(500), COUGH, 1).event(person(119), COUGH, 990)
    extract.death(person(119), 901).observed(person(4), 0, 1).measurement(
        person(5), HEMOGLOBIN, 1, 3, person(6)
    )
    extract.rows["person"].append(extract.rows["person"][0] | ({"year_of_birth": 1999} if stops else {}))
    errors = []
    with caplog.at_level(logging.DEBUG):
        try:
            sequela.check(extract.write(tmp_path / "cdm"), tmp_path / "out", study=study(), min_cell=20)
        except sequela.QualityGateError as error:
            errors = error.faults
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert bool(errors) == stops and "isForeignKey" in caplog.text
    assert str(FIRST_ID)[:-3] not in " ".join([page, caplog.text, *errors]).replace(",", "")
    assert not any(site in page for site in SITES)


def without_birth_year(extract, few):
    """They leave the cohort, and those with no index date make up the difference."""
    for number in range(100):
        year = None if number < few else 1980
        extract.person(person(200 + number), covid=None, year_of_birth=year, data_partner_id=SITES[0])


def left_out_and_nobody_else(extract, few):
    for number in range(few):
        extract.person(person(200 + number), covid=None, observed=None, data_partner_id=SITES[0])
    extract.rows["observation_period"].clear()
    for row in extract.rows["person"]:
        row["data_partner_id"] = None
    for row in extract.rows["person"][:60]:
        row["gender_concept_id"] = 0


def at_a_small_site(extract, few):
    for number in range(60):
        add_patient(extract, 200 + number, "small" if number < few else SITES[0])


def with_the_outcome_at_one_site(extract, few):
    """A large site is far above a small one, whose cases must not show in what is expected."""
    extract.rows.clear()
    for number in range(700):
        extract.person(person(number), data_partner_id=SITES[number >= 600])
        if number < 550 - few or number >= 700 - few:
            extract.event(person(number), PASC, 60)


def with_the_outcome(extract, few):
    for row in [row for row in extract.rows["condition_occurrence"] if row["condition_concept_id"] == PASC][
        few:
    ]:
        row["condition_concept_id"] = COUGH


@pytest.mark.slow
@pytest.mark.parametrize(
    ("few_persons", "sections"),
    [
        (without_birth_year, ["who-is-in-the-cohort", "outcomes", "sites"]),
        (left_out_and_nobody_else, ["who-is-in-the-cohort", "outcomes", "quality-checks"]),
        (at_a_small_site, ["who-is-in-the-cohort", "outcomes", "sites"]),
        (with_the_outcome_at_one_site, ["who-is-in-the-cohort", "outcomes", "quality-checks", "sites"]),
        (with_the_outcome, ["who-is-in-the-cohort", "outcomes", "quality-checks", "sites"]),
    ],
)
def test_a_report_is_the_same_whatever_a_small_count_is(tmp_path, few_persons, sections):
    seen = []
    for few in (3, 17):
        few_persons(extract := clean_extract(), few)
        page = report(tmp_path / str(few), extract, study(checks={"outputConstantColumn": "off"}))
        texts = [text_of(page, section).split("Records per person")[0] for section in sections]
        seen.append(
            [
                re.search("Persons in the extract .*? Records", text_of(page))[0],
                text_of(page, "summary"),
                *texts,
            ]
        )
    assert seen[0] == seen[1]
    assert "<20" in " ".join(seen[0]) or "<20" in text_of(page, "quality-checks")


def test_a_warning_does_not_pin_down_a_small_count(tmp_path):
    extract = clean_extract()
    for row in extract.rows["person"][:19]:
        row["gender_concept_id"] = 0
    chosen = study(
        checks={"standardConceptRecordCompleteness": {"threshold": 0.15}, "sexCompleteness": "off"}
    )
    assert "hidden persons hidden 15%" in text_of(report(tmp_path, extract, chosen), "quality-checks")


@pytest.mark.slow
def test_many_rows_of_one_person_are_hidden_unless_min_cell_allows(tmp_path):
    extract = clean_extract()
    for _ in range(57):
        extract.event(person(119), COUGH, 990)
    checks = text_of(report(tmp_path / "a", extract), "quality-checks")
    assert "<20 persons" in checks and "57" not in checks
    assert "57 rows" in text_of(report(tmp_path / "b", extract, min_cell=1), "quality-checks")
