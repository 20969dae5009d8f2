"""How one row's predictors add up to its risk. It shows an individual, so it belongs under private/."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sequela.core.formats import short_name
from sequela.reports.kit.charts import chart
from sequela.reports.kit.drawing import MUTED, PALETTE, Image

_LOWERS, _RAISES = PALETTE[:2]


def waterfall(
    description: str,
    base: float,
    contributions: NDArray[Any],
    names: Sequence[str],
    values: Sequence[Any],
    *,
    top: int = 10,
    width: float = 10.0,
) -> Image:
    """Bars from the `base` log-odds to the row's own, with the largest on top. `width` is in inches."""
    labels, steps = waterfall_steps(contributions, names, values, top)
    starts, end = base + np.cumsum(steps) - steps, base + steps.sum()
    with chart(description, size=(width, 0.9 + 0.28 * len(steps))) as drawn:
        ax, places = drawn.ax, range(len(steps))
        bars = ax.barh(places, steps, left=starts, color=[_RAISES if step > 0 else _LOWERS for step in steps])
        ax.bar_label(bars, [f"{step:+.2f}" for step in steps], padding=3)
        for log_odds in (base, end):
            ax.axvline(log_odds, color=MUTED, linewidth=0.8, linestyle=":")
        ax.set_yticks(places, labels)
        ax.set_xlabel(f"Log-odds: from the base, {base:.2f}, to this row's, {end:.2f}")
        ax.grid(False, axis="x")
        # Room for the numbers beside the outermost bars.
        ax.use_sticky_edges = False
        ax.margins(x=0.2)
    return drawn.image


def waterfall_steps(
    contributions: NDArray[Any], names: Sequence[str], values: Sequence[Any], top: int
) -> tuple[list[str], NDArray[np.float64]]:
    """The predictors that move the risk, smallest first. Those beyond the `top` are one step."""
    moving = np.flatnonzero(contributions)
    by_size = moving[np.argsort(np.abs(contributions[moving]), kind="stable")].tolist()
    others, shown = ([], by_size) if len(by_size) <= top + 1 else (by_size[:-top], by_size[-top:])
    labels = [f"{short_name(names[column])} = {_as_text(values[column])}" for column in shown]
    steps = contributions[shown].tolist()
    if others:
        labels.insert(0, f"{len(others):,} other predictors")
        steps.insert(0, contributions[others].sum())
    return labels, np.array(steps, float)


def _as_text(value: Any) -> str:
    if isinstance(value, float | np.floating):
        return "blank" if np.isnan(value) else f"{value:.4g}"
    return "blank" if value is None else short_name(str(value))
