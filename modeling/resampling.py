"""Resamplers. Each has `fit_resample(X, y)`, and belongs inside the training fold."""

from typing import Any, Self

import numpy as np
from imblearn.over_sampling import SMOTE
from numpy.typing import NDArray
from sklearn.base import BaseEstimator
from sklearn.neighbors import NearestNeighbors

from sequela.core.errors import InputError, did_you_mean
from sequela.modeling.data.distinct import distinct_rows
from sequela.modeling.data.standardise import fill_blanks
from sequela.modeling.data.validation import validate_data
from sequela.modeling.multilabel.mlsmote import MLSMOTE

SINGLE_LABEL_RESAMPLERS = ("smote",)
MULTI_LABEL_RESAMPLERS = ("mlsmote-ranking", "mlsmote-union", "mlsmote-intersection")
RESAMPLERS = SINGLE_LABEL_RESAMPLERS + MULTI_LABEL_RESAMPLERS


class Smote(BaseEstimator):
    """imbalanced-learn's SMOTE, made safe for clinical tables.

    Distances are range-scaled. A new row takes its 0/1 columns and its blanks from the nearer of its two
    parents, so that no model can tell it from a real row by a fractional flag.

    Args:
        k: A new row lies between a row and one of its `k` nearest neighbours in the same class.
        ratio: Each class grows to this share of the largest. One that is already that large, or has a
            single row, is left alone.
        random_state: The seed.

    Example:
        from sklearn.datasets import make_classification

        X, y = make_classification(300, weights=[0.8], random_state=0)
        resampler = Smote(ratio=0.5)  # a step for imbalanced-learn's Pipeline
        more_X, more_y = resampler.fit_resample(X, y)
    """

    def __init__(self, k: int = 4, ratio: float = 0.7, random_state: int | None = 0) -> None:
        self.k = k
        self.ratio = ratio
        self.random_state = random_state

    def fit(self, X: Any, y: Any) -> Self:
        self.fit_resample(X, y)
        return self

    def fit_resample(self, X: Any, y: Any) -> tuple[NDArray[Any], NDArray[Any]]:
        """Add invented rows to the smaller classes. Give training rows only.

        Args:
            X: The predictors, as numbers. Blanks may stay.
            y: Each row's class.

        Returns:
            `X` and `y`, each with the given rows followed by the new ones.

        Example:
            more_X, more_y = resampler.fit_resample(X, y)
        """
        if self.k < 1 or not 0 < self.ratio <= 1:
            raise InputError("smote's k must be 1 or more, and its ratio above 0 and at most 1.")
        x, y = validate_data(self, X, y, dtype=[np.float64, np.float32], ensure_all_finite="allow-nan")
        classes, sizes = np.unique(y, return_counts=True)
        wanted = int(self.ratio * sizes.max())
        rows, labels = [x], [y]
        for label, size in zip(classes, sizes.tolist(), strict=True):
            if 1 < size < wanted:
                rows.append(self._new_rows(x, x[y == label], wanted - size).astype(x.dtype))
                labels.append(np.full(wanted - size, label, dtype=y.dtype))
        return np.concatenate(rows), np.concatenate(labels)

    def _new_rows(self, x: NDArray[Any], members: NDArray[Any], count: int) -> NDArray[Any]:
        low = np.nan_to_num(np.fmin.reduce(x))
        span = np.nan_to_num(np.fmax.reduce(x)) - low
        span[span == 0] = 1
        is_flag = ((x == 0) | (x == 1) | np.isnan(x)).all(axis=0)
        blank = np.isnan(members)
        has_blanks = blank.any(axis=0)
        filled = np.where(is_flag, np.nan_to_num(members), fill_blanks(members))
        # Being blank is a coordinate too, so a new row's blanks follow its parents'.
        space = np.hstack([(filled - low) / span, blank[:, has_blanks]])

        neighbours = _NeighboursAmongCopies(n_neighbors=min(self.k + 1, len(members)))
        smote = SMOTE(
            sampling_strategy={1: len(members) + count},
            k_neighbors=neighbours,
            random_state=self.random_state,
        )
        # SMOTE insists on a second class, which it does not read.
        grown, _ = smote.fit_resample(np.vstack([space, space[:1]]), np.r_[np.ones(len(members), int), 0])
        new, new_blank = np.hsplit(grown[-count:], [x.shape[1]])
        new = new * span + low
        new[:, is_flag] = new[:, is_flag].round()
        new[:, has_blanks] = np.where(new_blank > 0.5, np.nan, new[:, has_blanks])
        return np.asarray(new)


class _NeighboursAmongCopies(NearestNeighbors):
    """The same neighbours, without comparing thousands of identical rows with one another."""

    def fit(self, X: NDArray[Any], y: Any = None) -> Any:
        # No row has more neighbours than `n_neighbors`, so later copies of a row are never needed.
        kind = distinct_rows(X)[1]
        order = np.argsort(kind, kind="stable")
        copy_number = np.arange(len(X)) - np.searchsorted(kind[order], kind[order])
        self.kept_ = order[copy_number < self.n_neighbors]
        return super().fit(X[self.kept_])

    def kneighbors(self, X: NDArray[Any], return_distance: bool = False) -> NDArray[Any]:
        first, kind = distinct_rows(X)
        return np.asarray(self.kept_[super().kneighbors(X[first], return_distance=False)][kind])


def make_resampler(name: str, seed: int = 0, **params: Any) -> Any:
    """An unfitted resampler, for use in an imbalanced-learn `Pipeline`."""
    if name not in RESAMPLERS:
        raise InputError(
            f"Unknown resampler {name!r}.{did_you_mean(name, RESAMPLERS)} "
            f"Choose from {', '.join(RESAMPLERS)}."
        )
    if name == "smote":
        return Smote(random_state=seed).set_params(**params)
    return MLSMOTE(strategy=name.removeprefix("mlsmote-"), random_state=seed).set_params(**params)
