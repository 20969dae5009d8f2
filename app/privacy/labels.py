"""What may be said of several labels together. A sum over labels, less those that are shown, is a count."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sequela.privacy.disclosure import Disclosure, Grid
from sequela.privacy.groups import Grouping, Mask

_OF_CELLS = (
    *(f"{mean}_{name}" for mean in ("micro", "macro") for name in ("precision", "recall", "f1")),
    *("set_precision", "set_recall", "set_harmonic_f1"),
)
SUMS_OVER_LABELS = frozenset({"hamming_score", *_OF_CELLS})


def allowed_set_metrics(
    outcomes: NDArray[Any], flags: Mask, rows: Mask, grouping: Grouping, pooled: Collection[int] = ()
) -> set[str]:
    """The metrics of these rows' label sets from which no small count follows.

    `outcomes` and `flags` have a column per label. `pooled` are the labels whose own confusion matrices in
    these rows are not shown exactly, besides those with a small count.
    """
    case, non_case = (rows[:, None] & (outcomes == value) for value in (1, 0))
    is_common = np.array([grouping.allows(*classes) for classes in zip(case.T, non_case.T, strict=True)])
    varies = case.any(axis=0) & non_case.any(axis=0)
    allowed = {"macro_auroc"} if (is_common & varies).any() else set()

    complete = (case | non_case).all(axis=1)
    is_exact = (case == flags).all(axis=1)
    partly_right = complete & ~is_exact & (case & flags).any(axis=1)
    if grouping.allows(complete & is_exact, complete & ~is_exact):
        allowed |= {"jaccard", "exact_match"}
    elif partly_right.any() and grouping.allows(partly_right):
        allowed.add("jaccard")  # a sum of many fractions, which counts nobody

    # Sums over the labels, less the labels that are shown, leave the sums over those that are not.
    cells = [kind & side for side in (flags, ~flags) for kind in (case, non_case)]
    withheld = [
        label
        for label in range(outcomes.shape[1])
        if label in pooled or not grouping.allows(*(cell[:, label] for cell in cells))
    ]
    found, false_alarms, missed, cleared = (cell[:, withheld].any(axis=1) for cell in cells)
    if grouping.allows(false_alarms | missed) and (is_common.all() or false_alarms.any()):
        allowed.add("hamming_score")
    if is_common.all() and grouping.allows(found, false_alarms, missed, cleared):
        allowed.update(_OF_CELLS)
    return allowed


def near_earlier(
    outcomes: NDArray[Any],
    flags: Mask,
    earlier: Mask,
    rows: Mask,
    grouping: Grouping,
    pooled: Collection[int],
) -> set[str]:
    """The metrics that, less another report's of the `earlier` flags, could count a few of these rows."""
    changed = rows[:, None] & (flags != earlier)
    near = set(SUMS_OVER_LABELS) if changed[:, list(pooled)].any() else set()
    was_right, is_right = ((outcomes == said).all(axis=1) for said in (earlier, flags))
    if grouping.few_changed(rows, was_right, is_right) or not grouping.allows(
        np.asarray(changed.any(axis=1))
    ):
        near |= {"jaccard", "exact_match"}
    return near


def allowed_in_every_group(
    allowed: Sequence[set[str]], pooled: Sequence[Collection[int]], overall: set[str]
) -> list[set[str]]:
    """Each group's metrics, given what it would allow alone and which of its labels are `pooled`.

    One group's figure would follow from the others', so a metric is shown in all or in none. AUROC does not
    add up like that.
    """
    everywhere = overall.intersection(*allowed)
    # Sums over unlike sets of hidden labels could be taken from each other, down to one label's.
    if len({frozenset(labels) for labels in pooled if labels}) > 1:
        everywhere -= SUMS_OVER_LABELS
    return [everywhere | (own & {"macro_auroc"}) for own in allowed]


def rules_for_complete_rows(
    outcomes: NDArray[Any], persons: NDArray[Any], rules: Disclosure
) -> Disclosure | None:
    """The rules for describing the rows whose labels are all known; None where they may not be described.

    Tables beside them count every known cell, so the differences between the two must be large too.
    """
    partial = outcomes[np.isnan(outcomes).any(axis=1)]
    differences = [len(partial), *(partial == 1).sum(axis=0), *(partial == 0).sum(axis=0)]
    rules = rules.for_rows(np.bincount(persons))
    return rules if len(partial) < len(outcomes) and rules.allows(*differences) else None


def allows_pair(both: int, counts: Sequence[int], rows: int, rules: Disclosure) -> bool:
    """Whether the number of rows with both of two labels may be shown, beside each label's own count."""
    only_one = [count - both for count in counts]
    return rules.allows(both, *only_one, rows - both - sum(only_one))


def size_bins(rows_by_size: Sequence[int], hides_a_label: bool, rules: Disclosure) -> list[int]:
    """Where each bar starts, in a histogram of rows by their number of labels."""
    starts = [run.start for run in rules.bins(rows_by_size)]
    # Exact counts for every size would add up to the labels' total, and so give a hidden count away.
    is_exact = len(starts) == np.count_nonzero(rows_by_size)
    return starts[:-1] if hides_a_label and is_exact else starts


def set_grid(counts: NDArray[Any], named: int, rules: Disclosure) -> Grid | None:
    """True against predicted label sets, of which the first `named` are named; None if it may not be shown.

    Naming a rare set would describe the few persons who have it. A grid that is mostly hidden is of no use.
    """
    grid = rules.grid(counts.tolist())
    are_common = (counts.sum(axis=1)[:named] >= max(rules.min_cell, 1)).all()
    shown = sum(cell.exact for row in grid.cells for cell in row)
    return grid if are_common and shown > counts.size / 2 else None
