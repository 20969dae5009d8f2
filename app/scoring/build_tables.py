"""Refuses one of a build's own files as a table to score, which would flag the dead."""

from pathlib import Path

import polars as pl

from sequela.core.errors import InputError
from sequela.etl.folder import KEY, TABLE_MARK, TABLES, is_build_folder
from sequela.modeling.stored_model import StoredModel

_OF_EVERY_BUILD = {*KEY, "sex_female", "sex_male", "race_unknown"}


def refuse_table_of_a_build(path: Path, model: StoredModel) -> None:
    """A table that the user has made from it passes, since they chose its rows."""
    fault = (
        f"{path} is part of a build, and does not say who has died, whose window has closed or who has "
        "the outcome. Give the build folder"
    )
    # Spark writes a table as a folder of parts.
    for table in (path.resolve(), path.resolve().parent):
        if table.suffix == ".parquet" and table.stem in TABLES and is_build_folder(table.parent):
            raise InputError(f"{fault}, {table.parent}.")
    if model.study and path.suffix.lower() == ".parquet" and _is_copy_of_features(path):
        raise InputError(f"{fault} that it was copied from.")


def _is_copy_of_features(path: Path) -> bool:
    """Spark's files and those of format 1 have no mark, and are known only while they keep their name."""
    try:
        if path.name == "features.parquet":
            return set(pl.scan_parquet(path, glob=False).collect_schema()) >= _OF_EVERY_BUILD
        with path.open("rb") as file:
            return pl.read_parquet_metadata(file).get(TABLE_MARK) == "features"
    except (pl.exceptions.PolarsError, OSError):
        return False  # It is a folder of parts, or else reading the table names the damage.
