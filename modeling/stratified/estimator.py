"""What the recipes share as scikit-learn estimators."""

from dataclasses import replace
from typing import Any, Self

import numpy as np
from joblib import effective_n_jobs
from numpy.typing import NDArray
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import (
    assert_all_finite,
    check_array,
    check_consistent_length,
    check_random_state,
    column_or_1d,
)
from sklearn.utils.multiclass import check_classification_targets, type_of_target
from sklearn.utils.validation import check_is_fitted

from sequela.core.errors import InputError, did_you_mean
from sequela.modeling.covariate_choice import with_chosen_covariates
from sequela.modeling.data.covariates import has_covariates, without_covariates
from sequela.modeling.data.dataset import Flags, Floats, Integers
from sequela.modeling.data.encode import Encoder
from sequela.modeling.data.strata import AGE_CUTS, Strata
from sequela.modeling.data.validation import validate_data
from sequela.modeling.inner_folds import INNER_FOLDS, rows_to_hold_out
from sequela.modeling.screening import WIDE, Sample
from sequela.modeling.splits import fold_numbers
from sequela.modeling.stratified.boosting import Rows
from sequela.modeling.stratified.calibration import ThresholdRule, population_weight
from sequela.modeling.stratified.ensemble import Ensemble, StratumModel, TreeInput
from sequela.modeling.stratified.training import Training, screened, with_covariates, with_every_column


class StratifiedClassifier(ClassifierMixin, BaseEstimator):
    """A yes-or-no classifier with a model per stratum. A recipe supplies `_fit_strata`."""

    _screens_columns = False
    """Whether the recipe keeps to the columns that `Training.inner` allows each of its models."""

    def __init__(
        self,
        *,
        by: str | int | None = "auto",
        cuts: tuple[float, ...] = AGE_CUTS,
        trials: int | None = None,
        threshold: str | float | None = None,
        prevalence: float | None = None,
        control_weight: float = 1.0,
        min_count: int = 1,
        n_jobs: int | None = None,
        random_state: int | None = 0,
    ) -> None:
        self.by = by
        self.cuts = cuts
        self.trials = trials
        self.threshold = threshold
        self.prevalence = prevalence
        self.control_weight = control_weight
        self.min_count = min_count
        self.n_jobs = n_jobs
        self.random_state = random_state

    def _fit_strata(self, training: Training) -> tuple[StratumModel, dict[int, StratumModel]]:
        """The pooled model, and the models of the strata that have their own."""
        raise NotImplementedError

    def _rule(self, shift: float) -> ThresholdRule:
        return ThresholdRule.parse("f1" if self.threshold is None else self.threshold)

    def fit(self, X: Any, y: Any, groups: Any = None, weights: Any = None) -> Self:
        """Search, fit, calibrate and set the thresholds.

        Args:
            X: The predictors, as a Polars or pandas frame, an array or a sparse matrix. Blanks may stay.
                The frame of `load_dataset` may list covariates, among which the model chooses.
            y: The label, with two classes. The larger value is a case.
            groups: Each row's person. Rows that share one stay on one side of every inner split, and count
                once towards `min_count`.
            weights: How much each row counts, above 0; an ordinary row is 1. This is not scikit-learn's
                `sample_weight`, which promises the very model that repeated rows would give: those would
                fall into other inner folds, and count as more persons.

        Returns:
            The model itself, fitted.

        Example:
            model.fit(X, y, groups=[row // 2 for row in range(len(y))])  # two rows a person
        """
        tree_input, training = self.prepare(X, y, groups, weights)
        del X
        models, borrowed = with_borrowers(*self._fit_strata(training), training.strata)
        self.ensemble_ = Ensemble(tree_input, models, borrowed, training.shift)
        return self

    def prepare(self, X: Any, y: Any, groups: Any = None, weights: Any = None) -> tuple[TreeInput, Training]:
        """The first half of `fit`: how to read the data, and the rows and inner folds to learn from."""
        if sparse.issparse(X):
            # Each pass below goes column by column.
            X = check_array(X, accept_sparse="csc", dtype=np.float32, ensure_all_finite="allow-nan")
        if has_covariates(X) and not self._screens_columns:
            X = with_chosen_covariates(X, np.asarray(y), groups, self.min_count)
        plain = without_covariates(X) if has_covariates(X) else X
        encoder = Encoder(min_count=self.min_count).fit(plain, groups=groups)
        validate_data(self, X, skip_check_array=True)
        cases = self._cases(y)
        tree_input = TreeInput.learn(encoder, plain, self._strata(encoder))
        codes = tree_input.strata_of(plain)
        check_consistent_length(codes, cases, groups)
        weights = _checked_weights(weights, len(cases))
        persons = np.arange(len(cases)) if groups is None else np.unique(groups, return_inverse=True)[1]
        seed = int(check_random_state(self.random_state).randint(2**31 - 1))

        numbers = fold_numbers(cases, INNER_FOLDS, persons=persons, strata=codes, seed=seed)
        held_out = rows_to_hold_out(numbers, cases)
        if self._screens_columns and tree_input.width > WIDE:
            tree_input, inner = screened(tree_input, plain, cases, weights, codes, held_out)
        else:
            inner = with_every_column(tree_input, held_out, len(cases))
        if has_covariates(X):
            tree_input, inner = with_covariates(
                tree_input, inner, X, Sample(cases, weights), codes, persons, self.min_count
            )
        non_case_weight = population_weight(cases, self.control_weight, self.prevalence, weights)
        return tree_input, Training(
            rows=Rows(tree_input.read(X)[0], cases, weights, effective_n_jobs(self.n_jobs)),
            listed=tree_input.listed_in_matrix,
            inner=inner,
            codes=codes,
            persons=persons,
            strata=len(tree_input.strata.names) if tree_input.strata else 1,
            min_count=max(self.min_count, 1),
            seed=seed,
            rule=self._rule(-np.log(non_case_weight)),
            control_weight=self.control_weight,
            population_weight=non_case_weight,
        )

    @property
    def encoder_(self) -> Encoder:
        """Its `names` are the columns of `X`, and then the covariates that the model chose."""
        return self.ensemble_.input.encoder

    def risks_and_decisions(self, X: Any) -> tuple[Floats, Flags]:
        """Predict risks and flags in one pass.

        Args:
            X: The predictors, with the columns that `fit` was given.

        Returns:
            Each row's risk, and whether it reaches the threshold of the row's stratum.

        Example:
            risks, flags = model.risks_and_decisions(X)
        """
        check_is_fitted(self)
        risks, flags, _ = self.ensemble_.predict(X)
        return risks, flags

    def predict_proba(self, X: Any) -> Floats:
        """Predict calibrated risks, in scikit-learn's layout.

        Args:
            X: The predictors, with the columns that `fit` was given.

        Returns:
            Two columns: each row's probability of being a non-case, and then of being a case.

        Example:
            risks = model.predict_proba(X)[:, 1]
        """
        risks, _ = self.risks_and_decisions(X)
        return np.column_stack([1 - risks, risks])

    def predict(self, X: Any) -> NDArray[Any]:
        """Predict each row's class, by the threshold of its stratum and not by a risk of 0.5.

        Args:
            X: The predictors, with the columns that `fit` was given.

        Returns:
            One of the two classes of `y` for each row.

        Example:
            share_flagged = model.predict(X).mean()
        """
        _, flags = self.risks_and_decisions(X)
        return np.asarray(self.classes_[flags.astype(int)])

    def contributions(self, X: Any) -> Floats:
        """Say how much each predictor moved each row's risk.

        Args:
            X: The predictors, with the columns that `fit` was given.

        Returns:
            SHAP values in log-odds: a column for each of `encoder_.names`, and then the base value.

        Example:
            by_predictor = model.contributions(X[:5])[:, :-1]
        """
        check_is_fitted(self)
        return self.ensemble_.contributions(X)

    def _cases(self, y: Any) -> Integers:
        """Learn `classes_`, and give 1 for a case and 0 for a non-case."""
        y = column_or_1d(y, warn=True)
        assert_all_finite(y, input_name="y")
        check_classification_targets(y)
        if (kind := type_of_target(y, input_name="y")) != "binary":
            raise ValueError(f"Only binary classification is supported. The type of the target is {kind}.")
        self.classes_, cases = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise InputError("The label has only one class, so there is nothing to learn.")
        return np.asarray(cases, np.int8)

    def _strata(self, encoder: Encoder) -> Strata | None:
        numbers = [column["name"] for column in encoder.columns_ if "categories" not in column]
        if self.by is None or (self.by == "auto" and "age" not in numbers):
            return None
        name = "age" if self.by == "auto" else self.by
        if not isinstance(name, str):
            name = encoder.columns_[name]["name"]
        if name not in numbers:
            raise InputError(f"Strata need a numeric column {name!r}.{did_you_mean(str(name), numbers)}")
        return Strata(str(name), tuple(map(float, self.cuts)))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        tags.input_tags.sparse = tags.input_tags.allow_nan = True
        return tags


def with_borrowers(
    pooled: StratumModel, own: dict[int, StratumModel], strata: int
) -> tuple[tuple[StratumModel, ...], StratumModel]:
    """A model for each stratum, and the pooled one, which those with none of their own borrow."""
    borrowed = replace(pooled, facts=replace(pooled.facts, model="pooled"))
    return tuple(own.get(code, borrowed) for code in range(strata)), borrowed


def _checked_weights(given: Any, count: int) -> Floats:
    if given is None:
        return np.ones(count)
    weights = np.asarray(given, np.float64)
    if weights.shape != (count,) or not (np.isfinite(weights) & (weights > 0)).all():
        raise InputError(f"weights needs a number above 0 for each of the {count:,} rows.")
    return weights
