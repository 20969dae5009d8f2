"""A beeswarm, drawn by `shap` in the reports' style. It shows individuals, so it belongs under private/."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import polars as pl
import shap
from matplotlib.axes import Axes
from numpy.typing import NDArray

from sequela.core.formats import short_name
from sequela.reports.kit.charts import DIVERGING, FONT_SIZE
from sequela.reports.kit.drawing import INK

BEESWARM_KEY = (
    "A dot is a row. Orange is a high value or a yes, blue a low one or a no, grey a blank or text."
)


def beeswarm(
    ax: Axes, contributions: NDArray[Any], values: NDArray[Any], names: Sequence[str], top: int = 10
) -> None:
    """Draw the `top` predictors by mean absolute SHAP value. Both arrays have a column per name."""
    explanation = shap.Explanation(contributions, data=values, feature_names=list(map(short_name, names)))
    with _seeded_jitter(), warnings.catch_warnings():
        # A column of text has no numbers to take a colour scale from, and is drawn grey.
        warnings.filterwarnings("ignore", "All-NaN", RuntimeWarning)
        shap.plots.beeswarm(
            explanation,
            max_display=top,
            group_remaining_features=False,
            ax=ax,
            plot_size=None,
            color=DIVERGING,
            color_bar=False,
            axis_color=INK,
            s=7,
            show=False,
        )
    for dots in ax.collections:
        dots.set_rasterized(True)
    ax.tick_params(labelsize=FONT_SIZE, length=0)
    ax.set_xlabel("SHAP value (log-odds)", fontsize=FONT_SIZE)


def colour_values(frame: pl.DataFrame) -> NDArray[np.float64]:
    """A frame as the `values` of a beeswarm. Text has no order, so it has no colour."""
    numbers = [column.cast(pl.Float64, strict=False).to_numpy() for column in frame]
    return np.column_stack(numbers)


@contextmanager
def _seeded_jitter() -> Iterator[None]:
    """shap shuffles its dots with NumPy's global generator, which belongs to the user's program."""
    state = np.random.get_state()
    np.random.seed(0)
    try:
        yield
    finally:
        np.random.set_state(state)
