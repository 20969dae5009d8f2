"""Classifier chains: each label's model also sees labels that come before it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from scipy.sparse.csgraph import breadth_first_order, minimum_spanning_tree
from scipy.special import xlogy

from sequela.core.errors import InputError
from sequela.modeling.multilabel.arrays import Array, Matrix, batches, with_columns
from sequela.modeling.multilabel.base import LabelMethod
from sequela.modeling.multilabel.decode import Belief
from sequela.modeling.multilabel.members import Member, for_each

# Takes a label, rows and a partial label set for each; gives the label's probability in each.
Conditional = Callable[[int, Array, Array], Array]

_NEGLIGIBLE = 1e-4
_TREE_BEAM = 32


@dataclass(eq=False, repr=False, kw_only=True)
class ClassifierChain(LabelMethod):
    """The method `cc`: a chain of models, each of which also sees the labels before its own.

    Args:
        order: The positions of the label columns, in the chain's order. By default a seeded random one.
        beam: A label's probability averages over this many of the likeliest states of the labels before
            it, so it is exact while those are few. 1 is the classic greedy chain.
        estimator, decode, threshold, random_state, n_jobs: As for `LabelMethod`.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sklearn.linear_model import LogisticRegression

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = ClassifierChain(LogisticRegression(), order=[3, 2, 1, 0]).fit(X, y)
    """

    minimums: ClassVar[dict[str, int]] = {"beam": 1}

    order: Sequence[int] | None = None
    beam: int = 8

    def passes(self) -> int:
        return sum(min(2**place, self.beam) for place in range(self.n_labels_))

    def _check_size(self, labels: Array, at_once: int) -> None:
        if self.order is not None and sorted(np.ravel(self.order)) != list(range(labels.shape[1])):
            raise InputError(f"order must list each label column from 0 to {labels.shape[1] - 1} once.")

    def _learn(self, base: Any, features: Matrix, labels: Array, random: np.random.Generator) -> None:
        self.order_ = random.permutation(self.n_labels_) if self.order is None else np.ravel(self.order)

        def fit(label: int) -> Member:
            return Member.fit(base, with_columns(features, labels[:, self._before(label)]), labels[:, label])

        self.members_ = for_each(fit, range(self.n_labels_), base, self.n_jobs)

    def _before(self, label: int) -> Array:
        return self.order_[: self.order_.tolist().index(label)]

    def _belief(self, features: Matrix) -> Belief:
        def conditional(label: int, rows: Array, states: Array) -> Array:
            member, earlier = self.members_[label], states[:, self._before(label)]
            parts = for_each(
                lambda part: member.positive(with_columns(features[rows[part]], earlier[part])),
                batches(len(rows), self.n_features_in_),
                self._base(),
                self.n_jobs,
            )
            return np.concatenate(parts)

        return beam_search(features.shape[0], self.order_, conditional, self.beam)


@dataclass(eq=False, repr=False, kw_only=True)
class BayesianChain(LabelMethod):
    """The methods `bcc-i` and `bcc-c`: each model sees its one parent in a tree over the labels.

    The tree is a maximum spanning tree, and the probabilities are its exact marginals.

    Args:
        weights: What links two labels in the tree: their mutual `information`, or their `cooccurrence`.
        estimator, decode, threshold, random_state, n_jobs: As for `LabelMethod`.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sklearn.linear_model import LogisticRegression

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = BayesianChain(LogisticRegression(), weights="cooccurrence").fit(X, y)
    """

    choices: ClassVar[dict[str, tuple[str, ...]]] = {"weights": ("information", "cooccurrence")}

    weights: str = "information"

    def passes(self) -> int:
        return 2 * self.n_labels_

    def _learn(self, base: Any, features: Matrix, labels: Array, random: np.random.Generator) -> None:
        weights = mutual_information(labels) if self.weights == "information" else labels.T @ labels
        # SciPy finds minimum trees, and reads a zero as no edge.
        tree = minimum_spanning_tree(np.triu(weights.max() + 1 - weights, 1))
        self.order_, parents = breadth_first_order(tree, random.integers(self.n_labels_), directed=False)
        self.parents_ = np.maximum(parents, -1)

        def fit(label: int) -> Member:
            parent = [self.parents_[label]] if self.parents_[label] >= 0 else []
            return Member.fit(base, with_columns(features, labels[:, parent]), labels[:, label])

        self.members_ = for_each(fit, range(self.n_labels_), base, self.n_jobs)

    def _belief(self, features: Matrix) -> Belief:
        n_rows = features.shape[0]
        given = [with_columns(features, np.full((n_rows, 1), state)) for state in (0.0, 1.0)]

        def tabulate(label: int) -> Array:
            member = self.members_[label]
            if self.parents_[label] < 0:
                return np.tile(member.positive(features), (2, 1))
            return np.array([member.positive(inputs) for inputs in given])

        tables = for_each(tabulate, range(self.n_labels_), self._base(), self.n_jobs)
        marginals = np.zeros((n_rows, self.n_labels_))
        for label in self.order_:
            parent = marginals[:, self.parents_[label]]
            marginals[:, label] = (1 - parent) * tables[label][0] + parent * tables[label][1]

        def conditional(label: int, rows: Array, states: Array) -> Array:
            return np.asarray(tables[label][states[:, self.parents_[label]].astype(np.intp), rows])

        likeliest = beam_search(n_rows, self.order_, conditional, _TREE_BEAM)
        return Belief(marginals, likeliest.sets, likeliest.weights)


def mutual_information(labels: Array) -> Array:
    """Between each pair of label columns, in nats."""
    total = np.zeros((labels.shape[1], labels.shape[1]))
    for one in (labels, 1 - labels):
        for other in (labels, 1 - labels):
            joint = one.T @ other / len(labels)
            total += xlogy(joint, joint) - xlogy(joint, np.outer(one.mean(axis=0), other.mean(axis=0)))
    return total


def beam_search(n_rows: int, order: Array, conditional: Conditional, width: int) -> Belief:
    """Decide the labels in order, following each row's `width` likeliest partial sets."""
    marginals = np.empty((n_rows, len(order)))
    sets, weights = np.zeros((n_rows, 1, len(order)), dtype=bool), np.ones((n_rows, 1))
    for label in order:
        if weights.shape[1] > width:
            kept = np.arange(n_rows)[:, None], np.argsort(-weights, axis=1, kind="stable")[:, :width]
            sets, weights = sets[kept], weights[kept]
        weights = np.where(weights >= _NEGLIGIBLE * weights.max(axis=1, keepdims=True), weights, 0.0)
        weights /= weights.sum(axis=1, keepdims=True)
        rows, slots = np.nonzero(weights)
        present = np.zeros_like(weights)
        present[rows, slots] = weights[rows, slots] * conditional(label, rows, sets[rows, slots])
        marginals[:, label] = present.sum(axis=1)
        sets = np.hstack([sets, sets | (np.arange(len(order)) == label)])
        weights = np.hstack([weights - present, present])
    return Belief(np.clip(marginals, 0.0, 1.0), sets, weights)
