"""Why a risk is what it is: the predictors that raise it most, in plain words."""

from collections.abc import Collection

import numpy as np
import polars as pl

from sequela.modeling.stored_model import Predictor, StoredModel

REASONS_PER_ROW = 3
# Contributions are a dense matrix, which this keeps to some tens of megabytes.
_CELLS_AT_ONCE = 4_000_000


def top_reasons(model: StoredModel, rows: pl.DataFrame, label: str, flags: Collection[str]) -> pl.Series:
    """For each row, a list of the largest positive SHAP contributions, strongest first.

    `flags` names the predictors whose 1 and 0 mean yes and no.
    """
    step = max(1, _CELLS_AT_ONCE // len(model.predictors))
    chosen = np.concatenate([_strongest(model, part, label) for part in rows.iter_slices(step)])
    row, rank = np.nonzero(chosen >= 0)
    places = pl.DataFrame({"row": row, "rank": rank, "predictor": chosen[row, rank]})
    worded = [pl.DataFrame(schema={"row": pl.Int64, "rank": pl.Int64, "reason": pl.String})]
    for (number,), found in places.partition_by("predictor", as_dict=True, include_key=False).items():
        predictor = model.predictors[number]
        values = rows[predictor.name].gather(found["row"])
        worded.append(found.with_columns(reason=_words(predictor, values, predictor.name in flags)))
    lists = pl.concat(worded).sort("row", "rank").group_by("row", maintain_order=True).agg("reason")
    every_row = pl.DataFrame({"row": np.arange(rows.height)})
    return every_row.join(lists, on="row", how="left", maintain_order="left")["reason"].fill_null([])


def _strongest(model: StoredModel, rows: pl.DataFrame, label: str) -> np.ndarray:
    """The predictors' numbers, with -1 where no more of them raise the risk."""
    contributions = np.array(model.contributions(rows, label))
    every_row = np.arange(rows.height)
    chosen = np.empty((rows.height, REASONS_PER_ROW), np.int64)
    for rank in range(REASONS_PER_ROW):
        best = contributions.argmax(axis=1)
        chosen[:, rank] = np.where(contributions[every_row, best] > 0, best, -1)
        contributions[every_row, best] = 0
    return chosen


def _words(predictor: Predictor, values: pl.Series, is_flag: bool) -> pl.Series:
    """What each row had. An absence can raise a risk too, and must not read as a presence."""
    distinct = values.unique()
    phrases = [_phrase(predictor.description, value, is_flag) for value in distinct]
    return values.replace_strict(distinct, phrases, return_dtype=pl.String)


def _phrase(description: str, value: object, is_flag: bool) -> str:
    if value is None or value != value or value == "":
        return f"{description}: blank"
    if is_flag:
        return description if value else f"{description}: no"
    return f"{description}: {value:g}" if isinstance(value, float) else f"{description}: {value}"
