"""Shares over days, as small line charts."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from textwrap import fill
from typing import TYPE_CHECKING

from sequela.reports.kit.drawing import Image

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_WIDTH, _PANEL_HEIGHT = 10.0, 2.9  # in inches
_LETTERS_ACROSS = 108


@dataclass(frozen=True)
class Line:
    """A share for each day, or None where the line breaks. `marked` days get a dot."""

    name: str
    shares: Mapping[date, float | None]
    marked: Collection[date]


@dataclass(frozen=True)
class Panel:
    title: str
    lines: Sequence[Line]
    from_zero: bool


def draw_courses(
    description: str, panels: Sequence[Panel], days: Sequence[date], colours: Mapping[str, str]
) -> Image:
    """`days` are two or more, in rising order. `colours` has each line's, by name."""
    # Imported here, so that a run with no course to draw does not load Matplotlib.
    from sequela.reports.kit.charts import chart

    columns = min(len(panels), 2 if len(panels) == 4 else 3)
    rows = math.ceil(len(panels) / columns)
    with chart(description, size=(_WIDTH, rows * _PANEL_HEIGHT + 0.3), rows=rows, columns=columns) as drawn:
        for ax, panel in zip(drawn.axes, panels, strict=False):
            ax.set_title(fill(panel.title, _LETTERS_ACROSS // columns, max_lines=3))
            _draw_panel(ax, panel, days, colours)
        for unused in drawn.axes[len(panels) :]:
            unused.remove()
        keys = [drawn.ax.plot([], [], color=colour)[0] for colour in colours.values()]
        drawn.figure.legend(keys, list(colours), loc="outside lower center", ncols=len(colours))
    return drawn.image


def _draw_panel(ax: "Axes", panel: Panel, days: Sequence[date], colours: Mapping[str, str]) -> None:
    for line in panel.lines:
        places = [day.toordinal() for day in line.shares]
        shares = [math.nan if share is None else share for share in line.shares.values()]
        marked = [number for number, day in enumerate(line.shares) if day in line.marked]
        # The small dots keep a day between two breaks in sight.
        ax.plot(places, shares, "o-", color=colours[line.name], markersize=1.5)
        ax.plot(places, shares, "o", color=colours[line.name], markersize=6, markevery=marked)
    first, last = days[0].toordinal(), days[-1].toordinal()
    ticks = range(last, first - 1, -max((last - first) // 3, 1))
    spelling = "{0:%b %Y}" if last - first > 365 else "{0.day} {0:%b}"
    ax.set_xticks(ticks, [spelling.format(date.fromordinal(tick)) for tick in ticks])
    ax.yaxis.set_major_formatter(lambda share, _: f"{100 * share:.4g}%")
    ax.locator_params(axis="y", nbins=5)
    if panel.from_zero or not math.isfinite(ax.dataLim.ymin):
        ax.update_datalim([(first, 0.0), (last, 0.01)])
    ax.update_datalim([(first, 0.0), (last, 0.0)], updatey=False)
    ax.autoscale_view()
