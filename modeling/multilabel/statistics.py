"""How many labels rows have, how unequal the labels are, and how they occur together."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from sequela.modeling.multilabel.arrays import Array, complete_rows, distinct_sets, label_matrix


@dataclass(frozen=True)
class LabelStatistics:
    """Measures of the rows whose labels are all known.

    A label that never occurs has no imbalance ratio (NaN), and is left out of `mean_ir` and `cvir`.
    """

    rows: int
    label_sets: int
    cardinality: float
    density: float
    mean_ir: float
    cvir: float
    scumble: float
    irlbl: Array
    counts: Array
    rows_by_size: Array
    together: Array

    def summary(self) -> dict[str, float]:
        """The measures that are single numbers."""
        return {name: value for name, value in vars(self).items() if np.isscalar(value)}  # type: ignore[misc]


def imbalance_ratios(labels: Array) -> Array:
    """IRLbl: the count of the commonest label over each label's own."""
    counts = np.nansum(labels, axis=0)
    return np.asarray(np.divide(counts.max(), counts, out=np.full(len(counts), np.nan), where=counts > 0))


def label_statistics(y: Any) -> LabelStatistics:
    """Describe a table of labels.

    Args:
        y: A 0/1 column per label. Rows with a null are left out.

    Returns:
        The measures, such as `cardinality`, `mean_ir` and `scumble`. Its `summary()` gives those that are
        single numbers as a dict, and `irlbl` and `counts` have a value for each label.

    Example:
        >>> label_statistics([[1, 0], [1, 1]]).summary()["cardinality"]
        1.5
    """
    labels = label_matrix(y)
    labels = labels[complete_rows(labels)]
    irlbl, sizes = imbalance_ratios(labels), labels.sum(axis=1)
    ratios = irlbl[~np.isnan(irlbl)]
    # SCUMBLE sets the geometric against the arithmetic mean of a row's ratios. With one label they agree.
    filled, active = np.nan_to_num(irlbl, nan=1.0), labels[sizes > 1]
    geometric = np.exp(active @ np.log(filled) / sizes[sizes > 1])
    arithmetic = active @ filled / sizes[sizes > 1]
    n_rows = len(labels) or np.nan
    return LabelStatistics(
        rows=len(labels),
        label_sets=len(distinct_sets(labels)[0]),
        cardinality=float(sizes.sum() / n_rows),
        density=float(sizes.sum() / n_rows / labels.shape[1]),
        mean_ir=float(ratios.mean()) if len(ratios) else np.nan,
        cvir=float(ratios.std(ddof=1) / ratios.mean()) if len(ratios) > 1 else np.nan,
        scumble=float(np.maximum(1 - geometric / arithmetic, 0).sum() / n_rows),
        irlbl=irlbl,
        counts=labels.sum(axis=0).astype(int),
        rows_by_size=np.bincount(sizes.astype(int)),
        together=(labels.T @ labels).astype(int),
    )
