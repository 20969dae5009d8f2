"""A model scores only its own population, and no option is ignored."""

import json
import shutil
from pathlib import Path

import polars as pl
import pytest

import sequela
from sequela.core.provenance import content_hash
from sequela.etl.folder import BuildFolder
from sequela.scoring.population import index_source_of_build
from support.extracts import day
from support.scoring import COUGH, STUDY, clinic, population, trained

STORED_BUILD = Path(__file__).parents[1] / "stored" / "build_v1"


@pytest.fixture
def home(tmp_path_factory):
    return trained(tmp_path_factory)


@pytest.fixture(scope="module")
def adults(tmp_path_factory):
    """An extract with children too, a cohort file of its adults, their build and its model."""
    folder, extract = tmp_path_factory.mktemp("adults"), population(300)
    for child in range(1, 31):
        extract.person(child, data_partner_id="7", year_of_birth=2015)
    extract.write(folder / "extract")
    for name, persons in (("adults", range(1000, 1300)), ("children", range(1, 31))):
        pl.DataFrame({"person_id": persons}).with_columns(index_date=day(0)).write_csv(folder / f"{name}.csv")
    sequela.build(folder / "extract", folder / "build", study=STUDY, cohort=folder / "adults.csv")
    sequela.train(folder / "build", folder / "model", trials=1, folds=2, threads=1)
    return folder


def as_in_format_1(model, copy, **study):
    """A copy of a model that does not say where its index dates came from."""
    stored = json.loads((shutil.copytree(model, copy) / "model.json").read_text())
    del stored["model"]["index_source"]
    stored["model"]["study"] |= study
    (copy / "model.json").write_text(json.dumps(stored | {"checksum": content_hash(stored["model"])}))
    return copy


def test_a_forgotten_cohort_file_is_refused_and_so_is_an_added_one(adults, home, tmp_path):
    for source, model, options, way_out in [
        (adults / "extract", adults, {}, "Add --cohort FILE"),
        (home / "build", adults, {}, "again with --cohort"),
        (adults / "extract", home, {"cohort": adults / "adults.csv"}, "Leave --cohort out"),
        (adults / "build", home, {}, "again without --cohort"),
    ]:
        with pytest.raises(sequela.InputError, match=way_out):
            sequela.score(source, tmp_path / "out", model=model / "model", **options)
    with pytest.raises(sequela.InputError, match="Add --cohort FILE"):
        sequela.score_frames(adults / "extract", model=adults / "model")
    assert not (tmp_path / "out").exists()
    assert sequela.score(adults / "build", tmp_path / "out", model=adults / "model").record.published == 300


def test_a_cohort_file_of_other_ages_fails_the_gate(adults, tmp_path):
    options = {"model": adults / "model", "cohort": adults / "children.csv"}
    with pytest.raises(sequela.QualityGateError, match="stratum of age where training had nobody"):
        sequela.score(adults / "extract", tmp_path / "out", **options)
    scores = sequela.score(adults / "extract", tmp_path / "out", allow_unseen="age", **options)
    assert scores.record.published == 30


def test_a_table_of_other_ages_fails_the_gate(tmp_path):
    table = pl.select(n=pl.int_range(400)).select(Age=20 + pl.col("n") % 60, sick=pl.col("n") % 7 % 2)
    table.write_csv(tmp_path / "adults.csv")
    model = sequela.train(tmp_path / "adults.csv", tmp_path / "model", label="sick", trials=1, folds=2).path
    for children in (19, 20):
        pl.DataFrame({"Age": [8] * children + [40] * 100}).write_csv(tmp_path / f"{children}.csv")
    assert sequela.score(tmp_path / "19.csv", tmp_path / "out", model=model).record.scored == 119
    with pytest.raises(sequela.QualityGateError, match="--allow-unseen Age"):
        sequela.score(tmp_path / "20.csv", tmp_path / "out", model=model)


def test_a_model_of_format_1_is_held_to_what_it_tells(adults, tmp_path):
    silent = as_in_format_1(adults / "model", tmp_path / "silent")
    assert sequela.score(adults / "build", tmp_path / "out", model=silent).record.published == 300
    with pytest.raises(sequela.QualityGateError, match="stratum of age where training had nobody"):
        sequela.score(adults / "extract", tmp_path / "out", model=silent)
    labelled = as_in_format_1(adults / "model", tmp_path / "labelled", outcomes={"pasc": {"column": "y"}})
    with pytest.raises(sequela.InputError, match="Add --cohort FILE"):
        sequela.score(adults / "extract", tmp_path / "out", model=labelled)


def test_a_build_of_format_1_tells_by_its_checks(tmp_path):
    build = BuildFolder(shutil.copytree(STORED_BUILD, tmp_path / "build"))
    assert index_source_of_build(build) == "study"
    quality = json.loads((build.path / "quality.json").read_text())
    quality["checks"] = [check for check in quality["checks"] if check["table"] != "index"]
    (build.path / "quality.json").write_text(json.dumps(quality))
    assert index_source_of_build(build) == "cohort_file"


def test_a_build_of_another_study_is_refused_with_the_difference(home, tmp_path):
    other = STUDY | {
        "name": "renamed",
        "periods": {"acute": {"from": 0, "to": 20}},
        "sets": STUDY["sets"] | {"cough": {"concepts": [COUGH, 4038519]}},
    }
    build = sequela.build(clinic([1]).write(tmp_path / "cdm"), tmp_path / "build", study=other)
    with pytest.raises(sequela.InputError) as refusal:
        sequela.score(build.path, tmp_path / "out", model=home / "model")
    assert set(refusal.value.faults[1:]) == {
        "periods.acute.to is 27 in the model and 20 in the build.",
        "sets.cough.concepts: 1 only in the build (4038519).",
    }


def test_a_builds_features_are_refused_as_a_table(home, tmp_path):
    (tmp_path / "link.parquet").symlink_to(home / "build" / "features.parquet")
    copy = shutil.copy(home / "build" / "features.parquet", tmp_path / "tonight.parquet")
    pl.read_parquet(copy).write_parquet(unmarked := tmp_path / "features.parquet")
    for table in (home / "build" / "features.parquet", tmp_path / "link.parquet", copy, unmarked):
        with pytest.raises(sequela.InputError, match="Give the build folder"):
            sequela.score(table, tmp_path / "out", model=home / "model")


def test_rows_chosen_from_a_builds_features_are_scored_with_a_warning(home, tmp_path, caplog):
    chosen = pl.read_parquet(home / "build" / "features.parquet").head(40)
    run = sequela.score(chosen, tmp_path / "out", model=home / "model")
    assert run.record.scored == 40 and "does not say who has died" in caplog.text


@pytest.mark.parametrize(
    ("kind", "option", "value"),
    [
        *[
            ("build", *given)
            for given in (("skip_table", ["death"]), ("max_shift", 0), ("exclude_site", ["9"]))
        ],
        *[
            ("build", *given)
            for given in (("encoding", "latin-1"), ("date_format", "%d/%m/%Y"), ("id", "mrn"))
        ],
        *[("table", *given) for given in (("allow_missing_table", ["death"]), ("allow_missing_site", ["7"]))],
        *[("table", *given) for given in (("max_staleness", 0), ("engine", "spark"), ("max_rejected", 0.1))],
        *[("table", *given) for given in (("exclude_site", ["7"]), ("encoding", "latin-1"))],
        ("sites", "exclude_site", ["9"]),
        ("extract", "null", ["?"]),
        ("extract", "allow_unseen", ["smoker"]),
    ],
)
def test_an_option_that_cannot_apply_is_refused(home, tmp_path, kind, option, value):
    features = pl.read_parquet(home / "build" / "features.parquet")
    features.write_parquet(tmp_path / "table.parquet")
    features.with_columns(site=7).write_parquet(tmp_path / "sites.parquet")
    source = home / kind if kind in ("build", "extract") else tmp_path / f"{kind}.parquet"
    with pytest.raises(sequela.InputError, match="--" + option.replace("_", "-")):
        sequela.score(source, tmp_path / "out", model=home / "model", **{option: value})
    assert not (tmp_path / "out").exists()


def test_a_known_site_is_left_out_of_a_build_folder(home, tmp_path):
    scores = sequela.score(home / "build", tmp_path / "out", model=home / "model", exclude_site=[8])
    assert scores.scan().collect()["site"].to_list() == ["7"] * 300
