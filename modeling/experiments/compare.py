"""Repeated cross-validation of many candidates on the same folds, with paired intervals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import polars as pl
from joblib import cpu_count
from numpy.typing import NDArray

from sequela.core import formats
from sequela.core.errors import InputError
from sequela.core.progress import log
from sequela.modeling.classifiers import check_rows
from sequela.modeling.data.dataset import Dataset, Floats, Integers
from sequela.modeling.evaluation.folds import Fold, flattened, out_of_fold, run_folds
from sequela.modeling.experiments.candidates import NONE, NULL, Candidate, Step
from sequela.modeling.experiments.class_metrics import class_bootstrap
from sequela.modeling.experiments.fold_models import Columns, FoldModel, StratumColumn, make_learner
from sequela.modeling.metrics import Estimate, interval, mean_draws
from sequela.modeling.multilabel.methods import check_request
from sequela.modeling.multilabel.metrics import label_bootstrap
from sequela.modeling.splits import Split, balanced_folds

MAX_FITS = 50_000
# Forests on small tables hold the GIL, so past this many fits processes repay their start.
_FITS_WORTH_PROCESSES = 40


@dataclass(frozen=True)
class Design:
    folds: int = 5
    repeats: int = 1
    seed: int = 0
    decode: str | None = None
    threads: int | None = None
    min_cell: int = 1
    """The persons that a covariate needs in a training fold."""


@dataclass(frozen=True)
class Result:
    """One candidate. `draws` holds each metric's value and resampled values, averaged over the repeats."""

    method: str
    resample: str
    select: str
    is_baseline: bool
    draws: dict[str, Floats]
    fit_seconds: float
    decisions: NDArray[Any]
    """Each repeat's held-out decisions, in the order of the rows."""
    chosen_bases: list[str]
    """With a searched base learner, the winner in each training fold."""

    def estimate(self, metric: str, minus: "Result | None" = None) -> Estimate:
        draws = self.draws[metric]
        return interval(draws - minus.draws[metric] if minus else draws)


@dataclass(frozen=True)
class Selection:
    """What a selector left in each fold. `shares` is None for a projection, which keeps no predictor."""

    select: str
    widths: list[int]
    shares: dict[str, float] | None


@dataclass(frozen=True)
class Comparison:
    """`results` starts with the null model. `y` is a vector of classes or a 0/1 matrix."""

    results: list[Result]
    selections: list[Selection]
    y: NDArray[Any]
    design: Design

    @property
    def lead_metric(self) -> str:
        return "auroc" if self.y.ndim == 1 else "macro_auroc"

    @property
    def null(self) -> Result:
        return self.results[0]

    @property
    def ranked(self) -> list[Result]:
        return sorted(self.results, key=lambda result: -np.nan_to_num(result.draws[self.lead_metric][0]))

    @property
    def best(self) -> Result:
        return next(result for result in self.ranked if not result.is_baseline)

    def table(self, minus: Result | None = None) -> pl.DataFrame:
        """A row per candidate and metric: its value, or its paired difference from another candidate."""
        rows = [
            (r.method, r.resample, r.select, metric, *r.estimate(metric, minus), r.fit_seconds)
            for r in self.results
            for metric in r.draws
        ]
        columns = ["method", "resample", "select", "metric", "value", "low", "high", "fit_seconds"]
        return pl.DataFrame(rows, columns, orient="row").fill_nan(None)

    def differences(self) -> pl.DataFrame:
        """Every candidate's paired differences from the null model, and from the best candidate."""
        tables = [
            self.table(minus=other).drop("fit_seconds").insert_column(3, pl.lit(name).alias("minus"))
            for name, other in {"null": self.null, "best": self.best}.items()
        ]
        return pl.concat(tables)

    def summary(self) -> pl.DataFrame:
        """A row per candidate with its main metrics, from the best down."""
        others = ["auprc", "accuracy"] if self.y.ndim == 1 else ["jaccard", "exact_match", "hamming_score"]
        rows = []
        for result in self.ranked:
            row: dict[str, Any] = {
                "method": result.method,
                "resample": result.resample,
                "select": result.select,
            }
            row[self.lead_metric] = formats.interval(*result.estimate(self.lead_metric))
            row |= {metric: result.estimate(metric).value for metric in others}
            rows.append(row | {"fit_seconds": result.fit_seconds})
        return pl.DataFrame(rows)


def run_comparison(data: Dataset, candidates: Sequence[Candidate], design: Design) -> Comparison:
    """Score the candidates and the baselines on the same folds of a `complete` dataset."""
    y = data.y() if data.labels.width == 1 else data.labels.to_numpy()
    _check_request(candidates, y, design)
    splits = balanced_folds(y, design.folds, persons=data.persons, repeats=design.repeats, seed=design.seed)
    loop = partial(run_folds, X=data.features, y=y, persons=data.persons, threads=design.threads)

    # Each selector is fitted once in each training fold, and then serves every method.
    selectors = {
        candidate.select: partial(Columns, candidate.select, design.seed, design.min_cell)
        for candidate in candidates
    }
    if chosen := [str(select) for select in selectors if select.name != NONE]:
        log.info(f"Fitting {', '.join(chosen)} in {len(splits)} training folds", extra={"stage": "select"})
    training_only = [Split(split.train, split.test[:0]) for split in splits]
    selected = loop(selectors, splits=training_only, keep_models=True, stage="select")

    classes = max(int(y.max()) + 1, 2) if y.ndim == 1 else 0
    model = partial(FoldModel, classes=classes, seed=design.seed, decode=design.decode)
    baselines = {name: partial(model, *parts) for name, parts in _baselines(data).items()}
    models = {
        candidate: [partial(model, candidate, fold.model) for fold in selected[candidate.select]]
        for candidate in candidates
    }
    log.info(f"Fitting each candidate in {len(splits)} folds", extra={"stage": "fit"})
    processes = len(models) * len(splits) * data.labels.width >= _FITS_WORTH_PROCESSES
    fitted = loop(baselines | models, splits=splits, processes=processes, inspect=_chosen_base, stage="fit")

    log.info("Resampling persons for the intervals", extra={"stage": "intervals"})
    results = []
    for candidate in list(fitted):
        # Popped, so that each candidate's risks are let go once they are scored.
        selection = None if candidate in baselines else selected[candidate.select]
        results.append(_result(candidate, fitted.pop(candidate), selection, y, data.persons, design))
    selections = [_selection(step, folds) for step, folds in selected.items() if step.name != NONE]
    return Comparison(results, selections, y, design)


def _baselines(data: Dataset) -> dict[Candidate, tuple[Candidate, StratumColumn | None]]:
    """Each baseline by the name that it is shown under: what is fitted, and on which columns."""
    null = Candidate(Step(NULL))
    baselines: dict[Candidate, tuple[Candidate, StratumColumn | None]] = {null: (null, None)}
    if data.strata:
        rates = Step("tree") if data.labels.width == 1 else Step("br", base=Step("tree"))
        name = Candidate(Step(f"{data.strata.column}-only"))
        baselines[name] = (Candidate(rates), StratumColumn(data.strata))
    return baselines


def _check_request(candidates: Sequence[Candidate], y: NDArray[Any], design: Design) -> None:
    """Refuse what cannot be learned or would not finish, before anything is fitted."""
    if not len(y):
        raise InputError("No row has all of its labels known. Compare fewer labels at a time.")
    if (y == y[0]).all():
        raise InputError("Every row has the same labels, so there is nothing to compare. Check --label.")
    if (fits := len(candidates) * design.folds * design.repeats) > MAX_FITS:
        raise InputError(f"That is {fits:,} fits, and the limit is {MAX_FITS:,}. Ask for fewer.")
    if design.decode and y.ndim == 1:
        raise InputError("--decode is for several labels. Leave it out, or add a --label.")
    for method in dict.fromkeys(candidate.method for candidate in candidates):
        check_rows((method.base or method).name, len(y) - len(y) // design.folds)
        if y.ndim == 2:
            learner = make_learner(method, design.seed, design.decode, several_labels=True)
            check_request(learner, y, at_once=min(design.threads or cpu_count(), fits))
            if design.decode and "decode" in dict(method.settings):
                raise InputError(f"--param {method.name}.decode takes the place of --decode. Leave one out.")
            if "threshold" in dict(method.settings) and learner.decode != "threshold":
                raise InputError(f"--param {method.name}.threshold needs --decode threshold.")


def _chosen_base(model: FoldModel, X: pl.DataFrame, split: Split) -> str | None:
    return getattr(model.learner_, "chosen_", None)


def _result(
    candidate: Candidate,
    folds: Sequence[Fold],
    selection: Sequence[Fold] | None,
    y: NDArray[Any],
    persons: Integers,
    design: Design,
) -> Result:
    """Score one candidate's folds. `selection` holds the fits of its selector; a baseline has none."""
    keeps_nothing = selection is not None and not any(getattr(fold.model, "width_", 0) for fold in selection)
    measure = label_bootstrap if y.ndim == 2 else class_bootstrap
    repeats, decisions = [], []
    for start in range(0, len(folds), design.folds):
        _, risks, decided = out_of_fold(folds[start : start + design.folds])
        if candidate.method.name == NULL or keeps_nothing:
            risks = flattened(risks)
        repeats.append(measure(y, decided, risks, persons=persons, seed=design.seed))
        decisions.append(decided.astype(y.dtype))
    return Result(
        method=str(candidate.method),
        resample=str(candidate.resample),
        select=str(candidate.select),
        is_baseline=selection is None,
        draws={metric: mean_draws([repeat[metric] for repeat in repeats]) for metric in repeats[0]},
        fit_seconds=sum(fold.fit_seconds for fold in [*folds, *(selection or ())]) / len(folds),
        decisions=np.stack(decisions),
        chosen_bases=[fold.inspected for fold in folds if fold.inspected],
    )


def _selection(step: Step, folds: Sequence[Fold]) -> Selection:
    fitted = [fold.model for fold in folds if isinstance(fold.model, Columns)]
    kept = Counter(name for columns in fitted for name in sorted(columns.kept_ or ()))
    projects = any(columns.kept_ is None for columns in fitted)
    shares = {name: count / len(fitted) for name, count in kept.most_common()}
    return Selection(str(step), [columns.width_ for columns in fitted], None if projects else shares)
