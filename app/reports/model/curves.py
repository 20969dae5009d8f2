"""Draws ROC, calibration and decision curves, and the share of cases by age."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import MaxNLocator

from sequela.core.formats import short_name
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.evaluation.curves import Bins, Curves
from sequela.modeling.evaluation.results import Performance
from sequela.privacy.disclosure import OLDEST_AGE
from sequela.reports.kit.charts import chart
from sequela.reports.kit.drawing import INK, MUTED, PALETTE, Image
from sequela.reports.model.words import comparator_name, label_title, together

_MOST_LABELS_DRAWN = 24
_COMPARATOR_COLOURS = {"logistic": PALETTE[4], "age_only": PALETTE[6]}


def performance_curves(results: Performance, dataset: Dataset) -> list[Image]:
    """For one label a line per stratum; for a multi-label model a line per label, a few to a chart."""
    drawable = {label: result.curves for label, result in results.labels.items() if result.curves}
    if results.sets is None:
        return [_of_one_label(curves, dataset) for curves in drawable.values()]
    # Labels that are about as common share a chart, and so a scale.
    commonest = sorted(drawable, key=lambda label: -drawable[label].overall.prevalence)[:_MOST_LABELS_DRAWN]
    lines = [(label_title(dataset, label), drawable[label].overall) for label in commonest]
    charts = math.ceil(len(lines) / len(PALETTE))
    return [
        _of_labels(lines[i * len(lines) // charts : (i + 1) * len(lines) // charts]) for i in range(charts)
    ]


def cases_by_age(curves: Curves | None, dataset: Dataset) -> Image | None:
    if curves is None or sum(len(bins.means) for bins in curves.by_age) < 2:
        return None
    ages = np.concatenate([bins.means for bins in curves.by_age])
    shares = np.concatenate([bins.rates for bins in curves.by_age])
    is_by_age = dataset.strata is not None and dataset.strata.column.strip().lower() == "age"
    with chart("The share of cases by age", size=(10, 2.4)) as drawn:
        drawn.ax.plot(ages, shares, marker="o")
        for cut in dataset.strata.cuts if dataset.strata and is_by_age else ():
            drawn.ax.axvline(cut, color=MUTED, linewidth=0.8, linestyle=":")
        drawn.ax.set(
            xlabel="Age", ylabel="Had the outcome", xlim=(0, OLDEST_AGE), ylim=(0, shares.max() * 1.15)
        )
        _in_percent(drawn.ax.yaxis)
    return drawn.image


def _of_one_label(curves: Curves, dataset: Dataset) -> Image:
    with chart("ROC, calibration and decision curves", size=(10, 3.6), columns=3) as drawn:
        roc, calibration, decision = drawn.axes
        _draw_line(roc, calibration, curves.overall, "All", INK)
        for place, (names, bins) in enumerate(curves.strata.items()):
            _draw_line(roc, calibration, bins, together(names), PALETTE[place % len(PALETTE)])
        _finish(roc, calibration)
        roc.legend(loc="lower right")
        _draw_decisions(decision, curves, dataset)
    return drawn.image


def _of_labels(lines: list[tuple[str, Bins]]) -> Image:
    with chart("ROC and calibration curves by outcome", size=(10, 3.4), columns=2) as drawn:
        roc, calibration = drawn.axes
        for (name, bins), colour in zip(lines, PALETTE, strict=False):
            _draw_line(roc, calibration, bins, short_name(name, 40), colour)
        _finish(roc, calibration)
        # Given explicitly, since Matplotlib would pass over a name that starts with an underscore.
        names = [str(line.get_label()) for line in roc.lines[: len(lines)]]
        drawn.figure.legend(roc.lines[: len(lines)], names, loc="outside right center")
    return drawn.image


def _draw_line(roc: Axes, calibration: Axes, bins: Bins, name: str, colour: str) -> None:
    roc.plot(*bins.roc(), color=colour, label=name, linewidth=1.3)
    calibration.plot(bins.means, bins.rates, color=colour, marker="o", markersize=3, linewidth=1)


def _finish(roc: Axes, calibration: Axes) -> None:
    limit = min(max(calibration.get_xlim()[1], calibration.get_ylim()[1]) * 1.05, 1)
    for ax, end in ((roc, 1), (calibration, limit)):
        ax.plot([0, end], [0, end], color=MUTED, linewidth=0.8, linestyle=":")
        ax.set(xlim=(0, end), ylim=(0, end))
        _in_percent(ax.xaxis, ax.yaxis)
    roc.set(title="ROC", xlabel="Non-cases flagged (1 - specificity)", ylabel="Cases flagged (sensitivity)")
    calibration.set(title="Calibration", xlabel="Predicted risk", ylabel="Observed share of cases")


def _draw_decisions(ax: Axes, curves: Curves, dataset: Dataset) -> None:
    lines = [("This model", curves.overall, INK)]
    for name, bins in curves.comparators.items():
        lines.append((comparator_name(name, dataset), bins, _COMPARATOR_COLOURS[name]))
    for name, bins, colour in lines:
        ax.plot(*bins.net_benefit(), color=colour, label=name, linewidth=1.1, marker="o", markersize=2.5)
    share, end = curves.overall.prevalence, min(float(curves.overall.starts[-1]), 0.9)
    cuts = np.linspace(0, end, 50)
    of_flagging_all = share - (1 - share) * cuts / (1 - cuts)
    ax.plot(cuts, of_flagging_all, color=MUTED, linestyle="--", linewidth=1, label="Flag everyone")
    ax.axhline(0, color=MUTED, linewidth=0.8, linestyle=":", label="Flag nobody")
    ax.set(title="Decision curve", xlabel="Risk at which one would act", ylabel="Net benefit")
    ax.set(xlim=(0, end), ylim=(-share * 0.1, share * 1.05))
    _in_percent(ax.xaxis)
    ax.legend(loc="upper right")


def _in_percent(*axes: Axis) -> None:
    for axis in axes:
        axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axis.set_major_formatter(lambda share, _: f"{100 * share:.3g}%")
