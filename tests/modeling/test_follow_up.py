import numpy as np
import polars as pl

from sequela.modeling.data.dataset import Dataset
from sequela.modeling.evaluation.follow_up import follow_up
from sequela.privacy.disclosure import Disclosure

PERSON = pl.col("person_id")


def counts(min_cell, *dropped):
    """Persons 0 to 499 are trained on, and 500 to 599 are left out."""
    details = pl.DataFrame({"person_id": np.arange(600)}).with_columns(
        null_reason=pl.when(PERSON >= 595)
        .then(pl.lit("after_data_end"))
        .when(PERSON >= 500)
        .then(pl.lit("not_incident")),
        is_prior_case=PERSON >= 500,
        died_in_window=PERSON.is_between(100, 106) | (PERSON == 599),
        no_later_record=PERSON.is_between(200, 259),
    )
    keys = details.select("person_id").head(500)
    labels = keys.select(stroke=(PERSON < 100).cast(pl.Int8))
    dataset = Dataset(
        keys,
        labels,
        keys,
        np.arange(500),
        left_out=details.tail(100),
        outcome_details={"stroke": details.drop(dropped)},
    )
    return [
        count and str(count) for count in vars(follow_up(dataset, Disclosure(min_cell))["stroke"]).values()
    ]


def test_only_the_rows_that_were_trained_on_count_as_kept():
    assert counts(1) == ["95", "0", "7", "60"]


def test_a_small_count_is_hidden_and_so_is_one_that_would_give_it_away():
    assert counts(20) == ["~100", "0", "<20", "60"]


def test_a_build_that_does_not_record_a_count_gets_none():
    assert counts(1, "died_in_window", "no_later_record") == ["95", "0", None, None]


def test_with_several_rows_a_count_goes_by_the_persons_behind_it():
    """Persons 0 to 4 have 30 rows each, and 200 others have one."""
    keys = pl.DataFrame({"person_id": np.r_[np.arange(5).repeat(30), 5:205], "index_date": np.arange(350)})
    details = keys.with_columns(
        null_reason=pl.lit(None, pl.String), is_prior_case=PERSON < 2, died_in_window=PERSON >= 175
    )
    labels = pl.DataFrame({"stroke": np.arange(350) % 2})
    dataset = Dataset(keys, labels, keys, keys["person_id"].to_numpy(), outcome_details={"stroke": details})

    found = follow_up(dataset, Disclosure())["stroke"]

    assert (str(found.prior_cases_kept), str(found.deaths_in_window)) == ("<20 persons", "30")
