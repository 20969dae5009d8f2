"""Whose values a model's trees split at, where XGBoost chose the places among the rows' own."""

import json
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import polars as pl
import xgboost as xgb

from sequela.modeling.data.dataset import Floats, Integers
from sequela.modeling.stratified.ensemble import Ensemble

# XGBoost parts blanks from the rest at an end of the values, moved outwards by its own size and by this.
_MARGIN = 1e-5


def holders_of_split_points(ensemble: Ensemble, X: pl.DataFrame, persons: Integers) -> Iterator[int]:
    """For each split that tells a value of the rows `X`, how many persons have that value."""
    columns = ensemble.input.read(X)[0].tocsc()
    models = (ensemble.pooled, *ensemble.by_stratum)
    for column, points in _split_points({booster for model in models for booster in model.boosters}).items():
        cells = slice(columns.indptr[column], columns.indptr[column + 1])
        values, owners = columns.data[cells], persons[columns.indices[cells]]
        for point in points:
            if holders := len(np.unique(owners[_is_told_by(np.float32(point), values)])):
                yield holders


def _is_told_by(point: np.float32, values: Floats) -> np.ndarray:
    is_exact: np.ndarray = values == point
    return is_exact if is_exact.any() else np.isclose(2.0 * values, point, rtol=1e-6, atol=2 * _MARGIN)


def _split_points(boosters: set[xgb.Booster]) -> dict[int, set[float]]:
    """By column of the matrix."""
    points = defaultdict(set)
    for booster in boosters:
        for tree in json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]["model"]["trees"]:
            for column, point, child in zip(
                tree["split_indices"], tree["split_conditions"], tree["left_children"], strict=True
            ):
                if child != -1:
                    points[column].add(point)
    return points
