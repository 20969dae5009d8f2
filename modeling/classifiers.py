"""The single-label classifiers. Each takes a dense matrix with blanks and gives probabilities."""

import warnings
from collections.abc import Callable
from math import ceil
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from sequela.core.errors import InputError, did_you_mean
from sequela.modeling.data.standardise import Standardise
from sequela.modeling.data.validation import validate_data

# A kernel SVM's time grows with the square of the rows.
MAX_SVM_ROWS = 30_000
# Adam moves a weight by about 0.001 a step, so a network with far fewer steps stays where it began.
_FEWEST_STEPS = 1_000
_FEWEST_EPOCHS = 10


class _Standardised(ClassifierMixin, BaseEstimator):
    """A scikit-learn classifier on standardised columns, sized to the data that it is given."""

    def _model(self, x: NDArray[Any], codes: NDArray[Any]) -> Any:
        raise NotImplementedError

    def fit(self, X: Any, y: Any) -> Self:
        x, y = validate_data(self, X, y, ensure_all_finite="allow-nan")
        check_classification_targets(y)
        self.classes_, codes = np.unique(y, return_inverse=True)
        self.prior_ = np.bincount(codes) / len(codes)
        self.standardise_ = Standardise().fit(x)
        x = self.standardise_.transform(x)
        self.model_ = None
        if len(self.classes_) > 1 and np.ptp(x, axis=0).any():
            with warnings.catch_warnings():
                # The number of passes is part of each method's definition.
                warnings.simplefilter("ignore", ConvergenceWarning)
                self.model_ = self._model(x, codes).fit(x, codes)
        return self

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        check_is_fitted(self)
        x = validate_data(self, X, ensure_all_finite="allow-nan", reset=False)
        if self.model_ is None:
            return np.tile(self.prior_, (len(x), 1))
        return np.asarray(self.model_.predict_proba(self.standardise_.transform(x)))

    def predict(self, X: Any) -> NDArray[Any]:
        likeliest = self.predict_proba(X).argmax(axis=1)
        return np.asarray(self.classes_[likeliest])

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags


class Logistic(_Standardised):
    """Logistic regression with an L2 penalty."""

    def __init__(self, C: float = 1.0) -> None:
        self.C = C

    def _model(self, x: NDArray[Any], codes: NDArray[Any]) -> Any:
        return LogisticRegression(C=self.C, max_iter=1000)


class NaiveBayes(_Standardised):
    """Gaussian naive Bayes."""

    def __init__(self, var_smoothing: float = 1e-9) -> None:
        self.var_smoothing = var_smoothing

    def _model(self, x: NDArray[Any], codes: NDArray[Any]) -> Any:
        return GaussianNB(var_smoothing=self.var_smoothing)


class Neighbours(_Standardised):
    """The vote of the `k` nearest training rows. The fitted model keeps those rows."""

    def __init__(self, k: int = 5) -> None:
        self.k = k

    def _model(self, x: NDArray[Any], codes: NDArray[Any]) -> Any:
        return KNeighborsClassifier(min(self.k, len(x)))


class Svm(_Standardised):
    """An RBF support vector machine with a sigmoid fitted on held-out margins. Keeps training rows."""

    def __init__(self, C: float = 1.0, gamma: float | str = "scale", random_state: int | None = None) -> None:
        self.C = C
        self.gamma = gamma
        self.random_state = random_state

    def _model(self, x: NDArray[Any], codes: NDArray[Any]) -> Any:
        check_rows("svm", len(x))
        shuffled = check_random_state(self.random_state).permutation(len(x))
        folds = min(3, len(x))
        fold = np.empty(len(x), dtype=int)
        fold[shuffled[np.argsort(codes[shuffled], kind="stable")]] = np.arange(len(x)) % folds
        # Every inner model must know every class, so a class seen once is in all training sets.
        alone = np.bincount(codes)[codes] == 1
        splits = [(np.flatnonzero((fold != k) | alone), np.flatnonzero(fold == k)) for k in range(folds)]
        return CalibratedClassifierCV(SVC(C=self.C, gamma=self.gamma), cv=splits, ensemble=False)


class Network(_Standardised):
    """One hidden ReLU layer trained by Adam.

    Args:
        width: The layer's units. None is as many as there are columns.
        batch: The rows in each step.
        epochs: The most passes over the rows. None is 10, or on a small table as many as make 1,000 steps.
    """

    def __init__(
        self,
        width: int | None = 100,
        batch: int = 200,
        epochs: int | None = 200,
        random_state: int | None = None,
    ) -> None:
        self.width = width
        self.batch = batch
        self.epochs = epochs
        self.random_state = random_state

    def _model(self, x: NDArray[Any], codes: NDArray[Any]) -> Any:
        if self.batch < 1:
            raise ValueError("batch must be at least 1.")
        enough = max(_FEWEST_EPOCHS, ceil(_FEWEST_STEPS / ceil(len(x) / self.batch)))
        return MLPClassifier(
            (self.width or x.shape[1],),
            batch_size=min(self.batch, len(x)),
            max_iter=enough if self.epochs is None else self.epochs,
            random_state=self.random_state,
        )


def _xgboost(seed: int) -> Any:
    from xgboost import XGBClassifier

    return XGBClassifier(random_state=seed, n_jobs=1)


CLASSIFIERS: dict[str, Callable[[int], Any]] = {
    "xgboost": _xgboost,
    "svm": lambda seed: Svm(random_state=seed),
    "naive-bayes": lambda seed: NaiveBayes(),
    "mlp": lambda seed: Network(random_state=seed),
    "knn": lambda seed: Neighbours(),
    "forest": lambda seed: RandomForestClassifier(200, random_state=seed),
    "logistic": lambda seed: Logistic(),
    "tree": lambda seed: DecisionTreeClassifier(random_state=seed),
    "dense-net": lambda seed: Network(width=None, batch=100, epochs=None, random_state=seed),
}


def make_classifier(name: str, seed: int = 0, **params: Any) -> Any:
    """An unfitted scikit-learn classifier that takes blanks and uses one thread.

    Args:
        name: One of `CLASSIFIERS`. `xgboost` needs its classes numbered from 0.
        seed: The same seed gives the same model.
        params: The classifier's settings.

    Returns:
        The classifier, ready for `fit` or for a `Pipeline`.

    Example:
        from sklearn.datasets import make_classification

        X, y = make_classification(300, weights=[0.8], random_state=0)
        risks = make_classifier("forest", max_depth=8).fit(X, y).predict_proba(X)[:, 1]
    """
    if name not in CLASSIFIERS:
        raise InputError(
            f"Unknown classifier {name!r}.{did_you_mean(name, CLASSIFIERS)} "
            f"Choose from {', '.join(CLASSIFIERS)}."
        )
    return CLASSIFIERS[name](seed).set_params(**params)


def check_rows(name: str, rows: int) -> None:
    """Refuse a training set on which this classifier would not finish."""
    if name == "svm" and rows > MAX_SVM_ROWS:
        raise InputError(
            f"svm takes up to {MAX_SVM_ROWS:,} training rows, and here it would get {rows:,}. "
            "Use logistic with --select rff, which approximates it, or another method."
        )
