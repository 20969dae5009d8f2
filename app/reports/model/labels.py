"""Label statistics and the label-set confusion matrix, as the macros of `labels.html` show them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from sequela.core.formats import number, short_name
from sequela.modeling.multilabel.arrays import Array
from sequela.modeling.multilabel.metrics import set_confusion
from sequela.modeling.multilabel.statistics import LabelStatistics
from sequela.privacy.disclosure import HIDDEN, Disclosure
from sequela.privacy.labels import set_grid, size_bins
from sequela.reports.kit.charts import SEQUENTIAL, chart
from sequela.reports.kit.drawing import INK, Image
from sequela.reports.kit.page import Table
from sequela.reports.model.concurrence import concurrence_chart

_MOST_LABELS = 16
_MOST_SETS = 10
_MEASURES = {
    "cardinality": "Cardinality",
    "density": "Density",
    "mean_ir": "MeanIR",
    "cvir": "CVIR",
    "scumble": "SCUMBLE",
}


@dataclass(frozen=True)
class LabelOverview:
    measures: Table
    labels: Table
    frequencies: Image | None
    sizes: Image | None
    concurrence: dict[str, Image | None]
    hides_measures: bool


def label_overview(
    versions: Mapping[str, LabelStatistics], names: Sequence[str], disclosure: Disclosure
) -> LabelOverview:
    """Describe the labels. The first of `versions` is the data as given; the others follow a resampler."""
    given = next(iter(versions.values()))
    open_labels = [disclosure.allows(count, given.rows - count) for count in given.counts.tolist()]
    # These measures are sums over the labels' counts, from which a small one could be worked out.
    hides = not all(open_labels)
    measures = [
        [
            version,
            disclosure.count(found.rows),
            f"{found.label_sets:,}",
            *(HIDDEN if hides else number(getattr(found, key)) for key in _MEASURES),
        ]
        for version, found in versions.items()
    ]
    labels = [
        [
            name,
            disclosure.part(count, given.rows),
            disclosure.share(count, given.rows),
            *(
                number(found.irlbl[label], 2) if open_labels[label] and open_labels[top] else HIDDEN
                for found in versions.values()
                for top in [int(found.counts.argmax())]
            ),
        ]
        for label, (name, count) in enumerate(zip(names, given.counts.tolist(), strict=True))
    ]
    commonest = np.argsort(-given.counts, kind="stable").tolist()
    drawn = [label for label in commonest if open_labels[label] and given.counts[label]][:_MOST_LABELS]
    ratios = ["IRLbl"] + [f"IRLbl, {version}" for version in list(versions)[1:]]
    return LabelOverview(
        Table(["Data", "Rows", "Label sets", *_MEASURES.values()], measures),
        Table(["Label", "Rows", "Share", *ratios], labels),
        _frequencies(versions, names, drawn) if drawn else None,
        _sizes(versions, disclosure, hides),
        {
            version: concurrence_chart(found, given, names, drawn, disclosure)
            for version, found in versions.items()
            if len(drawn) > 1
        },
        hides,
    )


def confusion_chart(y: Any, flags: Any, names: Sequence[str], disclosure: Disclosure) -> Image | None:
    """True against predicted label sets, for the commonest sets; None if most cells would be hidden."""
    # Fewer sets make larger cells.
    for most in range(_MOST_SETS, 0, -1):
        sets, counts = set_confusion(y, flags, most)
        if grid := set_grid(counts, len(sets), disclosure):
            break
    else:
        return None
    titles = [_set_title(members, names) for members in sets] + ["any other set"] * (len(counts) - len(sets))
    shares = np.array(
        [
            [cell.value / total.value if cell.value and total.value else 0.0 for cell in row]
            for row, total in zip(grid.cells, grid.row_totals, strict=True)
        ]
    )
    with chart("True against predicted label sets", size=(9.5, 1.1 + 0.36 * len(titles))) as drawn:
        ax, places = drawn.ax, range(len(titles))
        ax.pcolormesh(shares, cmap=SEQUENTIAL, vmin=0, vmax=1, edgecolors="white", linewidth=1)
        for (i, j), share in np.ndenumerate(shares):
            ink = "white" if share > 0.6 else INK
            ax.text(j + 0.5, i + 0.5, grid.cells[i][j].text, ha="center", va="center", size=8, color=ink)
        ax.set_xticks([place + 0.5 for place in places], [str(place + 1) for place in places])
        ax.set_yticks([place + 0.5 for place in places], [f"{titles[p]}  ({p + 1})" for p in places])
        ax.set(xlabel="Predicted set, by its number", ylabel="True set")
        ax.invert_yaxis()
        ax.grid(False)
    return drawn.image


def _set_title(members: Array, names: Sequence[str]) -> str:
    held = [names[label] for label in np.flatnonzero(members).tolist()]
    return " + ".join(short_name(name, max(60 // len(held), 9)) for name in held) or "no label"


def _frequencies(versions: Mapping[str, LabelStatistics], names: Sequence[str], drawn: list[int]) -> Image:
    thickness = 0.8 / len(versions)
    with chart("Rows with each label", size=(5.0, max(3.2, 1 + 0.26 * len(drawn)))) as bars:
        for place, (version, found) in enumerate(versions.items()):
            offsets = np.arange(len(drawn)) - 0.4 + (place + 0.5) * thickness
            bars.ax.barh(offsets, found.counts[drawn], thickness, label=version)
        bars.ax.set_yticks(range(len(drawn)), [short_name(names[label], 26) for label in drawn])
        bars.ax.set(xlabel="Rows")
        bars.ax.invert_yaxis()
        bars.ax.grid(axis="y", visible=False)
        if len(versions) > 1:
            bars.figure.legend(loc="outside lower center", ncols=2)
    return bars.image


def _sizes(versions: Mapping[str, LabelStatistics], disclosure: Disclosure, hides: bool) -> Image | None:
    given = next(iter(versions.values())).rows_by_size
    starts = size_bins(given.tolist(), hides, disclosure)
    if len(starts) < 2:
        return None
    starts[0] = min(int(found.rows_by_size.nonzero()[0][0]) for found in versions.values())
    ends = [*starts[1:], None]
    titles = [
        f"{start}+" if end is None else str(start) if end == start + 1 else f"{start}-{end - 1}"
        for start, end in zip(starts, ends, strict=True)
    ]
    width = 0.8 / len(versions)
    with chart("Rows by their number of labels", size=(5.0, 3.2)) as bars:
        for place, (version, found) in enumerate(versions.items()):
            heights = [found.rows_by_size[start:end].sum() for start, end in zip(starts, ends, strict=True)]
            bars.ax.bar(np.arange(len(starts)) - 0.4 + (place + 0.5) * width, heights, width, label=version)
        bars.ax.set_xticks(range(len(starts)), titles)
        bars.ax.set(xlabel="Labels in the row", ylabel="Rows")
        bars.ax.grid(axis="x", visible=False)
    return bars.image
