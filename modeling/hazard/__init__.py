"""The recipe `hazard`: the risk of an event by each time, learned from follow-up that may end early."""

from dataclasses import replace
from typing import Any, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils import _safe_indexing, check_array, check_consistent_length
from sklearn.utils.validation import check_is_fitted

from sequela.core.errors import InputError
from sequela.modeling.additive.model import Additive
from sequela.modeling.data.dataset import Flags, Floats
from sequela.modeling.data.event_times import EventTimes, Windows
from sequela.modeling.data.strata import AGE_CUTS
from sequela.modeling.hazard.baseline import FEWEST_ENDINGS, fit_baseline
from sequela.modeling.hazard.course import Course, Scores
from sequela.modeling.hazard.ensemble import HazardEnsemble
from sequela.modeling.hazard.scores import Stacked, additive_score, of_each_held_out_row, restacked
from sequela.modeling.incidence import CENSORED, COMPETING, EVENT
from sequela.modeling.stratified import StratifiedBooster
from sequela.modeling.stratified.blend import Blend, fit_blend
from sequela.modeling.stratified.calibration import ThresholdRule
from sequela.modeling.stratified.estimator import with_borrowers
from sequela.modeling.stratified.training import Training


class HazardBooster(BaseEstimator):
    """The default recipe's blend as a score of the hazard, whose level and slope change over time.

    A competing event gets a score and a hazard of its own, and the risk is the cumulative incidence that
    the two hazards give. Hazards and thresholds are fitted on inner held-out scores.

    Args:
        horizon: The time by which the risk is wanted, in 13 equal windows; or the `Windows` themselves.
        by, cuts, trials, threshold, min_count, n_jobs, random_state: As for `StratifiedBooster`.

    Example:
        import numpy as np

        rng = np.random.default_rng(0)
        X = rng.normal(size=(500, 3))
        event_day, last_seen = rng.exponential(400 / np.exp(X[:, 0])), rng.uniform(0, 700, 500)
        y = np.column_stack([event_day <= last_seen, np.minimum(event_day, last_seen)])
        model = HazardBooster(horizon=365).fit(X, y)
    """

    def __init__(
        self,
        horizon: float | Windows,
        *,
        by: str | int | None = "auto",
        cuts: tuple[float, ...] = AGE_CUTS,
        trials: int | None = None,
        threshold: str | float | None = None,
        min_count: int = 1,
        n_jobs: int | None = None,
        random_state: int | None = 0,
    ) -> None:
        self.horizon = horizon
        self.by = by
        self.cuts = cuts
        self.trials = trials
        self.threshold = threshold
        self.min_count = min_count
        self.n_jobs = n_jobs
        self.random_state = random_state

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        """Fit the scores, the hazards and the thresholds.

        Args:
            X: The predictors, as a Polars or pandas frame, an array or a sparse matrix. Blanks may stay.
            y: Two columns: how follow-up ended (0 censored, 1 the event, 2 a competing event), and when.
            groups: Each row's person. Rows that share one stay on one side of every inner split.

        Returns:
            The model itself, fitted.

        Example:
            model.fit(X, y, groups=[row // 2 for row in range(len(y))])  # two rows a person
        """
        check_consistent_length(X, y, groups)
        observed = self._follow_up(y)
        persons = np.arange(len(y)) if groups is None else np.unique(groups, return_inverse=True)[1]
        follow_up = _without_rare_competing(observed, persons, self.min_count)
        stacked = Stacked.of(follow_up, EVENT)
        settings = {name: value for name, value in self.get_params().items() if name != "horizon"}
        tree_input, training = StratifiedBooster(**settings).prepare(
            _safe_indexing(X.tocsr() if sparse.issparse(X) else X, stacked.sources),
            stacked.y,
            persons[stacked.sources],
            stacked.weights,
        )
        training = replace(training, heaviest=float(np.bincount(stacked.sources, stacked.weights).max()))
        blend = self._event_score(training)

        rows = of_each_held_out_row(training.inner.rows, training)
        held_out, held_persons = follow_up.take(rows), persons[rows]
        scores = Scores(of_each_held_out_row(blend.held_out, training), np.zeros(len(rows)))
        course = Course(
            follow_up.windows, fit_baseline(held_out, EVENT, scores.event, held_persons, self.min_count)
        )
        competing = Additive()
        if (follow_up.endings == COMPETING).any():
            of_competing = restacked(training, Stacked.of(follow_up, COMPETING))
            fitted = additive_score(of_competing, bends=True)
            scores = scores._replace(competing=of_each_held_out_row(fitted.held_out, of_competing))
            baseline = fit_baseline(held_out, COMPETING, scores.competing, held_persons, self.min_count)
            competing, course = fitted.model, replace(course, competing=baseline)

        risks, own = course.risks(scores), {}
        pooled = replace(blend.pooled, threshold=censored_cut(training.rule, risks, observed.take(rows)))
        for code, model in blend.own.items():
            inside = training.codes[rows] == code
            cut = censored_cut(training.rule, risks[inside], observed.take(rows[inside]))
            own[code] = replace(model, threshold=cut)
        models, borrowed = with_borrowers(pooled, own, training.strata)
        self.ensemble_ = HazardEnsemble(tree_input, models, borrowed, course=course, competing=competing)
        return self

    def risks_and_decisions(self, X: Any) -> tuple[Floats, Flags]:
        """Predict risks and flags in one pass.

        Args:
            X: The predictors, with the columns that `fit` was given.

        Returns:
            Each row's risk by the horizon, and whether it reaches the threshold of the row's stratum.

        Example:
            risks, flags = model.risks_and_decisions(X)
        """
        check_is_fitted(self)
        risks, flags, _ = self.ensemble_.predict(X)
        return risks, flags

    def predict_proba(self, X: Any) -> Floats:
        """Predict the risk by the horizon, in scikit-learn's layout.

        Args:
            X: The predictors, with the columns that `fit` was given.

        Returns:
            Two columns: each row's probability of not having the event by then, and of having it.

        Example:
            risks = model.predict_proba(X)[:, 1]
        """
        risks, _ = self.risks_and_decisions(X)
        return np.column_stack([1 - risks, risks])

    def predict(self, X: Any) -> Flags:
        """Flag the rows whose risk by the horizon reaches the threshold of their stratum.

        Args:
            X: The predictors, with the columns that `fit` was given.

        Returns:
            True or false for each row.

        Example:
            share_flagged = model.predict(X).mean()
        """
        return self.risks_and_decisions(X)[1]

    def risks_by_window(self, X: Any) -> Floats:
        """Predict how each row's risk grows over time.

        Args:
            X: The predictors, with the columns that `fit` was given.

        Returns:
            The risk by the end of each window, in a column for each. The last is that by the horizon.

        Example:
            mean_curve = model.risks_by_window(X).mean(axis=0)
        """
        check_is_fitted(self)
        return self.ensemble_.course.by_window(self.ensemble_.scores(X))

    def _event_score(self, training: Training) -> Blend:
        return fit_blend(training, self.trials)

    def _follow_up(self, y: Any) -> EventTimes:
        columns = check_array(y, input_name="y", dtype=float).T
        if len(columns) != 2 or not np.isin(columns[0], (CENSORED, EVENT, COMPETING)).all():
            raise InputError(
                "y needs two columns: the ending (0 censored, 1 event, 2 competing), then its time."
            )
        endings, times = columns
        windows = self.horizon if isinstance(self.horizon, Windows) else Windows.up_to(self.horizon)
        if times.min() < 0 or not 0 < windows.horizon < np.inf:
            raise InputError("No time may be negative, and the horizon must be above 0.")
        follow_up = EventTimes.cut(times, endings, windows)
        if not (follow_up.endings == EVENT).any():
            raise InputError("No training row has the event by the horizon, so there is nothing to learn.")
        return follow_up


def censored_cut(rule: ThresholdRule, risks: Floats, follow_up: EventTimes) -> float:
    """The rule's threshold, where rows whose outcome is known also stand for those that were censored."""
    weights = follow_up.weights()
    if rule.kind == "top" or not weights.any():
        weights = np.ones(len(risks))
    return rule.cut(risks, follow_up.endings == EVENT, weights, control_weight=1.0, population_weight=1.0)


def _without_rare_competing(follow_up: EventTimes, persons: Any, min_count: int) -> EventTimes:
    """A hazard would tell of those few persons. They never have the event, so they stay to the horizon."""
    competes = follow_up.endings == COMPETING
    if len(np.unique(persons[competes])) >= max(min_count, FEWEST_ENDINGS):
        return follow_up
    times = np.where(competes, follow_up.windows.horizon, follow_up.times)
    return replace(follow_up, times=times, endings=np.where(competes, CENSORED, follow_up.endings))
