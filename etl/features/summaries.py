"""How a feature's events in one period become a column. `concepts/predictors.py` says which a study has."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal

import numpy as np
import polars as pl

from sequela.etl.events.states import IS_POSITIVE, State


class Cells:
    """One period's events, each with its `cell`: the place of its feature and index date in a flat array.

    Writing each value into its cell does the work of a `group_by` and a pivot, in a small part of the time.
    """

    def __init__(self, events: pl.DataFrame, size: int) -> None:
        self.events, self.size = events, size

    @cached_property
    def values(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The cell, day and value of each lab result that has one."""
        valued = self.events.select("cell", "day", "value").drop_nulls("value")
        return valued["cell"].to_numpy(), valued["day"].to_numpy(), valued["value"].to_numpy()


@dataclass(frozen=True)
class Summary:
    kind: Literal["flag", "count", "value"]
    """The dictionary's word for it. Only a value can be null, which `fill` gives as NaN."""
    fill: Callable[[Cells], np.ndarray]
    wording: str
    """What follows the feature's description in the dictionary."""


def _any_event(condition: pl.Expr, cells: Cells) -> np.ndarray:
    flags = np.zeros(cells.size, np.int8)
    flags[cells.events.select(pl.col("cell").filter(condition)).to_series().to_numpy()] = 1
    return flags


def _days_with_an_event(cells: Cells) -> np.ndarray:
    days = cells.events.filter(IS_POSITIVE).select("cell", "day").unique()
    return np.bincount(days["cell"].to_numpy(), minlength=cells.size).astype(np.int32)


def _extreme(pick: np.ufunc, size: int, cell: np.ndarray, value: np.ndarray) -> np.ndarray:
    """The least or the greatest value of each cell."""
    found = np.full(size, np.nan)
    # Any one of a cell's own values will do to start from.
    found[cell] = value
    pick.at(found, cell, value)
    return found


def _extreme_value(pick: np.ufunc, cells: Cells) -> np.ndarray:
    cell, _, value = cells.values
    return _extreme(pick, cells.size, cell, value)


def _last_value(cells: Cells) -> np.ndarray:
    """Dates do not order one day's results, so the latest day gives the midpoint of its range."""
    cell, day, value = cells.values
    latest_day = np.full(cells.size, np.iinfo(day.dtype).min, day.dtype)
    np.maximum.at(latest_day, cell, day)
    latest = np.flatnonzero(day == latest_day.take(cell))
    cell, value = cell.take(latest), value.take(latest)
    midpoint: np.ndarray = _extreme(np.minimum, cells.size, cell, value)
    midpoint += _extreme(np.maximum, cells.size, cell, value)
    midpoint /= 2
    return midpoint


_STATE = pl.col("state")
SUMMARIES = {
    "flag": Summary("flag", partial(_any_event, IS_POSITIVE), "{abnormal}"),
    "count": Summary("count", _days_with_an_event, "{abnormal}, number of {counted}"),
    "high": Summary("flag", partial(_any_event, _STATE.eq(State.high.value)), ", high"),
    "low": Summary("flag", partial(_any_event, _STATE.eq(State.low.value)), ", low"),
    "measured": Summary("flag", partial(_any_event, _STATE.is_not_null()), ", measured"),
    "last": Summary("value", _last_value, ", last value in {unit}"),
    "min": Summary("value", partial(_extreme_value, np.minimum), ", lowest value in {unit}"),
    "max": Summary("value", partial(_extreme_value, np.maximum), ", highest value in {unit}"),
}
