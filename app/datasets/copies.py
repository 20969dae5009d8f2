"""Refuses a build's features where they are given as a table, whatever their name and format."""

from collections.abc import Collection, Sequence

from sequela.concepts.omop import RACES
from sequela.core.errors import InputError
from sequela.etl.folder import KEY

_OF_EVERY_BUILD = {*KEY, "age", "sex_female", "sex_male", *(f"race_{race}" for race in RACES)}


def refuse_copy_of_features(name: str, columns: Sequence[str], cohort_columns: Collection[str] = ()) -> None:
    """A table that adds a column of its own, such as a label, is the user's and passes."""
    found = {column.strip().lower() for column in columns}
    others = found - _OF_EVERY_BUILD - {column.lower() for column in cohort_columns}
    # A feature's column is named FEATURE__PERIOD.
    if found >= _OF_EVERY_BUILD and all("__" in column for column in others):
        raise InputError(
            f"{name} holds a build's features alone, which do not say who has died, whose window has closed "
            "or who has the outcome. Give the build folder that they were copied from."
        )
