"""The method `auto`: a blend of forests, kernel machines, boosters and the lasso, weighted by inner folds."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit, logit, logsumexp, softmax

from sequela.modeling.data.standardise import Standardise
from sequela.modeling.multilabel.arrays import Array, Matrix, batches, dense, distinct_sets
from sequela.modeling.multilabel.base import LabelMethod
from sequela.modeling.multilabel.blend_members import Boosters, KernelRidge, Lasso, Problem, SetForest
from sequela.modeling.multilabel.decode import Belief, decode
from sequela.modeling.multilabel.metrics import row_jaccard
from sequela.modeling.splits import enough_folds, inner_folds

MEMBERS: dict[str, Callable[[Problem], Any]] = {
    "set_forest": partial(SetForest.fit, max_features=0.3, leaf=2, label_weight=0.0),
    "label_forest": partial(SetForest.fit, max_features="sqrt", leaf=1, label_weight=0.5),
    "wide_kernel": partial(KernelRidge.fit, laplacian=True, gamma=1.0),
    "narrow_kernel": partial(KernelRidge.fit, laplacian=False, gamma=4.0),
    "boosters": Boosters.fit,
    "lasso": Lasso.fit,
}
_MOST_SETS = 500
_ENOUGH_HELD_OUT = 3_000
_FEWEST_GROUPS = 10


class AutoBlend(LabelMethod):
    """The method `auto`: a blend of several learners, which learns how much to trust each.

    Every member scores each common label set, and a weighted sum of the scores is the set's log-odds.
    The weights maximise the likelihood of held-out label sets. Where sets seldom repeat, the same blend
    label by label does better on those rows, and is used instead. `weights_` shows each member's share.
    Blanks are filled and columns scaled inside. The fitted model keeps training rows.

    Args:
        decode, threshold, random_state, n_jobs: As for `LabelMethod`.

    Example:
        from sklearn.datasets import make_multilabel_classification

        X, y = make_multilabel_classification(200, n_classes=4, random_state=0)
        model = AutoBlend(random_state=0).fit(X, y)
        print(model.weights_)
    """

    def __init__(
        self, *, decode: str = "jaccard", threshold: Any = "f1", random_state: Any = None, n_jobs: int = -1
    ) -> None:
        self.decode = decode
        self.threshold = threshold
        self.random_state = random_state
        self.n_jobs = n_jobs

    def passes(self) -> int:
        return 2 * len(self.members_)

    def _base(self) -> Any:
        return None

    def _fit(self, features: Matrix, labels: Array, groups: Array) -> None:
        self._learn_scale(dense(features))
        sets, place, counts = distinct_sets(labels)
        common = _common_sets(sets, counts)
        self.sets_ = sets[common]
        # What the members estimate: a 0/1 column for each common set, then one for each label.
        targets = [sparse.identity(len(sets), format="csr")[:, common][place], sparse.csr_matrix(labels)]
        problem = Problem(
            self._scaled(features), labels, sparse.hstack(targets, "csr", np.float32), self.seed_, self.n_jobs
        )
        self.by_set_, self.weights_ = True, {"prior": [0.0, 0.0], "set_forest": [1.0]}
        if len(np.unique(groups)) >= _FEWEST_GROUPS and self._weigh(problem, groups):
            return
        self.members_ = {name: MEMBERS[name](problem) for name in MEMBERS if name in self.weights_}
        self.counts_ = _counts(problem)

    def _weigh(self, problem: Problem, groups: Array) -> bool:
        """Learn the weights and thresholds. True if so few rows were held out that a refit is pointless."""
        n_rows, n_sets = len(groups), len(self.sets_)
        folds = inner_folds(problem.labels, groups, max(5, n_rows // _ENOUGH_HELD_OUT), self.seed_)
        by_set, by_label, held = [], [], []
        for train, test in enough_folds(folds, _ENOUGH_HELD_OUT):
            inner = problem.take(train)
            self.members_, self.counts_ = {name: fit(inner) for name, fit in MEMBERS.items()}, _counts(inner)
            held.append(np.random.default_rng(self.seed_).permutation(test)[: 2 * _ENOUGH_HELD_OUT])
            estimates = self._estimates(problem.features[held[-1]])
            by_set.append(self._evidence(estimates, by_set=True))
            by_label.append(self._evidence(estimates, by_set=False))
        rows = np.concatenate(held)
        labels, truth = problem.labels[rows], dense(problem.targets[rows][:, :n_sets])
        owners = [name for name, pieces in by_set[0].items() for _ in pieces]
        for_sets, for_labels = _stacked(by_set), _stacked(by_label)

        # A set that the fold's training rows lack has the prior log(0.5), and is no option.
        closed = np.where(for_sets[:, :, 0] < 0, -1e4, 0).astype(np.float32)
        known = (truth * (closed == 0)).any(axis=1)
        set_weights = _most_likely_weights(for_sets[known], closed[known], truth[known])
        label_weights = _most_likely_label_weights(for_labels, labels)
        joint = Belief.over(self.sets_, softmax(for_sets @ set_weights + closed, axis=1))
        apart = Belief(expit(for_labels @ label_weights))
        # Where nearly every held-out set was seen in training, the blend over sets needs no contest.
        self.by_set_ = bool(known.mean() > 0.9 or self._merit(joint, labels) >= self._merit(apart, labels))

        if not self.by_set_:
            owners = [name for name, pieces in by_label[0].items() for _ in pieces]
        weights = set_weights if self.by_set_ else label_weights
        shares = {name: weights[np.equal(owners, name)].tolist() for name in dict.fromkeys(owners)}
        self.weights_ = {name: share for name, share in shares.items() if name == "prior" or any(share)}
        self.members_ = {name: member for name, member in self.members_.items() if name in self.weights_}
        self._learn_thresholds(labels, (joint if self.by_set_ else apart).marginals)
        return len(folds) >= 10

    def _merit(self, belief: Belief, labels: Array) -> float:
        if self.decode == "threshold":
            return -float(np.mean((belief.marginals - labels) ** 2))
        overlap = row_jaccard(labels, decode(belief, self.decode))
        return float(np.mean(overlap if self.decode == "jaccard" else overlap == 1))

    def _belief(self, features: Matrix) -> Belief:
        parts = []
        for rows in batches(features.shape[0], 2_000):
            evidence = self._evidence(self._estimates(self._scaled(features[rows])), self.by_set_)
            score: Any = 0
            for name, pieces in evidence.items():
                for weight, piece in zip(self.weights_[name], pieces, strict=True):
                    score = score + weight * piece
            parts.append(score)
        scores = np.vstack(parts)
        if not self.by_set_:
            return Belief(expit(scores))
        return Belief.over(self.sets_, softmax(scores, axis=1))

    def _estimates(self, scaled: Array) -> dict[str, Array]:
        # The prior has no estimates; its empty columns carry the number of rows.
        return {"prior": scaled[:, :0]} | {name: m.estimate(scaled) for name, m in self.members_.items()}

    def _evidence(self, estimates: dict[str, Array], by_set: bool) -> dict[str, list[Array]]:
        """Each member's scores, for every row and label set or for every row and label."""
        n_sets, holds = len(self.sets_), self.sets_.T.astype(float)
        evidence = {}
        for name, values in estimates.items():
            of_sets, of_labels = values[:, :n_sets], values[:, n_sets:]
            if name == "prior":
                counts = self.counts_[:n_sets] if by_set else self.counts_[n_sets:]
                sizes = holds.sum(axis=0) if by_set else np.ones(len(counts))
                pieces = [np.tile(piece, (len(values), 1)) for piece in (np.log(counts + 0.5), sizes)]
            elif isinstance(self.members_[name], SetForest):
                # A forest's share can be 0 or 1, so it is moved inwards before taking logarithms.
                pieces = [np.log(of_sets + 0.002) if by_set else logit(0.002 + 0.996 * of_labels)]
            elif isinstance(self.members_[name], KernelRidge):
                # A kernel's estimates for sets are small. Scaling them up evens out the penalty on weights.
                pieces = [5 * of_sets, of_labels @ holds] if by_set else [of_labels]
            else:
                pieces = [values @ holds if by_set else values]
            evidence[name] = pieces
        return evidence

    def _learn_scale(self, features: Array) -> None:
        self.standardise_ = Standardise().fit(features)
        is_flag = ((features == 0) | (features == 1)).all(axis=0)
        self.flags_ = np.flatnonzero(is_flag)
        varies = np.r_[
            np.fmax.reduce(features) > np.fmin.reduce(features), np.ones(self.standardise_.has_blanks_.sum())
        ]
        self.columns_ = np.flatnonzero(varies) if varies.any() else np.arange(1)

    def _scaled(self, features: Matrix) -> Array:
        """Flags stay 0 or 1, so that a rare one does not rule the distances; numbers get a like spread."""
        parts = []
        for rows in batches(*features.shape):
            given = dense(features[rows])
            scaled = self.standardise_.transform(given)
            scaled[:, : given.shape[1]] = np.clip(scaled[:, : given.shape[1]], -6, 6) / 2
            scaled[:, self.flags_] = np.nan_to_num(given[:, self.flags_])
            parts.append(scaled[:, self.columns_].astype(np.float32))
        return np.ascontiguousarray(np.vstack(parts))


def _common_sets(sets: Array, counts: Array) -> Array:
    """The places of the commonest sets, and of enough others that no label is ruled in or out for good."""
    order = np.argsort(-counts, kind="stable")
    ranked = sets[order]
    first_with, first_without = ranked.argmax(axis=0), ranked.argmin(axis=0)
    ranks = np.unique(np.r_[: min(len(sets), _MOST_SETS), first_with, first_without])
    return np.asarray(order[ranks])


def _counts(problem: Problem) -> Array:
    return np.asarray(problem.targets.sum(axis=0), dtype=float).ravel()


def _stacked(folds: list[dict[str, list[Array]]]) -> Array:
    """Rows by options by pieces of evidence."""
    return np.vstack(
        [
            np.stack([p for pieces in fold.values() for p in pieces], axis=2, dtype=np.float32)
            for fold in folds
        ]
    )


def _most_likely_label_weights(evidence: Array, labels: Array) -> Array:
    """The same, with each label of each row as a choice between absent, which scores 0, and present."""
    two_ways = np.stack([np.zeros_like(evidence), evidence], axis=2).reshape(labels.size, 2, -1)
    chosen = np.column_stack([1 - labels.ravel(), labels.ravel()])
    return _most_likely_weights(two_ways, np.zeros_like(chosen, np.float32), chosen)


def _most_likely_weights(evidence: Array, offsets: Array, truth: Array) -> Array:
    """A conditional logit with a ridge penalty. Only the two pieces of the prior may weigh below zero."""
    n_pieces = evidence.shape[2]
    flat = evidence.reshape(-1, n_pieces)
    observed = evidence[truth == 1].sum(axis=0, dtype=float)

    def loss(weights: Array) -> tuple[float, Array]:
        scores = (flat @ weights.astype(np.float32)).reshape(offsets.shape) + offsets
        total = logsumexp(scores, axis=1, keepdims=True)
        expected = np.exp(scores - total).ravel() @ flat
        value = total.sum(dtype=float) - observed @ weights + weights @ weights
        return float(value), expected - observed + 2 * weights

    bounds = [(None, None)] * 2 + [(0, None)] * (n_pieces - 2)
    options = {"maxiter": 100, "ftol": 1e-7}
    return np.asarray(minimize(loss, np.zeros(n_pieces), jac=True, bounds=bounds, options=options).x)
