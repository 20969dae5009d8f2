"""Draws which labels occur together, as bands across a circle."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch, Wedge
from matplotlib.path import Path

from sequela.core.formats import short_name
from sequela.modeling.multilabel.arrays import Array
from sequela.modeling.multilabel.statistics import LabelStatistics
from sequela.privacy.disclosure import Disclosure
from sequela.privacy.labels import allows_pair
from sequela.reports.kit.charts import chart
from sequela.reports.kit.drawing import PALETTE, Image


def concurrence_chart(
    found: LabelStatistics, given: LabelStatistics, names: Sequence[str], drawn: list[int], rules: Disclosure
) -> Image | None:
    """Each label is an arc as long as its count; a band is as wide as the count of rows with both."""
    counts = found.counts[drawn]
    bands = np.zeros((len(drawn), len(drawn)))
    for (i, one), (j, other) in combinations(enumerate(drawn), 2):
        both = int(given.together[one, other])
        if both and allows_pair(both, given.counts[[one, other]].tolist(), given.rows, rules):
            bands[i, j] = bands[j, i] = found.together[one, other]
    if not bands.any():
        return None
    gap = 0.06
    arcs = counts / counts.sum() * (2 * np.pi - gap * len(drawn))
    starts = np.cumsum(arcs + gap) - arcs
    # One scale for all bands, small enough that those of every label fit side by side on its arc.
    bands *= (arcs / np.maximum(bands.sum(axis=1), counts)).min()
    edges = (starts + (arcs - bands.sum(axis=1)) / 2)[:, None] + bands.cumsum(axis=1)
    with chart("Labels that occur together", size=(5.0, 3.6)) as circle:
        for i, label in enumerate(drawn):
            colour = PALETTE[i % len(PALETTE)]
            _arc(circle.ax, starts[i], starts[i] + arcs[i], short_name(names[label], 20), colour)
            for j in np.flatnonzero(bands[i, :i]).tolist():
                sides = [(edges[a, b] - bands[a, b], edges[a, b]) for a, b in ((i, j), (j, i))]
                circle.ax.add_patch(PathPatch(_band(sides), facecolor=colour, alpha=0.45, linewidth=0))
        circle.ax.set(xlim=(-2, 2), ylim=(-1.35, 1.35), aspect="equal")
        circle.ax.axis("off")
    return circle.image


def _arc(ax: Axes, start: float, end: float, name: str, colour: str) -> None:
    ax.add_patch(Wedge((0, 0), 1.08, np.degrees(start), np.degrees(end), width=0.07, color=colour))
    x, y = np.cos((start + end) / 2), np.sin((start + end) / 2)
    ax.text(1.14 * x, 1.19 * y, name, ha="left" if x > 0 else "right", va="center", size=8)


def _band(sides: list[tuple[float, float]]) -> Path:
    """Along the circle at each side, and through the middle between them."""
    points: list[Array] = []
    codes: list[Any] = []
    for start, end in sides:
        angles = np.linspace(start, end, 8)
        points += [*np.column_stack([np.cos(angles), np.sin(angles)]), np.zeros(2)]
        codes += [Path.CURVE3 if codes else Path.MOVETO, *[Path.LINETO] * 7, Path.CURVE3]
    return Path([*points, points[0]], [*codes, Path.CURVE3])
