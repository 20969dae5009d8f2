import numpy as np
import polars as pl
import pytest

from sequela.modeling.data.encode import Encoder
from sequela.modeling.data.values import is_unseen
from sequela.modeling.scoring.tallies import learn_cuts
from sequela.modeling.stored_model import Predictor

# One person has forty visits; twenty others have one each.
PERSONS = np.r_[np.zeros(40, int), np.arange(1, 21)]
VISITS = pl.DataFrame({"town": ["Hamlet"] * 40 + ["City"] * 20, "dose": [7.0] * 40 + [None] * 20})


def test_a_category_needs_enough_persons_and_not_only_rows():
    assert Encoder(min_count=20).fit(VISITS).columns_[0]["categories"] == ["city", "hamlet", ""]
    assert Encoder(min_count=20).fit(VISITS, groups=PERSONS).columns_[0]["categories"] == ["city", ""]


def test_no_drift_cut_is_one_persons_value():
    predictors = [Predictor("town", "", is_text=True), Predictor("dose", "", is_text=False)]
    assert learn_cuts(VISITS, predictors, 20) == {"town": "hamlet", "dose": 7.0}
    assert learn_cuts(VISITS, predictors, 20, pl.Series(PERSONS)) == {"town": "city", "dose": 0.0}


def encoded(trained, scored):
    return Encoder().fit(pl.DataFrame({"x": trained})).transform(pl.DataFrame({"x": scored})).tolist()


ANSWERS = [["yes", "no"], ["Y", "N"], [" TRUE", "False"], [True, False], [1, 0], [1.0, 0.0], ["1.0", "0.0"]]


@pytest.mark.parametrize("trained", [*ANSWERS, ["T", "F"]])
def test_yes_and_no_are_read_in_any_spelling(trained):
    for scored in ANSWERS:
        assert encoded(trained, scored) == encoded(trained, trained)


@pytest.mark.parametrize(
    ("trained", "scored"),
    [
        (["1", "2", "x"], [1.0, 2.0]),
        (["1.0", "2.0", "x"], [1, 2]),
        (["007", "2.50", "x"], [7.0, 2.5]),
        (["a", None], ["A", "NA"]),
    ],
)
def test_a_category_is_found_by_its_value(trained, scored):
    assert encoded(trained, scored) == encoded(trained, trained[:2])


@pytest.mark.parametrize(
    ("cells", "categories"),
    [
        (["yes", "yes", "Y", "1", "no", "NA"], ["no", "yes"]),
        (["N", "F", "T"], ["f", "n", "t"]),
        (["250.1", "250.10", "2.0", "2", "V45"], ["2", "250.1", "250.10", "v45"]),
    ],
)
def test_training_makes_one_category_of_one_meaning(cells, categories):
    assert Encoder().fit(pl.DataFrame({"x": cells})).columns_[0]["categories"] == [*categories, ""]


def test_a_stored_model_with_two_spellings_keeps_them_apart():
    stored = Encoder.from_json([{"name": "x", "categories": ["na", "no", "y", "yes", ""]}])
    assert stored.transform(pl.DataFrame({"x": ["NA", "N", "Y", "yes"]})).argmax(1).tolist() == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("known", "cells", "unseen"),
    [
        (["f", "m"], ["F", "0", "no", "female", None], [False, True, True, True, False]),
        (["no", "yes"], ["Y", "0", "2", "NA"], [False, False, True, False]),
        (["0", "1"], [0, 1, 2, None], [False, False, True, False]),
        (["0", "1"], [True, None], [False, False]),
    ],
)
def test_values_that_training_never_saw(known, cells, unseen):
    assert is_unseen(pl.Series(cells), known).to_list() == unseen
