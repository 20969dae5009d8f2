"""`sequela score`: an extract, a build or a table in; published risks out."""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from sequela.core.atomic import refuse_inside
from sequela.core.display import Overview, ShownInNotebook
from sequela.core.options import takes
from sequela.options.score import ScoreCommand
from sequela.scoring.layout import REPORT
from sequela.scoring.night import score_night
from sequela.scoring.runs import RunRecord
from sequela.scoring.statuses import STATUSES


@dataclass(frozen=True)
class Scores(ShownInNotebook):
    """The run that `sequela.score` published.

    Attributes:
        path: The scores folder.
        file: The Parquet file of this run's rows.
        record: The run's counts and drift alarms, as a `RunRecord`.
        changed: False where the same scores were there already, so that no file changed.
    """

    path: Path
    file: Path
    record: RunRecord
    changed: bool

    @property
    def report(self) -> Path:
        """The drift report, which is the only file that may be shared."""
        return self.path / REPORT

    def scan(self) -> pl.LazyFrame:
        """Open this run's rows, without reading them yet.

        Returns:
            A Polars lazy frame, with each row's `risk`, `status`, flags and `reasons`.

        Example:
            highest = scores.scan().filter("flagged").top_k(5, by="risk").collect()
        """
        return pl.scan_parquet(self.file, glob=False, hive_partitioning=False)

    def _overview(self) -> Overview:
        run = self.record
        facts = {
            "Model": run.model_id,
            "Labels": ", ".join(run.labels),
            "Flagged": run.flagged,
            "Newly flagged": run.newly_flagged,
            "Drift alarms": len(run.drift),
            "Changed": self.changed,
            "File": self.file,
            "Report": self.report,
        }
        statuses = [{"status": status, "rows": getattr(run, status)} for status in STATUSES]
        return Overview(f"Scores as of {run.as_of}", facts, statuses)


@takes(ScoreCommand)
def score(options: ScoreCommand) -> Scores:
    """Score an extract, a build folder or a table, and publish the run in the scores folder `out`.

    An extract is built with the model's own study. The run replaces only the scores of its own date and
    model. A failed gate raises `QualityGateError`, and publishes nothing.

    Returns:
        `Scores`, whose `scan` opens the run's rows and whose `record` has its counts.

    Example:
        scores = sequela.score("demo/extract", "scores", model="demo/model", as_of="2023-06-01")
        alerts = scores.scan().filter("newly_flagged").collect()
    """
    refuse_inside(options.out, options.source)
    run, changed = score_night(options)
    return Scores(Path(options.out).resolve(), run.scores, run.record, changed)
