"""Ordinary studies that are not about Long COVID, each built, trained and scored from its study file."""

import polars as pl
import pytest

import sequela
from support.manual import ROOT, blocks_of

pytestmark = pytest.mark.slow

# MIMIC-IV maps an admission by how it began.
INPATIENT, BEGUN_ELSEWHERE = [9201, 262], [8870, 581385, 8883]
QUICK = {"folds": 3, "trials": 1}


@pytest.fixture
def mimic(public_data):
    return public_data / "data/omop/mimic-iv-demo"


def whole_job(cdm, study, folder, **scoring):
    build = sequela.build(cdm, folder / "build", study=study)
    model = sequela.train(build.path, folder / "model", **QUICK)
    scores = sequela.score(cdm, folder / "scores", model=model.path, **scoring).scan().collect()
    rows = build.scan("cohort").join(build.scan("outcomes"), on=["person_id", "index_date"]).collect()
    print(
        build.manifest.attrition,
        "AUROC",
        model.evaluation["overall"]["auroc"],
        scores["status"].value_counts(),
    )
    return rows, model, scores


def stays_of(mimic):
    visits = pl.read_csv(mimic / "visit_occurrence.csv", try_parse_dates=True)
    kind, nights = pl.col("visit_concept_id"), pl.col("visit_end_date") - pl.col("visit_start_date")
    stays = visits.filter(kind.is_in(INPATIENT) | kind.is_in(BEGUN_ELSEWHERE) & (nights.dt.total_days() >= 2))
    return stays["person_id", "visit_start_date", "visit_end_date"].rows()


def deaths_of(mimic):
    return dict(pl.read_csv(mimic / "death.csv", try_parse_dates=True)["person_id", "death_date"].rows())


@pytest.mark.public_data
def test_readmission(mimic, tmp_path):
    stays, deaths = stays_of(mimic), deaths_of(mimic)

    rows, _, scores = whole_job(mimic, "readmission", tmp_path)

    discharges = {(person, end) for person, _, end in stays} - {(person, start) for person, start, _ in stays}
    alive = {(person, end) for person, end in discharges if end <= deaths.get(person, end)}
    assert len(stays) == 237
    assert set(rows["person_id", "index_date"].rows()) == alive
    for person, discharge, label in rows["person_id", "index_date", "readmitted"].rows():
        days = [(start - discharge).days for other, start, _ in stays if other == person]
        if deaths.get(person) == discharge:
            assert label is None
        elif label is not None:
            assert label == any(1 <= day <= 30 for day in days)
    assert rows["readmitted"].count() > 200
    assert rows["readmitted"].sum() > 30
    assert scores["risk"].count() > 200
    assert not scores.filter(pl.col("person_id").is_in(list(deaths)))["flagged"].any()


@pytest.mark.public_data
def test_death_in_hospital(mimic, tmp_path):
    study = {
        "index": {"every": [{"set": "inpatient"}]},
        "eligibility": {"adult": {"min_age": 18}},
        "periods": {"admission": {"from": -1, "to": 0}},
        "groups": {"lab": {}, "vital": {}},
        "outcomes": {"died": {"death": True, "from": 1, "to": "index_end"}},
    }
    deaths = deaths_of(mimic)
    fatal = {(p, start) for p, start, end in stays_of(mimic) if p in deaths and start < deaths[p] <= end}

    rows, _, scores = whole_job(mimic, study, tmp_path)

    assert set(rows.filter(died=1)["person_id", "index_date"].rows()) == fatal
    assert len(fatal) > 10
    assert set(scores["status"]) == {"died", "window_closed"}


@pytest.mark.public_data
def test_gi_bleeding_after_a_washout(public_data, tmp_path):
    study = {
        "sets": {"nsaid": {"concepts": [1118084, 1124300]}, "bleed": {"concepts": [192671]}},
        "index": {"first_of": [{"set": "nsaid"}]},
        "eligibility": {"washout": {"observed_before": 365}, "first_bleed": {"set": "bleed", "at_most": 0}},
        "periods": {"before": {"to": 0}},
        "windows": False,
        "covariates": {"tables": ["condition_occurrence", "drug_exposure"]},
        "outcomes": {"bleed": {"from": 1, "to": 365}},
    }

    rows, model, scores = whole_job(public_data / "data/omop/gibleed", study, tmp_path)

    assert rows["observed_from"].max() <= -365
    assert rows["bleed"].sum() > 400
    assert model.evaluation["overall"]["auroc"] >= 0.65
    assert len(scores) == len(rows)


def test_reinfection(tmp_path):
    cdm = sequela.synth(tmp_path / "cdm", persons=2_000, rows_per_person=60).path
    study = {
        "index": {"every": [{"set": "covid"}, {"set": "covid_test", "result": "positive"}], "gap": 89},
        "periods": {"history": {"from": -364, "to": 27}},
        "groups": {"comorbidity": {}},
        "outcomes": {"reinfected": {"set": "covid", "from": 90, "to": 364}},
    }

    rows, _, scores = whole_job(cdm, study, tmp_path)

    episodes = rows.sort("index_date").group_by("person_id").agg("reinfected")["reinfected"].to_list()
    assert all(labels[0] in (None, len(labels) - 1) for labels in episodes)
    assert rows["reinfected"].sum() > 50
    assert scores.filter("newly_flagged")["status"].unique().to_list() == ["scored"]


@pytest.mark.public_data
def test_the_study_for_users_of_atlas_labels_the_right_persons(public_data, tmp_path):
    cdm = public_data / "data/omop/gibleed"
    (block,) = [block for block in blocks_of(ROOT / "docs/from-ohdsi.md") if block.language == "yaml"]
    (tmp_path / "bleed.yaml").write_text(block.text)

    build = sequela.build(cdm, tmp_path / "build", study=tmp_path / "bleed.yaml")

    def first_dates(table, concepts):
        prefix = {"drug_exposure": "drug_exposure", "condition_occurrence": "condition"}[table]
        rows = pl.read_parquet(cdm / f"{table}.parquet").rename(str.lower)
        rows = rows.filter(pl.col(f"{table.split('_')[0]}_concept_id").is_in(concepts))
        return dict(rows.group_by("person_id").agg(pl.min(f"{prefix}_start_date").cast(pl.Date)).rows())

    starts = first_dates("drug_exposure", build.manifest.study.sets["nsaid"].concepts)
    bleeds = first_dates("condition_occurrence", [192671])
    labels = build.scan("outcomes").collect().drop_nulls()
    for person, index_date, label in labels.rows():
        assert index_date == starts[person]
        assert label == (person in bleeds and 1 <= (bleeds[person] - index_date).days <= 365)
    assert (len(labels), labels["gastrointestinal_bleeding"].sum()) == (2650, 310)
