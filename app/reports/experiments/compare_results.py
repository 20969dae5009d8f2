"""A comparison's results as tables and a chart."""

from typing import Any

from sequela.core.formats import interval, number, short_name
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.experiments.candidates import NONE
from sequela.modeling.experiments.compare import Comparison, Result
from sequela.modeling.multilabel.metrics import METRICS as LABEL_METRICS
from sequela.privacy.disclosure import HIDDEN, Disclosure
from sequela.privacy.experiments import ComparisonRules
from sequela.reports.kit.charts import chart
from sequela.reports.kit.drawing import MUTED, PALETTE, Image
from sequela.reports.method_names import full_name

_TITLES = LABEL_METRICS | {
    "auroc": "AUROC",
    "auprc": "AUPRC",
    "brier": "Brier score",
    "weighted_f1": "Weighted F1",
    "precision": "Precision (PPV)",
    "recall": "Sensitivity",
    "flag_rate": "Share flagged",
}
_MAIN = (
    *("auprc", "brier", "accuracy", "precision", "recall", "f1"),
    *("jaccard", "exact_match", "hamming_score", "micro_f1", "macro_f1"),
)
_STEPS = {"method": "Method", "resample": "Resampling", "select": "Choice of predictors"}
_MOST_DRAWN = 30


class ResultTables:
    """The results as text, without the figures from which a small count would follow."""

    def __init__(self, data: Dataset, comparison: Comparison, disclosure: Disclosure) -> None:
        self.comparison, self.ranked = comparison, comparison.ranked
        self.steps = ["method"] + [
            step for step in ("resample", "select") if any(getattr(r, step) != NONE for r in self.ranked)
        ]
        self.metrics = list(comparison.null.draws)
        self.main = [metric for metric in _MAIN if metric in self.metrics][:6]
        self.baselines = [place for place, result in enumerate(self.ranked) if result.is_baseline]
        rules = ComparisonRules(disclosure, comparison.y, data.persons)
        self.shows_ranking = rules.shows_ranking
        self._open = {id(result): rules.for_candidate(result.decisions) for result in self.ranked}
        self.hides_some = not all(figures.flags for figures in self._open.values())

    def name(self, result: Result) -> str:
        return " + ".join(step for step in self._steps(result) if step != NONE)

    def headers(self, *more: str) -> list[str]:
        return [*(_STEPS[step] for step in self.steps), *more]

    def overview(self) -> tuple[list[str], list[list[Any]]]:
        lead = self.comparison.lead_metric
        rows = [
            [
                *self._steps(result),
                self._cell(result, lead),
                *(self._cell(result, metric, brief=True) for metric in self.main),
                number(result.fit_seconds, 2),
            ]
            for result in self.ranked
        ]
        return self.headers(*map(metric_title, [lead, *self.main]), "Seconds to train"), rows

    def by_metric(self) -> list[tuple[str, list[list[Any]]]]:
        """For each metric, the lead one first: its intervals, and the paired differences."""
        references = (None, self.comparison.null, self.comparison.best)
        return [
            (
                metric_title(metric),
                [
                    [*self._steps(result), *(self._cell(result, metric, other) for other in references)]
                    for result in self.ranked
                ],
            )
            for metric in dict.fromkeys([self.comparison.lead_metric, *self.metrics])
        ]

    def chart(self) -> Image:
        drawn = [r for place, r in enumerate(self.ranked) if place < _MOST_DRAWN or r.is_baseline]
        lead = self.comparison.lead_metric
        size = (9.5, 0.9 + 0.26 * len(drawn))
        with chart(
            "Each candidate's result and fit time", size=size, columns=2, sharey=True, width_ratios=[3, 1]
        ) as figure:
            results, times = figure.axes
            for place, result in enumerate(drawn):
                value, low, high = result.estimate(lead)
                colour = MUTED if result.is_baseline else PALETTE[0]
                results.plot([low, high], [place, place], color=colour, alpha=0.5)
                results.plot(value, place, "o", color=colour, markersize=5)
                times.barh(place, result.fit_seconds, 0.5, color=PALETTE[5])
            results.axvline(0.5, color=MUTED, linestyle=":", linewidth=1)
            results.set_yticks(range(len(drawn)), [short_name(self.name(result), 50) for result in drawn])
            results.set(xlabel=f"{metric_title(lead)}, with its 95% interval", ylim=(len(drawn) - 0.5, -0.5))
            times.locator_params(axis="x", nbins=3)
            times.set(xlabel="Seconds to train")
        return figure.image

    def _steps(self, result: Result) -> list[str]:
        method = full_name(result.method)
        return [method[0].upper() + method[1:], *(getattr(result, step) for step in self.steps[1:])]

    def _cell(self, result: Result, metric: str, minus: Result | None = None, *, brief: bool = False) -> Any:
        if minus is result:
            return ""
        if not all(self._open[id(one)].allows(metric) for one in (result, minus or result)):
            return HIDDEN
        found = result.estimate(metric, minus)
        return number(found.value) if brief else interval(*found)


def metric_title(metric: str) -> str:
    return _TITLES.get(metric, metric.replace("_", " ").capitalize())
