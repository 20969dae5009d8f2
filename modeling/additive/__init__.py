"""Penalised logistic regression on a sparse matrix, with terms that can bend."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sequela.modeling.additive.design import Design
from sequela.modeling.additive.model import Additive
from sequela.modeling.additive.solver import Penalty, Regression
from sequela.modeling.data.dataset import Floats, Integers
from sequela.modeling.inner_folds import InnerFolds, total_log_loss


class Ladder(NamedTuple):
    """Penalties from the strongest to the weakest, and the one to expect before any rows are seen.

    On a small table the penalty with the lowest held-out loss is mostly luck, and a sound fixed one does
    better. So each step away from the expected one must gain `doubt` in held-out log likelihood.
    """

    penalties: Sequence[Penalty]
    expected: int
    doubt: float


@dataclass(frozen=True)
class FittedAdditive:
    model: Additive
    penalty: Penalty
    held_out: Floats
    """The margins of `InnerFolds.rows`, each from the fold that held it out."""


def fit_additive(
    design: Design, y: Integers, weights: Floats, folds: InnerFolds, ladder: Ladder
) -> FittedAdditive:
    """Choose a penalty on the inner folds, and fit all the rows with it.

    Args:
        design: The terms of every row.
        y: 1 for a case and 0 for a non-case.
        weights: How many rows each one counts as.
        folds: Which rows to hold out. With no fold the expected penalty stands, and no margin is held out.
        ladder: The penalties to choose from.
    """
    final = Regression(design.only(folds.columns), y, weights)
    if folds.folds:
        penalty, held_out, of_first_fold = _choose_penalty(design, y, weights, folds, ladder)
        if np.array_equal(folds.folds[0].columns, folds.columns):
            final.start_from(of_first_fold)
        final.fit(penalty)
    else:
        penalty = ladder.penalties[ladder.expected]
        final.fit(penalty)
        held_out = final.margins_of(final.design)
    return FittedAdditive(final.design.model(final.coefficients, final.intercept, weights), penalty, held_out)


def _choose_penalty(
    design: Design, y: Integers, weights: Floats, folds: InnerFolds, ladder: Ladder
) -> tuple[Penalty, Floats, Regression]:
    """Walk from the expected penalty in the direction that helps, for as long as it helps.

    Gives the best penalty, its held-out margins, and the first fold's regression where the walk ended.
    """
    fits = []
    for fold in folds.folds:
        usable, train = design.only(fold.columns), ~fold.held_out
        fits.append((Regression(usable.take(train), y[train], weights[train]), usable.take(fold.held_out)))
    margins, losses, rows = {}, {}, folds.rows

    def attempt(place: int) -> float:
        for regression, _ in fits:
            regression.fit(ladder.penalties[place])
        margins[place] = np.concatenate([regression.margins_of(held_out) for regression, held_out in fits])
        losses[place] = total_log_loss(margins[place], y[rows], weights[rows])
        return losses[place]

    attempt(ladder.expected)
    for direction in (-1, 1):
        place = ladder.expected
        while 0 <= place + direction < len(ladder.penalties) and attempt(place + direction) < losses[place]:
            place += direction
        if place != ladder.expected:
            break
    best = min(losses, key=lambda place: losses[place] + ladder.doubt * abs(place - ladder.expected))
    return ladder.penalties[best], margins[best], fits[0][0]
