"""Matplotlib figures in the reports' style, as images inside the page. Importing this loads Matplotlib.

```
with chart("ROC curves by age") as roc:
    roc.ax.plot(x, y, label=name)
write_page(path, "model.html", roc=roc.image)   # in the template: {{ ui.figure(roc, "A caption") }}
```
"""

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.ticker import LogFormatter, NullFormatter, StrMethodFormatter

from sequela.reports.kit.drawing import INK, MUTED, PALETTE, Image

SEQUENTIAL = LinearSegmentedColormap.from_list("sequential", ["#f4f8fb", "#63b3dd", "#12496b"])
DIVERGING = LinearSegmentedColormap.from_list("diverging", [PALETTE[0], "#e9e7e2", PALETTE[1]])

FONT_SIZE = 9

# Matplotlib keeps its settings in one place for the whole process, so threads take turns to draw.
_DRAWING = threading.RLock()
_STYLE: dict[str, Any] = {
    # Names come from users, and a pair of dollar signs in one is not a formula.
    "text.parse_math": False,
    "text.color": INK,
    "font.size": FONT_SIZE,
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "svg.fonttype": "none",
    "svg.hashsalt": "sequela",
    "axes.prop_cycle": cycler(color=PALETTE),
    "axes.edgecolor": "#aab4be",
    "axes.labelcolor": MUTED,
    "axes.titlesize": 10,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.grid": True,
    "grid.color": "#edf0f3",
    "xtick.color": "#aab4be",
    "ytick.color": "#aab4be",
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "legend.frameon": False,
    "lines.linewidth": 1.7,
    "lines.markersize": 4,
}


@dataclass
class Chart:
    """A figure being drawn. `image` exists once its `with` block has ended."""

    figure: Figure
    axes: list[Axes]
    image: Image = field(init=False)

    @property
    def ax(self) -> Axes:
        return self.axes[0]


@contextmanager
def chart(
    description: str, *, size: tuple[float, float] = (5.0, 3.6), rows: int = 1, columns: int = 1, **grid: Any
) -> Iterator[Chart]:
    """A figure of `size` inches (the page is 10 wide), described for readers who cannot see it.

    Other keywords go to `Figure.subplots`. Draw many points with `rasterized=True`.
    """
    with _style():
        figure = Figure(figsize=size, layout="constrained")
        drawn = Chart(figure, list(figure.subplots(rows, columns, squeeze=False, **grid).flat))
        yield drawn
        drawn.image = _inline(figure, description)


@contextmanager
def _style() -> Iterator[None]:
    """The reports' style, whatever the user's own settings."""
    with _DRAWING, matplotlib.style.context(_STYLE, after_reset=True), warnings.catch_warnings():
        # The browser draws the text, with its own fonts.
        warnings.filterwarnings("ignore", message="Glyph .* missing from")
        yield


def _inline(figure: Figure, description: str) -> Image:
    for axis in (axis for axes in figure.axes for axis in (axes.xaxis, axes.yaxis)):
        if isinstance(axis.get_major_formatter(), LogFormatter):  # it writes its labels as formulas
            axis.set_major_formatter(StrMethodFormatter("{x:g}"))
            axis.set_minor_formatter(NullFormatter())
    drawing = io.StringIO()
    figure.savefig(drawing, format="svg", dpi=150, metadata={"Date": None, "Creator": None})
    return Image.of_svg(drawing.getvalue(), description)
