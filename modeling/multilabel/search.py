"""The inner search for a multi-label method's base learner."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator

from sequela.core.errors import InputError, did_you_mean
from sequela.modeling.classifiers import MAX_SVM_ROWS, make_classifier
from sequela.modeling.multilabel.arrays import Array, Matrix
from sequela.modeling.splits import inner_folds

# The paper names these families (trees, lazy learners, SVMs and networks) and its winner,
# a forest of 200 trees, but not its grid.
GRID: dict[str, list[dict[str, Any]]] = {
    "forest": [{"min_samples_leaf": 1}, {"min_samples_leaf": 5}],
    "tree": [{"min_samples_leaf": 20}],
    "knn": [{"k": 5}, {"k": 25}],
    "svm": [{"C": 1.0}, {"C": 10.0}],
    "mlp": [{"width": 100}],
}


class BaseSearch(BaseEstimator):
    """Stands in for a base learner: the method tries each of `GRID` on inner folds, and keeps the best.

    The best has the lowest Brier score over all held-out labels. The fitted method names it in `chosen_`.

    Args:
        learners: The classifiers to try, such as `forest+knn`. By default all of the grid's.
        folds: The inner folds.
        max_rows: A longer table is searched on a sample of whole persons. The winner learns from all rows.
        random_state: The seed of that sample, of the folds and of the classifiers.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sequela.modeling.multilabel.methods import make_method

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = make_method("ps", BaseSearch(learners="tree+knn")).fit(X, y)
        print(model.chosen_)
    """

    def __init__(
        self, learners: str = "all", folds: int = 3, max_rows: int = 2_000, random_state: int = 0
    ) -> None:
        self.learners = learners
        self.folds = folds
        self.max_rows = max_rows
        self.random_state = random_state

    def faults(self) -> Iterator[str]:
        for name in self._names():
            if name not in GRID:
                nearest = did_you_mean(name, GRID)
                yield f"search has no learner {name!r}.{nearest} Choose from {'+'.join(GRID)}."
        if not all(isinstance(count, int) and count >= 2 for count in (self.folds, self.max_rows)):
            yield "search's folds and max_rows must be whole numbers of at least 2."

    def choose(
        self, over: Callable[[Any], Any], features: Matrix, labels: Array, groups: Array
    ) -> tuple[str, Any]:
        """The winner's description and the winner, unfitted. `over(base)` makes the method on that base."""
        entrants = {}
        # The winner must finish on all the rows, which pruning may have doubled.
        too_slow = "svm" if 2 * len(labels) > MAX_SVM_ROWS else None
        if not (names := [name for name in self._names() if name != too_slow]):
            raise InputError(
                f"The search tries svm on up to {MAX_SVM_ROWS // 2:,} rows. Add another learner."
            )
        for name in names:
            for settings in GRID[name]:
                described = ", ".join(f"{key}={value}" for key, value in settings.items())
                entrants[f"{name}({described})"] = make_classifier(name, self.random_state, **settings)
        rows = self._sample(groups)
        features, labels, groups = features[rows], labels[rows], groups[rows]
        if len(np.unique(groups)) < 2:
            raise InputError("The search for a base learner needs at least two persons. Name a --base.")
        folds = inner_folds(labels, groups, self.folds, self.random_state)

        def squared_error(name: str) -> float:
            total = 0.0
            for train, test in folds:
                risks = over(entrants[name]).fit(features[train], labels[train]).predict_proba(features[test])
                total += np.nansum(np.square(risks - labels[test]))
            return total

        best = min(entrants, key=squared_error)
        return best, entrants[best]

    def _names(self) -> list[str]:
        text = str(self.learners).lower()
        return list(GRID) if text == "all" else [name.strip() for name in text.split("+")]

    def _sample(self, groups: Array) -> Array:
        """The rows of random persons, as many as make about `max_rows`."""
        persons, person, sizes = np.unique(groups, return_inverse=True, return_counts=True)
        order = np.random.default_rng(self.random_state).permutation(len(persons))
        taken = max(int(np.searchsorted(sizes[order].cumsum(), self.max_rows, side="right")), self.folds)
        return np.flatnonzero(np.isin(person, order[:taken]))
