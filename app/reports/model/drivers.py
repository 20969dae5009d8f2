"""The section on what drives the risks, in figures about groups of persons."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

from sequela.core.formats import short_name
from sequela.modeling.data.dataset import Dataset, Floats, Integers
from sequela.modeling.evaluation.explanations import leading
from sequela.modeling.evaluation.positives import true_against_false_positives
from sequela.modeling.evaluation.results import Direction
from sequela.reports.kit.charts import chart
from sequela.reports.kit.drawing import MUTED, PALETTE, Image
from sequela.reports.model.card import Card, Section, section
from sequela.reports.model.words import label_title

_TOP = 15
_HOW = {
    "tree": "The figures are mean absolute SHAP values of the stored model, in log-odds, on a sample of the "
    "rows. Where they have 95% intervals, those cover both that sample and the variation between refits.",
    "sampled": "The figures are mean absolute Shapley values of the model's probabilities against a typical "
    "row, from sampled orders, on a sample of the training rows.",
    "explainer": "The figures are mean absolute SHAP values, in log-odds, of boosters that imitate the "
    "model, which is too slow to sample.",
}


def drivers(card: Card) -> Section:
    model, dataset = card.model, card.dataset
    intro = (
        "The predictors that move the risks most, and which way. The longer the bar, the further that "
        "predictor moves a risk on average. These are associations, not causes: changing a predictor need "
        "not change the risk. A direction holds beside all the other predictors, so it can be the reverse "
        "of what the predictor shows alone."
    )
    if dataset.study:
        intro += " Days count from the index date, so negative days are before it."
    # Only what the tables may name is drawn.
    sizes = {name: model.explanations[name].sizes for name in card.evaluation.importance}
    stacked, stability, positives = None, None, {}
    if not card.is_multi_label:
        (ensemble,) = model.ensembles.values()
        positives = true_against_false_positives(ensemble, card.held_out, card.rules)
    elif sizes:
        stacked = _stacked_chart(sizes, dataset, units(card))
        stability = _stability_chart(model.resampling.sizes, dataset) if model.resampling else None
    content = {"stacked": stacked, "stability": stability, "positives": positives, "how": _HOW[_kind(card)]}
    return section(
        card, "What drives the risks", "drivers.html", intro, direction_text=direction_text, **content
    )


def direction_text(direction: Direction) -> str:
    if direction.effect == "mixed":
        return "No single direction"
    if direction.category:
        return f"↑ Highest risk with “{direction.category}”"
    subject = {"flag": "A “yes”", "recorded": "Having a value at all"}.get(direction.of, "A higher value")
    return f"{'↑' if direction.effect == 'raises' else '↓'} {subject} {direction.effect} the risk"


def units(card: Card) -> str:
    return "probability" if _kind(card) == "sampled" else "log-odds"


def _kind(card: Card) -> str:
    return next(iter(card.model.explanations.values())).kind


def _stacked_chart(sizes: Mapping[str, Floats], dataset: Dataset, unit: str) -> Image | None:
    labels, table = list(sizes), np.array(list(sizes.values()))
    if not len(top := leading(table.sum(axis=0), _TOP)):
        return None
    table = table[:, top]
    moved = leading(table.sum(axis=1), len(labels))
    named = moved if len(moved) <= len(PALETTE) else moved[: len(PALETTE) - 1]
    layers = [(short_name(label_title(dataset, labels[label])), table[label]) for label in sorted(named)]
    if len(named) < len(moved):
        layers.append(("Other outcomes", table[moved[len(named) :]].sum(axis=0)))
    with chart("Mean absolute SHAP values, stacked by outcome", size=(10, 1.7 + 0.24 * len(top))) as drawn:
        left = np.zeros(len(top))
        for name, widths in layers:
            drawn.ax.barh(range(len(top)), widths, 0.7, left, label=name)
            left = left + widths
        _name_rows(drawn.ax, dataset, top)
        drawn.ax.set_xlabel(f"How far it moves the risks (mean absolute SHAP value, in {unit})")
        drawn.figure.legend(loc="outside lower center", ncols=3)
    return drawn.image


def _stability_chart(sizes: Mapping[str, Floats], dataset: Dataset) -> Image | None:
    """The first of `sizes` is that of the model without resampling."""
    if not sizes or not len(top := leading(next(iter(sizes.values())), _TOP)):
        return None
    scaled = np.array([of_model[top] / (of_model.max() or 1) for of_model in sizes.values()])
    with chart("The top predictors with and without resampling", size=(10, 1.3 + 0.24 * len(top))) as drawn:
        drawn.ax.hlines(range(len(top)), scaled.min(axis=0), scaled.max(axis=0), color=MUTED, linewidth=0.8)
        for name, shares, marker in zip(sizes, scaled, "os^D", strict=True):
            fill = "full" if marker == "o" else "none"
            drawn.ax.plot(shares, range(len(top)), marker, label=name, markersize=6, fillstyle=fill)
        _name_rows(drawn.ax, dataset, top)
        drawn.ax.set(xlabel="Mean absolute SHAP value, as a share of that model's largest", xlim=(0, 1.03))
        drawn.figure.legend(loc="outside lower center", ncols=4)
    return drawn.image


def _name_rows(ax: Axes, dataset: Dataset, predictors: Integers) -> None:
    names = [short_name(dataset.describe(dataset.features.columns[j])) for j in predictors]
    ax.set_yticks(range(len(names)), names)
    ax.set_ylim(len(names) - 0.4, -0.6)
    ax.grid(axis="y", visible=False)
