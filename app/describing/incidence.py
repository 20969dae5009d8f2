"""Each outcome's cumulative incidence by day, with censoring, and with death as a competing event."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from sequela.datasets.timing import endings_of_outcome
from sequela.describing.groups import EVERYONE, Groups
from sequela.etl.folder import KEY, BuildFolder
from sequela.modeling.incidence import EVENT, aalen_johansen, aalen_johansen_by_person

SCHEMA = pl.Schema(
    {
        "outcome": pl.String(),
        "group": pl.String(),
        "day": pl.Int64(),
        "at_risk": pl.Int64(),
        "incidence": pl.Float64(),
        "low": pl.Float64(),
        "high": pl.Float64(),
    }
)
# What the disclosure rules go by. Events, and the persons with one, are counted up to the end of the day.
_COUNTS = ("events", "persons_with_event", "persons_without_event", "persons_at_risk")


@dataclass(frozen=True)
class FollowUp:
    """How each index date was followed for one outcome."""

    outcome: str
    first_day: int
    rows: pl.DataFrame
    """The key, `group`, `time` and `ending` of those who are followed."""
    left_out: pl.DataFrame
    """The others: each `null_reason`, with its `rows` and `persons`."""

    def pooled(self) -> "FollowUp":
        """With everyone in one group."""
        return replace(self, rows=self.rows.with_columns(group=pl.lit(EVERYONE)))

    def curves(self) -> pl.DataFrame:
        """The columns of `SCHEMA`, and of `_COUNTS`. A group's days end with its follow-up."""
        parts = self.rows.sort("group", maintain_order=True).partition_by("group")
        empty = pl.DataFrame(schema={**SCHEMA, **dict.fromkeys(_COUNTS, pl.Int64())})
        return pl.concat([empty, *map(self._curve, parts)])

    def _curve(self, rows: pl.DataFrame) -> pl.DataFrame:
        times, endings = rows["time"].to_numpy(), rows["ending"].to_numpy()
        at = np.arange(1, times.max() + 1, dtype=np.int64)
        if rows["person_id"].n_unique() < len(rows):
            estimate = aalen_johansen_by_person(times, endings, at, rows["person_id"].rank("dense"))
        else:
            estimate = aalen_johansen(times, endings, at)
        heading = {"outcome": self.outcome, "group": rows["group"][0], "day": at + self.first_day - 1}
        return pl.DataFrame(heading | estimate._asdict() | _counts(rows, len(at)))


def _counts(rows: pl.DataFrame, days: int) -> dict[str, NDArray[np.int64]]:
    """Each of `_COUNTS`, for times 1 to `days`."""

    def so_far(times: pl.Series) -> NDArray[np.int64]:
        return np.bincount(times.drop_nulls().to_numpy(), minlength=days + 1).cumsum(dtype=np.int64)

    rows = rows.with_columns(event_time=pl.when(pl.col("ending") == EVENT).then("time"))
    persons = rows.group_by("person_id").agg(
        last_time=pl.max("time"),
        first_event=pl.min("event_time"),
        event_in_every_row=pl.when(pl.col("event_time").null_count() == 0).then(pl.max("event_time")),
    )
    return {
        "events": so_far(rows["event_time"])[1:],
        "persons_with_event": so_far(persons["first_event"])[1:],
        "persons_without_event": persons.height - so_far(persons["event_in_every_row"])[1:],
        "persons_at_risk": persons.height - so_far(persons["last_time"])[:-1],
    }


def follow_ups(build: BuildFolder, groups: Groups) -> list[FollowUp]:
    """One for each outcome that has dates. A column of the cohort file has none."""
    found = []
    for name, outcome in build.manifest.study.outcomes.items():
        if outcome.first_day is None:
            continue
        rows = endings_of_outcome(build, name).join(groups.members.lazy(), on=KEY).collect()
        by_reason = rows.drop_nulls("null_reason").group_by("null_reason")
        left_out = by_reason.agg(rows=pl.len(), persons=pl.col("person_id").n_unique()).sort("null_reason")
        followed = rows.drop_nulls("ending").drop("null_reason")
        found.append(FollowUp(name, outcome.first_day, followed, left_out))
    return found
