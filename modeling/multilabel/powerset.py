"""Methods that treat a whole label set as one class: the power set, pruned sets and RAkEL."""

from dataclasses import dataclass
from math import ceil, comb
from typing import Any, ClassVar

import numpy as np
from joblib import parallel_config

from sequela.core.errors import InputError
from sequela.modeling.multilabel.arrays import Array, Matrix, distinct_sets
from sequela.modeling.multilabel.base import LabelMethod
from sequela.modeling.multilabel.decode import Belief
from sequela.modeling.multilabel.members import TREES, Member, for_each, last_step, threads_for
from sequela.modeling.multilabel.pruning import class_contents, label_risks

MAX_CLASSES = 1000
_FITS_ANYWHERE = 500_000_000


class LabelPowerset(LabelMethod):
    """The method `lc`: one class for each label set that occurs, the empty one included.

    Args:
        estimator, decode, threshold, random_state, n_jobs: As for `LabelMethod`.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sklearn.linear_model import LogisticRegression

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = LabelPowerset(LogisticRegression(max_iter=500)).fit(X, y)
    """

    def passes(self) -> int:
        return 1 + len(self.sets_) // 20

    def _classes(self, labels: Array) -> tuple[Array, Array | slice, Array]:
        """The label sets that become classes, the training rows (some may repeat), and their classes."""
        sets, place, _ = distinct_sets(labels)
        return sets, slice(None), place

    def _check_size(self, labels: Array, at_once: int) -> None:
        sets, _, target = self._classes(labels)
        check_classes(self._base(), len(target), len(sets), at_once)

    def _learn(self, base: Any, features: Matrix, labels: Array, random: np.random.Generator) -> None:
        self.sets_, rows, target = self._classes(labels)
        self._learn_classes(base, features[rows], target)

    def _learn_classes(self, base: Any, features: Matrix, target: Array) -> None:
        # There is one member, so the cores go to its trees.
        with parallel_config("threading", n_jobs=threads_for(base, self.n_jobs)):
            self.members_ = for_each(
                lambda x: Member.fit(base, x, target, len(self.sets_)), [features], base, n_jobs=1
            )

    def _belief(self, features: Matrix) -> Belief:
        return Belief.over(self.sets_, self.members_[0].probabilities(features))


@dataclass(eq=False, repr=False, kw_only=True)
class PrunedSets(LabelPowerset):
    """The method `ps`: one class for each label set that is common enough to learn.

    Only a surviving set can be predicted, but a label's risk counts the labels that were pruned away too.

    Args:
        min_count: A label set survives if this many rows have it.
        n_subsets: A row with a rarer set is copied to this many of its best surviving subsets.
        estimator, decode, threshold, random_state, n_jobs: As for `LabelMethod`.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sklearn.linear_model import LogisticRegression

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = PrunedSets(LogisticRegression(max_iter=500), min_count=5).fit(X, y)
    """

    minimums: ClassVar[dict[str, int]] = {"min_count": 1, "n_subsets": 0}

    min_count: int = 2
    n_subsets: int = 2

    def _classes(self, labels: Array) -> tuple[Array, Array | slice, Array]:
        return pruned_sets(labels, self.min_count, self.n_subsets)

    def _learn(self, base: Any, features: Matrix, labels: Array, random: np.random.Generator) -> None:
        self.sets_, rows, target = self._classes(labels)
        self.contents_ = class_contents(labels, rows, target, self.min_count)
        self._learn_classes(base, features[rows], target)

    def _belief(self, features: Matrix) -> Belief:
        shares = self.members_[0].probabilities(features)
        return Belief(label_risks(shares, self.contents_), self.sets_[None], shares)


@dataclass(eq=False, repr=False, kw_only=True)
class Rakel(LabelMethod):
    """The method `rakel`: the mean of `PrunedSets` models, each on a different random subset of the labels.

    Args:
        k: The labels in each subset.
        n_models: How many subsets. There are more if that is needed to cover every label.
        min_count, n_subsets: As for `PrunedSets`.
        estimator, decode, threshold, random_state, n_jobs: As for `LabelMethod`.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sklearn.linear_model import LogisticRegression

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = Rakel(LogisticRegression(max_iter=500), k=2, n_models=4).fit(X, y)
    """

    minimums: ClassVar[dict[str, int]] = {"k": 1, "n_models": 1, "min_count": 1, "n_subsets": 0}

    k: int = 3
    n_models: int = 10
    min_count: int = 2
    n_subsets: int = 2

    def passes(self) -> int:
        return len(self.members_)

    def _learn(self, base: Any, features: Matrix, labels: Array, random: np.random.Generator) -> None:
        self.subsets_ = covering_subsets(self.n_labels_, self.k, self.n_models, random)
        problems = [
            pruned_sets(labels[:, subset], self.min_count, self.n_subsets) for subset in self.subsets_
        ]
        self.contents_ = [
            class_contents(labels[:, subset], rows, target, self.min_count)
            for subset, (_, rows, target) in zip(self.subsets_, problems, strict=True)
        ]
        check_classes(base, len(labels), max(map(len, self.contents_)))

        def fit(problem: tuple[Array, Array | slice, Array]) -> Member:
            sets, rows, target = problem
            return Member.fit(base, features[rows], target, len(sets))

        self.members_ = for_each(fit, problems, base, self.n_jobs)

    def _belief(self, features: Matrix) -> Belief:
        shares = for_each(lambda m: m.probabilities(features), self.members_, self._base(), self.n_jobs)
        totals = np.zeros((features.shape[0], self.n_labels_))
        for subset, contents, weights in zip(self.subsets_, self.contents_, shares, strict=True):
            totals[:, subset] += label_risks(weights, contents)
        return Belief(np.clip(totals / np.bincount(self.subsets_.ravel()), 0.0, 1.0))


def pruned_sets(labels: Array, min_count: int, n_subsets: int) -> tuple[Array, Array | slice, Array]:
    """The surviving label sets, the training rows and their classes. If no set would survive, all do."""
    sets, place, counts = distinct_sets(labels)
    common = counts >= min_count
    if common.all() or not common.any():
        return sets, slice(None), place
    survivors = sets[common]
    check_classes(None, len(labels), len(survivors))
    sizes = survivors.sum(axis=1)
    best_first = np.lexsort((-counts[common], -sizes))
    best_first = best_first[sizes[best_first] > 0]
    # A survivor is a subset of a rare set if it holds none of the labels that the rare set lacks.
    lacking = ~sets[~common]
    is_subset = lacking @ survivors[best_first].T.astype(np.float32) == 0
    is_among_best = is_subset.cumsum(axis=1, dtype=np.int16) <= n_subsets
    # Which classes (across) get the rows of each label set (down).
    receives = np.zeros((len(sets), len(survivors)), dtype=bool)
    receives[common] = np.eye(len(survivors), dtype=bool)
    receives[np.ix_(~common, best_first)] = is_subset & is_among_best
    rows, target = np.nonzero(receives[place])
    return survivors, rows, target


def covering_subsets(n_labels: int, k: int, wanted: int, random: np.random.Generator) -> Array:
    """Distinct random subsets of `k` labels that leave no label out."""
    k = min(k, n_labels)
    # Cutting a shuffled ring of the labels into pieces covers them with the fewest subsets.
    ring = np.resize(random.permutation(n_labels), (ceil(n_labels / k), k))
    subsets = {tuple(sorted(piece)) for piece in ring.tolist()}
    while len(subsets) < min(wanted, comb(n_labels, k)):
        subsets.add(tuple(sorted(random.choice(n_labels, k, replace=False).tolist())))
    return np.array(sorted(subsets))


def check_classes(base: Any, n_rows: int, n_classes: int, at_once: int = 1) -> None:
    """Refuse a multi-class problem that would not finish, with `at_once` of its models in memory."""
    if n_classes > MAX_CLASSES:
        raise InputError(
            f"The labels form {n_classes:,} label sets, and a model with one class for each would not finish "
            f"(the limit is {MAX_CLASSES:,}). Use br, cc, rakel, homer, auto, or ps with a higher min_count."
        )
    trees = last_step(base)
    if not isinstance(trees, TREES) or not isinstance(trees.min_samples_leaf, int):
        return
    # Every node holds a float per class, and a tree grown to the end has about one node per row.
    nodes = min(n_rows / trees.min_samples_leaf, 2 * (trees.max_leaf_nodes or n_rows))
    nodes = min(nodes, 2 ** (min(trees.max_depth or 40, 40) + 1))
    needed = at_once * getattr(trees, "n_estimators", 1) * nodes * (8 * n_classes + 64)
    if needed < _FITS_ANYWHERE:
        return
    from sequela.core.resources import memory_bytes

    if needed > (memory := memory_bytes(None)):
        raise InputError(
            f"Forests over {n_classes:,} label sets and {n_rows:,} rows need about {needed / 1e9:,.0f} GB, "
            f"and {memory / 1e9:,.0f} GB are at hand. Use the base xgboost, or br, rakel or auto."
        )
