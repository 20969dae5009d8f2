"""Scoring one batch of rows."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from sequela.modeling.data.event_times import Windows
from sequela.modeling.scoring.reasons import top_reasons
from sequela.modeling.stored_model import Prediction, RisksOverTime, StoredModel

SCORED, DIED, WINDOW_CLOSED = "scored", "died", "window_closed"

# The columns that a batch may hold beside its key and predictors. No user's column is named like them.
SITE = "sequela:site"
HAS_RISK = "sequela:has_risk"
"""Whether the row gets a risk. Without this column, every row does."""
RUN_DAY = "sequela:run_day"
"""The run's date, in days from the row's index date. Without this column, no risk is said to remain."""


def status_column(label: str) -> str:
    """The column with each row's status for a label. Without it, every row is `scored`."""
    return f"sequela:status:{label}"


def column_or(batch: pl.DataFrame, name: str, default: str | bool | None) -> pl.Series:
    """One of those columns, or else `default` in every row."""
    if name in batch:
        return batch[name]
    return pl.repeat(default, batch.height, dtype=pl.String if default is None else None, eager=True)


@dataclass(frozen=True)
class Scorer:
    """Gives a row per key and label. A row's result does not depend on its batch."""

    model: StoredModel
    key: tuple[str, ...]
    reasons: str = "flagged"
    """The rows that get reasons: `flagged`, `all` or `none`."""
    flags: frozenset[str] = frozenset()
    """The predictors whose 1 and 0 mean yes and no."""

    def score(self, batch: pl.DataFrame) -> pl.DataFrame:
        predictions = self.model.predict(batch) if batch.height else {}
        empty = Prediction(np.empty(0), np.empty(0, bool), pl.Series(dtype=pl.String))
        return pl.concat(
            self._of_label(batch, name, predictions.get(name, empty)) for name in self.model.labels
        )

    def _of_label(self, batch: pl.DataFrame, label: str, prediction: Prediction) -> pl.DataFrame:
        has_risk = column_or(batch, HAS_RISK, True)
        status = column_or(batch, status_column(label), SCORED)
        high_risk = has_risk & pl.Series(prediction.flags)
        scores = batch.select(
            *self.key,
            label=pl.lit(label),
            status=status,
            risk=pl.when(has_risk).then(pl.Series(prediction.risks, dtype=pl.Float64)),
            flagged=high_risk & (status == SCORED),
            stratum=prediction.strata,
            reasons=pl.lit(None, pl.List(pl.String)),
            model_id=pl.lit(self.model.model_id),
            high_risk=high_risk,
            site=column_or(batch, SITE, None),
        )
        if self.model.windows:
            scores = scores.hstack(self._over_time(batch, self.model.windows, has_risk, status))
        explained = scores["risk"].is_not_null() if self.reasons == "all" else scores["flagged"]
        if self.reasons == "none" or not explained.any():
            return scores
        reasons = top_reasons(self.model, batch.filter(explained), label, self.flags)
        position = pl.when(explained).then(explained.cum_sum() - 1)
        return scores.with_columns(reasons=pl.lit(reasons).gather(position))

    def _over_time(
        self, batch: pl.DataFrame, windows: Windows, has_risk: pl.Series, status: pl.Series
    ) -> pl.DataFrame:
        """A hazard model's further columns."""
        is_dated = RUN_DAY in batch and windows.first_day is not None
        # The run's own day has passed, since its records are known.
        elapsed = (batch[RUN_DAY].fill_null(0) - windows.first_day + 1).to_numpy() if is_dated else 0.0
        found = RisksOverTime(np.empty((0, len(windows.ends))), np.empty(0))
        if batch.height:
            found = self.model.risks_over_time(batch, elapsed)
        remains = has_risk & status.is_in([SCORED, WINDOW_CLOSED]) & is_dated
        # Gathered, not masked: a masked list keeps its values, which PyArrow 18 cannot write to Parquet.
        rows_with_risk = pl.select(pl.when(has_risk).then(pl.int_range(batch.height))).to_series()
        return pl.select(
            risk_by_window=pl.Series(found.by_window).cast(pl.List(pl.Float64)).gather(rows_with_risk),
            remaining_risk=pl.when(remains).then(pl.Series(found.remaining)),
        )
