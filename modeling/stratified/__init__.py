"""The default recipe and its parts."""

from sequela.modeling.stratified.blend import fit_blend
from sequela.modeling.stratified.ensemble import StratumModel
from sequela.modeling.stratified.estimator import StratifiedClassifier
from sequela.modeling.stratified.training import Training


class StratifiedBooster(StratifiedClassifier):
    """XGBoost, continued within each stratum, blended with a penalised logistic model that can bend.

    The risk comes from a weighted mean of the two models' log-odds. The weight, the number of trees, the
    penalty, and each stratum's calibrator and threshold are fitted on inner held-out predictions. A stratum
    with too few cases uses the model of all rows. Polars, pandas, NumPy and sparse input give the same
    result, and a sparse matrix stays sparse. Of more than 1,000 columns, the strongest 300 are used.

    Args:
        by: The column that makes the strata, by name or position. `auto` is `age` where there is one.
        cuts: The first value of each stratum but the lowest.
        trials: Settings to try for the trees. By default 4, or 3 below 10,000 rows.
        threshold: What `predict` flags: `f1` (the default), `sensitivity:0.8`, `top:5%` or a risk.
        prevalence: The population's share of cases, where the rows are a sample with another.
        control_weight: How many non-cases each one stands for, where they were sampled.
        min_count: No category, knot or coefficient rests on fewer persons than this, and no leaf on
            fewer rows.
        n_jobs: The cores that XGBoost may use. They change no result.
        random_state: The seed of the search and of the inner folds.

    Example:
        from sklearn.datasets import make_classification

        X, y = make_classification(300, weights=[0.8], random_state=0)
        model = StratifiedBooster(by=0, cuts=(0,), threshold="top:10%").fit(X, y)
        risks, flags = model.risks_and_decisions(X)
    """

    _screens_columns = True

    def _fit_strata(self, training: Training) -> tuple[StratumModel, dict[int, StratumModel]]:
        blend = fit_blend(training, self.trials)
        return blend.pooled, blend.own
