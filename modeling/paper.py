"""The published recipe: an independent model per stratum, nine search ranges, 3-fold calibration."""

import numpy as np
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from sequela.modeling.data.dataset import Integers
from sequela.modeling.stratified.boosting import Growth, Rows, Settings, has_split
from sequela.modeling.stratified.calibration import ThresholdRule, fit_sigmoid, shifted
from sequela.modeling.stratified.ensemble import FitFacts, Member, StratumModel
from sequela.modeling.stratified.estimator import StratifiedClassifier
from sequela.modeling.stratified.training import Training

WHOLE_NUMBER_RANGES = {"max_depth": (1, 9), "n_estimators": (50, 500)}
RANGES = {
    "gamma": (1, 9),
    "reg_alpha": (40, 180),
    "reg_lambda": (0.2, 1),
    "colsample_bytree": (0.5, 1),
    "min_child_weight": (0, 10),
    "eta": (0.005, 0.5),
    "subsample": (0.5, 1),
}
TRIALS = 30
INNER_FOLDS = 5
CALIBRATION_FOLDS = 3
# The paper states no threshold. Its Table 2 fits the first of these; the second is the usual default.
CUTS = (0.2, 0.5)
_STALL_TREES = 20


class PaperBooster(StratifiedClassifier):
    """An independent XGBoost model per stratum, searched and calibrated as the Long COVID paper did.

    Each trial is scored by its mean AUROC over 5 inner folds. As in scikit-learn's
    `CalibratedClassifierCV`, the risk is the mean of three boosters, each calibrated on the third that it
    did not see. A stratum with too few cases uses a model of all rows, with the largest stratum's settings.

    Args:
        trials: Settings to try in each stratum. By default 30.
        threshold: What `predict` flags. By default a risk of 0.2.
        by, cuts, prevalence, control_weight, min_count, n_jobs, random_state: As for `StratifiedBooster`.

    Example:
        from sklearn.datasets import make_classification

        X, y = make_classification(300, weights=[0.8], random_state=0)
        model = PaperBooster(trials=2).fit(X, y)
        risks = model.predict_proba(X)[:, 1]
    """

    def _rule(self, shift: float) -> ThresholdRule:
        if self.threshold is None:
            return ThresholdRule("fixed", float(shifted(CUTS[0], shift)))
        return super()._rule(shift)

    def _fit_strata(self, training: Training) -> tuple[StratumModel, dict[int, StratumModel]]:
        rng = np.random.default_rng(training.seed)
        entrants = [_draw(rng) | {"seed": training.seed} for _ in range(self.trials or TRIALS)]
        own = filter(training.has_own_model, range(training.strata))
        members = {code: np.flatnonzero(training.codes == code) for code in own}
        best = {code: _search(entrants, training, rows) for code, rows in members.items()}
        models = {code: _calibrated(best[code], training, rows) for code, rows in members.items()}
        if training.strata == 1 and models:
            return models[0], models
        everyone = np.arange(len(training.codes))
        largest = max(members, key=lambda code: len(members[code]), default=None)
        settings = _search(entrants, training, everyone) if largest is None else best[largest]
        return _calibrated(settings, training, everyone), models


def _draw(rng: np.random.Generator) -> Settings:
    whole = {name: int(rng.integers(*ends, endpoint=True)) for name, ends in WHOLE_NUMBER_RANGES.items()}
    return whole | {name: round(rng.uniform(*ends), 3) for name, ends in RANGES.items()}


def _folds(training: Training, within: Integers, count: int) -> list[tuple[Rows, Rows]]:
    """The folds with both classes on both sides. If there is none, all the rows are on both sides."""
    number, rows = training.folds(count, within), training.rows.take(within)
    folds = [(rows.take(number != k), rows.take(number == k)) for k in range(count)]
    return [fold for fold in folds if all(len(np.unique(side.y)) == 2 for side in fold)] or [(rows, rows)]


def _fit(settings: Settings, train: Rows, held_out: Rows) -> Growth:
    """Grow `n_estimators` trees, or fewer once the penalties let no tree change a thing."""
    trees = settings["n_estimators"]
    growth = Growth(
        {name: value for name, value in settings.items() if name != "n_estimators"}, train, held_out
    )
    while growth.trees < trees:
        before = growth.margins
        growth.grow(min(_STALL_TREES, trees - growth.trees))
        if np.allclose(before, growth.margins, rtol=0, atol=1e-6):
            break
    return growth


def _search(entrants: list[Settings], training: Training, within: Integers) -> Settings:
    folds = _folds(training, within, INNER_FOLDS)

    def auroc(settings: Settings) -> float:
        return sum(
            roc_auc_score(held.y, _fit(settings, train, held).margins, sample_weight=held.weights)
            for train, held in folds
        )

    return max(entrants, key=auroc)


def _calibrated(settings: Settings, training: Training, within: Integers) -> StratumModel:
    members, risks, labels, weights = [], [], [], []
    for train, held_out in _folds(training, within, CALIBRATION_FOLDS):
        growth = _fit(settings, train, held_out)
        sigmoid = fit_sigmoid(expit(growth.margins), held_out.y, held_out.weights)
        members.append(Member((growth.booster.reset(),), *sigmoid, on_probability=True))
        risks.append(members[-1].risks(growth.margins))
        labels.append(held_out.y)
        weights.append(held_out.weights)
    facts = FitFacts(
        trees=[members[0].boosters[0].num_boosted_rounds()],
        has_split=any(has_split(member.boosters[0]) for member in members),
        settings={name: value for name, value in settings.items() if name != "seed"},
    )
    threshold = training.cut(np.concatenate(risks), np.concatenate(labels), np.concatenate(weights))
    return StratumModel(tuple(members), threshold, facts)
