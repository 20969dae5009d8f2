"""A table is scored as training read it, however its values are spelled."""

import numpy as np
import polars as pl
import pytest

import sequela
from sequela import InputError
from sequela.datasets.scored import known_values, table_rows
from sequela.modeling.store import load_model

ROWS = 400
RNG = np.random.default_rng(0)
SMOKER, FEVER, CODED = RNG.random((3, ROWS)) < 0.5
TABLE = pl.DataFrame(
    {
        "mrn": np.arange(ROWS) * 7,
        "smoker": np.where(SMOKER, "yes", "no"),
        "fever": FEVER.astype(int),
        "one_or_two": 2 - CODED,
        "sick": (RNG.random(ROWS) < 0.1 + 0.4 * SMOKER + 0.4 * FEVER).astype(int),
    }
)
SPELLINGS = [("Y", "N"), ("TRUE", "false"), (True, False), (1, 0), (1.0, 0.0), ("1.0", "0.0"), ("yes", "no")]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scored")
    TABLE.write_csv(folder / "train.csv")
    sequela.train(folder / "train.csv", folder / "model", label="sick", folds=2, trials=1, threads=1)
    return load_model(folder / "model")


@pytest.fixture
def read(model, tmp_path):
    def read(table, suffix="csv", **options):
        path = tmp_path / f"night.{suffix}"
        {"csv": table.write_csv, "parquet": table.write_parquet, "xlsx": table.write_excel}[suffix](path)
        return table_rows(path, model, flags={"fever"}, **options)

    return read


@pytest.mark.parametrize("suffix", ["csv", "parquet", "xlsx"])
def test_every_spelling_gives_the_same_risks(suffix, model, read):
    expected = model.predict(TABLE)["sick"].risks
    assert len(set(expected)) >= 4
    for yes, no in SPELLINGS:
        night = TABLE.with_columns(smoker=np.where(SMOKER, yes, no), fever=np.where(FEVER, yes, no))
        rows = read(night, suffix).rows.collect()
        assert rows["smoker"].equals(TABLE["smoker"])
        assert model.predict(rows)["sick"].risks.tolist() == expected.tolist()


def test_no_is_not_zero_where_training_had_other_numbers(read):
    with pytest.raises(InputError, match="column one_or_two"):
        read(TABLE.with_columns(one_or_two=np.where(CODED, "yes", "no")))


def test_only_the_columns_that_the_model_needs_can_fail_it(read):
    night = TABLE.head(3).with_columns(crp=pl.Series(["1.5", "2", "112H"]), seen=pl.lit("03/04/21"))
    assert read(night).rows.collect().columns == ["mrn", "smoker", "fever", "one_or_two"]
    night = night.with_columns(fever=pl.Series(["1", "?", "0"]))
    with pytest.raises(InputError, match=r"column fever.*line 3"):
        read(night)
    assert read(night, null="?").rows.collect()["fever"].to_list() == [1, None, 0]


@pytest.mark.parametrize("rows", [0, 3])
def test_the_key_is_the_id_and_the_index_date(rows, read):
    night = TABLE.with_columns(index_date=pl.datetime(2021, 3, 4, 12)).rename({"mrn": "MRN"}).head(rows)
    for suffix in ("csv", "parquet"):
        keyed = read(night, suffix)
        assert keyed.key == ("mrn", "index_date")
        assert keyed.rows.collect().dtypes[:2] == [pl.Int64, pl.Date]


def test_known_values(model):
    assert known_values(model, {"fever"}) == {"fever": ["0", "1"], "smoker": ["no", "yes"]}


@pytest.mark.slow
def test_a_model_remembers_how_blanks_are_spelled(tmp_path):
    blanks = TABLE.with_columns(crp=np.where(CODED, "?", RNG.integers(200, size=ROWS).astype(str)))
    blanks.write_csv(tmp_path / "table.csv")
    sequela.train(tmp_path / "table.csv", tmp_path / "model", label="sick", null="?", folds=2, trials=1)
    scores = sequela.score(tmp_path / "table.csv", tmp_path / "scores", model=tmp_path / "model")
    assert scores.scan().collect()["risk"].count() == ROWS


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_a_name_like_a_pattern_is_just_a_name(model, tmp_path, suffix):
    table, path = TABLE.rename({"smoker": "^s.*$", "fever": "*", "sick": "^ill$"}), tmp_path / f"t.{suffix}"
    getattr(table, f"write_{suffix}")(path)

    trained = sequela.train(path, tmp_path / "model", label="^ill$", folds=2, trials=1, threads=1)
    scores = sequela.score(path, tmp_path / "scores", model=trained.path).scan().collect()

    np.testing.assert_allclose(scores["risk"], model.predict(TABLE)["sick"].risks, rtol=1e-6)
