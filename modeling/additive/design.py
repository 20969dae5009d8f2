"""A sparse matrix's columns as the terms of an additive model, without making them dense."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from scipy import sparse

from sequela.modeling.additive.model import Additive, Curve
from sequela.modeling.additive.terms import Terms, terms_of
from sequela.modeling.data.cuts import ColumnValues
from sequela.modeling.data.dataset import Flags, Floats, Integers
from sequela.modeling.data.encode import assemble

_CELLS_AT_ONCE = 1_000_000
# From this share of filled cells, a matrix is multiplied faster with its zeros written out.
_SPARSE_BELOW = 0.06
_MOST_THAT_BEND = 120
_DECIMALS = 4
# A flag's exact mean effect would give back how many rows have it.
_DECIMALS_OF_MEANS = 2


@dataclass(frozen=True)
class Design:
    """The design matrix, as the product `nearness @ heights`.

    A value between two knots is a mix of the two, so `nearness` has two cells for it however many terms
    its column has.
    """

    nearness: Any
    """CSR, with a row for each row and a column for each knot."""
    heights: Any
    """CSR, with a row for each knot and a column for each term."""
    terms: dict[int, Terms]
    """By the column of the matrix that they come from."""

    @classmethod
    def of(
        cls, matrix: Any, values: list[ColumnValues], *, listed: Collection[int], fewest: int, bends: bool
    ) -> Self:
        """The design of a CSR matrix, in which the `listed` columns store their zeros and omit blanks."""
        # Each bending column brings up to ten terms, and the solver's time grows as their cube.
        bends = bends and len(listed) <= _MOST_THAT_BEND
        terms = {}
        for column, (stored, absent) in enumerate(values):
            found = terms_of(stored, absent, lists_zeros=column in listed, fewest=fewest, bends=bends)
            if found:
                terms[column] = found
        if not terms:
            return cls(sparse.csr_matrix((matrix.shape[0], 0)), sparse.csr_matrix((0, 0)), {})
        columns, entries = matrix.tocsc(), []
        for column, found in terms.items():
            cells = slice(columns.indptr[column], columns.indptr[column + 1])
            entries += _nearness(columns.indices[cells], columns.data[cells], found.knots)
        heights = sparse.block_diag([sparse.coo_array(found.heights) for found in terms.values()], "csr")
        return cls(assemble(entries, matrix.shape[0]), heights, terms)

    @property
    def width(self) -> int:
        return int(self.heights.shape[1])

    def take(self, rows: Flags) -> Self:
        return replace(self, nearness=self.nearness[rows])

    def only(self, columns: Flags) -> Self:
        """With the terms of these columns of the matrix alone."""
        wanted = columns[list(self.terms)]
        if wanted.all():
            return self
        knots = np.repeat(wanted, [len(found.knots) for found in self.terms.values()])
        terms = np.repeat(wanted, [found.heights.shape[1] for found in self.terms.values()])
        kept = {column: found for column, found in self.terms.items() if columns[column]}
        return type(self)(self.nearness[:, knots], self.heights[knots][:, terms], kept)

    def times(self, coefficients: Floats) -> Floats:
        return np.asarray(self.nearness @ (self.heights @ coefficients).astype(np.float32), np.float64)

    def sums(self, weights: Floats) -> Floats:
        """Each term's weighted sum over the rows."""
        return np.asarray(self.heights.T @ (self.nearness.T @ weights))

    def products(self, weights: Floats) -> Floats:
        """The weighted sum over the rows of each pair of terms' product."""
        count, knots = self.nearness.shape
        is_sparse = self.nearness.nnz < _SPARSE_BELOW * count * knots
        cells_a_row = self.nearness.nnz // count + 1 if is_sparse else knots
        total, step = np.zeros((knots, knots)), max(_CELLS_AT_ONCE // cells_a_row, 1)
        for start in range(0, count, step):
            block = self.nearness[start : start + step]
            roots = np.sqrt(weights[start : start + step], dtype=np.float32)
            block.data = block.data * roots.repeat(np.diff(block.indptr))
            if is_sparse:
                # A sparse product adds row after row, so in single precision its error grows with them.
                block = block.astype(np.float64)
                total += (block.T.tocsr() @ block).toarray()
            else:
                dense = block.toarray()
                total += dense.T @ dense
        return np.asarray(self.heights.T @ (self.heights.T @ total).T)

    def model(self, coefficients: Floats, intercept: float, weights: Floats) -> Additive:
        """The curves that these coefficients make, each moved to a mean of 0 over the rows."""
        effects = self.heights @ coefficients
        shares = self.nearness.T @ weights / weights.sum()
        curves, start = [], 0
        for column, found in self.terms.items():
            own = slice(start, start := start + len(found.knots))
            if np.round(effects[own], _DECIMALS).any():
                mean = round(float(shares[own] @ effects[own]), _DECIMALS_OF_MEANS)
                centred = np.round(effects[own] - mean, _DECIMALS)
                curves.append(Curve(column, tuple(found.knots.tolist()), tuple(centred.tolist()), 0.0 - mean))
                intercept += mean
        # With no curve, the exact level would give back the count of cases.
        return Additive(tuple(curves), round(intercept, _DECIMALS if curves else 1))


def _nearness(rows: Integers, values: Floats, knots: Floats) -> list[tuple[Integers, Floats]]:
    """For each knot, the rows whose value is short of the knots beside it, and how near it is: 0 to 1."""
    if len(knots) == 1:
        return [(rows, np.ones(len(rows), np.float32))]
    place = np.interp(values, knots, np.arange(len(knots))).astype(np.float32)
    entries = []
    for knot in range(len(knots)):
        nearness = 1 - np.abs(place - knot)
        near = np.flatnonzero(nearness > 0)
        entries.append((rows[near], nearness[near]))
    return entries
