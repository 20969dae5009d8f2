"""`sequela query` and `sequela.open`: SQL over build and scores folders."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from sequela.analysis.tables import Folders, Tables, read_only

if TYPE_CHECKING:
    import polars as pl


def open(*folders: str | Path) -> Tables:
    """Open a build and its scores as tables, for several queries in DuckDB or Polars.

    Args:
        folders: A build folder, a scores folder, or one of each.

    Returns:
        `Tables`, which sees the runs that are published now. Close it, or use it in a `with` block.

    Example:
        tables = sequela.open("demo/build", "demo/scores")
        flagged = tables.sql("FROM latest_scores WHERE flagged").pl()
    """
    return Tables(*folders)


def query(folders: Folders, sql: str | None = None) -> "pl.DataFrame":
    """Run one read-only query over a build and its scores.

    Args:
        folders: A build folder, a scores folder, or a list with one of each.
        sql: One SELECT, in DuckDB's dialect. Without it, the result describes every table's columns.

    Returns:
        The result, as a Polars frame.

    Example:
        by_sex = sequela.query("demo/build", "SELECT sex, count(*) FROM cohort GROUP BY sex")
    """
    with read_only(folders, sql) as (tables, select):
        return cast("pl.DataFrame", tables.sql(select).pl())
