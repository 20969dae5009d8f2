"""ELPPJD: prune rare label sets, split the rest into groups, and model each group."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from sequela.core.errors import InputError
from sequela.modeling.multilabel.arrays import Array, Matrix, distinct_sets
from sequela.modeling.multilabel.base import LabelMethod
from sequela.modeling.multilabel.decode import Belief
from sequela.modeling.multilabel.members import Member, for_each
from sequela.modeling.multilabel.powerset import check_classes
from sequela.modeling.multilabel.pruning import class_contents, label_risks

_MAX_SUBSETS = 30_000


@dataclass(eq=False, repr=False, kw_only=True)
class Elppjd(LabelMethod):
    """The methods `elppjd-ls` and `elppjd-sb`: label sets are split into groups, with a model for each.

    Args:
        partition: How the sets are grouped: by their `similarity`, or by their `size` in rows.
        min_count: A set with fewer rows than this is pruned first.
        n_groups: How many groups there are, with `size`.
        combine: How the groups' models are joined: by a learned `gate`, or by the paper's `vote`, in which
            the most confident model wins.
        estimator, decode, threshold, random_state, n_jobs: As for `LabelMethod`.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sklearn.linear_model import LogisticRegression

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = Elppjd(LogisticRegression(max_iter=500), partition="size", n_groups=3).fit(X, y)
    """

    minimums: ClassVar[dict[str, int]] = {"min_count": 1, "n_groups": 1}
    choices: ClassVar[dict[str, tuple[str, ...]]] = {
        "partition": ("similarity", "size"),
        "combine": ("gate", "vote"),
    }

    partition: str = "similarity"
    min_count: int = 5
    n_groups: int = 6
    combine: str = "gate"

    def passes(self) -> int:
        return len(self.members_)

    def _check_size(self, labels: Array, at_once: int) -> None:
        check_classes(None, len(labels), len(prune(labels, self.min_count)[0]))

    def _learn(self, base: Any, features: Matrix, labels: Array, random: np.random.Generator) -> None:
        always = labels.all(axis=0)  # pruning must not take these away
        sets, rows, target = prune(labels * ~always, self.min_count)
        self.sets_ = sets | always
        self.contents_ = class_contents(labels, rows, target, self.min_count)
        if self.partition == "similarity":
            self.group_of_ = partition_by_similarity(sets)
        else:
            self.group_of_ = partition_by_size(np.bincount(target), self.n_groups)
        group, n_groups = self.group_of_[target], int(self.group_of_.max()) + 1
        problems = []
        for number in range(n_groups):
            classes, inside = np.flatnonzero(self.group_of_ == number), group == number
            problems.append((rows[inside], np.searchsorted(classes, target[inside]), len(classes)))
        if self.combine == "gate":
            check_classes(base, len(rows), n_groups)
            problems.insert(0, (rows, group, n_groups))
        self.members_ = for_each(
            lambda problem: Member.fit(base, features[problem[0]], *problem[1:]), problems, base, self.n_jobs
        )

    def _belief(self, features: Matrix) -> Belief:
        shares = for_each(lambda m: m.probabilities(features), self.members_, self._base(), self.n_jobs)
        gate = shares.pop(0) if self.combine == "gate" else np.full((1, len(shares)), 1 / len(shares))
        weights = np.empty((features.shape[0], len(self.sets_)))
        for number, within in enumerate(shares):
            weights[:, self.group_of_ == number] = gate[:, [number]] * within
        return Belief(label_risks(weights, self.contents_), self.sets_[None], weights)


def prune(labels: Array, min_count: int) -> tuple[Array, Array, Array]:
    """The surviving label sets, the training rows (some repeat) and their classes.

    From the largest sets down, a set with too few rows passes them to each subset one label smaller.
    A row that reaches a subset along two paths counts once.
    """
    sets, place, counts = distinct_sets(labels)
    sources: list[dict[frozenset[int], set[int]]] = [{} for _ in range(labels.shape[1] + 1)]
    for number, members in enumerate(sets):
        sources[members.sum()][frozenset(np.flatnonzero(members).tolist())] = {number}
    survivors: dict[frozenset[int], set[int]] = {}
    for size in range(labels.shape[1], 0, -1):
        for members, origins in sources[size].items():
            if counts[list(origins)].sum() >= min_count:
                survivors[members] = origins
                continue
            for label in members:
                sources[size - 1].setdefault(members - {label}, set()).update(origins)
            if len(sources[size - 1]) > _MAX_SUBSETS:
                raise InputError(
                    f"Pruning the rare label sets yields over {_MAX_SUBSETS:,} subsets, because rows hold "
                    "too many labels for ELPPJD. Use br, cc, rakel, homer or auto."
                )
    survivors |= sources[0]
    rows_of = np.split(np.argsort(place, kind="stable"), counts.cumsum()[:-1])
    rows = [np.concatenate([rows_of[origin] for origin in sorted(origins)]) for origins in survivors.values()]
    kept = np.zeros((len(survivors), labels.shape[1]), dtype=bool)
    for number, members in enumerate(survivors):
        kept[number, list(members)] = True
    return kept, np.concatenate(rows), np.repeat(np.arange(len(rows)), [len(part) for part in rows])


def partition_by_similarity(sets: Array) -> Array:
    """Each set's group: the first in which it shares under half of the larger set with every member."""
    sizes = sets.sum(axis=1)
    shared = sets.astype(np.float32) @ sets.T
    too_alike = 2 * shared >= np.maximum(np.maximum.outer(sizes, sizes), 1)
    group_of = np.full(len(sets), -1)
    for number in np.lexsort((*sets.T[::-1], sizes))[::-1]:
        taken = set(group_of[too_alike[number]].tolist())
        group_of[number] = next(group for group in range(len(sets)) if group not in taken)
    return group_of


def partition_by_size(counts: Array, n_groups: int) -> Array:
    """Each class's group, where classes sorted by their number of rows are cut into equal runs."""
    rank = np.argsort(-counts, kind="stable").argsort()
    return rank * min(n_groups, len(counts)) // len(counts)
