"""What `describe` may share.

Its figures overlap in every way: nested flags, neighbouring days, other reports on the same build. So none
is exact. Counts are rounded, and so are estimates, to a step that several persons are needed to move.
Each figure counts index dates, and is shown or hidden by the number of persons behind them.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl

from sequela.core.formats import MISSING
from sequela.privacy.disclosure import HIDDEN, Disclosure, Shown, rounded_share

Row = Mapping[str, Any]


@dataclass(frozen=True)
class Point:
    """A cumulative incidence that may be shown."""

    day: int
    incidence: float
    low: float
    high: float


def summary(cell: Row, rules: Disclosure) -> Shown:
    """A cell of Table 1: a flag's count and share, or a number's mean and SD."""
    if not cell["known"]:
        return Shown(MISSING, exact=True)
    if rules.is_small(cell["persons"]):
        return HIDDEN
    if cell["is_flag"]:
        return _count_and_share(cell, rules)
    if not _rests_on_many(cell, rules):
        return HIDDEN
    return Shown(f"{_three_digits(cell['mean'])} ({_three_digits(cell['sd'])})", cell["mean"])


def standardised_difference(cell: Row, first: Row, rules: Disclosure) -> Shown:
    """The difference between a cell of Table 1 and the first group's, where both may be shown."""
    if not (_rests_on_many(cell, rules) and _rests_on_many(first, rules)):
        return HIDDEN
    if cell["smd"] is None:
        return Shown(MISSING, exact=True)
    step: float | None = 0.01
    if cell["is_flag"] and cell["pooled_sd"]:
        one_person = 1 / (min(cell["persons"], first["persons"]) * cell["pooled_sd"])
        step = rules.estimate_step(one_person, finest=0.01)
    if step is None:
        return HIDDEN
    rounded = round(cell["smd"] / step) * step
    return Shown(f"{rounded:z.2f}" if step < 0.1 else f"{rounded:z.1f}", rounded)


def incidence_points(curve: pl.DataFrame, days: Sequence[int], rules: Disclosure) -> list[Point]:
    """One group's curve on those of `days` with many at risk, and many new cases or none since the last."""
    rows = [
        row
        for row in curve.filter(pl.col("day").is_in(days)).iter_rows(named=True)
        if rules.allows(row["persons_at_risk"], row["persons_without_event"])
    ]
    # A rare outcome needs more decimals.
    finest = min(0.001, curve["incidence"][-1] / 100) or 0.001
    step = rules.estimate_step(1 / curve["persons_at_risk"][0], finest)
    if not rows or step is None:
        return []
    new_cases = np.diff([0, *(row["persons_with_event"] for row in rows)]).tolist()
    if any(new_cases) and rules.min_cell > 1:
        totals = [rows[run.stop - 1]["events"] for run in rules.bins(new_cases)]
        # A day with the same total tells no other count, and shows where the curve is flat.
        rows = [row for row in rows if totals and row["events"] in (0, *totals)]
    return [
        Point(
            row["day"],
            round(row["incidence"] / step) * step,
            math.floor(row["low"] / step) * step,
            min(math.ceil(row["high"] / step) * step, 1),
        )
        for row in rows
    ]


def is_common(shown: Shown) -> bool:
    """Whether a `summary` tells of many persons, as a figure or as "nearly all"."""
    return bool(shown.value) or shown.text.startswith((">", "all but"))


def course_share(cell: Row, rules: Disclosure) -> float | None:
    """The share with a feature in a window, from rounded counts. None where either side is a few persons."""
    if not cell["followed"] or not rules.allows(cell["persons_with"], cell["persons_without"]):
        return None
    recorded, followed = (rules.about(cell[name]).value or 0 for name in ("recorded", "followed"))
    return min(recorded / followed, 1)


def _count_and_share(flag: Row, rules: Disclosure) -> Shown:
    count = round(flag["mean"] * flag["known"])
    if rules.is_small(flag["persons_with"]):
        return rules.count(count, persons=flag["persons_with"])
    if rules.is_small(flag["known"] - count):
        return rounded_share(rules, count, flag["known"])
    if rules.is_small(flag["persons_without"]):
        return Shown(f"all but {rules.few_persons}")
    share = rules.coarse_share(flag["mean"], flag["persons"])
    if not count or share.value is None:
        return rules.about(count)
    return Shown(f"{rules.about(count)} ({share})", flag["mean"])


def _rests_on_many(cell: Row, rules: Disclosure) -> bool:
    return rules.allows(cell["persons_with"], cell["persons_without" if cell["is_flag"] else "persons"])


def _three_digits(value: float | None) -> str:
    if value is None:
        return MISSING
    return f"{value:,.0f}" if abs(value) >= 99.95 else f"{value:#.3g}"
