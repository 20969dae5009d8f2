"""The feature profile in a report, and its t-SNE map, which shows individuals."""

from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from sequela.core.formats import short_name
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.experiments.profile import Profile
from sequela.privacy.disclosure import Disclosure
from sequela.privacy.experiments import allows_profile
from sequela.reports.kit.charts import chart
from sequela.reports.kit.drawing import PALETTE, Image
from sequela.reports.kit.page import write_page
from sequela.reports.model.words import label_title

_MOST_DRAWN = 15
_MOST_LISTED = 40
_MOST_CHARTS = 4
_MOST_MAPS = 12
_MEASURES = ("information_gain", "pearson", "spearman", "mean_abs_shap")


@dataclass(frozen=True)
class ProfileSection:
    label: str
    chart: Image | None
    rows: list[list[Any]]
    hidden: int


def profile_sections(profile: Profile, data: Dataset, disclosure: Disclosure) -> list[ProfileSection]:
    """For each label with something to show, its predictors from the most informative down."""
    sections: list[ProfileSection] = []
    for (label,), table in profile.table.group_by("label", maintain_order=True):
        is_open = allows_profile(disclosure, table["smallest_group"].to_numpy())
        shown, hidden = table.filter(is_open).drop_nulls("pearson"), int((~is_open).sum())
        if shown.is_empty():
            continue
        beyond_chance = (pl.col("information_gain") - pl.col("gain_by_chance")).clip(0)
        shown = shown.with_columns(information_gain=beyond_chance)
        shown = shown.sort("information_gain", descending=True, maintain_order=True).head(_MOST_LISTED)
        names = [
            data.describe(predictor) + (f" = {category}" if category else "")
            for predictor, category in shown.select("predictor", "category").rows()
        ]
        image = _chart(shown.head(_MOST_DRAWN), names[:_MOST_DRAWN]) if len(sections) < _MOST_CHARTS else None
        rows = [[name, *values] for name, values in zip(names, shown.select(_MEASURES).rows(), strict=True)]
        sections.append(ProfileSection(label_title(data, str(label)), image, rows, hidden))
    return sections


def _chart(table: pl.DataFrame, names: list[str]) -> Image:
    places = np.arange(len(names))
    size = (9.5, 1.3 + 0.25 * len(names))
    with chart("How each predictor relates to the label", size=size, columns=3, sharey=True) as drawn:
        gain, correlation, shap = drawn.axes
        gain.barh(places, table["information_gain"], 0.6)
        correlation.barh(places - 0.18, table["pearson"], 0.36, label="Pearson")
        correlation.barh(places + 0.18, table["spearman"], 0.36, label="Spearman", color=PALETTE[5])
        shap.barh(places, table["mean_abs_shap"], 0.6)
        for ax, title in zip(
            drawn.axes,
            ["Information gain\nbeyond chance (bits)", "Correlation", "Use by a model\n(mean absolute SHAP)"],
            strict=True,
        ):
            ax.set_title(title)
            ax.grid(axis="y", visible=False)
            ax.locator_params(axis="x", nbins=3)
        gain.set_yticks(places, [short_name(name) for name in names])
        gain.set_ylim(len(names) - 0.5, -0.5)
        drawn.figure.legend(loc="outside lower right", ncols=2)
    return drawn.image


def write_map(path: Path, profile: Profile, data: Dataset) -> bool:
    """Write the map's page, unless too few rows differ to draw it."""
    if not len(profile.points):
        return False
    labels = list(profile.point_labels)[:_MOST_MAPS]
    columns = min(len(labels), 3)
    rows = ceil(len(labels) / columns)
    size = (7.0, 5.5) if len(labels) == 1 else (9.5, 0.4 + 9.0 / columns * rows)
    with chart("A t-SNE map of a sample of rows", size=size, rows=rows, columns=columns) as drawn:
        for ax, label in zip(drawn.axes, labels, strict=False):
            case = profile.point_labels[label]
            for name, chosen, colour in (("no", ~case, "#b9c4ce"), ("yes", case, PALETTE[1])):
                ax.scatter(
                    profile.points[chosen, 0],
                    profile.points[chosen, 1],
                    s=14,
                    color=colour,
                    linewidths=0,
                    label=name,
                    rasterized=True,
                )
            ax.set_title(short_name(data.describe(label), 40))
        for ax in drawn.axes:
            ax.axis("off")
        drawn.figure.legend(*drawn.ax.get_legend_handles_labels(), loc="outside lower center", ncols=2)
    write_page(path, "tsne.html", private=True, image=drawn.image, points=len(profile.points))
    return True
