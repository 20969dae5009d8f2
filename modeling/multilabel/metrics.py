"""Metrics of predicted label sets, and their resamples by person.

Metrics of whole sets use the rows whose labels are all known; the others use every known cell.
"""

from typing import Any

import numpy as np
from scipy import sparse

from sequela.core.errors import InputError
from sequela.modeling.metrics import binary_metrics, bootstrap, person_resamples, ratio, with_interval
from sequela.modeling.multilabel.arrays import Array, complete_rows, dense, distinct_sets, label_matrix
from sequela.modeling.proportions import Estimate, f1_from_overlap, person_numbers, share_of_totals

METRICS = {
    "jaccard": "Jaccard",
    "exact_match": "Exact match",
    "hamming_score": "Hamming score",
    "macro_auroc": "Macro AUROC",
    "micro_precision": "Micro precision",
    "micro_recall": "Micro recall",
    "micro_f1": "Micro F1",
    "macro_precision": "Macro precision",
    "macro_recall": "Macro recall",
    "macro_f1": "Macro F1",
    "set_precision": "Label-set precision",
    "set_recall": "Label-set recall",
    "set_harmonic_f1": "Label-set harmonic F1",
}


def label_metrics(y: Any, flags: Any, probabilities: Any = None) -> dict[str, float]:
    """Every metric of `METRICS`. `macro_auroc` leaves out constant labels, and is NaN without probabilities.

    `set_harmonic_f1` is what ELPPJD calls macro F1: the harmonic mean of precision and recall, each
    averaged over the label sets that occur in `y`.
    """
    labels, chosen = _checked(y, flags)
    found = _count_metrics(labels, chosen, np.zeros(len(labels), np.intp), np.ones((1, 1)))
    areas = [
        [binary_metrics(truth, risks, weights=known, names=["auroc"])["auroc"]]
        for truth, risks, known in _varying(labels, probabilities)
    ]
    found["macro_auroc"] = _mean_defined(np.reshape(areas, (-1, 1)))
    return {name: float(found[name][0]) for name in METRICS}


def label_bootstrap(
    y: Any, flags: Any, probabilities: Any = None, *, persons: Array | None = None, seed: int = 0
) -> dict[str, Array]:
    """Each metric's value, followed by its value in each resample of persons, for `interval` to read.

    Args:
        y: A 0/1 column per label, with NaN for a null.
        flags: The predicted labels, in the same shape.
        probabilities: The risks, in the same shape. Without them there is no `macro_auroc`.
        persons: Each row's person, where a person may have several.
        seed: The same persons and seed give the same resamples, so `interval(a[name] - b[name])` is paired.

    Returns:
        An array for each metric, by its name, such as `jaccard` or `macro_f1`.

    Example:
        >>> import numpy as np
        >>> from sequela.modeling.metrics import interval
        >>> y = np.array([[1, 0], [1, 1], [0, 0], [0, 1]])
        >>> interval(label_bootstrap(y, y * [1, 0])["exact_match"]).value
        0.5
    """
    labels, chosen = _checked(y, flags)
    persons = np.arange(len(labels)) if persons is None else persons
    cluster, counts = person_resamples(persons, seed)
    found = _count_metrics(labels, chosen, cluster, counts)
    areas = [
        bootstrap(truth, risks, persons=persons, weights=known, names=["auroc"], seed=seed)["auroc"]
        for truth, risks, known in _varying(labels, probabilities)
    ]
    found["macro_auroc"] = _mean_defined(np.reshape(areas, (-1, len(counts))))
    for name, estimate in _proportions(labels, chosen, persons).items():
        found[name] = with_interval(found[name], estimate)
    return {name: found[name] for name in METRICS}


def constant_labels(y: Any) -> Array:
    """A mask of the labels that take at most one value, and so have no AUROC."""
    labels = label_matrix(y)
    return np.asarray(~((labels == 0).any(axis=0) & (labels == 1).any(axis=0)))


def set_confusion(y: Any, flags: Any, most: int | None = None) -> tuple[Array, Array]:
    """Label sets, the commonest true ones first, and counts of rows by true (down) and predicted set.

    Where there are more than `most` sets, one further row and column hold all the rest.
    """
    labels, chosen = _checked(y, flags)
    kept = complete_rows(labels)
    sets, true, predicted = _set_numbers(labels[kept], chosen[kept])
    order = np.argsort(-np.bincount(true, minlength=len(sets)), kind="stable")
    shown = len(sets) if most is None else min(most, len(sets))
    place, size = np.minimum(order.argsort(), shown), min(shown + 1, len(sets))
    counts = np.bincount(place[true] * size + place[predicted], minlength=size * size)
    return sets[order[:shown]], counts.reshape(size, size)


def row_jaccard(labels: Array, chosen: Array) -> Array:
    """Shared labels over all labels in either set; 1 where both are empty."""
    union = np.logical_or(labels, chosen).sum(axis=1)
    return np.where(union > 0, np.logical_and(labels, chosen).sum(axis=1) / np.maximum(union, 1), 1.0)


def _checked(y: Any, flags: Any) -> tuple[Array, Array]:
    labels, chosen = label_matrix(y), label_matrix(flags) == 1
    if labels.shape != chosen.shape:
        raise InputError(f"The labels have the shape {labels.shape}, and the predictions {chosen.shape}.")
    return labels, chosen


def _varying(labels: Array, probabilities: Any) -> list[tuple[Array, Array, Array]]:
    """For each label that is not constant: its values, its probabilities, and weights that drop nulls."""
    if probabilities is None:
        return []
    return [
        (labels[:, label] == 1, np.asarray(probabilities)[:, label], 1.0 - np.isnan(labels[:, label]))
        for label in np.flatnonzero(~constant_labels(labels))
    ]


def _proportions(labels: Array, chosen: Array, persons: Array) -> dict[str, Estimate]:
    """The Wilson intervals of the metrics that are shares of cells, or of rows."""
    person = person_numbers(persons, len(labels))

    def share(counted: Array, among: Array) -> Estimate:
        hits, totals = np.bincount(person, counted.sum(axis=1)), np.bincount(person, among.sum(axis=1))
        return share_of_totals(hits, totals, trials=totals.sum())

    present, known = labels == 1, ~np.isnan(labels)
    hits, right = present & chosen, known & (present == chosen)
    all_right = np.asarray(right.all(axis=1))
    return {
        "exact_match": share(all_right[:, None], complete_rows(labels)[:, None]),
        "hamming_score": share(right, known),
        "micro_precision": share(hits, chosen & known),
        "micro_recall": share(hits, present),
        "micro_f1": f1_from_overlap(share(hits, present | (chosen & known))),
    }


def _set_numbers(labels: Array, chosen: Array) -> tuple[Array, Array, Array]:
    sets, place, _ = distinct_sets(np.vstack([labels == 1, chosen]))
    return sets, place[: len(labels)], place[len(labels) :]


def _count_metrics(labels: Array, chosen: Array, cluster: Array, counts: Array) -> dict[str, Array]:
    """The metrics that are ratios of counts, for each row of `counts`, which weights the clusters."""
    shape = (counts.shape[1], len(labels))
    members = sparse.csr_matrix((np.ones(len(labels)), (cluster, np.arange(len(labels)))), shape)
    present, absent, kept = labels == 1, labels == 0, complete_rows(labels)
    hits, false_alarms, misses, quiet = (
        counts @ (members @ cells)
        for cells in (present & chosen, absent & chosen, present & ~chosen, absent & ~chosen)
    )
    found = {"hamming_score": ratio((hits + quiet).sum(1), (hits + quiet + false_alarms + misses).sum(1))}
    wholes = {
        "precision": hits + false_alarms,
        "recall": hits + misses,
        "f1": hits + (false_alarms + misses) / 2,
    }
    for name, whole in wholes.items():
        found[f"micro_{name}"] = ratio(hits.sum(axis=1), whole.sum(axis=1), 0.0)
        found[f"macro_{name}"] = ratio(hits, whole, 0.0).mean(axis=1)

    sets, true, predicted = _set_numbers(labels[kept], chosen[kept])

    def by_set(number: Array, weight: Array) -> Array:
        cells = sparse.csr_matrix((weight.astype(float), (cluster[kept], number)), (shape[0], len(sets)))
        return dense(counts @ cells[:, np.unique(true)])

    every = np.ones(len(true))
    right, occurs, called = by_set(true, true == predicted), by_set(true, every), by_set(predicted, every)
    overlap = by_set(true, row_jaccard(present[kept], chosen[kept]))
    recall = _mean_defined(ratio(right, occurs).T)
    precision = _mean_defined(np.where(occurs > 0, ratio(right, called, 0.0), np.nan).T)
    return found | {
        "jaccard": ratio(overlap.sum(axis=1), occurs.sum(axis=1)),
        "exact_match": ratio(right.sum(axis=1), occurs.sum(axis=1)),
        "set_precision": precision,
        "set_recall": recall,
        "set_harmonic_f1": ratio(2 * precision * recall, precision + recall, 0.0),
    }


def _mean_defined(values: Array) -> Array:
    return ratio(np.nansum(values, axis=0), (~np.isnan(values)).sum(axis=0))
