"""Each row's status. Only a person who can still be helped is `scored`, and only such a row is flagged."""

from dataclasses import dataclass
from datetime import date
from typing import Self

import polars as pl

from sequela.concepts.study import Outcome, Study
from sequela.etl.folder import Manifest
from sequela.modeling.scoring.batch import DIED, HAS_RISK, RUN_DAY, SCORED, SITE, WINDOW_CLOSED, status_column
from sequela.modeling.scoring.tallies import RECENT
from sequela.modeling.stored_model import StoredModel

STATUSES = (SCORED, "too_early", DIED, WINDOW_CLOSED, "already_has_outcome")
RECENT_DAYS = 28

_DEATH_DAY = "sequela:death_day"
_DATA_END_DAY = "sequela:data_end_day"
_FEATURES_COMPLETE = "sequela:features_complete"
_END_DAY = "sequela:end_day"


def from_cohort(model: StoredModel) -> dict[str, str]:
    """What a build's batch takes from `cohort`, under names that no predictor has."""
    columns = {
        "site": SITE,
        "death_day": _DEATH_DAY,
        "data_end_day": _DATA_END_DAY,
        "features_complete": _FEATURES_COMPLETE,
    }
    # Only where it is needed, since a build of format 1 has no such column.
    if model.study and any(outcome.get("to") == "index_end" for outcome in model.study["outcomes"].values()):
        columns["end_day"] = _END_DAY
    return columns


def from_outcome_details(label_number: int) -> dict[str, str]:
    """What a build's batch takes from a label's row of `outcome_details`, and under which names."""
    return {name: f"sequela:{name}:{label_number}" for name in ("event_day", "prior_event_day")}


@dataclass(frozen=True)
class Calendar:
    """The days that decide a build's statuses. A table has none, so all its rows are `scored`."""

    prediction_day: int
    outcomes: dict[str, Outcome | None]
    """By label, in the model's order. None where no study defines the label."""
    as_of: date | None
    """Nothing later is known, though the build may have seen further."""
    run_date: date | None
    """The day by which windows close. It is None if neither the user nor the data give one."""

    @classmethod
    def of(cls, model: StoredModel, manifest: Manifest, as_of: date | None) -> Self:
        study = Study.model_validate(model.study) if model.study else manifest.study
        outcomes = {label: study.outcomes.get(label) for label in model.labels}
        return cls(study.prediction_day, outcomes, as_of, as_of or manifest.data_end)

    def with_statuses(self, batch: pl.DataFrame) -> pl.DataFrame:
        """The rows whose index date has come, with each label's status and whether they get a risk."""
        known_through = _day_of(self.as_of or date.max)
        death_day = pl.col(_DEATH_DAY)
        is_dead = (death_day <= known_through).fill_null(False)
        is_ready = pl.col(_FEATURES_COMPLETE).fill_null(False) & (known_through >= self.prediction_day)
        died_too_soon = is_dead & (death_day < self.prediction_day)
        last_day_seen = pl.min_horizontal(_DATA_END_DAY, known_through)

        statuses = {}
        for number, (label, outcome) in enumerate(self.outcomes.items()):
            statuses[status_column(label)] = (
                pl.when(is_dead)
                .then(pl.lit(DIED))
                .when(self._is_past_window(outcome))
                .then(pl.lit(WINDOW_CLOSED))
                .when(~is_ready)
                .then(pl.lit("too_early"))
                .when(_deciding_event_day(outcome, number) <= known_through)
                .then(pl.lit("already_has_outcome"))
                .otherwise(pl.lit(SCORED))
            )
        if self.as_of:
            batch = batch.filter(known_through >= 0)
        return batch.with_columns(
            (is_ready & ~died_too_soon).alias(HAS_RISK),
            (last_day_seen < self.prediction_day + RECENT_DAYS).alias(RECENT),
            (_day_of(self.run_date) if self.run_date else last_day_seen).alias(RUN_DAY),
            **statuses,
        )

    def _is_past_window(self, outcome: Outcome | None) -> pl.Expr:
        """A window with `to: end` never closes, and a cohort file's label has none."""
        if outcome is None or self.run_date is None:
            return pl.lit(False)
        if outcome.ends_with_index:
            # Whoever left on the run's date has left. With no known end, the stay goes on.
            return _day_of(self.run_date) >= pl.col(_END_DAY)
        return (
            pl.lit(False)
            if outcome.fixed_last_day is None
            else _day_of(self.run_date) > outcome.fixed_last_day
        )


def _deciding_event_day(outcome: Outcome | None, label_number: int) -> pl.Expr:
    """An event in the window settles any outcome. An earlier one settles only an incident outcome."""
    in_window, before_window = from_outcome_details(label_number).values()
    return pl.coalesce(before_window, in_window) if outcome and outcome.incident else pl.col(in_window)


def _day_of(day: date) -> pl.Expr:
    """A date as days from each row's index date."""
    return (pl.lit(day) - pl.col("index_date")).dt.total_days()
