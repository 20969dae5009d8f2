"""Which figures of a comparison or a backtest may be shown.

A metric is a ratio of counts, so a reader can often work the counts out. It is shown only if every count
behind it is large enough.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sequela.privacy.disclosure import Disclosure, Shown

Flags = NDArray[np.bool_]

_OF_RISKS = {"auroc", "auprc", "brier", "calibration_slope", "calibration_intercept"}
_OF_WHOLE_SETS = {"jaccard", "exact_match"}
# With this many common labels beside a rare one, a count of whole rows says nothing of the rare one.
_LABELS_THAT_COVER = 3

_MONTHLY_OF_FLAGS = {"accuracy", "precision", "recall"}
_MONTHLY_OF_TEST_ROWS = {"auroc", "prevalence", "null_accuracy"}


@dataclass(frozen=True)
class OpenFigures:
    """Which kinds of one candidate's figures may be shown."""

    ranking: bool
    risks: bool
    whole_sets: bool
    flags: bool

    def allows(self, metric: str) -> bool:
        if metric in ("auroc", "macro_auroc"):
            return self.ranking
        if metric in _OF_WHOLE_SETS:
            return self.whole_sets
        return self.risks if metric in _OF_RISKS else self.flags


class ComparisonRules:
    """The rules for one comparison. `y` is a vector of classes, or a 0/1 column per label."""

    def __init__(self, disclosure: Disclosure, y: NDArray[Any], persons: NDArray[Any]) -> None:
        self._disclosure, self._y, self._persons = disclosure, y, persons
        self._truths = self._one_against_the_rest(y)
        is_large = np.array([self._allows(truth, ~truth) for truth in self._truths])
        varies = self._truths.any(axis=1) & ~self._truths.all(axis=1)
        common_labels = int((is_large & varies).sum())
        self._all_are_large = bool(is_large.all())
        self._rows_are_open = self._all_are_large or common_labels >= _LABELS_THAT_COVER
        # A mean AUROC gives away no one label's count, as long as some label is well above the limit.
        self.shows_ranking = common_labels > 0

    def for_candidate(self, repeats: NDArray[Any]) -> OpenFigures:
        """What may be shown of a candidate, given its held-out decisions in each repeat."""
        whole_sets = self._rows_are_open and all(map(self._has_enough_right_and_wrong, repeats))
        flags = self._all_are_large and whole_sets and all(map(self._has_enough_of_each_outcome, repeats))
        return OpenFigures(self.shows_ranking, self._all_are_large, whole_sets, flags)

    def _has_enough_right_and_wrong(self, decisions: NDArray[Any]) -> bool:
        right = np.asarray((decisions == self._y).reshape(len(self._y), -1).all(axis=1))
        return self._allows(right, ~right)

    def _has_enough_of_each_outcome(self, decisions: NDArray[Any]) -> bool:
        """With several labels or classes the metrics are sums or means over them, and so are the outcomes."""
        truth, said = self._truths, self._one_against_the_rest(decisions)
        outcomes = (truth & said, truth & ~said, ~truth & said, ~truth & ~said)
        return self._allows(*(np.asarray(outcome.any(axis=0)) for outcome in outcomes))

    def _one_against_the_rest(self, values: NDArray[Any]) -> Flags:
        """A row of flags per label or class; a single row for a yes-or-no label."""
        if values.ndim == 2:
            return np.asarray(values.T == 1)
        highest = int(self._y.max())
        classes = np.arange(highest + 1) if highest > 1 else np.array([1])
        return np.asarray(values == classes[:, None])

    def _allows(self, *groups: Flags) -> bool:
        sizes = [int(np.count_nonzero(np.bincount(self._persons[rows]))) for rows in groups]
        return self._disclosure.allows(*sizes)


def class_name(disclosure: Disclosure, name: str, persons: int) -> str:
    """The name of a class is a patient's value where only a few have it."""
    return "a rare class" if disclosure.is_small(persons) else name


def allows_profile(disclosure: Disclosure, smallest_groups: NDArray[Any]) -> Flags:
    """A correlation and an information gain together give back the counts that they came from."""
    return np.asarray(smallest_groups >= disclosure.min_cell)


@dataclass(frozen=True)
class MonthRules:
    """The rules for one month of a backtest, from its persons by class and by outcome of the flags."""

    disclosure: Disclosure
    train_classes: Sequence[int]
    test_classes: Sequence[int]
    confusion: Sequence[int]

    def allows(self, metric: str) -> bool:
        if metric in _MONTHLY_OF_TEST_ROWS:
            return self.disclosure.allows(*self.test_classes)
        if metric in _MONTHLY_OF_FLAGS:
            return self.disclosure.allows(*self.test_classes, *self.confusion)
        # The size of a model's risks reflects the share of cases that it was trained on.
        return self.disclosure.allows(*self.test_classes, *self.train_classes)

    @property
    def allows_note(self) -> bool:
        """A note of "one class" would say what everyone in a handful of persons had."""
        return self.disclosure.allows(sum(self.train_classes), sum(self.test_classes))

    def sizes(self, train_rows: int, test_rows: int) -> list[Shown]:
        """The rows on each side, rounded, since months add up to training sets."""
        sides = ((train_rows, self.train_classes), (test_rows, self.test_classes))
        return [self.disclosure.about(rows, persons=sum(persons)) for rows, persons in sides]
