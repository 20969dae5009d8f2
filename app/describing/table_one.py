"""Table 1: each predictor's mean and spread in each group, with standardised differences."""

from collections.abc import Iterable

import polars as pl

from sequela.describing.groups import Groups
from sequela.describing.persons import persons_where
from sequela.etl.folder import KEY, BuildFolder
from sequela.privacy.disclosure import OLDEST_AGE

COLUMNS = ("predictor", "group", "mean", "sd", "smd")


def table_one(build: BuildFolder, groups: Groups) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The exact table, and the same with the ages that may be shared. Blank values are left out.

    Beside `COLUMNS`, both have `is_flag`, `pooled_sd`, `known` (the rows with a value) and their `persons`.
    `persons_with` have the flag or, for a number, a value other than the median: where the rest are alike,
    a mean tells of them alone. `persons_without` have a row without the flag, and `persons_blank` one
    with no value.
    """
    features = build.scan("features").collect()
    rows = features.select(KEY).join(groups.members, on=KEY, how="left", maintain_order="left")
    predictors = features.drop(KEY)
    exact = _summarise(predictors, rows, groups)
    capped = _summarise(predictors.select(pl.col("age").clip(upper_bound=OLDEST_AGE)), rows, groups)
    return exact, pl.concat([capped, exact.filter(pl.col("predictor") != "age")])


def _summarise(predictors: pl.DataFrame, members: pl.DataFrame, groups: Groups) -> pl.DataFrame:
    # By its values, since a cohort file's column may be a flag, and format 1 records no kinds.
    is_flag = {column.name: _is_flag(column) for column in predictors}
    predictors = predictors.with_columns(members["person_id"])
    parts = []
    for group in members["group"].unique().sort():
        rows = predictors.filter(members["group"] == group)
        part = _summarise_group(rows, is_flag, has_repeats=groups.has_repeats)
        parts.append(part.with_columns(group=pl.lit(group)).with_row_index("place"))
    return _with_differences(pl.concat(parts).sort("place", maintain_order=True).drop("place"))


def _summarise_group(rows: pl.DataFrame, is_flag: dict[str, bool], *, has_repeats: bool) -> pl.DataFrame:
    """A row for each predictor."""
    values = rows.drop("person_id")

    def persons(conditions: Iterable[pl.Expr]) -> tuple[int, ...]:
        counts = (persons_where(condition, has_repeats=has_repeats) for condition in conditions)
        return rows.select(count.alias(name) for name, count in zip(is_flag, counts, strict=True)).row(0)

    usual = {name: 0 if flag else values[name].median() or 0 for name, flag in is_flag.items()}
    return pl.DataFrame(
        {
            "predictor": values.columns,
            "mean": pl.Series(values.mean().row(0), dtype=pl.Float64),
            "sd": pl.Series(values.std().row(0), dtype=pl.Float64),
            "is_flag": list(is_flag.values()),
            "known": [column.count() for column in values],
            "persons": persons(pl.col(name).is_not_null() for name in usual),
            "persons_blank": persons(pl.col(name).is_null() for name in usual),
            "persons_with": persons(pl.col(name) != value for name, value in usual.items()),
            "persons_without": persons(pl.col(name) == value for name, value in usual.items()),
        }
    )


def _is_flag(column: pl.Series) -> bool:
    if column.name == "age" or not column.count():
        return False
    if column.dtype.is_float():
        return column.is_in([0.0, 1.0]).all()
    return column.min() in (0, 1) and column.max() in (0, 1)


def _with_differences(table: pl.DataFrame) -> pl.DataFrame:
    """The difference from the first group's mean, over the root of the two groups' mean variance."""
    difference = pl.col("mean") - pl.col("mean").first().over("predictor")
    pooled_sd = ((pl.col("sd") ** 2 + pl.col("sd").first().over("predictor") ** 2) / 2).sqrt()
    smd = (
        pl.when(pl.col("group") == pl.col("group").first())
        .then(None)
        .when(difference == 0)
        .then(0.0)
        .when(pooled_sd > 0)
        .then(difference / pooled_sd)
    )
    return table.with_columns(smd=smd, pooled_sd=pooled_sd)
