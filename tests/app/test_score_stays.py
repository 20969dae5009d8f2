"""Scoring studies with many index dates, eligibility rules, and windows that end at discharge."""

import json
import re

import numpy as np
import polars as pl
import pytest

import sequela
from support.extracts import Extract, day
from support.scoring import COUGH, INPATIENT, PASC

pytestmark = pytest.mark.slow

STILL_PATIENT = 32220
STUDY = {
    "sets": {"stay": {"concepts": [INPATIENT]}, "cough": {"concepts": [COUGH]}, "bad": {"concepts": [PASC]}},
    "index": {"every": [{"set": "stay"}]},
    "eligibility": {"adult": {"min_age": 18}},
    "periods": {"admission": {"from": 0, "to": 0}},
    "windows": False,
    "features": {"cough": {}},
    "outcomes": {"bad": {"from": 1, "to": "index_end"}},
}


def admit(extract, person, start, end, *, coughs=True, **columns):
    extract.visit(person, start, end, INPATIENT, **columns)
    return extract.event(person, COUGH, start) if coughs else extract


def ward(*persons):
    extract = Extract()
    for person in persons:
        extract.person(person, covid=None)
    return extract


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """Three stays each. Those who cough on admission mostly have the outcome. One child has 25 stays.

    Three more stays have no end, and so no label.
    """
    folder, random, extract = tmp_path_factory.mktemp("stays"), np.random.default_rng(0), ward(*range(200))
    for person in range(200):
        for start in (0, 100, 200):
            coughs = random.random() < 0.3
            admit(extract, person, start, start + 5, coughs=coughs)
            if random.random() < (0.8 if coughs else 0.04):
                extract.event(person, PASC, start + 2)
    for person in range(300, 303):
        admit(extract.person(person, covid=None), person, 0, None)
    extract.person(200, covid=None, year_of_birth=2015)
    for start in range(0, 250, 10):
        admit(extract, 200, start, start + 2)
    sequela.build(extract.write(folder / "cdm"), folder / "build", study=STUDY)
    sequela.train(folder / "build", folder / "model", trials=1, folds=2, threads=1)
    return folder


def score(trained, cdm, out, on):
    return sequela.score(cdm, out, model=trained / "model", as_of=day(on)).scan().collect()


def test_only_an_eligible_patient_who_is_still_in_hospital_is_flagged(trained, tmp_path):
    extract = ward(*range(1, 8)).person(8, covid=None, year_of_birth=2015)
    for person, end in {1: None, 2: 30, 3: 4, 4: 5, 5: None, 6: None, 8: None}.items():
        admit(extract, person, 0, end)
    admit(extract, 7, 0, 5, visit_type_concept_id=STILL_PATIENT)
    extract.event(5, PASC, 2).death(6, 3)

    rows = score(trained, extract.write(tmp_path / "cdm"), tmp_path / "scores", 5)

    assert dict(rows["person_id", "status"].rows()) == {
        **dict.fromkeys((1, 2, 7), "scored"),
        **dict.fromkeys((3, 4), "window_closed"),
        5: "already_has_outcome",
        6: "died",
    }
    assert sorted(rows.filter("flagged")["person_id"]) == [1, 2, 7]


def test_each_stay_of_a_person_is_alerted_once(trained, tmp_path):
    cdm = admit(admit(ward(1), 1, 0, 6), 1, 8, 20).write(tmp_path / "cdm")

    nights = {on: score(trained, cdm, tmp_path / "scores", on) for on in (1, 2, 9, 10)}

    alerts = {on: rows.filter("newly_flagged")["index_date"].to_list() for on, rows in nights.items()}
    assert alerts == {1: [day(0)], 2: [], 9: [day(8)], 10: []}


def test_a_build_with_other_eligibility_is_refused(trained, tmp_path):
    study = STUDY | {"eligibility": {"adult": {"min_age": 5}}}
    build = sequela.build(trained / "cdm", tmp_path / "build", study=study)

    with pytest.raises(sequela.InputError, match=r"eligibility\.adult\.min_age is 18 in the model and 5"):
        sequela.score(build.path, tmp_path / "scores", model=trained / "model")


def test_a_persons_stays_share_a_fold(trained):
    held_out = pl.read_parquet(trained / "model/private/out_of_fold.parquet")

    assert held_out.height == 600
    assert held_out["fold"].n_unique() == 2
    assert held_out.n_unique(["person_id", "fold"]) == 200


@pytest.mark.parametrize("report", ["build/report.html", "model/report.html"])
def test_a_rule_that_leaves_out_one_persons_many_dates_shows_no_count(trained, report):
    page = (trained / report).read_text()

    assert json.loads((trained / "build/manifest.json").read_text())["attrition"]["adult"] == 25
    assert "Does not meet the rule “adult” (required: aged 18 or more)" in page
    assert "&lt;20 persons" in page
    assert ">25<" not in page
    assert "628" not in figures_of(page)


def test_the_card_does_not_give_away_the_few_rows_with_no_label(trained):
    figures = figures_of((trained / "model/report.html").read_text())

    assert "600" in figures
    assert "603" not in figures


def figures_of(page):
    return re.sub(r"<svg.*?</svg>|<style.*?</style>|<[^>]*>", " ", page, flags=re.DOTALL).split()
