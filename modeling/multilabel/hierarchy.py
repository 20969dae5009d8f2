"""HOMER: a tree of label groups, with one model for each branch."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from scipy.optimize import linear_sum_assignment

from sequela.modeling.multilabel.arrays import Array, Matrix
from sequela.modeling.multilabel.base import LabelMethod
from sequela.modeling.multilabel.decode import Belief
from sequela.modeling.multilabel.members import Member, for_each

_STARTS, _ROUNDS = 8, 20


@dataclass(eq=False, repr=False, kw_only=True)
class Homer(LabelMethod):
    """The method `homer`: a tree of groups of labels, along whose paths the probabilities multiply.

    A branch's model learns whether a row has any of its labels, among the rows that have any of its
    parent's. The root learns from all rows, so with `k` equal to the number of labels this is `br`.

    Args:
        k: The labels are split into this many balanced groups, and so is each group in turn.
        estimator, decode, threshold, random_state, n_jobs: As for `LabelMethod`.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sklearn.linear_model import LogisticRegression

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = Homer(LogisticRegression(), k=2).fit(X, y)
    """

    minimums: ClassVar[dict[str, int]] = {"k": 2}

    k: int = 3

    def passes(self) -> int:
        return len(self.members_)

    def _learn(self, base: Any, features: Matrix, labels: Array, random: np.random.Generator) -> None:
        edges = list(self._edges(np.arange(self.n_labels_), labels.T @ labels, random))

        def fit(edge: tuple[Array, Array]) -> Member:
            parent, child = edge
            rows = slice(None) if len(parent) == self.n_labels_ else labels[:, parent].any(axis=1)
            return Member.fit(base, features[rows], labels[rows][:, child].max(axis=1))

        self.branches_ = [child for _, child in edges]
        self.members_ = for_each(fit, edges, base, self.n_jobs)

    def _edges(
        self, node: Array, together: Array, random: np.random.Generator
    ) -> Iterator[tuple[Array, Array]]:
        cluster = balanced_clusters(together[np.ix_(node, node)], self.k, random)
        for number in np.unique(cluster):
            child = node[cluster == number]
            yield node, child
            if len(child) > 1:
                yield from self._edges(child, together, random)

    def _belief(self, features: Matrix) -> Belief:
        taken = for_each(lambda m: m.positive(features), self.members_, self._base(), self.n_jobs)
        marginals = np.ones((features.shape[0], self.n_labels_))
        for branch, probability in zip(self.branches_, taken, strict=True):
            marginals[:, branch] *= probability[:, None]
        return Belief(marginals)


def balanced_clusters(together: Array, k: int, random: np.random.Generator) -> Array:
    """K-means on label columns, given their inner products, with cluster sizes at most one apart."""
    n_labels = len(together)
    if n_labels <= k:
        return np.arange(n_labels)
    return min((_k_means(together, k, random) for _ in range(_STARTS)), key=lambda found: found[0])[1]


def _k_means(together: Array, k: int, random: np.random.Generator) -> tuple[float, Array]:
    """The clusters from one random start, after their sum of squared distances (less a constant)."""
    n_labels = len(together)
    # Every cluster has the same seats, and one spare that costs so much that it is taken last.
    seats = np.arange(n_labels // k * k + k) % k
    surcharge = (np.arange(len(seats)) >= len(seats) - k) * (4.0 * n_labels * together.max() + 1)
    # A centre is a weighted mean of columns, so distances need only the inner products.
    centres = np.eye(n_labels)[random.choice(n_labels, k, replace=False)]
    cluster = np.full(n_labels, -1)
    for _ in range(_ROUNDS):
        distance = ((centres @ together) * centres).sum(axis=1) - 2 * together @ centres.T
        previous, cluster = cluster, seats[linear_sum_assignment(distance[:, seats] + surcharge)[1]]
        if np.array_equal(previous, cluster):
            break
        centres = (cluster == np.arange(k)[:, None]) / np.bincount(cluster)[:, None]
    return float(distance[np.arange(n_labels), cluster].sum()), cluster
