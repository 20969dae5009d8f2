"""Metrics of a yes-or-no label, with weights, and their intervals.

Proportions get Wilson intervals. Other metrics, and all paired differences, get theirs from resamples of
persons. Every metric is a function of a few sums, so a resample is one matrix product and not a pass over
the rows.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import expit, logit

from sequela.modeling.data.dataset import Floats, Integers
from sequela.modeling.proportions import Estimate as Estimate
from sequela.modeling.proportions import f1_from_overlap, person_numbers, share_of_totals, wilson
from sequela.modeling.proportions import proportion as proportion

RANKING = ("auroc", "auprc")
CALIBRATION = ("calibration_slope", "calibration_intercept")
DECISION = ("f1", "sensitivity", "specificity", "precision", "accuracy", "flag_rate")
METRICS = (*RANKING, "brier", *CALIBRATION, *DECISION)
RESAMPLES = 400
_MAX_CLUSTERS = 1_000
_MAX_BINS = 128
_SMALLEST_RISK = 1e-7

# A row's outcome is 2 * case + flagged.
_TN, _FP, _FN, _TP = range(4)
# The outcomes that each proportion counts, and those that it is a share of. F1 follows from its one.
_PROPORTIONS = {
    "sensitivity": ([_TP], [_TP, _FN]),
    "specificity": ([_TN], [_TN, _FP]),
    "precision": ([_TP], [_TP, _FP]),
    "accuracy": ([_TP, _TN], [_TN, _FP, _FN, _TP]),
    "flag_rate": ([_TP, _FP], [_TN, _FP, _FN, _TP]),
    "f1": ([_TP], [_TP, _FP, _FN]),
}


class _Bounded(np.ndarray):
    """Draws that carry a better interval than their own quantiles.

    Arithmetic gives a new array with no `bounds`, so a paired difference uses the resamples.
    """

    bounds: tuple[float, float] | None = None


def binary_metrics(
    y: NDArray[Any],
    risks: Floats,
    flags: NDArray[Any] | None = None,
    *,
    weights: Floats | None = None,
    names: Collection[str] = METRICS,
) -> dict[str, float]:
    """The exact value of each metric. An undefined one is NaN.

    Args:
        y: 1 for a case and 0 for a non-case.
        risks: Each row's predicted risk.
        flags: The rows that were flagged. By default those with a risk of 0.5 or more.
        weights: How many rows of the population each row stands for.
        names: Which of `METRICS` to compute.

    Example:
        >>> binary_metrics(np.array([0, 0, 1, 1]), np.array([0.1, 0.6, 0.4, 0.9]), names=["auroc"])
        {'auroc': 0.75}
    """
    levels, bins = np.unique(np.asarray(risks, np.float64), return_inverse=True)
    sums = _Sums(y, risks, flags, weights, bins, log_odds(levels), np.zeros(len(y), np.int32), 1)
    return {name: float(values[0]) for name, values in sums.metrics(np.ones((1, 1)), names).items()}


def bootstrap(
    y: NDArray[Any],
    risks: Floats,
    flags: NDArray[Any] | None = None,
    *,
    persons: NDArray[Any] | None = None,
    weights: Floats | None = None,
    names: Collection[str] = METRICS,
    seed: int = 0,
) -> dict[str, Floats]:
    """Each metric's *draws*: its exact value, followed by its value in each resample of persons.

    Takes the arguments of `binary_metrics`, and each row's person where persons repeat. The same persons
    and seed give the same resamples, so `interval(a[name] - b[name])` is a paired difference.
    """
    exact = binary_metrics(y, risks, flags, weights=weights, names=names)
    person = person_numbers(persons, len(y))
    cluster, counts = _resamples(person, seed)
    edges = np.unique(np.quantile(risks, _bin_shares(), method="lower")) if len(y) else np.empty(0)
    bins = np.unique(np.searchsorted(edges, risks), return_inverse=True)[1]
    centres = np.bincount(bins, log_odds(risks)) / np.bincount(bins)
    drawn = _Sums(y, risks, flags, weights, bins, centres, cluster, counts.shape[1]).metrics(counts, names)
    for name, values in drawn.items():
        if np.isfinite(values[0]):
            # Draw 0 is the sample itself: moving it onto the exact value removes what binning changed.
            drawn[name] = values - values[0] + exact[name]
        else:
            drawn[name] = np.r_[exact[name], np.full(RESAMPLES, np.nan)]
    for name, estimate in _decision_intervals(_outcomes(y, risks, flags), weights, person, names).items():
        drawn[name] = with_interval(drawn[name], estimate)
    for name in RANKING:
        if exact.get(name) == 1:
            # Every resample of a perfect ranking is perfect. It is no surer than a proportion of the
            # persons in the rarer class would be.
            counted = np.ones(len(y), bool) if weights is None else weights > 0
            rarer = min(len(np.unique(person[counted & (y == kind)])) for kind in (0, 1))
            drawn[name] = with_interval(drawn[name], wilson(1.0, rarer))
    return drawn


def interval(draws: Floats) -> Estimate:
    """A metric's value and 95% interval: Wilson's for a proportion, otherwise that of the resamples.

    Args:
        draws: One metric of `bootstrap` or `label_bootstrap`, or the difference between two.

    Returns:
        The metric's `value`, and the interval's `low` and `high`.

    Example:
        >>> import numpy as np
        >>> from sequela.modeling.metrics import bootstrap
        >>> y, risks = np.arange(50) % 2, np.full(50, 0.1)
        >>> round(interval(bootstrap(y, risks)["sensitivity"]).high, 3)  # 0 of 25
        0.133
    """
    if bounds := getattr(draws, "bounds", None):
        return Estimate(float(draws[0]), *bounds)
    defined = draws[1:][np.isfinite(draws[1:])]
    if np.isnan(draws[0]) or len(defined) < len(draws) / 2:
        return Estimate(float(draws[0]), np.nan, np.nan)
    low, high = np.quantile(defined, [0.025, 0.975])
    return Estimate(float(draws[0]), float(low), float(high))


def estimates(
    y: NDArray[Any], risks: Floats, flags: NDArray[Any] | None = None, **options: Any
) -> dict[str, Estimate]:
    """Each metric with its interval. Takes the arguments of `bootstrap`."""
    return {name: interval(draws) for name, draws in bootstrap(y, risks, flags, **options).items()}


def with_interval(draws: Floats, estimate: Estimate) -> Floats:
    """The same draws, for which `interval` gives the ends of `estimate`."""
    bounded = draws.view(_Bounded)
    bounded.bounds = (estimate.low, estimate.high)
    return bounded


def mean_draws(repeats: Sequence[Floats]) -> Floats:
    """One metric's mean over repeats on the same persons. Wilson intervals are averaged with it."""
    mean: Floats = np.mean(repeats, axis=0)
    if not all(getattr(draws, "bounds", None) for draws in repeats):
        return mean
    ends = np.mean([interval(draws) for draws in repeats], axis=0)
    return with_interval(mean, Estimate(*map(float, ends)))


def person_resamples(persons: NDArray[Any], seed: int = 0) -> tuple[Integers, Floats]:
    """Each row's cluster, and how often each resample draws each cluster. Resample 0 draws each once.

    A cluster is a person or, past a thousand persons, a random group of them, which has the same variance.
    """
    return _resamples(person_numbers(persons, len(persons)), seed)


def resampled_means(values: NDArray[Any], persons: NDArray[Any], seed: int = 0) -> Floats:
    """The mean of each column of per-row `values`: row 0 in the sample, then a row per resample."""
    cluster, counts = person_resamples(persons, seed)
    members = sparse.csr_matrix((np.ones(len(cluster)), (cluster, np.arange(len(cluster)))))
    sizes = counts @ np.bincount(cluster)
    means: Floats = counts @ (members @ values.reshape(len(values), -1)) / sizes[:, None]
    return means


def log_odds(risks: Floats) -> Floats:
    result: Floats = logit(np.clip(np.asarray(risks, np.float64), _SMALLEST_RISK, 1 - _SMALLEST_RISK))
    return result


def ratio(top: NDArray[Any], bottom: NDArray[Any], undefined: float = np.nan) -> NDArray[Any]:
    return np.asarray(np.divide(top, bottom, out=np.full(np.shape(top), undefined), where=bottom != 0))


def area_under_roc(cases: Floats, others: Floats) -> Floats:
    """AUROC from the weight of cases and of non-cases at each rising score (the last axis)."""
    below = np.cumsum(others, axis=-1) - others / 2
    return ratio((cases * below).sum(axis=-1), cases.sum(axis=-1) * others.sum(axis=-1))


def _resamples(person: Integers, seed: int) -> tuple[Integers, Floats]:
    count = int(person.max(initial=-1)) + 1
    clusters = max(min(count, _MAX_CLUSTERS), 1)
    return np.random.default_rng(seed).permutation(count)[person] % clusters, _draws(clusters, seed)


def _outcomes(y: NDArray[Any], risks: Floats, flags: NDArray[Any] | None) -> Integers:
    flagged = np.asarray(risks >= 0.5 if flags is None else flags, np.int64)
    return 2 * np.asarray(y, np.int64) + flagged


def _decision_intervals(
    outcomes: Integers, weights: Floats | None, person: Integers, names: Collection[str]
) -> dict[str, Estimate]:
    """The Wilson interval of each of `names` that is a proportion of the four outcomes."""
    wanted = [name for name in names if name in _PROPORTIONS]
    if not wanted:
        return {}
    weights = np.ones(len(outcomes)) if weights is None else weights
    count = int(person.max(initial=0)) + 1
    by_person = np.bincount(outcomes * count + person, weights, 4 * count).reshape(4, count)
    rows = np.bincount(outcomes, weights > 0, 4)
    heaviest_by_class = [weights.max(where=outcomes // 2 == kind, initial=0) for kind in (0, 1)]
    found = {}
    for name in wanted:
        counted, among = _PROPORTIONS[name]
        share = share_of_totals(
            by_person[counted].sum(axis=0),
            by_person[among].sum(axis=0),
            trials=rows[among].sum(),
            heaviest=max(heaviest_by_class[outcome // 2] for outcome in among),
        )
        found[name] = f1_from_overlap(share) if name == "f1" else share
    return found


class _Sums:
    """Per cluster: cases and non-cases in each bin of risk, the four outcomes, and squared errors."""

    def __init__(
        self,
        y: NDArray[Any],
        risks: Floats,
        flags: NDArray[Any] | None,
        weights: Floats | None,
        bins: Integers,
        centres: Floats,
        cluster: Integers,
        clusters: int,
    ) -> None:
        case = np.asarray(y, np.int64)
        weight = np.ones(len(case)) if weights is None else weights

        def table(column: Integers, width: int) -> Any:
            return np.bincount(cluster * width + column, weight, clusters * width).reshape(clusters, width)

        self.centres = centres
        self.by_risk = table(case * len(centres) + bins, 2 * len(centres))
        self.outcomes = table(_outcomes(y, risks, flags), 4)
        self.squared_error = np.bincount(cluster, weight * (risks - case) ** 2, clusters)

    def metrics(self, counts: Floats, names: Collection[str]) -> dict[str, Floats]:
        tn, fp, fn, tp = (counts @ self.outcomes).T
        total = tn + fp + fn + tp
        found = {
            "brier": ratio(counts @ self.squared_error, total),
            "f1": ratio(2 * tp, 2 * tp + fp + fn),
            "sensitivity": ratio(tp, tp + fn),
            "specificity": ratio(tn, tn + fp),
            "precision": ratio(tp, tp + fp),
            "accuracy": ratio(tp + tn, total),
            "flag_rate": ratio(tp + fp, total),
        }
        if not set(names) <= set(found):
            others, cases = np.split(counts @ self.by_risk, 2, axis=1)
            found["auroc"] = area_under_roc(cases, others)
            precision = ratio(cases[:, ::-1].cumsum(axis=1), (cases + others)[:, ::-1].cumsum(axis=1))
            found["auprc"] = ratio(np.nansum(cases[:, ::-1] * precision, axis=1), tp + fn)
            if set(names) & set(CALIBRATION):
                found["calibration_slope"] = _calibration_slope(cases, others, self.centres)
                found["calibration_intercept"] = _calibration_intercept(cases, others, self.centres)
        return {name: found[name] for name in names}


def _calibration_intercept(cases: Floats, others: Floats, x: Floats) -> Floats:
    """The shift of the log-odds `x` at which as many cases are expected as were seen, by Newton's method.

    `cases` and `others` have a row for each resample, and a column for each value of `x`.
    """
    total = cases + others
    has_both = (cases.sum(axis=1) > 0) & (others.sum(axis=1) > 0)
    shift = np.zeros(len(cases))
    for _ in range(30):
        p = expit(shift[:, None] + x)
        step = ratio((cases - total * p).sum(axis=1), (total * p * (1 - p)).sum(axis=1), 0.0) * has_both
        shift += np.clip(step, -1, 1)
        if np.abs(step).max() < 1e-5:
            break
    return np.where(has_both, shift, np.nan)


def _calibration_slope(cases: Floats, others: Floats, x: Floats) -> Floats:
    """The slope of a logistic regression of the outcomes on the log-odds `x`, for all resamples at once."""
    total = cases + others
    has_both = (cases.sum(axis=1) > 0) & (others.sum(axis=1) > 0)
    if not has_both.any():
        return np.full(len(cases), np.nan)
    centred = x - np.average(x, weights=total[0])
    level, slope = log_odds(ratio(cases.sum(axis=1), total.sum(axis=1), 0.0)), np.zeros(len(cases))
    for _ in range(30):
        # One step of Newton's method, with the 2 by 2 Hessian inverted by hand.
        p = expit(level[:, None] + slope[:, None] * centred)
        residual, curvature = cases - total * p, total * p * (1 - p)
        by_level, by_slope = residual.sum(axis=1), residual @ centred
        h_level, h_cross, h_slope = curvature.sum(axis=1), curvature @ centred, curvature @ centred**2
        determinant = h_level * h_slope - h_cross**2
        # Risks that are all the same have no slope.
        determinant = np.where(has_both & (determinant > 1e-9 * h_level**2), determinant, np.nan)
        level_step = (h_slope * by_level - h_cross * by_slope) / determinant
        slope_step = (h_level * by_slope - h_cross * by_level) / determinant
        damping = np.maximum(np.maximum(np.abs(level_step), np.abs(slope_step) * centred.std()), 1)
        level, slope = level + level_step / damping, slope + slope_step / damping
        if not (np.abs(slope_step) > 1e-4).any():
            break
    # Where the risks separate the classes, the slope never settles.
    return np.where(np.abs(slope_step) < 1e-2, slope, np.nan)


def _bin_shares() -> Floats:
    """Quantiles that crowd towards the highest risks, where the cases are."""
    return 1 - np.linspace(1, 0, _MAX_BINS + 1)[1:] ** 2


@lru_cache(maxsize=4)
def _draws(clusters: int, seed: int) -> Floats:
    picks = np.random.default_rng(seed).integers(clusters, size=(RESAMPLES, clusters))
    offsets = np.arange(RESAMPLES)[:, None] * clusters
    counts = np.bincount((picks + offsets).ravel(), minlength=picks.size).reshape(picks.shape)
    return np.vstack([np.ones(clusters), counts])
