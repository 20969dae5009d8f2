"""Charts whose axis is the months of a backtest."""

from math import ceil

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from sequela.core.formats import short_name
from sequela.modeling.data.dataset import Floats
from sequela.reports.kit.charts import SEQUENTIAL, chart
from sequela.reports.kit.drawing import INK, Image

_MOST_TICKS = 7
# With more months, the figures in neighbouring cells run into each other.
_MOST_WITH_FIGURES = 18


def heat_map(
    about: str, values: Floats, names: list[str], months: list[str], scale: str, *, is_share: bool = False
) -> Image:
    top = 1.0 if is_share else float(np.nanmax(values)) or 1.0
    with chart(about, size=(9.5, max(0.8 + 0.26 * len(names), 1.6))) as drawn:
        ax = drawn.ax
        # The hatching shows through wherever a month has no value.
        ax.patch.set(hatch="////", edgecolor="#d5dbe1")
        edges = np.arange(len(months) + 1) - 0.5, np.arange(len(names) + 1) - 0.5
        cells = ax.pcolormesh(*edges, values, cmap=SEQUENTIAL, vmin=0, vmax=top)
        if len(months) <= _MOST_WITH_FIGURES:
            for (row, column), value in np.ndenumerate(values):
                if not np.isnan(value):
                    text = f"{100 * value:.0f}" if is_share else f"{value:.2f}".removeprefix("0")
                    ink = "white" if value > 0.7 * top else INK
                    ax.text(column, row, text, ha="center", va="center", size=7, color=ink, in_layout=False)
        drawn.figure.colorbar(cells, label=scale, pad=0.015, format=PercentFormatter(1) if is_share else None)
        ax.set_yticks(range(len(names)), [short_name(name, 52) for name in names])
        ax.invert_yaxis()
        ax.grid(False)
        month_ticks(ax, months)
    return drawn.image


def month_ticks(ax: Axes, months: list[str]) -> None:
    step = ceil(len(months) / _MOST_TICKS)
    ax.set_xticks(range(0, len(months), step), months[::step])
