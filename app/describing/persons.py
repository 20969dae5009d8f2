"""The persons behind a count of index dates, which is what the disclosure rules go by."""

import polars as pl


def persons_where(condition: pl.Expr, *, has_repeats: bool) -> pl.Expr:
    """How many persons have a row that meets `condition`. Where each has one row, a sum is much quicker."""
    count = pl.col("person_id").filter(condition).n_unique() if has_repeats else condition.sum()
    return count.cast(pl.Int64)
