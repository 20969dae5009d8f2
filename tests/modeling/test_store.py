import json
import shutil
from pathlib import Path

import numpy as np
import polars as pl
import pytest

from sequela import InputError
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.paper import PaperBooster
from sequela.modeling.store import load_model, save_model
from sequela.modeling.stratified import StratifiedBooster

# Trained on synthetic rows at format_version 1. It must open in every later release: never make it again.
EXAMPLE = Path(__file__).parent / "example_model"


@pytest.fixture
def copied(tmp_path):
    return Path(shutil.copytree(EXAMPLE, tmp_path / "model"))


def test_the_stored_example_gives_the_risks_that_it_gave_when_saved():
    expected = pl.read_csv(EXAMPLE / "expected.csv")
    risks, flags, strata = load_model(EXAMPLE).predict(expected)["pasc"]
    np.testing.assert_allclose(risks, expected["risk"], atol=1e-6)
    assert flags.tolist() == expected["flagged"].to_list()
    assert strata.to_list() == expected["stratum"].to_list()


@pytest.mark.parametrize("recipe", [StratifiedBooster, PaperBooster])
def test_a_model_scores_identically_after_loading(recipe, tmp_path):
    rng = np.random.default_rng(0)
    X = pl.DataFrame({"age": rng.integers(15, 65, 3_000), "cough": rng.choice(["yes", "no", ""], 3_000)})
    y = rng.random(3_000) < np.where(X["cough"] == "yes", 0.8, 0.1)
    fitted = recipe(trials=1, prevalence=0.1).fit(X, y)
    dataset = Dataset(X, pl.DataFrame({"y": y}), X.select(row=pl.int_range(3_000)), np.arange(3_000))
    model_id = save_model(tmp_path, {"y": fitted.ensemble_}, dataset, {}).model_id
    stored = load_model(tmp_path)
    other_spelling = X.select(COUGH="cough", extra=1, age="age")
    risks, flags, _ = stored.predict(other_spelling)["y"]
    assert stored.model_id == model_id and np.ptp(risks) > 0.1
    np.testing.assert_array_equal(risks, fitted.predict_proba(X)[:, 1])
    np.testing.assert_array_equal(flags, fitted.predict(X))
    np.testing.assert_array_equal(stored.contributions(X[:9], "y"), fitted.contributions(X[:9])[:, :-1])
    assert {file.suffix for file in tmp_path.rglob("*.*")} == {".json", ".ubj"}
    assert len(stored.predict(X[:0])["y"].risks) == 0


@pytest.mark.parametrize(
    ("marked_persons", "marked_rows", "other_cases", "is_private"),
    [(20, 100, 200, False), (19, 100, 200, True), (1, 100, 200, True), (0, 0, 19, True), (0, 0, 20, False)],
)
def test_a_model_that_tells_of_few_persons_is_stored_in_private(
    marked_persons, marked_rows, other_cases, is_private, tmp_path
):
    """Every row with the mark is a case, so a leaf singles out the persons behind those rows."""
    rows = np.arange(9_000)
    X = pl.DataFrame({"mark": (rows < marked_rows).astype(int)})
    y = (rows < marked_rows + other_cases).astype(np.int8)
    persons = np.where(rows < marked_rows, rows % max(marked_persons, 1) * 300 + 1_000, 10 * rows + 1)
    fitted = StratifiedBooster(trials=1).fit(X, y).ensemble_
    dataset = Dataset(X, pl.DataFrame({"y": y}), X.select(row=rows), persons)

    save_model(tmp_path, {"y": fitted}, dataset, {"min_cell": 20})

    np.testing.assert_array_equal(load_model(tmp_path).predict(X)["y"].risks, fitted.predict(X)[0])
    assert {path.name for path in tmp_path.iterdir()} == {
        "model.json",
        "private" if is_private else "boosters",
    }
    assert ("threshold" not in (tmp_path / "model.json").read_text()) == is_private


@pytest.mark.parametrize("name", ["model.json", "boosters/0.ubj"])
@pytest.mark.parametrize(
    "damage", [lambda b: b[: len(b) // 2], lambda b: b"", lambda b: b.replace(b"s", b"z", 9)]
)
def test_a_damaged_file_is_refused_by_name(name, damage, copied):
    (copied / name).write_bytes(damage((copied / name).read_bytes()))
    with pytest.raises(InputError, match=rf"{Path(name).name} is .*damaged"):
        load_model(copied)


def test_an_edited_threshold_is_refused(copied):
    stored = json.loads((copied / "model.json").read_bytes())
    stored["model"]["ensembles"][0]["parts"][0]["threshold"] = 0.9
    (copied / "model.json").write_text(json.dumps(stored))
    with pytest.raises(InputError, match="edited"):
        load_model(copied)


def test_a_newer_format_is_refused(copied):
    (copied / "model.json").write_text(json.dumps({"format_version": 3}))
    with pytest.raises(InputError, match=r"format_version 3.*Upgrade"):
        load_model(copied)


def test_a_folder_that_is_no_model_and_data_that_lack_a_predictor_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"has no model\.json"):
        load_model(tmp_path)
    with pytest.raises(InputError, match="Give the whole folder"):
        load_model(__file__)
    with pytest.raises(InputError, match=r"lack: flag_1.*flag1"):
        load_model(EXAMPLE).predict(pl.read_csv(EXAMPLE / "expected.csv").rename({"flag_1": "flag1"}))
