"""The report of `backtest`. Every count in it is rounded, since months add up to training sets."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from sequela.core.formats import MISSING, interval, number, percent
from sequela.modeling.data.dataset import Dataset, Floats
from sequela.modeling.experiments.backtest import EXPLAINED_ROWS, Month
from sequela.modeling.experiments.months import MONTH, Calendar
from sequela.modeling.proportions import UNDEFINED
from sequela.modeling.stratified.calibration import ThresholdRule
from sequela.options.backtest import PLAIN, BacktestCommand
from sequela.privacy.disclosure import HIDDEN, Disclosure
from sequela.privacy.experiments import MonthRules
from sequela.reports.experiments.month_charts import heat_map, month_ticks
from sequela.reports.experiments.run_notes import run_notes
from sequela.reports.kit.charts import chart
from sequela.reports.kit.drawing import MUTED, PALETTE, Image
from sequela.reports.kit.page import write_page
from sequela.reports.model.participants import kept_and_left_out
from sequela.reports.model.words import counted, label_title, unit_of

Strategies = Mapping[str, Sequence[Month]]

_COLUMNS = ("accuracy", "precision", "recall", "brier", "calibration_slope", "calibration_intercept")
_MOST_PREDICTORS = 20
_NOTES = {
    "few persons": "only a few persons",
    "no labels known yet": "no outcome was known yet, so there was nothing to train on",
    "one class in training": "only cases, or only non-cases, to train on",
    "one class in the test month": "only cases, or only non-cases, to test on",
}


def write_backtest_report(
    folder: Path,
    data: Dataset,
    calendar: Calendar,
    months: Sequence[Month],
    blanks: pl.DataFrame,
    options: BacktestCommand,
) -> None:
    strategies: dict[str, list[Month]] = {}
    for month in months:
        strategies.setdefault(month.strategy, []).append(month)
    disclosure = Disclosure(options.min_cell)
    figures = _Figures(strategies, disclosure)
    write_page(
        folder / "report.html",
        "backtest.html",
        disclosure=disclosure,
        data=data,
        label=label_title(data, data.labels.columns[0]),
        rows=counted(disclosure.about(len(data)), unit_of(data)),
        unit=unit_of(data),
        strategies=list(strategies),
        months=figures.names,
        means=figures.means(),
        discrimination=figures.discrimination(),
        calibration=figures.calibration(),
        shap=figures.shap(data),
        explained=EXPLAINED_ROWS,
        has_blanks=blanks["blank"].sum() > 0,
        blanks=_blanks(blanks, data, disclosure),
        tables={
            strategy: [figures.row(month) for month in tested] for strategy, tested in strategies.items()
        },
        remarks={strategy: figures.remarks(strategy) for strategy in strategies},
        resampled=options.resample != "none",
        recipe=options.chosen_recipe,
        left_out=kept_and_left_out(data, disclosure),
        notes=_settings(options, calendar) + run_notes(options.source, data, options.seed),
    )


def _settings(options: BacktestCommand, calendar: Calendar) -> list[tuple[str, str]]:
    is_plain = options.chosen_recipe == PLAIN
    model = "XGBoost at its default settings" if is_plain else f"the {options.chosen_recipe} recipe of train"
    if options.threshold is not None:
        flagged = f"by {ThresholdRule.parse(options.threshold)}"
    else:
        flagged = "by a fixed risk of 0.5" if is_plain else "by the recipe's own thresholds"
    return [
        ("Model", model),
        ("Resampling", options.resample),
        ("Flagged", flagged),
        ("An outcome is known", calendar.when_known),
    ]


class _Figures:
    """What may be drawn or written of each month."""

    def __init__(self, strategies: Strategies, disclosure: Disclosure) -> None:
        self.strategies, self.disclosure = strategies, disclosure
        self.first = next(iter(strategies))
        self.names = [month.month for month in strategies[self.first]]

    def rules(self, month: Month) -> MonthRules:
        return MonthRules(self.disclosure, month.train_classes, month.test_classes, month.confusion)

    def series(self, strategy: str, metric: str) -> Floats:
        """The value, low and high end for each month; NaN where it is undefined or hidden."""
        points = [
            month.metrics[metric] if self.rules(month).allows(metric) else UNDEFINED
            for month in self.strategies[strategy]
        ]
        # A drawing holds its points to many digits, from which a month's exact size would follow.
        return np.array(points).T.round(3)

    def means(self) -> dict[str, Any] | None:
        """Each strategy's mean AUROC, over the months in which all of them have one."""
        areas = np.array([self.series(strategy, "auroc")[0] for strategy in self.strategies])
        shared = np.flatnonzero(~np.isnan(areas).any(axis=0))
        if not len(shared):
            return None
        rows = [
            {
                "strategy": strategy,
                "mean": float(area.mean()),
                "worst": (float(area.min()), self.names[shared[area.argmin()]]),
                "best": (float(area.max()), self.names[shared[area.argmax()]]),
            }
            for strategy, area in zip(self.strategies, areas[:, shared], strict=True)
        ]
        return {"months": len(shared), "strategies": sorted(rows, key=lambda row: -row["mean"])}

    def discrimination(self) -> Image | None:
        titles = {
            "auroc": "AUROC",
            "accuracy": "Accuracy",
            "precision": "Precision (PPV)",
            "recall": "Sensitivity",
        }
        references = {"auroc": 0.5, "accuracy": self.series(self.first, "null_accuracy")[0]}
        return self._panels("Discrimination by month", titles, references, "with no model")

    def calibration(self) -> Image | None:
        titles = {
            "mean_risk": "Mean predicted risk, against the share of cases",
            "brier": "Brier score",
            "calibration_slope": "Calibration slope",
            "calibration_intercept": "Calibration intercept",
        }
        observed = self.series(self.first, "prevalence")[0]
        references = {"mean_risk": observed, "calibration_slope": 1.0, "calibration_intercept": 0.0}
        return self._panels("Calibration by month", titles, references, "perfect calibration")

    def _panels(
        self, about: str, titles: dict[str, str], references: dict[str, Any], reference: str
    ) -> Image | None:
        lines = {(s, metric): self.series(s, metric) for s in self.strategies for metric in titles}
        if all(np.isnan(line[0]).all() for line in lines.values()):
            return None
        places = np.arange(len(self.names))
        with chart(about, size=(9.5, 5.8), rows=2, columns=2, sharex=True) as drawn:
            for ax, (metric, title) in zip(drawn.axes, titles.items(), strict=True):
                for strategy, colour in zip(self.strategies, PALETTE, strict=False):
                    value, low, high = lines[strategy, metric]
                    ax.plot(places, value, "o-", color=colour, label=strategy, markersize=3)
                    ax.fill_between(places, low, high, color=colour, alpha=0.15, linewidth=0)
                if metric in references:
                    level = np.broadcast_to(references[metric], places.shape)
                    ax.plot(places, level, "--", color=MUTED, linewidth=1.1, label=reference)
                ax.set_title(title)
                month_ticks(ax, self.names)
            drawn.figure.legend(*drawn.ax.get_legend_handles_labels(), loc="outside upper center", ncols=3)
        return drawn.image

    def shap(self, data: Dataset) -> dict[str, Image | None]:
        """A heat map for each strategy, with the same predictors in the same order."""
        shown = {}
        for strategy, months in enumerate(self.strategies.values()):
            for place, month in enumerate(months):
                if month.drivers and self.rules(month).allows("shap"):
                    shown[strategy, place] = month.drivers.importance
        # Each month has covariates of its own.
        predictors = list(dict.fromkeys(name for importance in shown.values() for name in importance))
        sizes = np.full((len(self.strategies), len(predictors), len(self.names)), np.nan)
        for (strategy, place), importance in shown.items():
            sizes[strategy, :, place] = [importance.get(name, 0.0) for name in predictors]
        top = np.argsort(-np.nansum(sizes, axis=(0, 2)), kind="stable")[:_MOST_PREDICTORS]
        names = [data.describe(predictors[j]) for j in top]
        return {
            strategy: None
            if np.isnan(values).all()
            else heat_map(f"SHAP by month, {strategy}", values, names, self.names, "Mean absolute SHAP value")
            for strategy, values in zip(self.strategies, sizes[:, top], strict=True)
        }

    def row(self, month: Month) -> list[Any]:
        def cell(metric: str) -> Any:
            found = month.metrics[metric]
            if not np.isnan(found.value) and not self.rules(month).allows(metric):
                return HIDDEN
            if metric == "prevalence":
                return percent(found.value)
            return (
                interval(*found, 2)
                if metric == "auroc"
                else number(found.value, 3 if metric == "brier" else 2)
            )

        return [
            month.month,
            month.trained_on[1] if month.trained_on else MISSING,
            *self.rules(month).sizes(month.n_train, month.n_test),
            *map(cell, ("prevalence", "auroc", *_COLUMNS)),
        ]

    def remarks(self, strategy: str) -> dict[str, list[str]]:
        """The months that are empty or have one class, by what they lack."""
        found: dict[str, list[str]] = {}
        for month in self.strategies[strategy]:
            is_tiny = month.n_train and month.n_test and not self.rules(month).allows_note
            if note := "few persons" if is_tiny else month.note:
                found.setdefault(_NOTES.get(note, note), []).append(month.month)
        return found


def _blanks(blanks: pl.DataFrame, data: Dataset, disclosure: Disclosure) -> Image | None:
    span = blanks["month"].to_numpy().astype("datetime64[M]")
    months = np.arange(span.min(), span.max() + MONTH, MONTH)
    shares: dict[str, Floats] = {}
    for place, row in zip((span - span.min()).astype(int), blanks.iter_rows(named=True), strict=True):
        if disclosure.allows(row["persons_blank"], row["persons_known"]):
            shares.setdefault(row["predictor"], np.full(len(months), np.nan))[place] = (
                row["blank"] / row["rows"]
            )
    some = sorted(
        (name for name in shares if np.nansum(shares[name])), key=lambda name: -np.nansum(shares[name])
    )
    if not (some := some[:_MOST_PREDICTORS]):
        return None
    values, names = np.array([shares[name] for name in some]), list(map(data.describe, some))
    return heat_map("Blank values by month", values, names, list(map(str, months)), "Blank", is_share=True)
