"""Folders of format 2 open in every later release. They hold synthetic persons: never make them again."""

import shutil
from pathlib import Path

import polars as pl
import pytest
from polars.testing import assert_frame_equal

import sequela
from sequela.etl.folder import TABLES, BuildFolder
from sequela.modeling.store import load_model
from sequela.scoring.reference import load_reference

STORED = Path(__file__).parent / "stored"
BUILD, MODELS, SCORES = STORED / "build_v2", STORED / "models_v2", STORED / "scores_v2"


def test_the_build_opens_whole():
    build = BuildFolder(BUILD)

    assert build.manifest.format_version == 2
    assert build.manifest.attrition["adult"] > 0
    for table in (*TABLES, "covariates"):
        rows = len(build.scan(table).collect())
        assert sequela.query(BUILD, f"SELECT count(*) FROM {table}").item() == rows > 0


@pytest.mark.parametrize("name", ["default", "logistic", "hazard", "pruned-sets", "recalibrated"])
def test_each_kind_of_model_gives_the_risks_that_it_gave_when_saved(name, tmp_path):
    expected = pl.read_parquet(MODELS / "expected.parquet").filter(model=name).drop("model")

    scores = sequela.score(BUILD, tmp_path / "scores", model=MODELS / name, reasons="none").scan().collect()

    found = scores.select(expected.columns).cast({"label": pl.String})
    assert_frame_equal(found.sort("person_id", "label"), expected.sort("person_id", "label"), abs_tol=1e-6)


def test_the_scores_open_and_remember_their_alerts(tmp_path):
    folder = shutil.copytree(SCORES, tmp_path / "scores")
    assert sequela.query(folder, "SELECT count(*) FROM runs").item() == 2

    next_night = sequela.score(BUILD, folder, model=MODELS / "default", as_of="2024-07-01").scan().collect()

    assert next_night["flagged"].any()
    assert not next_night["newly_flagged"].any()


def test_a_recalibrated_model_keeps_its_hierarchy_and_its_own_sites_rates(tmp_path):
    folder = STORED / "ancestors_v2"
    expected, model = pl.read_parquet(folder / "expected.parquet"), load_model(folder / "model")

    scores = sequela.score(folder / "build", tmp_path, model=model.path, reasons="none").scan().collect()

    assert_frame_equal(scores.select(expected.columns).sort("person_id"), expected, abs_tol=1e-6)
    assert pl.read_parquet(model.hierarchy).height > 0
    flag_rate = load_reference(model).expected.filter(pl.col("site").is_null(), measure="flag_rate")
    assert flag_rate["count"].item() == scores["high_risk"].sum()
