"""What all multi-label methods share: input checks, null labels, seeds and decoding."""

from dataclasses import KW_ONLY, dataclass
from numbers import Integral
from typing import Any, ClassVar, Self

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_consistent_length, check_is_fitted

from sequela.core.errors import InputError, did_you_mean
from sequela.modeling.data.validation import validate_data
from sequela.modeling.multilabel.arrays import Array, Matrix, complete_rows, dense, label_matrix
from sequela.modeling.multilabel.decode import DECODERS, Belief, decode
from sequela.modeling.multilabel.members import TREES, paper_forest, seeded
from sequela.modeling.multilabel.search import BaseSearch
from sequela.modeling.splits import enough_folds, inner_folds
from sequela.modeling.stratified.calibration import ThresholdRule

_THRESHOLD_FOLDS = 3
_ENOUGH_HELD_OUT = 10_000


@dataclass(eq=False, repr=False)
class LabelMethod(ClassifierMixin, BaseEstimator):
    """A multi-label classifier over any base learner that has `predict_proba`.

    Args:
        estimator: The base learner, by default a forest of 200 trees. A `BaseSearch` chooses one.
        decode: What `predict` returns: the most probable `set`, the set of highest expected `jaccard`, or
            each label whose probability reaches its `threshold`.
        threshold: A number, or a rule that is fitted on inner held-out folds (`f1`, `sensitivity:0.8`,
            `top:5%`), or a list with one of these for each label.
        random_state: The seed of the method, and of any base learner that has none.
        n_jobs: The cores for a base learner of scikit-learn's trees. -1 is all.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sklearn.linear_model import LogisticRegression
        from sequela.modeling.multilabel.chains import ClassifierChain

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = ClassifierChain(LogisticRegression(), decode="jaccard").fit(X, y)
    """

    masks_nulls: ClassVar[bool] = False
    minimums: ClassVar[dict[str, int]] = {}
    choices: ClassVar[dict[str, tuple[str, ...]]] = {}

    estimator: Any = None
    _: KW_ONLY
    decode: str = "set"
    threshold: Any = "f1"
    random_state: Any = None
    n_jobs: int = -1

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        """Learn to predict several labels at once.

        Args:
            X: The predictors, as numbers.
            y: A 0/1 column for each label, with NaN where a label is not known.
            groups: Each row's person. Rows that share one stay on one side of inner folds.

        Returns:
            The method itself, fitted.

        Example:
            model.fit(X, y, groups=[row // 2 for row in range(len(y))])  # two rows a person
        """
        self.check_settings()
        self.chosen_: str | None = None
        features, labels = self._features(X, reset=True), label_matrix(y)
        check_consistent_length(features, labels, groups)
        self.check_size(labels)
        groups = np.arange(len(labels)) if groups is None else np.unique(groups, return_inverse=True)[1]
        if not self.masks_nulls and not (kept := complete_rows(labels)).all():
            features, labels, groups = features[kept], labels[kept], groups[kept]
        self.n_labels_: int = labels.shape[1]
        self.classes_ = np.arange(self.n_labels_)
        if isinstance(self.estimator, BaseSearch):
            features = dense(features)  # which most of its entrants need
        self.sparse_: bool = sparse.issparse(features)
        self.seed_ = int(check_random_state(self.random_state).randint(2**31 - 1))
        if len(rules := self._rules()) not in (1, self.n_labels_):
            raise InputError(f"Give one threshold, or one for each of the {self.n_labels_} labels.")
        cuts = [rule.value if rule.kind == "fixed" else 0.5 for rule in rules]
        self.thresholds_ = np.resize(cuts, self.n_labels_)
        if isinstance(self.estimator, BaseSearch):
            self.chosen_, self.base_ = self.estimator.choose(self._over, features, labels, groups)
        self._fit(features, labels, groups)
        return self

    def predict_proba(self, X: Any) -> Array:
        """Predict each label's risk.

        Args:
            X: The predictors, with the columns that `fit` was given.

        Returns:
            One array, with a column for each label in the order given to `fit`.

        Example:
            risks_of_first_label = model.predict_proba(X)[:, 0]
        """
        return self.belief(X).marginals

    def predict(self, X: Any) -> Array:
        """Predict each row's set of labels, as the setting `decode` chooses it.

        Args:
            X: The predictors, with the columns that `fit` was given.

        Returns:
            A 0/1 column for each label.

        Example:
            labels_per_row = model.predict(X).sum(axis=1)
        """
        return self.risks_and_decisions(X)[1]

    def risks_and_decisions(self, X: Any) -> tuple[Array, Array]:
        """Predict risks and flags in one pass.

        Args:
            X: The predictors, with the columns that `fit` was given.

        Returns:
            The results of `predict_proba` and of `predict`.

        Example:
            risks, flags = model.risks_and_decisions(X)
        """
        belief = self.belief(X)
        return belief.marginals, decode(belief, self.decode, self.thresholds_)

    def belief(self, X: Any) -> Belief:
        check_is_fitted(self)
        features = self._features(X, reset=False)
        # XGBoost reads an absent sparse cell as missing and a dense 0 as zero, so keep the form of `fit`.
        return self._belief(sparse.csr_matrix(features) if self.sparse_ else dense(features))

    def check_settings(self) -> None:
        """Raise an InputError that lists every setting which is out of range."""
        faults = [
            f"{name} must be a whole number of at least {least}, not {value!r}."
            for name, least in self.minimums.items()
            if not isinstance(value := getattr(self, name), Integral) or int(value) < least
        ]
        for name, known in ({"decode": DECODERS} | self.choices).items():
            if (value := getattr(self, name)) not in known:
                hint = did_you_mean(str(value), known)
                faults.append(f"{name} must be one of {', '.join(known)}, not {value!r}.{hint}")
        try:
            self._rules()
        except InputError as error:
            faults += error.faults
        if isinstance(self.estimator, BaseSearch):
            faults += self.estimator.faults()
        elif self._base() is not None and not hasattr(self._base(), "predict_proba"):
            faults.append("The base learner must give probabilities: it has no predict_proba.")
        if faults:
            raise InputError(*faults)

    def check_size(self, labels: Array, at_once: int = 1) -> None:
        """Refuse labels that cannot be learned, or not in the time and memory that `at_once` fits have."""
        kept = complete_rows(labels)
        if not self.masks_nulls and not kept.any():
            raise InputError(
                "No row has all of its labels known, and this method learns from complete rows. "
                "Use the method br, or fewer labels."
            )
        self._check_size(labels if self.masks_nulls else labels[kept], at_once)

    def passes(self) -> int:
        """About how many times a base learner sees each row that is predicted."""
        return self.n_labels_

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = tags.input_tags.allow_nan = True
        tags.target_tags.single_output, tags.target_tags.multi_output = False, True
        tags.classifier_tags.multi_class, tags.classifier_tags.multi_label = False, True
        return tags

    def _base(self) -> Any:
        if isinstance(self.estimator, BaseSearch):
            # Until the search has ended, its largest entrant stands for it in the checks of size.
            return self.base_ if getattr(self, "chosen_", None) else paper_forest()
        return paper_forest() if self.estimator is None else self.estimator

    def _over(self, base: Any) -> Any:
        """An unfitted copy of this method over another base, for inner folds. It fits no thresholds."""
        return clone(self).set_params(estimator=base, decode="set")

    def _features(self, X: Any, *, reset: bool) -> Matrix:
        # Trees work in float32: converting here spares every member its own copy.
        dtype = np.float32 if isinstance(self._base(), TREES) else [np.float64, np.float32]
        return validate_data(
            self, X, reset=reset, accept_sparse="csr", dtype=dtype, ensure_all_finite="allow-nan"
        )

    def _fit(self, features: Matrix, labels: Array, groups: Array) -> None:
        self._learn(seeded(self._base(), self.seed_), features, labels, np.random.default_rng(self.seed_))
        is_fixed = all(rule.kind == "fixed" for rule in self._rules())
        if self.decode == "threshold" and not is_fixed and len(np.unique(groups)) > 1:
            folds = inner_folds(labels, groups, _THRESHOLD_FOLDS, self.seed_)
            folds = enough_folds(folds, _ENOUGH_HELD_OUT)
            inner = self._over(self._base())
            risks = [
                inner.fit(features[train], labels[train]).predict_proba(features[test])
                for train, test in folds
            ]
            self._learn_thresholds(np.vstack([labels[test] for _, test in folds]), np.vstack(risks))

    def _rules(self) -> list[ThresholdRule]:
        return [ThresholdRule.parse(rule) for rule in np.ravel(self.threshold).tolist()]

    def _learn_thresholds(self, labels: Array, held_out: Array) -> None:
        rules = self._rules()
        for label, (truth, risks) in enumerate(zip(labels.T, held_out.T, strict=True)):
            known = ~np.isnan(truth)
            if 0 < truth[known].sum() < known.sum():
                self.thresholds_[label] = rules[label % len(rules)].cut(
                    risks[known], truth[known], control_weight=1.0, population_weight=1.0
                )

    def _check_size(self, labels: Array, at_once: int) -> None:
        pass

    def _learn(self, base: Any, features: Matrix, labels: Array, random: np.random.Generator) -> None:
        raise NotImplementedError

    def _belief(self, features: Matrix) -> Belief:
        raise NotImplementedError
