"""How many rows count as one independent draw, where persons have several.

One person's rows are alike, so a share of rows varies more by chance than its total suggests. At the worst
they are all the same. Then as many rows make one draw as the average row's person has.
"""

import polars as pl

from sequela.modeling.scoring.batch import SITE, column_or
from sequela.modeling.scoring.tallies import OF_PREDICTORS, RECENT

_OF_ROWS = (*OF_PREDICTORS, "flag_rate", "new_stratum")
_PLACE = ("site", "scope")


def cluster_size(persons: pl.Series) -> float:
    """Of all these rows together. A row with no id is a person of its own."""
    rows = persons.drop_nulls().unique_counts().cast(pl.Float64)
    return max((float((rows * rows).sum()) + persons.null_count()) / max(len(persons), 1), 1.0)


def cluster_sizes(rows: pl.DataFrame) -> pl.DataFrame:
    """For each `site` and `scope` of the tallies of these rows, whose first column is the person's id."""
    marked = pl.DataFrame(
        {
            "person": rows.to_series(),
            "site": column_or(rows, SITE, None),
            "recent": column_or(rows, RECENT, False),
        }
    )
    own_rows = pl.when(pl.col("person").is_not_null()).then(pl.len().over("person")).otherwise(1)
    sizes = []
    for scope, inside in (("all", marked), ("recent", marked.filter("recent"))):
        sized = inside.select("site", scope=pl.lit(scope), cluster_size=own_rows.cast(pl.Float64))
        sizes += [
            sized.drop_nulls("site").group_by(_PLACE).mean(),
            sized.drop("site").group_by("scope").mean(),
        ]
    return pl.concat(sizes, how="diagonal")


def clustered(tallies: pl.DataFrame, sizes: pl.DataFrame | float) -> pl.DataFrame:
    """The tallies with a `cluster_size`, which is 1 for those that do not count scored rows."""
    if isinstance(sizes, pl.DataFrame):
        tallies = tallies.join(sizes, on=_PLACE, how="left", nulls_equal=True, maintain_order="left")
    else:
        tallies = tallies.with_columns(cluster_size=pl.lit(sizes, pl.Float64))
    size = pl.when(pl.col("measure").is_in(_OF_ROWS)).then("cluster_size")
    return tallies.with_columns(size.fill_null(1.0))


def with_cluster_size(tallies: pl.DataFrame) -> pl.DataFrame:
    """Tallies that say nothing else are of one row for each person."""
    return tallies if "cluster_size" in tallies else clustered(tallies, 1.0)


def in_draws(tallies: pl.DataFrame) -> pl.DataFrame:
    """With each `count` and `total` in independent draws, which need not be whole."""
    return with_cluster_size(tallies).with_columns(pl.col("count", "total") / pl.col("cluster_size"))
