"""The conditional dependency network: each label's model sees all the other labels."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from sequela.core.errors import InputError
from sequela.modeling.classifiers import Logistic
from sequela.modeling.multilabel.arrays import Array, Matrix, batches, every_set, with_columns
from sequela.modeling.multilabel.base import LabelMethod
from sequela.modeling.multilabel.decode import Belief
from sequela.modeling.multilabel.members import Member, for_each

MAX_LABELS = 100


@dataclass(eq=False, repr=False, kw_only=True)
class DependencyNetwork(LabelMethod):
    """The method `cdn`: each model sees all the other labels, and Gibbs sampling brings them to agree.

    All rows share one stream of random numbers, so a row's result does not depend on its batch.

    Args:
        sweeps: How many passes the sampler makes over the labels.
        kept: The probabilities are the mean over this many of the last passes.
        estimator, decode, threshold, random_state, n_jobs: As for `LabelMethod`.

    Example:
        from sklearn.datasets import make_multilabel_classification
        from sklearn.linear_model import LogisticRegression

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = DependencyNetwork(LogisticRegression(), sweeps=100, kept=50).fit(X, y)
    """

    minimums: ClassVar[dict[str, int]] = {"sweeps": 1, "kept": 1}

    sweeps: int = 500
    kept: int = 100

    def passes(self) -> int:
        return int(self.n_labels_ * min(2 ** (self.n_labels_ - 1), self.sweeps))

    def _check_size(self, labels: Array, at_once: int) -> None:
        if labels.shape[1] > MAX_LABELS:
            raise InputError(
                f"cdn samples every label {self.sweeps} times for each row, which is too slow for "
                f"{labels.shape[1]} labels (the limit is {MAX_LABELS}). Use br, homer or rakel."
            )

    def _learn(self, base: Any, features: Matrix, labels: Array, random: np.random.Generator) -> None:
        def fit(label: int) -> Member:
            return Member.fit(
                base, with_columns(features, np.delete(labels, label, axis=1)), labels[:, label]
            )

        self.members_ = for_each(fit, range(self.n_labels_), base, self.n_jobs)
        # Evenly spaced draws in the kept sweeps, lest the luck of the shared stream shift every row alike.
        kept = min(self.kept, self.sweeps)
        spaced = np.tile((np.arange(kept)[:, None] + 0.5) / kept, self.n_labels_)
        warm_up = random.random((self.sweeps - kept, self.n_labels_))
        self.draws_ = np.vstack([warm_up, random.permuted(spaced, axis=0)])

    def _belief(self, features: Matrix) -> Belief:
        n_states = 2 ** (self.n_labels_ - 1)
        tabulated = n_states <= self.sweeps
        sample = self._sample_tables if tabulated else self._sample_models
        cells = 3 * n_states * self.n_labels_ if tabulated else self.n_features_in_ // 10
        parts = [sample(features[rows]) for rows in batches(features.shape[0], cells)]
        marginals, sets, weights = (np.concatenate(pieces) for pieces in zip(*parts, strict=True))
        return Belief(marginals, sets[:1] if tabulated else sets, weights)

    def _gibbs(self, n_rows: int, step: Callable[[int, float], Array], record: Callable[[], None]) -> Array:
        """Run the sweeps; average each label's conditional probability, which is steadier than its draws."""
        totals, kept = np.zeros((self.n_labels_, n_rows)), min(self.kept, self.sweeps)
        for sweep, draws in enumerate(self.draws_.tolist()):
            counts = sweep >= self.sweeps - kept
            for label, draw in enumerate(draws):
                probability = step(label, draw)
                if counts:
                    totals[label] += probability
            if counts:
                record()
        return totals.T / kept

    def _sample_tables(self, features: Matrix) -> tuple[Array, Array, Array]:
        """Sample from tables of each model's answers. A row's state is a number whose bits are its labels."""
        n_rows, sets = features.shape[0], every_set(self.n_labels_)
        halves = for_each(lambda m: self._tabulate(m, features), self.members_, self._base(), self.n_jobs)
        # Give each table a cell for every whole set, so that one index serves all of them.
        tables = [
            np.repeat(half.reshape(-1, 2**label), 2, axis=0).ravel() for label, half in enumerate(halves)
        ]
        first_cell, visits = np.arange(n_rows) * len(sets), np.zeros(n_rows * len(sets))
        state = np.zeros(n_rows, np.min_scalar_type(len(sets) - 1))
        bits = 2 ** np.arange(self.n_labels_, dtype=state.dtype)

        def step(label: int, draw: float) -> Array:
            probability: Array = tables[label].take(first_cell + state)
            without_label = state & ~bits[label]
            state[:] = without_label | (probability > draw) * bits[label]
            return probability

        def record() -> None:
            visits[first_cell + state] += 1 / min(self.kept, self.sweeps)

        return self._gibbs(n_rows, step, record), sets[None], visits.reshape(n_rows, -1)

    def _tabulate(self, member: Member, features: Matrix) -> Array:
        """The label's probability in each row, for each state of the other labels."""
        n_rows, states = features.shape[0], every_set(self.n_labels_ - 1)
        if linear := _linear_form(member.model, features):
            margin, slopes = linear
            return np.asarray(expit(np.add.outer(margin, states @ slopes, dtype=np.float32)))
        table = np.empty((n_rows, len(states)), dtype=np.float32)
        for rows in batches(n_rows, len(states) * self.n_features_in_ // 2):
            # A row's copies lie side by side, so that they find its paths through trees in the cache.
            part = features[rows]
            copies = part[np.repeat(np.arange(part.shape[0]), len(states))]
            inputs = with_columns(copies, np.tile(states, (part.shape[0], 1)))
            table[rows] = member.positive(inputs).reshape(-1, len(states))
        return table

    def _sample_models(self, features: Matrix) -> tuple[Array, Array, Array]:
        """Sample by calling the models, but only for rows in which another label has since changed."""
        n_rows = features.shape[0]
        state = np.zeros((n_rows, self.n_labels_), dtype=bool)
        latest = np.zeros((self.n_labels_, n_rows))
        stale = np.ones((self.n_labels_, n_rows), dtype=bool)
        samples: list[Array] = []

        def step(label: int, draw: float) -> Array:
            if (rows := np.flatnonzero(stale[label])).size:
                inputs = with_columns(features[rows], np.delete(state[rows], label, axis=1))
                latest[label, rows] = self.members_[label].positive(inputs)
            stale[:, state[:, label] != (latest[label] > draw)] = True
            stale[label] = False
            state[:, label] = latest[label] > draw
            return np.asarray(latest[label])

        marginals = self._gibbs(n_rows, step, lambda: samples.append(state.copy()))
        sets = np.stack(samples, axis=1)
        return marginals, sets, _merge_repeats(sets)


def _linear_form(model: Any, features: Matrix) -> tuple[Array, Array] | None:
    """For a logistic model: each row's log-odds with no other label, and what each of those adds."""
    inner: Any = model.model_ if type(model) is Logistic else model
    if inner is None or type(inner) is not LogisticRegression:
        return None
    n_rows, n_features = features.shape
    slopes = inner.coef_[0, n_features : model.n_features_in_]
    if inner is model:
        return features @ inner.coef_[0, :n_features] + inner.intercept_[0], slopes
    scaled = model.standardise_.transform(with_columns(features, np.zeros((n_rows, len(slopes)))))
    return inner.decision_function(scaled), slopes / model.standardise_.scale_[n_features:]


def _merge_repeats(sets: Array) -> Array:
    """The share of a row's samples that equal each sample, credited to the first of them."""
    n_rows, n_samples, _ = sets.shape
    # A sample's key is the bytes of its row's number and of its labels, so one sort finds all repeats.
    row = np.repeat(np.arange(n_rows, dtype=np.int32), n_samples)[:, None].view(np.uint8)
    keys = np.hstack([row, np.packbits(sets.reshape(n_rows * n_samples, -1), axis=1)])
    _, first, counts = np.unique(keys.view(f"V{keys.shape[1]}"), return_index=True, return_counts=True)
    weights = np.zeros(n_rows * n_samples)
    weights[first] = counts / n_samples
    return weights.reshape(n_rows, n_samples)
