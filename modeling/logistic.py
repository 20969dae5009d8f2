"""The recipe `logistic`: a lasso alone, whose coefficients are the whole model."""

from dataclasses import replace

import numpy as np

from sequela.modeling.additive import Ladder, fit_additive
from sequela.modeling.additive.design import Design
from sequela.modeling.additive.solver import Penalty
from sequela.modeling.data.cuts import values_by_column
from sequela.modeling.stratified.calibration import fit_sigmoid
from sequela.modeling.stratified.ensemble import FitFacts, Member, StratumModel
from sequela.modeling.stratified.estimator import StratifiedClassifier
from sequela.modeling.stratified.training import Training

# Too slight to shrink anything. It settles how equal columns share a coefficient.
_RIDGE = 0.01
# The calibrator undoes some of the lasso's shrinkage, and is expected within about 0.15 of doing nothing.
_CALIBRATOR_PRIOR = 1 / 0.15**2


class LassoLogistic(StratifiedClassifier):
    """Logistic regression with a straight line for each predictor, and a lasso penalty.

    One set of coefficients serves everyone; the strata only have their own thresholds. The penalty, the
    calibration and the thresholds come from inner held-out predictions.

    Args:
        by, cuts, threshold, prevalence, control_weight, min_count, random_state: As for `StratifiedBooster`.
        trials, n_jobs: Not used.

    Example:
        from sklearn.datasets import make_classification

        X, y = make_classification(300, weights=[0.8], random_state=0)
        model = LassoLogistic().fit(X, y)
        risks = model.predict_proba(X)[:, 1]
    """

    _screens_columns = True

    def _fit_strata(self, training: Training) -> tuple[StratumModel, dict[int, StratumModel]]:
        rows = training.rows
        columns = values_by_column(rows.matrix, training.persons)
        design = Design.of(
            rows.matrix, columns, listed=training.listed, fewest=training.min_count, bends=False
        )
        lasso = fit_additive(design, rows.y, rows.weights, training.inner, _ladder(training))

        y, weights = rows.y[training.inner.rows], rows.weights[training.inner.rows]
        slope, intercept = 1.0, 0.0
        if lasso.model.curves and training.inner.folds:
            slope, intercept = fit_sigmoid(lasso.held_out, y, weights, strength=_CALIBRATOR_PRIOR)
        member = Member((), slope, intercept, additive=lasso.model, tree_share=0.0)
        risks = member.risks(lasso.held_out)
        facts = FitFacts(has_split=bool(lasso.model.curves), settings={"lasso": lasso.penalty.lasso})
        pooled = StratumModel((member,), training.cut(risks, y, weights), facts)
        own = {
            code: replace(pooled, threshold=training.cut(risks[inside], y[inside], weights[inside]))
            for code, inside in training.held_out_strata().items()
        }
        return pooled, own


def _ladder(training: Training) -> Ladder:
    """Powers of two around the size of the gradient that a useless column has by chance."""
    y, weights = training.rows.y, training.rows.weights
    rate = np.average(y, weights=weights)
    by_chance = np.sqrt(weights.sum() * rate * (1 - rate)) / 4
    middle = round(float(np.log2(by_chance)))
    return Ladder(
        [Penalty(2.0 ** (middle + step), _RIDGE) for step in range(3, -6, -1)], expected=3, doubt=1.0
    )
