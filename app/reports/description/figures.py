"""The exact figures that the report is made from."""

from dataclasses import dataclass

import polars as pl


@dataclass(frozen=True)
class OutcomeCurves:
    name: str
    curves: pl.DataFrame
    left_out: pl.DataFrame
    """Each `null_reason`, with its `rows` and `persons`."""
    is_pooled: bool
    """Whether there is one curve for all groups together."""


@dataclass(frozen=True)
class Figures:
    by: str | None
    looks_ahead: bool
    """Whether a person's group is known only after the prediction day."""
    sizes: pl.DataFrame
    persons: int
    table: pl.DataFrame
    outcomes: list[OutcomeCurves]
    courses: pl.DataFrame


@dataclass(frozen=True)
class ShownGroup:
    """A group that is large enough for the page. `name` is as in the tables, and `title` as on the page."""

    name: str
    title: str
    size: str
    colour: str
