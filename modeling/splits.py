"""Training and test rows. Every split keeps a person on one side."""

from math import ceil
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sequela.core.errors import InputError
from sequela.modeling.data.dataset import Flags, Integers


class Split(NamedTuple):
    """Row positions. With no test rows, the split only fits a model."""

    train: Integers
    test: Integers


def fold_numbers(
    y: NDArray[Any],
    folds: int,
    *,
    persons: NDArray[Any] | None = None,
    strata: Integers | None = None,
    seed: int = 0,
) -> Integers:
    """Each row's fold, balanced on `y` (classes, or a 0/1 column per label) and within it on `strata`.

    Persons are lined up by their labels, rarest label first, and dealt out in turn. So the rarest label
    and every label set are spread evenly, at the cost of one sort.
    """
    columns = np.nan_to_num(y.reshape(len(y), -1), nan=-1)
    person = np.arange(len(y)) if persons is None else np.unique(persons, return_inverse=True)[1]
    sizes = np.bincount(person)
    keys = [columns[:, j] for j in np.argsort((columns > 0).sum(axis=0), kind="stable")]
    if strata is not None:
        keys.append(strata)
    keys = [_largest_by_person(key, person, len(sizes)) for key in keys]
    shuffled = np.random.default_rng(seed).permutation(len(sizes))
    order = np.lexsort([shuffled, sizes, *reversed(keys)])
    fold_of_person = np.empty(len(sizes), np.int32)
    fold_of_person[order] = np.arange(len(sizes)) % folds
    return fold_of_person[person]


def balanced_folds(
    y: NDArray[Any],
    folds: int = 5,
    *,
    persons: NDArray[Any] | None = None,
    strata: Integers | None = None,
    repeats: int = 1,
    seed: int = 0,
) -> list[Split]:
    """Cross-validation splits with the labels spread evenly: `folds` for each repeat, in turn.

    Args:
        y: A vector of classes, or a 0/1 column per label.
        folds: The splits of one repeat. Each row is tested in exactly one.
        persons: Each row's person. A person's rows stay in one fold.
        strata: A number for each row, such as its site, to spread evenly within the labels. It must not
            follow from a predictor: each test fold would then repeat its training rows' chance link between
            that predictor and the label, which would pass for signal.
        repeats: How many times to deal the folds afresh.
        seed: The same seed gives the same folds.

    Returns:
        A `(train, test)` pair of row positions for each split. scikit-learn takes the list as `cv`.

    Example:
        >>> import numpy as np
        >>> train, test = balanced_folds(np.array([0, 0, 0, 0, 1, 1]), 2)[0]
        >>> len(train), len(test)
        (3, 3)
    """
    available = len(y) if persons is None else len(np.unique(persons))
    if not 2 <= folds <= available:
        raise InputError(f"Cannot make {folds} folds: that takes at least 2 folds, and a person for each.")
    splits = []
    for repeat in range(repeats):
        numbers = fold_numbers(y, folds, persons=persons, strata=strata, seed=seed + repeat * 7919)
        splits += [hold_out(numbers == fold) for fold in range(folds)]
    return splits


def inner_folds(y: NDArray[Any], persons: NDArray[Any], folds: int, seed: int) -> list[Split]:
    """Balanced folds within a model's own training rows: fewer than asked where there are too few persons."""
    return balanced_folds(y, min(folds, len(np.unique(persons))), persons=persons, seed=seed)


def enough_folds(folds: list[Split], held_out: int) -> list[Split]:
    """The first folds, as many as hold out about this many rows. More would cost time and add little."""
    rows = sum(len(fold.test) for fold in folds)
    return folds[: ceil(held_out * len(folds) / rows)]


def site_folds(sites: NDArray[Any], persons: Integers, folds: int = 5) -> list[Split]:
    """Leave whole sites out: one at a time, or in `folds` groups of about equal size if there are more."""
    _, site, sizes = np.unique(sites, return_inverse=True, return_counts=True)
    if len(sizes) < 2:
        raise InputError("--holdout site needs at least two sites. Leave it out to split by person.")
    loads = np.zeros(min(folds, len(sizes)), np.int64)
    fold_of_site = np.empty(len(sizes), np.int32)
    for largest in np.argsort(-sizes, kind="stable"):
        fold_of_site[largest] = loads.argmin()
        loads[loads.argmin()] += sizes[largest]
    splits = [hold_out(fold_of_site[site] == fold, persons=persons) for fold in range(len(loads))]
    if not all(len(split.train) for split in splits):
        raise InputError(
            "--holdout site leaves nobody to train on: the sites share their persons. Check --id."
        )
    return splits


def hold_out(test: Flags, train: Flags | None = None, *, persons: Integers | None = None) -> Split:
    """Test on one mask and train on the other (by default the rest), without the test rows' persons."""
    train = ~test if train is None else train
    if persons is not None:
        train = train & ~np.isin(persons, persons[test])
    return Split(np.flatnonzero(train), np.flatnonzero(test))


def all_rows(count: int) -> Split:
    """The split that fits the final model."""
    return Split(np.arange(count), np.arange(0))


def _largest_by_person(values: NDArray[Any], person: Integers, count: int) -> NDArray[Any]:
    largest = np.full(count, values.min(), values.dtype)
    np.maximum.at(largest, person, values)
    return largest
