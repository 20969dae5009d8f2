"""Penalised logistic regression by Newton's method, each fit starting from the one before."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import linalg
from scipy.special import expit, logit
from sklearn.linear_model import lasso_path

from sequela.modeling.additive.design import Design
from sequela.modeling.data.dataset import Floats, Integers
from sequela.modeling.inner_folds import total_log_loss

_MOST_STEPS = 40
# In log likelihood, where 2 is about what one useless term gains by chance.
_NEGLIGIBLE = 0.02
_SHORTEST_STEP = 1e-3
# The curvature is the costly part of a step, and an old one serves until margins move this far on average.
_STALE = 0.35


class Penalty(NamedTuple):
    """`lasso` times the sum of the coefficients' sizes, plus `ridge` times half that of their squares."""

    lasso: float
    ridge: float

    def of(self, coefficients: Floats) -> float:
        return float(self.lasso * np.abs(coefficients).sum() + self.ridge * coefficients @ coefficients / 2)


class Regression:
    """The coefficients for one set of rows. The intercept is not penalised."""

    def __init__(self, design: Design, y: Integers, weights: Floats) -> None:
        self.design, self.y, self.weights = design, y, weights
        self.coefficients: Floats = np.zeros(design.width)
        self.intercept = float(logit((weights @ y + 0.5) / (weights.sum() + 1)))
        self._margins: Floats = np.full(len(y), self.intercept)
        self._curvature: _Curvature | None = None

    def margins_of(self, design: Design) -> Floats:
        return design.times(self.coefficients) + self.intercept

    def start_from(self, other: "Regression") -> None:
        """Begin at a fit of the same terms to most of the same rows, which saves the first steps."""
        self.coefficients, self.intercept = other.coefficients, other.intercept
        self._margins = self.margins_of(self.design)

    def fit(self, penalty: Penalty) -> None:
        if not self.design.width:
            return
        cost = self._loss(self._margins) + penalty.of(self.coefficients)
        for _ in range(_MOST_STEPS):
            step, intercept_step = self._newton_step(penalty)
            moves, length = self.design.times(step) + intercept_step, 1.0
            while True:
                margins, coefficients = self._margins + length * moves, self.coefficients + length * step
                gain = cost - self._loss(margins) - penalty.of(coefficients)
                if gain > -_NEGLIGIBLE:
                    break
                if (length := length / 2) < _SHORTEST_STEP:
                    return
            self._margins, self.coefficients, cost = margins, coefficients, cost - gain
            self.intercept += length * intercept_step
            if gain < _NEGLIGIBLE + 2e-5 * cost:
                return

    def _loss(self, margins: Floats) -> float:
        return total_log_loss(margins, self.y, self.weights)

    def _newton_step(self, penalty: Penalty) -> tuple[Floats, float]:
        """The step to the lowest point of the loss's quadratic approximation plus the exact penalty."""
        risks = expit(self._margins)
        if self._curvature is None or np.abs(self._margins - self._curvature.margins).mean() > _STALE:
            self._curvature = _Curvature.at(self.design, self._margins, self.weights * risks * (1 - risks))
        curvature, errors = self._curvature, self.weights * (self.y - risks)
        slopes = self.design.sums(errors) - curvature.means * errors.sum()
        target = curvature.matrix @ self.coefficients + slopes
        # With the Cholesky root as its design, least squares has that same quadratic loss.
        _, matrix, root = curvature.with_ridge(penalty.ridge)
        response = linalg.solve_triangular(root, target, trans="T", check_finite=False)
        if penalty.lasso:
            lowest = lasso_path(
                root,
                response,
                alphas=[penalty.lasso / len(response)],
                coef_init=self.coefficients.copy(),
                # Given the products, the solver passes over a coefficient of 0 at no cost.
                precompute=matrix,
                Xy=target,
                check_input=False,
                tol=_NEGLIGIBLE / max(response @ response, 1.0),
                max_iter=100_000,
                # Taken in order, correlated terms need many times as many passes.
                selection="random",
                random_state=0,
            )[1][:, 0]
        else:
            lowest = linalg.solve_triangular(root, response, check_finite=False)
        step = lowest - self.coefficients
        return step, float(errors.sum() / curvature.total - curvature.means @ step)


class _Ridged(NamedTuple):
    """The curvature with a ridge added, and the Cholesky root of that."""

    ridge: float
    matrix: Floats
    root: Floats


@dataclass
class _Curvature:
    """The loss's second derivatives at `margins`, for centred terms, which frees them of the intercept."""

    margins: Floats
    matrix: Floats
    means: Floats
    total: float
    _last: _Ridged | None = None

    @classmethod
    def at(cls, design: Design, margins: Floats, weights: Floats) -> "_Curvature":
        total = float(weights.sum()) + 1e-9
        means = design.sums(weights) / total
        products = design.products(weights)
        # The products are summed in single precision, whose errors must not make the matrix singular.
        matrix = products - total * np.outer(means, means) + 1e-4 * np.diag(np.diag(products))
        return cls(margins, matrix, means, total)

    def with_ridge(self, ridge: float) -> _Ridged:
        """Most steps ask for the same ridge as the last, so that one is kept."""
        if self._last is None or self._last.ridge != ridge:
            matrix = self.matrix + ridge * np.eye(len(self.matrix))
            root = linalg.cholesky(matrix, check_finite=False)
            # The lasso's unchecked input must be in these orders, which only some releases of SciPy give.
            self._last = _Ridged(ridge, np.ascontiguousarray(matrix), np.asfortranarray(root))
        return self._last
