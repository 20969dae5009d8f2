"""What drift is measured on: a long table of counts, the same for training and for every run.

| measure     | name      | count                                      | total            |
| ----------- | --------- | ------------------------------------------ | ---------------- |
| rate        | predictor | rows above its cut                         | rows with a risk |
| blank       | predictor | rows with no value                         | rows with a risk |
| unseen      | predictor | rows with a value new to the model         | rows with a risk |
| flag_rate   | label     | risks that reach the threshold             | rows with a risk |
| new_stratum | strata    | rows in a stratum that training left empty | rows with a risk |
| died        | death     | rows of persons who have died              | rows with a risk |
| no_verdict  | lab       | results that could not be judged           | results          |
| abnormal    | lab       | abnormal results                           | judged results   |
| tested      | lab       | persons with a result, at least            | persons          |
| volume      | table     | rows                                       | persons          |

`site` is null for all sites together. `scope` is `all`, or `recent` for the rows marked so.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import polars as pl

from sequela.modeling.data.encode import common_texts
from sequela.modeling.data.values import BLANK, is_text, is_unseen, plain_text, spelled_as
from sequela.modeling.scoring.batch import DIED, HAS_RISK, SITE, column_or
from sequela.modeling.stored_model import Predictor

RECENT = "sequela:recent"
GROUP = ("measure", "name", "site", "scope")
OF_PREDICTORS = ("rate", "blank", "unseen")
SCHEMA = pl.Schema(dict.fromkeys(GROUP, pl.String()) | {"count": pl.Int64(), "total": pl.Int64()})

Cuts = dict[str, float | str | None]
"""What a predictor's rate counts: numbers above a cut, one text, or (None) the 1s of a flag."""


@dataclass(frozen=True)
class Yardstick:
    """What each row is held against."""

    cuts: Cuts
    known_values: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The values that training saw, for the predictors that have only a few."""
    empty_strata: frozenset[str] = frozenset()
    """The strata in which training had nobody."""

    @property
    def flags(self) -> frozenset[str]:
        """The predictors that were all 0 and 1 in training."""
        return frozenset(name for name, cut in self.cuts.items() if cut is None)


def learn_cuts(
    sample: pl.DataFrame, predictors: Sequence[Predictor], min_cell: int, persons: pl.Series | None = None
) -> Cuts:
    """The rounded mean of a number, and the commonest text. Each rests on `min_cell` persons or more."""
    cuts: Cuts = {}
    for predictor in predictors:
        column = sample[predictor.name]
        if predictor.is_text:
            common = common_texts(column, min_cell, persons).sort("count", "text", descending=True)
            cuts[predictor.name] = common[0, "text"] if len(common) else BLANK
        elif (numbers := _numbers(column).drop_nulls().cast(pl.Float64)).is_in([0.0, 1.0]).all():
            cuts[predictor.name] = None
        else:
            finite = numbers.filter(numbers.is_finite())
            holders = (
                len(finite) if persons is None else persons.filter(_numbers(column).is_finite()).n_unique()
            )
            cuts[predictor.name] = (
                float(f"{finite.to_numpy().mean():.2g}") if holders >= max(min_cell, 1) else 0.0
            )
    return cuts


def tally_batch(batch: pl.DataFrame, scores: pl.DataFrame, yardstick: Yardstick) -> pl.DataFrame:
    """The counts of one batch by site, to be added up with `add_up`. `scores` are the batch's own."""
    marks = _marks(batch, scores, yardstick)
    # Most predictors have no blank, and a column of zeros for each would double the work.
    measured = [*marks, *(("blank", name) for name in yardstick.cuts if ("blank", name) not in marks)]
    columns = [mark.rename(str(number)) for number, mark in enumerate(marks.values())]
    groups = pl.DataFrame(
        {
            "site": column_or(batch, SITE, None),
            "recent": column_or(batch, RECENT, False),
            "has_risk": column_or(batch, HAS_RISK, True),
        }
    )
    if groups.n_unique() == 1:
        sums = groups.head(1).with_columns(total=groups.height).hstack(pl.DataFrame(columns).sum())
    else:
        sums = groups.hstack(columns).group_by(groups.columns).agg(pl.len().alias("total"), pl.all().sum())
    sums = sums.filter("has_risk")

    # A row for each group and measure, made in one step however many sites there are.
    counts = np.zeros((sums.height, len(measured)), np.int64)
    counts[:, : len(columns)] = sums.select(column.name for column in columns).to_numpy()
    names = pl.DataFrame(measured, {"measure": pl.String, "name": pl.String}, orient="row")
    long = (
        sums.select("site", "recent", pl.col("total").cast(pl.Int64))
        .join(names, how="cross", maintain_order="left_right")
        .with_columns(count=counts.ravel())
    )
    scopes = [
        long.with_columns(scope=pl.lit("all")),
        long.filter("recent").with_columns(scope=pl.lit("recent")),
    ]
    return pl.concat(scopes).select(SCHEMA.names())


def _marks(
    batch: pl.DataFrame, scores: pl.DataFrame, yardstick: Yardstick
) -> dict[tuple[str, str], pl.Series]:
    """Which rows count, for each measure and name."""
    marks: dict[tuple[str, str], pl.Series] = {}
    for name, cut in yardstick.cuts.items():
        if isinstance(cut, str):
            text = spelled_as(batch[name], [cut])
            marks["rate", name], marks["blank", name] = text == cut, text == BLANK
        else:
            numbers, cut = _numbers(batch[name]), cut or 0.0
            # Comparing whole numbers with a fraction would first copy them as floats.
            marks["rate", name] = numbers > (int(cut // 1) if numbers.dtype.is_integer() else cut)
            if numbers.null_count():
                marks["blank", name] = numbers.is_null()
    for name, known in yardstick.known_values.items():
        marks["unseen", name] = is_unseen(batch[name], known)
    # Every label has the same strata and deaths, and the first label's rows come first.
    of_first_label = scores.head(batch.height)
    if yardstick.empty_strata:
        marks["new_stratum", "strata"] = of_first_label["stratum"].is_in(yardstick.empty_strata)
    if HAS_RISK in batch:
        marks["died", "death"] = of_first_label["status"] == DIED
    for (label,), of_label in scores.select("label", "high_risk").group_by("label", maintain_order=True):
        marks["flag_rate", str(label)] = of_label["high_risk"]
    return marks


def add_up(tallies: Iterable[pl.DataFrame]) -> pl.DataFrame:
    """In no fixed order: with a thousand sites, sorting them would cost more than the scoring."""
    every = pl.concat([pl.DataFrame(schema=SCHEMA), *tallies])
    return every.group_by(GROUP).agg(pl.col("count", "total").sum())


def with_overall(by_site: pl.DataFrame) -> pl.DataFrame:
    """Added-up tallies, with those of all sites together. Rows with no site count only towards those."""
    overall = by_site.group_by("measure", "name", "scope").agg(pl.col("count", "total").sum())
    return pl.concat([by_site.drop_nulls("site"), overall], how="diagonal")


def _numbers(column: pl.Series) -> pl.Series:
    if is_text(column.dtype):
        column = plain_text(column).cast(pl.Float64, strict=False)
    column = column.to_physical() if column.dtype.is_temporal() else column
    return column if column.dtype.is_integer() else column.cast(pl.Float64).fill_nan(None)
