"""Feature selectors and projections, as scikit-learn transformers.

Each takes a dense matrix with blanks. The target is a vector of classes or a 0/1 matrix of labels.
"""

from collections.abc import Callable
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator
from sklearn.decomposition import PCA
from sklearn.feature_selection import SelectorMixin
from sklearn.kernel_approximation import RBFSampler
from sklearn.linear_model import Ridge
from sklearn.pipeline import Pipeline
from sklearn.utils import check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from sequela.core.errors import InputError, did_you_mean
from sequela.modeling.data.standardise import Standardise, fill_blanks
from sequela.modeling.data.validation import validate_data
from sequela.modeling.selection.boruta import Forest, boruta_verdicts
from sequela.modeling.selection.relief import relief_weights


class _Selector(SelectorMixin, BaseEstimator):
    """Keeps the columns in `support_`, which may be none, and passes their blanks on."""

    def _select(self, x: NDArray[Any], y: NDArray[Any]) -> NDArray[np.bool_]:
        raise NotImplementedError

    def fit(self, X: Any, y: Any) -> Self:
        """Choose the columns, which `transform` then keeps and `get_support` marks.

        Args:
            X: The predictors of the training rows, as numbers. Blanks may stay.
            y: Each row's class, or a 0/1 column for each label.

        Returns:
            The selector itself, fitted.

        Example:
            is_kept = selector.fit(X, y).get_support()
        """
        x, y = validate_data(self, X, y, dtype=np.float64, ensure_all_finite="allow-nan", multi_output=True)
        check_classification_targets(y)
        self.support_ = self._select(x, y.reshape(len(x), -1))
        return self

    def _get_support_mask(self) -> NDArray[np.bool_]:
        check_is_fitted(self)
        return self.support_

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.target_tags.required = True
        return tags


def _codes(y: NDArray[Any]) -> NDArray[np.intp]:
    """Each target column's classes, numbered from 0."""
    return np.column_stack([np.unique(column, return_inverse=True)[1] for column in y.T])


def _indicators(y: NDArray[Any]) -> NDArray[np.bool_]:
    """One true-or-false column for a yes-or-no target, and one per class for a target with more."""
    columns = []
    for codes in _codes(y).T:
        is_yes_or_no = codes.max() == 1
        columns += [codes == code for code in ([1] if is_yes_or_no else range(codes.max() + 1))]
    return np.column_stack(columns)


class ReliefF(_Selector):
    """Keep the `k` columns with the highest ReliefF weight (`scores_`).

    With several labels, the class is the label set.

    Args:
        k: How many columns to keep.
        cut: In place of `k`, keep every weight above this number, or above 2 / sqrt(rows) for "paper".
        neighbours: How many near rows of each class a row is compared with.
        max_rows: Neighbours are sought among all rows, but only for a sample of this many, so that time
            grows in line with the rows. None is for all.
        random_state: The seed of that sample.

    Example:
        from sklearn.datasets import make_classification

        X, y = make_classification(300, weights=[0.8], random_state=0)
        selector = ReliefF(k=8)
        fewer_columns = selector.fit_transform(X, y)
    """

    def __init__(
        self,
        k: int = 10,
        cut: float | str | None = None,
        neighbours: int = 10,
        max_rows: int | None = 2500,
        random_state: int | None = 0,
    ) -> None:
        self.k = k
        self.cut = cut
        self.neighbours = neighbours
        self.max_rows = max_rows
        self.random_state = random_state

    def _select(self, x: NDArray[Any], y: NDArray[Any]) -> NDArray[np.bool_]:
        if min(self.k, self.neighbours, 1 if self.max_rows is None else self.max_rows) < 1:
            raise InputError("relief's k, neighbours and max_rows must be 1 or more.")
        if isinstance(self.cut, str) and self.cut != "paper":
            raise InputError(f"relief's cut must be a number or 'paper', not {self.cut!r}.")
        classes = np.unique(_codes(y), axis=0, return_inverse=True)[1]
        x = fill_blanks(x)
        rng = check_random_state(self.random_state)
        self.scores_ = relief_weights(x, classes, self.neighbours, self.max_rows, rng)
        if self.cut is not None:
            return np.asarray(
                self.scores_ > (2 / np.sqrt(len(x)) if self.cut == "paper" else float(self.cut))
            )
        # A constant column scores 0, which would beat the slightly negative weights of weak ones.
        ranked = np.lexsort([-self.scores_, np.ptp(x, axis=0) == 0])
        return np.isin(np.arange(x.shape[1]), ranked[: self.k])


class Boruta(_Selector):
    """Keep the columns that beat the best shuffled column significantly often.

    After `fit`, `tentative_` marks the columns still undecided after `max_rounds`, which are not kept,
    and `hits_` counts each column's wins.

    Args:
        alpha: The level of the test.
        max_rounds: The most rounds, each with a new forest and new shuffled columns.
        trees: The trees of a round. By default their number grows with the root of the columns.
        depth: The depth of each tree.
        max_rows: The most rows that a tree sees.
        random_state: The seed.

    Example:
        from sklearn.datasets import make_classification

        X, y = make_classification(300, weights=[0.8], random_state=0)
        selector = Boruta(max_rounds=20)
        fewer_columns = selector.fit_transform(X, y)
    """

    def __init__(
        self,
        alpha: float = 0.05,
        max_rounds: int = 100,
        trees: int | None = None,
        depth: int = 5,
        max_rows: int = 5000,
        random_state: int | None = 0,
    ) -> None:
        self.alpha = alpha
        self.max_rounds = max_rounds
        self.trees = trees
        self.depth = depth
        self.max_rows = max_rows
        self.random_state = random_state

    def _select(self, x: NDArray[Any], y: NDArray[Any]) -> NDArray[np.bool_]:
        if not (0 < self.alpha < 1 and 1 <= self.depth <= 10):
            raise InputError("boruta's alpha must lie between 0 and 1, and its depth between 1 and 10.")
        if min(self.max_rounds, self.max_rows, 1 if self.trees is None else self.trees) < 1:
            raise InputError("boruta's max_rounds, max_rows and trees must be 1 or more.")
        rng = np.random.default_rng(check_random_state(self.random_state).randint(2**31 - 1))
        forest = Forest(self.trees, self.depth, self.max_rows)
        verdicts = boruta_verdicts(x, _indicators(y), forest, self.alpha, self.max_rounds, rng)
        self.tentative_, self.hits_, self.rounds_ = verdicts.tentative, verdicts.hits, verdicts.rounds
        return verdicts.confirmed


class RidgeSelector(_Selector):
    """Keep the columns whose standardised ridge coefficient (`scores_`) is at least the mean size.

    With several labels or classes, a column's size is summed over them.

    Args:
        alpha: The ridge penalty.

    Example:
        from sklearn.datasets import make_classification

        X, y = make_classification(300, weights=[0.8], random_state=0)
        selector = RidgeSelector()
        fewer_columns = selector.fit_transform(X, y)
    """

    def __init__(self, alpha: float = 1.0) -> None:
        self.alpha = alpha

    def _select(self, x: NDArray[Any], y: NDArray[Any]) -> NDArray[np.bool_]:
        standardised = Standardise().fit_transform(fill_blanks(x))
        coefficients = Ridge(self.alpha).fit(standardised, _indicators(y).astype(float)).coef_
        self.scores_ = np.abs(np.atleast_2d(coefficients)).sum(axis=0)
        # Equal sizes must all pass, though their mean may round above them.
        return np.asarray(self.scores_ >= self.scores_.mean() * (1 - 1e-9))


def _projection(step: Any) -> Pipeline:
    return Pipeline([("standardise", Standardise()), ("project", step)])


SELECTORS: dict[str, Callable[[int], Any]] = {
    "relief": lambda seed: ReliefF(random_state=seed),
    "boruta": lambda seed: Boruta(random_state=seed),
    "ridge": lambda seed: RidgeSelector(),
    "pca": lambda seed: _projection(PCA(0.95, random_state=seed)),
    "rff": lambda seed: _projection(RBFSampler(gamma="scale", n_components=200, random_state=seed)),
}


def make_selector(name: str, seed: int = 0, **params: Any) -> Any:
    """An unfitted transformer. For `pca` and `rff`, `params` are those of `PCA` and `RBFSampler`."""
    if name not in SELECTORS:
        raise InputError(
            f"Unknown selector {name!r}.{did_you_mean(name, SELECTORS)} Choose from {', '.join(SELECTORS)}."
        )
    selector = SELECTORS[name](seed)
    _adjustable(selector).set_params(**params)
    return selector


def selector_settings(name: str) -> list[str]:
    """The `params` that `make_selector` takes for this selector."""
    return list(_adjustable(make_selector(name)).get_params())


def _adjustable(selector: Any) -> Any:
    return selector[-1] if isinstance(selector, Pipeline) else selector
