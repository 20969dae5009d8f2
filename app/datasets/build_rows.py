"""A build's predictors, from features.parquet and covariates.parquet. Training and scoring both read here."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self

import polars as pl
import polars.selectors as cs

from sequela.core.errors import InputError
from sequela.datasets.covariates import near, read_covariates
from sequela.etl.folder import KEY, BuildFolder
from sequela.modeling.data.covariates import Covariate, as_flags

if TYPE_CHECKING:
    from sequela.modeling.stored_model import StoredModel

_COLUMNS_AT_ONCE = 64


@dataclass(frozen=True)
class BuildRows:
    """Some of a build's predictors."""

    build: BuildFolder
    features: Mapping[str, str]
    """Each predictor's column in features.parquet."""
    covariates: Sequence[Covariate] = ()
    are_flags: bool = False
    """Whether each covariate gets a column, as a fitted model's few do. Otherwise each row lists its own."""

    @classmethod
    def of_model(cls, build: BuildFolder, model: "StoredModel") -> Self:
        """Those that a stored model reads, and no others."""
        names = [covariate.name for covariate in model.covariates]
        columns = [*feature_columns(build), *names]
        found = model.find_predictors(columns, f"{build.path} lacks columns that the model needs")
        for name in names:
            del found[name]
        return cls(build, found, model.covariates, are_flags=True)

    def scan(self) -> pl.LazyFrame:
        """The key and the features, in the file's order. `with_covariates` completes a batch of them."""
        return self.build.scan("features").select(*KEY, *self._columns(list(self.features)))

    def at(self, keys: pl.DataFrame) -> pl.DataFrame:
        """These rows' predictors, in the order of `keys`."""
        table = self.build.scan("features")
        every_key = table.select(KEY).with_row_index().collect()
        positions = keys.join(every_key, on=KEY, maintain_order="left")["index"]
        if len(positions) != keys.height:
            raise InputError(f"The tables of {self.build.path} do not hold the same rows. Build again.")
        names, columns = list(self.features), keys.get_columns()
        # A few columns at a time, so that none is held twice.
        for start in range(0, len(names), _COLUMNS_AT_ONCE):
            some = table.select(self._columns(names[start : start + _COLUMNS_AT_ONCE]))
            columns += some.collect()[positions].get_columns()
        return self.with_covariates(pl.DataFrame(columns)).drop(KEY)

    def with_covariates(self, rows: pl.DataFrame) -> pl.DataFrame:
        """Rows that have the key, followed by their covariates."""
        if not self.covariates:
            return rows
        rows = rows.with_columns(read_covariates(self.build, rows, self.covariates))
        return as_flags(rows, [covariate.name for covariate in self.covariates]) if self.are_flags else rows

    def _columns(self, names: list[str]) -> list[pl.Expr]:
        # `pl.col` would read `*` and `^...$` as patterns.
        return [cs.by_name(self.features[name]).as_expr().alias(name) for name in names]


def feature_columns(build: BuildFolder) -> list[str]:
    with naming_damage(build.path):
        return [name for name in build.scan("features").collect_schema() if name not in KEY]


def scan_context(
    build: BuildFolder, of_cohort: Mapping[str, str], of_outcomes: Mapping[str, Mapping[str, str]]
) -> pl.LazyFrame:
    """The key, columns of `cohort`, and for each outcome columns of `outcome_details`, under new names."""
    context = build.scan("cohort").select(*KEY, *_renamed(of_cohort))
    for outcome, names in of_outcomes.items():
        details = build.scan("outcome_details").filter(outcome=outcome).select(*KEY, *_renamed(names))
        context = context.join(details, on=KEY, how="left", maintain_order="left")
    return context


def with_context(rows: pl.DataFrame, context: pl.LazyFrame) -> pl.DataFrame:
    """Rows that have the key, followed by their columns of `context`."""
    found = near(context, rows).collect()
    if found.select(KEY).equals(rows.select(KEY)):
        return rows.hstack(found.drop(KEY))
    return rows.join(found, on=KEY, maintain_order="left")


@contextmanager
def naming_damage(path: Path) -> Iterator[None]:
    """Inside this, a file that Polars cannot read is an `InputError`."""
    try:
        yield
    except pl.exceptions.PolarsError:
        raise InputError(f"{path} is damaged or cut short. Copy or make it again.") from None


def _renamed(names: Mapping[str, str]) -> list[pl.Expr]:
    return [pl.col(old).alias(new) for old, new in names.items()]
