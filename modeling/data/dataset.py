"""The rows that a model learns from, whatever their source."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from sequela.modeling.data.covariates import (
    COVARIATES,
    as_flags,
    covariate_names,
    row_counts,
    without_covariates,
)
from sequela.modeling.data.event_times import EventTimes
from sequela.modeling.data.strata import Strata

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class KeyedRows:
    """Every row of a table as scoring takes it: the `key` columns, its site, and the predictors."""

    rows: pl.LazyFrame
    key: tuple[str, ...]
    """The person's id and then `index_date`, as far as the table has them."""


@dataclass(frozen=True)
class Dataset:
    """Predictors, labels and what is known about each row, all in one order.

    Attributes:
        features: The predictors as they were read. Text is encoded later, inside the training fold. A
            build's covariates are all in the last column, `COVARIATES`, which lists each row's.
        labels: A nullable integer column per label: 0 or 1, or a position in `classes[label]`.
        keys: What identifies a row: `person_id` and `index_date`, a table's id, or `row`.
        persons: A number per person. Rows that share one never cross a split.
        context: Those of date, age, sex, race and site that the source has, for audits and splits.
        left_out: The context of the rows that have no label at all, with their `person` and `null_reason`.
        strata: How the rows are cut into strata, if they are.
        descriptions: Plain names of predictors and labels.
        classes: The class names of each label that has more than two.
        not_used: Columns that are no predictors, each with the reason.
        of_race: The source's columns and covariates that tell race or ethnicity, used or not.
        control_weight: How many non-cases of the source each one here stands for.
        id_column: The column that tells persons apart, if any does.
        study: A build's resolved study, as JSON.
        manifest: A build's manifest, as JSON. It holds small counts, so it is never stored with a model.
        outcome_details: By label, a build's keys that are `is_prior_case`, `died_in_window` or
            `no_later_record`.
        source_rows: All of a table's rows, with or without a label, which later scoring runs are compared
            with.
        candidates: Each row's list of covariates, once `features` has only those that a model chose among
            them.
        unused_covariates: How many others the model could have chosen.
        times: For a model of the time to its one label, which is then null in a row that was censored too
            soon.
    """

    features: pl.DataFrame
    labels: pl.DataFrame
    keys: pl.DataFrame
    persons: Integers
    context: pl.DataFrame = field(default_factory=pl.DataFrame)
    left_out: pl.DataFrame = field(default_factory=pl.DataFrame)
    strata: Strata | None = None
    descriptions: dict[str, str] = field(default_factory=dict)
    classes: dict[str, tuple[str, ...]] = field(default_factory=dict)
    not_used: dict[str, str] = field(default_factory=dict)
    of_race: frozenset[str] = frozenset()
    control_weight: float = 1.0
    id_column: str | None = None
    study: dict[str, Any] | None = None
    manifest: dict[str, Any] | None = None
    outcome_details: dict[str, pl.DataFrame] = field(default_factory=dict)
    source_rows: KeyedRows | None = None
    candidates: pl.Series | None = None
    unused_covariates: int = 0
    times: EventTimes | None = None

    def __len__(self) -> int:
        return self.labels.height

    def describe(self, name: str) -> str:
        return self.descriptions.get(name, name)

    @property
    def plain_features(self) -> pl.DataFrame:
        """The predictors that have a column of their own."""
        return without_covariates(self.features)

    @property
    def has_covariates(self) -> bool:
        return COVARIATES in self.features

    @property
    def uses_race(self) -> bool:
        listed = covariate_names(self.features[COVARIATES]).to_list() if self.has_covariates else []
        return not self.of_race.isdisjoint([*self.features.columns, *listed])

    def with_own_covariates(self, predictors: Sequence[str], min_cell: int) -> Self:
        """With a column for each covariate among a fitted model's `predictors`, in place of the lists."""
        candidates, features = self.features[COVARIATES], as_flags(self.features, predictors)
        considered = np.count_nonzero(row_counts(candidates, self.persons, min_cell))
        used = features.width - self.plain_features.width
        return replace(
            self, features=features, candidates=candidates, unused_covariates=int(considered - used)
        )

    def take(self, rows: Integers | Flags) -> Self:
        """These rows, by position or by mask."""
        positions = np.flatnonzero(rows) if rows.dtype == bool else rows
        return replace(
            self,
            features=self.features[positions],
            labels=self.labels[positions],
            keys=self.keys[positions],
            persons=self.persons[positions],
            times=self.times and self.times.take(positions),
            context=self.context[positions] if self.context.width else self.context,
            candidates=None if self.candidates is None else self.candidates[positions],
        )

    def complete(self, *labels: str) -> Self:
        """Keep only some labels, and only the rows in which each of them is known.

        Args:
            labels: The labels' names. By default all.

        Returns:
            The narrower dataset.

        Example:
            known = data.complete("pasc")
        """
        chosen = self.labels.select(labels or self.labels.columns)
        known = chosen.select(pl.all_horizontal(pl.all().is_not_null())).to_series().to_numpy()
        narrowed = replace(self, labels=chosen)
        if known.all():
            return narrowed
        return narrowed.leave_out(~known)

    def leave_out(self, rows: Flags, reason: str | None = None) -> Self:
        """Move the rows of this mask to `left_out`."""
        dropped = pl.DataFrame([*self.context, ids_as_text(self.keys)]).filter(rows)
        dropped = dropped.with_columns(null_reason=pl.lit(reason, pl.String))
        return replace(self.take(~rows), left_out=pl.concat([self.left_out, dropped], how="diagonal"))

    def y(self, label: str | None = None) -> Integers:
        """Give one label as scikit-learn takes it. The label must be known in every row; see `complete`.

        Args:
            label: The label's name. By default the first.

        Returns:
            Each row's 0 or 1, or its position in `classes[label]`.

        Example:
            prevalence = data.y("pasc").mean()
        """
        column = self.labels[label or self.labels.columns[0]]
        if column.null_count():
            raise ValueError(f"{column.name} has null labels; take `complete()` first.")
        return column.to_numpy()

    def persons_in_rarer_class(self) -> int:
        """Of the first label of a `complete` dataset."""
        return min(len(np.unique(self.persons[self.y() == kind])) for kind in (0, 1))

    def stratum_codes(self) -> Integers:
        """Each row's position in `strata.names`; all 0 without strata."""
        if self.strata is None:
            return np.zeros(len(self), np.int8)
        return self.strata.assign(self.strata.values(self.features))


def ids_as_text(keys: pl.DataFrame) -> pl.Series:
    """The `person` column of `Dataset.left_out`."""
    return keys.to_series().cast(pl.String).alias("person")


def persons_among(left_out: pl.DataFrame) -> int:
    """How many persons some rows of `Dataset.left_out` belong to. A row with no id is a person of its own."""
    if "person" not in left_out.columns:
        return left_out.height
    return left_out["person"].drop_nulls().n_unique() + left_out["person"].null_count()
