"""The runs of a scores folder: what each recorded, and which of them still count."""

from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any

import polars as pl
from pydantic import BaseModel, ValidationError

from sequela.core.errors import InputError
from sequela.core.provenance import read_versioned
from sequela.scoring.layout import (
    EVERY_SCORE,
    FORMAT_VERSION,
    RECORD,
    RUN_KEY,
    TALLIES,
    UNPUBLISHED,
    ScoresLayout,
)


class RunRecord(BaseModel):
    """What a scoring run did, as run.json holds it.

    It has exact small counts and sites' ids, so it stays beside the patient data.

    Attributes:
        format_version: The format of the scores folder.
        run: The run's number in that folder.
        as_of: The last day whose data it used.
        model_id: The model that gave the risks.
        labels: What that model predicts.
        key: The key's columns and their types.
        outcomes: Each label's definition, where the model has a study.
        outcome_sets: The concept sets of those definitions. Format 1 lacks them.
        data_end: The last day that the data cover, if the source says.
        only, reasons: The options of those names.
        scored, too_early, died, window_closed, already_has_outcome: How many rows have each status.
        flagged: How many rows are flagged.
        newly_flagged: How many are alerts. It is None where the rows have no id.
        published: How many rows the run's file holds.
        drift: The drift alarms.
        new_descendants: Concepts that a newer vocabulary would add to the model's sets. They are not used.
        failures: The gates that refused the run. It is empty in every published one.
        inputs: Fingerprints of what was read.
        versions: The versions of Sequela and its libraries.
        finished: When the run ended.
        timings: The seconds that each stage took.
    """

    format_version: int = FORMAT_VERSION
    run: int
    as_of: date
    model_id: str
    labels: list[str]
    key: dict[str, str]
    outcomes: dict[str, Any]
    outcome_sets: dict[str, Any] = {}
    data_end: date | None
    only: str | None
    reasons: str
    scored: int = 0
    too_early: int = 0
    died: int = 0
    window_closed: int = 0
    already_has_outcome: int = 0
    flagged: int = 0
    newly_flagged: int | None = 0
    published: int = 0
    drift: list[dict[str, Any]] = []
    new_descendants: list[dict[str, Any]] = []
    failures: list[str] = []
    inputs: dict[str, Any]
    versions: dict[str, str]
    finished: datetime
    timings: dict[str, float]

    def findings(self) -> dict[str, Any]:
        """What a rerun on the same data repeats."""
        return self.model_dump(exclude={"run", "inputs", "versions", "finished", "timings"})


@dataclass(frozen=True)
class Run:
    """A run's record and files."""

    record: RunRecord
    folder: Path
    scores: Path

    @property
    def every_score(self) -> Path:
        """All its rows, also where it published only some."""
        return self.folder / EVERY_SCORE if self.record.only else self.scores

    @property
    def tallies(self) -> pl.DataFrame:
        return pl.read_parquet(self.folder / TALLIES, glob=False, hive_partitioning=False)


def published_runs(layout: ScoresLayout) -> list[Run]:
    """The runs that a reader sees, by date and then in order of writing."""
    runs = []
    for scores in layout.published_files():
        try:
            with scores.open("rb") as file:
                folder = layout.run_folder(int(pl.read_parquet_metadata(file)[RUN_KEY]))
            runs.append(Run(_read_record(folder), folder, scores))
        except (pl.exceptions.PolarsError, KeyError, ValidationError):
            raise InputError(f"{scores} is damaged, or not Sequela's. Restore it, or move it away.") from None
    return sorted(runs, key=lambda run: (run.record.as_of, run.record.run))


def alert_keepers(layout: ScoresLayout, published: list[Run]) -> list[Run]:
    """The runs whose folders hold the alerts so far, even if their scores have been pruned.

    That is the last run to be published, whatever its date. In format 1, each model kept its own alerts.
    """
    once_published = sorted([*published, *_pruned_runs(layout, published)], key=lambda run: run.record.run)
    if once_published and once_published[-1].record.format_version > 1:
        return once_published[-1:]
    last_of_each_model = {run.record.model_id: run for run in once_published}
    return list(last_of_each_model.values())


def _pruned_runs(layout: ScoresLayout, published: list[Run]) -> list[Run]:
    """The runs whose scores are gone, without those that were killed before they had published any."""
    pruned = []
    last_published = max((run.record.run for run in published), default=0)
    for folder in set(layout.run_folders()) - {run.folder for run in published}:
        was_killed = any(folder.glob(f"{UNPUBLISHED}/*.parquet"))
        # A later run has taken over the alerts of any folder before it.
        if was_killed or int(folder.name) < last_published or not (folder / RECORD).exists():
            continue
        record = _read_record(folder)
        # Format 1 left no sign of a kill, but only old dates are pruned.
        if record.format_version > 1 or all(record.as_of < run.record.as_of for run in published):
            pruned.append(Run(record, folder, layout.scores_file(record.as_of, record.model_id)))
    return pruned


def _read_record(folder: Path) -> RunRecord:
    return RunRecord.model_validate(read_versioned(folder / RECORD, FORMAT_VERSION))
