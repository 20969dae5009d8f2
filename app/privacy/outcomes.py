"""What may be said of one label's cases and flags in each group.

Counts are released at three levels: a group's size, its cases, and its confusion matrix. Each level pools
neighbours of the level before until no count is small, so every difference of exact counts is large or 0.

A large group that is pooled with a small one gets rounded counts. Rounding its true counts would not do:
with 259 cases in the pool, "about 260" would leave the small group at most 9. So each small count in the rest
of the pool is replaced by a fixed stand-in, and the large group gets what is then left of the pool's total.
That is the same whatever the small counts are.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sequela.privacy.disclosure import HIDDEN, Disclosure, Shown
from sequela.privacy.groups import Grouping, Mask, Pool, pool_of

# For a weak model, the other metrics of risks give back the share of cases.
FREE_OF_PREVALENCE = ("auroc", "calibration_slope")


class Confusion(NamedTuple):
    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int

    @property
    def cases(self) -> int:
        return self.true_positives + self.false_negatives

    @property
    def non_cases(self) -> int:
        return self.false_positives + self.true_negatives


@dataclass(frozen=True)
class Release:
    """What may be said of one group."""

    rows: Shown
    """Its rows in which the label is known."""
    cases: Shown
    may_rank: bool
    """Whether the figures in `FREE_OF_PREVALENCE` may be shown."""
    classes: tuple[int, int] | None
    """The numbers of cases and of non-cases that other figures of its risks must rest on, if any may."""
    confusion: Confusion | None
    is_confusion_exact: bool


@dataclass(frozen=True)
class OutcomeTable:
    """One label's rows by group, outcome and flag."""

    grouping: Grouping
    outcomes: NDArray[Any]
    """1, 0, or NaN where the label is not known."""
    flags: Mask
    earlier_flags: Mask | None = None
    """Those of another report on the same rows: for a recalibration, its validation's."""

    @cached_property
    def case(self) -> Mask:
        return np.asarray(self.outcomes == 1)

    @cached_property
    def non_case(self) -> Mask:
        return np.asarray(self.outcomes == 0)

    @cached_property
    def unknown(self) -> Mask:
        return ~self.case & ~self.non_case

    @cached_property
    def with_cases(self) -> list[Pool]:
        """The pools whose cases and non-cases may be shown."""
        kinds = [self.case, self.non_case] + ([] if self._has_few_unknown else [self.unknown])
        return self.grouping.pooled(self.grouping.sized, kinds)

    @cached_property
    def with_flags(self) -> list[Pool]:
        """The pools whose confusion matrices may be shown."""
        return [] if self._is_near_earlier else self.with_other_flags()

    def with_other_flags(self, *others: Mask) -> list[Pool]:
        """The same for the last of `others`, the flags at further cuts, beside those before it."""
        pools, kinds = self.with_cases, [self.case, self.non_case]
        for flagged in (self.flags, *others):
            kinds = [kind & side for kind in kinds for side in (flagged, ~flagged)]
            pools = self.grouping.pooled(pools, [*kinds, self.unknown])
        return pools

    def confusion(self, pool: Pool, flags: Mask | None = None) -> Confusion:
        """The exact counts. Show them only for a pool of `with_flags`."""
        rows, flagged = self.grouping.rows(pool), self.flags if flags is None else flags
        cells = [rows & kind & side for side in (flagged, ~flagged) for kind in (self.case, self.non_case)]
        return Confusion(*(int(cell.sum()) for cell in cells))

    def release(self, group: Pool) -> Release:
        """What may be said of one group of `grouping.present`."""
        exact, rows = self.confusion(group), self.grouping.rows(group)
        cases = self._small_or_hidden(group, self.case, self.with_cases)
        classes = None
        if group in self.with_cases:
            cases, classes = self.grouping.rules.count(exact.cases), (exact.cases, exact.non_cases)
        elif left := self._rounded_cases.get(group):
            cases, classes = self._of_rows.about(left.cases), (left.cases, left.non_cases)
        may_rank = all(
            self.grouping.allows(rows & kind) and self.grouping.has_room(group, kind, self.with_cases)
            for kind in (self.case, self.non_case)
        )
        is_exact = group in self.with_flags
        confusion = exact if is_exact else self._rounded_flags.get(group)
        return Release(self._known_rows(group), cases, may_rank, classes, confusion, is_exact)

    def _known_rows(self, group: Pool) -> Shown:
        grouping = self.grouping
        if not self.unknown.any():
            return group_size(grouping, group)
        if self._has_few_unknown:
            size = group_size(grouping, group)
            return self._of_rows.about(int(size.value)) if size.value else size
        if group in self.with_cases:
            return grouping.rules.count(sum(self.confusion(group)))
        left = self._rounded_cases.get(group)
        return self._of_rows.about(sum(left)) if left else HIDDEN

    def _small_or_hidden(self, group: Pool, kind: Mask, pools: Sequence[Pool]) -> Shown:
        rows = self.grouping.rows(group) & kind
        if self.grouping.allows(rows) or not self.grouping.has_room(group, kind, pools):
            return HIDDEN
        return self.grouping.shown(rows)

    @cached_property
    def _has_few_unknown(self) -> bool:
        """Then no exact count of known rows may be shown, since the groups' sizes are."""
        return not self.grouping.allows(self.unknown)

    @cached_property
    def _is_near_earlier(self) -> bool:
        """Whether exact confusion matrices, less those of `earlier_flags`, could count a few persons."""
        if self.earlier_flags is None:
            return False
        shown_earlier = replace(self, flags=self.earlier_flags, earlier_flags=None).with_flags
        if shown_earlier and shown_earlier != self.with_other_flags():
            return True
        return any(
            self.grouping.few_changed(self.grouping.rows(pool) & kind, self.earlier_flags, self.flags)
            for pool in shown_earlier
            for kind in (self.case, self.non_case)
        )

    @cached_property
    def _of_rows(self) -> Disclosure:
        return _rules_for_rows(self.grouping)

    @cached_property
    def _rounded_cases(self) -> dict[Pool, Confusion]:
        """For one group in each pool of `with_cases`: counts whose cases and non-cases may be shown."""
        if self._has_few_unknown:
            return {}
        rounded = {}
        for pool in self.with_cases:
            for group in _groups_in(pool):
                if _is_largest_in_its_pool(self.grouping, group):
                    left, least = self._left_for(group, pool, [self.grouping.sized])
                    if min(left.cases, left.non_cases) >= least and self._has_many_unknown(group, pool):
                        rounded[group] = left
                        # A second one would give away the first one's error, which is the small count.
                        break
        return rounded

    @cached_property
    def _rounded_flags(self) -> dict[Pool, Confusion]:
        """Confusion matrices that may be shown in place of exact ones: for one group in each pool."""
        if self._is_near_earlier:
            return self._coarse_flags()
        rounded = {}
        for pool in self.with_flags:
            for group in _groups_in(pool):
                if group in self.with_cases or group in self._rounded_cases:
                    left, least = self._left_for(group, pool, [self.grouping.sized, self.with_cases])
                    if min(left) >= least:
                        rounded[group] = left
                        break
        return rounded

    def _coarse_flags(self) -> dict[Pool, Confusion]:
        """Each group's matrix as it would be without `earlier_flags`, with its cells rounded."""
        alone, rules = replace(self, earlier_flags=None), self.grouping.rules
        matrices = {group: alone.release(group).confusion for group in self.grouping.present}
        return {
            group: _coarse(matrix, rules)
            for group, matrix in matrices.items()
            if matrix and not any(0 < cell < rules.min_cell + rules.stand_in for cell in matrix)
        }

    def _has_many_unknown(self, group: Pool, pool: Pool) -> bool:
        """Or none in the whole pool. Otherwise the group's known rows, less its size, tell of a few."""
        if not (self.grouping.rows(pool) & self.unknown).any():
            return True
        return self.grouping.count(self.grouping.rows(group) & self.unknown) >= self._of_rows.min_cell

    def _left_for(self, group: Pool, pool: Pool, levels: list[list[Pool]]) -> tuple[Confusion, int]:
        """The pool less the stand-ins of its other members, and the least count that is then surely large.

        The other members are the widest pools of the lower `levels`, whose own exact totals are shown.
        """
        others = set()
        for member in _groups_in(pool):
            wider = [member, *(pool_of(member, level) or member for level in levels)]
            apart = [candidate for candidate in wider if group[0] not in candidate]
            others.update(apart[-1:])
        left = np.array(self.confusion(pool))
        for other in others:
            left -= self._stand_in(other)
        limit = self._of_rows.min_cell
        return Confusion(*left.tolist()), limit + len(others) * (limit // 2)

    def _stand_in(self, pool: Pool) -> Confusion:
        """A matrix like this pool's, which is the same whatever the values of its small counts."""
        exact, limit = self.confusion(pool), self._of_rows.min_cell
        unknown = int((self.grouping.rows(pool) & self.unknown).sum())
        size = sum(exact) + unknown
        size = size if size >= limit else limit // 2
        known = size - _blurred(unknown, size, limit) if self.unknown.any() else size
        cases = _blurred(exact.cases, known, limit)
        found = _blurred(exact.true_positives, cases, limit)
        false_alarms = _blurred(exact.false_positives, known - cases, limit)
        return Confusion(found, false_alarms, cases - found, known - cases - false_alarms)


class CensoredTable(OutcomeTable):
    """For a model of the time to an event, whose unknown outcomes are those of censored rows.

    No exact count of known rows is shown, so a few censored ones need hide nothing. Only an exact share of
    the non-cases could give back their number.
    """

    @cached_property
    def unknown(self) -> Mask:
        return np.zeros(len(self.outcomes), bool)

    @cached_property
    def with_exact_shares(self) -> list[Pool]:
        """The pools that have many censored rows too, or none."""
        return OutcomeTable(self.grouping, self.outcomes, self.flags).with_flags


def group_size(grouping: Grouping, group: Pool) -> Shown:
    """A group's number of rows: exact, rounded beside a small group, or only said to be small."""
    rows, everyone = grouping.rows(group), np.ones(len(grouping.codes), bool)
    if group in grouping.sized:
        return grouping.rules.count(int(rows.sum()))
    if not grouping.has_room(group, everyone, grouping.sized):
        return HIDDEN
    if not grouping.allows(rows):
        return grouping.shown(rows)
    pool, rules = pool_of(group, grouping.sized), _rules_for_rows(grouping)
    if pool is None or not _is_largest_in_its_pool(grouping, group):
        return HIDDEN
    others = [int(grouping.rows(other).sum()) for other in _groups_in(pool) if other != group]
    stand_ins = [size if size >= rules.min_cell else rules.stand_in for size in others]
    left = int(grouping.rows(pool).sum()) - sum(stand_ins)
    return rules.about(left) if left >= rules.min_cell else HIDDEN


def _coarse(exact: Confusion, rules: Disclosure) -> Confusion:
    """With the same cases and non-cases. Of each, the smaller cell is rounded."""

    def divided(flagged: int, not_flagged: int) -> tuple[int, int]:
        whole, smaller = flagged + not_flagged, int(rules.about(min(flagged, not_flagged)).value or 0)
        return (smaller, whole - smaller) if flagged <= not_flagged else (whole - smaller, smaller)

    found, missed = divided(exact.true_positives, exact.false_negatives)
    false_alarms, cleared = divided(exact.false_positives, exact.true_negatives)
    return Confusion(found, false_alarms, missed, cleared)


def _blurred(part: int, whole: int, limit: int) -> int:
    """One of two parts of a whole. Where either is under `limit`, that one becomes half of `limit`."""
    if whole < 2 * limit:
        return whole // 2
    if part < limit:
        return limit // 2
    return whole - limit // 2 if whole - part < limit else part


def _groups_in(pool: Pool) -> list[Pool]:
    """The groups that share a pool; none where one group has it alone."""
    return [(code,) for code in pool] if len(pool) > 1 else []


def _is_largest_in_its_pool(grouping: Grouping, group: Pool) -> bool:
    """Of groups whose sizes are pooled, only the one that is not small may take the rounding."""
    pool = pool_of(group, grouping.sized) or group
    return max(pool, key=lambda code: int((grouping.codes == code).sum())) == group[0]


def _rules_for_rows(grouping: Grouping) -> Disclosure:
    """Stand-ins replace counts of rows, and a few persons may have many."""
    return grouping.rules.for_rows(np.bincount(grouping.persons))
