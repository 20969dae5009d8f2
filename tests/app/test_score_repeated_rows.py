"""One person's many rows are not so many witnesses to a change."""

import numpy as np
import polars as pl
import pytest

import sequela

FLAGS = [f"flag_{number}" for number in range(6)]


def visits(persons, seed, share=0.15):
    """Thirty rows for each person, whose flags never change."""
    random = np.random.default_rng(seed)
    flags = {name: (random.random(persons) < share).astype(int) for name in FLAGS}
    each = pl.DataFrame({"person_id": np.arange(persons) + 1_000 * seed, **flags, "ward": "medical"})
    each = each.with_columns(site=pl.col("person_id") % 10, level=random.normal(size=persons).round(1))
    rows = each[np.arange(persons).repeat(30)].sample(fraction=1, shuffle=True, seed=seed)
    return rows.with_columns(sick=(random.random(rows.height) < 0.1 + 0.5 * rows["flag_0"].to_numpy()))


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("repeated") / "model"
    return sequela.train(visits(400, 1), folder, label="sick", recipe="logistic", folds=2, threads=1).path


def test_other_persons_of_the_same_population_raise_no_alarm(model, tmp_path):
    assert sequela.score(visits(400, 2), tmp_path / "scores", model=model).record.drift == []


def test_a_real_change_still_does(model, tmp_path):
    changed = visits(400, 2).with_columns(flag_3=(pl.col("person_id") % 7 < 3).cast(pl.Int8))

    alarms = sequela.score(changed, tmp_path / "scores", model=model).record.drift

    assert {alarm["name"] for alarm in alarms} == {"flag_3"}


def test_a_new_value_stops_the_run_for_many_persons_and_not_for_one(model, tmp_path):
    def with_new_ward(persons):
        return visits(20, 2).with_columns(
            ward=pl.when(pl.col("person_id") < 2_000 + persons).then(pl.lit("surgical")).otherwise("ward")
        )

    assert sequela.score(with_new_ward(1), tmp_path / "scores", model=model).record.published == 600
    with pytest.raises(sequela.QualityGateError, match="'ward' holds values"):
        sequela.score(with_new_ward(5), tmp_path / "refused", model=model)
