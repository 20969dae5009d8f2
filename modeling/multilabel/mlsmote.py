"""MLSMOTE (Charte et al. 2015): synthetic rows for the rarer labels."""

from collections.abc import Iterator
from math import ceil
from numbers import Integral, Real
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.neighbors import NearestNeighbors
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_consistent_length

from sequela.core.errors import InputError
from sequela.modeling.data.validation import validate_data
from sequela.modeling.multilabel.arrays import Array, Matrix, complete_rows, dense, label_matrix
from sequela.modeling.multilabel.statistics import imbalance_ratios

STRATEGIES = ("ranking", "union", "intersection")
_LARGEST_BAG = 5_000


class MLSMOTE(BaseEstimator):
    """Adds rows near those of each label whose IRLbl is above MeanIR. Use it in imbalanced-learn's Pipeline.

    Each new row starts from a seed and its nearest neighbours within one label's rows. Numbers lie between
    the seed's and one neighbour's; a binary column takes the neighbourhood's commoner value.
    After resampling, `sample_indices_` gives each row's own number or, for a new row, its seed's.

    Args:
        strategy: A new row has the labels held by more than half of those rows (`ranking`), by any
            (`union`) or by all (`intersection`).
        k: How many neighbours.
        n_new: A number of new rows or, as a float, a share of the rows given.
        random_state: The seed of the random choices.

    Example:
        from sklearn.datasets import make_multilabel_classification

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        resampler = MLSMOTE("ranking", n_new=50, random_state=0)
        more_X, more_y = resampler.fit_resample(X, y)
    """

    def __init__(
        self, strategy: str = "ranking", *, k: int = 5, n_new: float = 0.3, random_state: Any = None
    ) -> None:
        self.strategy = strategy
        self.k = k
        self.n_new = n_new
        self.random_state = random_state

    def fit(self, X: Any, y: Any) -> "MLSMOTE":
        self.fit_resample(X, y)
        return self

    def fit_resample(self, X: Any, y: Any) -> tuple[Matrix, Array]:
        """Add invented rows for the rare labels. Give training rows only.

        Args:
            X: The predictors, as numbers. Blanks may stay.
            y: A 0/1 column for each label, with NaN where a label is not known.

        Returns:
            `X` and `y`, each with the given rows, unchanged, followed by the new ones.

        Example:
            more_X, more_y = resampler.fit_resample(X, y)
        """
        self.check_settings()
        features = validate_data(
            self, X, accept_sparse="csr", dtype=[np.float64, np.float32], ensure_all_finite="allow-nan"
        )
        labels = label_matrix(y)
        check_consistent_length(features, labels)
        random = check_random_state(self.random_state)
        wanted = int(self.n_new if isinstance(self.n_new, Integral) else round(self.n_new * len(labels)))
        bags = minority_bags(labels)
        binary, spread = _describe_columns(features)
        new_features, new_labels, seeds = [], [], []
        for bag, count in _shares(bags, wanted, random):
            turns = np.resize(np.arange(len(bag)), count)  # a bag's rows take turns as the seed
            rows = dense(features[bag])
            near = _neighbours(rows / spread, turns, min(self.k, len(bag) - 1))
            new_features.append(_blend(rows, turns, near, binary, random))
            votes = labels[bag][np.column_stack([turns, near])].mean(axis=1)
            new_labels.append(
                {"ranking": votes > 0.5, "union": votes > 0, "intersection": votes == 1}[self.strategy]
            )
            seeds.append(bag[turns])
        self.sample_indices_ = np.concatenate([np.arange(len(labels)), *seeds])
        labels = np.vstack([labels, *new_labels])
        labels = labels if np.isnan(labels).any() else labels.astype(np.int8)
        if sparse.issparse(features):
            return sparse.vstack([features, *map(sparse.csr_matrix, new_features)], format="csr"), labels
        return np.vstack([features, *new_features]), labels

    def check_settings(self) -> None:
        faults = []
        if self.strategy not in STRATEGIES:
            faults.append(
                f"MLSMOTE's strategy must be one of {', '.join(STRATEGIES)}, not {self.strategy!r}."
            )
        if not isinstance(self.k, Integral) or self.k < 1:
            faults.append(f"MLSMOTE's k must be a whole number of at least 1, not {self.k!r}.")
        if not isinstance(self.n_new, Real) or not self.n_new >= 0:
            faults.append(f"MLSMOTE's n_new must be a number of rows or a share, not {self.n_new!r}.")
        if faults:
            raise InputError(*faults)


def minority_bags(labels: Array) -> list[Array]:
    """The complete rows of each minority label that has two or more, the rarest label first."""
    usable = np.flatnonzero(complete_rows(labels))
    irlbl = imbalance_ratios(labels[usable])
    if np.isnan(irlbl).all():
        return []
    bags = [usable[labels[usable, label] == 1] for label in np.flatnonzero(irlbl > np.nanmean(irlbl))]
    return sorted((bag for bag in bags if len(bag) > 1), key=len)


def _shares(bags: list[Array], wanted: int, random: np.random.RandomState) -> Iterator[tuple[Array, int]]:
    """Shuffled bags, each with its share of the new rows. A large one is cut up, to keep time linear."""
    for number, bag in enumerate(bags):
        share = _even_share(wanted, len(bags), number)
        blocks = np.array_split(random.permutation(bag), ceil(len(bag) / _LARGEST_BAG))
        for place, block in enumerate(blocks[:share]):
            yield block, _even_share(share, len(blocks), place)


def _even_share(total: int, takers: int, place: int) -> int:
    """What one taker gets when `total` things are dealt out in turn."""
    return total // takers + (place < total % takers)


def _describe_columns(features: Matrix) -> tuple[Array, Array]:
    """Which columns hold just two values, and each column's range."""
    if sparse.issparse(features):
        low, high = dense(features.nanmin(axis=0)).ravel(), dense(features.nanmax(axis=0)).ravel()
        inside = (features.data > low[features.indices]) & (features.data < high[features.indices])
        binary = np.bincount(features.indices[inside], minlength=features.shape[1]) == 0
    else:
        low, high = np.fmin.reduce(features), np.fmax.reduce(features)
        binary = ~((features > low) & (features < high)).any(axis=0)
    return binary, np.where(high > low, high - low, 1)


def _neighbours(scaled: Array, seeds: Array, k: int) -> Array:
    blank = np.isnan(scaled)
    scaled = np.where(blank, np.nansum(scaled, axis=0) / np.maximum((~blank).sum(axis=0), 1), scaled)
    distinct, place = np.unique(seeds, return_inverse=True)
    near = NearestNeighbors(n_neighbors=k + 1).fit(scaled).kneighbors(scaled[distinct], return_distance=False)
    # Among duplicates a seed need not come first, or at all.
    others_first = np.argsort(near == distinct[:, None], axis=1, kind="stable")[:, :k]
    return np.asarray(np.take_along_axis(near, others_first, axis=1)[place])


def _blend(rows: Array, seeds: Array, near: Array, binary: Array, random: np.random.RandomState) -> Array:
    start = rows[seeds]
    end = rows[near[np.arange(len(seeds)), random.randint(near.shape[1], size=len(seeds))]]
    new = start + random.random_sample((len(seeds), 1)).astype(rows.dtype) * np.nan_to_num(end - start)
    # In a column of two values the neighbours vote: `lead` is how far the seed's value is ahead of the
    # other one, its `rival`.
    own, flags = start[:, binary], rows[:, binary]
    lead, rival = np.ones(own.shape, dtype=np.int32), own
    for neighbour in near.T:
        theirs = flags[neighbour]
        differs = np.abs(theirs - own) > 0  # false where either is blank
        lead += (theirs == own).astype(np.int32) - differs
        rival = np.where(differs, theirs, rival)
    new[:, binary] = np.where(lead >= 0, own, rival)
    return np.asarray(new)
