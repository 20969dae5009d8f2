"""`sequela evaluate`: past scores against the labels that have matured since."""

import json
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from sequela.core.atomic import output_folder
from sequela.core.display import Overview, ShownInNotebook
from sequela.core.options import takes
from sequela.etl.folder import KEY
from sequela.options.evaluate import EvaluateCommand
from sequela.reports.scoring.matured import write_matured_report
from sequela.scoring.judging import judge, notes_on_who_is_judged
from sequela.scoring.layout import FORMAT_VERSION
from sequela.scoring.matured import match_with_labels


@dataclass(frozen=True)
class Evaluation(ShownInNotebook):
    """What `sequela.evaluate` found. It holds exact small counts.

    Attributes:
        results: A row for each model, label, group and metric, with its interval.
        pending: How many scores have no label yet.
        path: The folder that was written, or None without `out`.
        notes: Who was left out or set apart, in sentences.
    """

    results: pl.DataFrame
    pending: int
    path: Path | None
    notes: list[str]

    def _overview(self) -> Overview:
        facts = {"Scores with no label yet": self.pending, "Report": self.path and self.path / "report.html"}
        overall = self.results.filter(by="overall")
        rows = overall.select("model_id", "label", "rows", "metric", "value", "low", "high").to_dicts()
        return Overview("Past scores, judged", facts, rows, self.notes)


@takes(EvaluateCommand)
def evaluate(options: EvaluateCommand) -> Evaluation:
    """Judge each person's first `scored` risk and flag in a scores folder by the labels of a later build.

    Results are given overall, and by stratum, site and quarter of the index date. Persons who trained a
    model are in none of these, but in a group of their own. `out` also gets the results as files, with a
    report; only the report may be shared.

    Returns:
        An `Evaluation`, whose `results` is a Polars frame.

    Example:
        sequela.synth("clinic", persons=2_000, seed=3)
        sequela.score("clinic", "past-scores", model="demo/model", as_of="2023-06-01")
        sequela.build("clinic", "later-build")
        evaluation = sequela.evaluate("past-scores", "later-build", out="judged")
        print(evaluation.results.filter(by="overall").select("metric", "value", "low", "high"))
    """
    models = [options.model] if isinstance(options.model, str | Path) else options.model or []
    matured = match_with_labels(
        Path(options.scores), Path(options.build), [Path(m) for m in models], options.shared_ids
    )
    results, notes = judge(matured, options.seed), notes_on_who_is_judged(matured)
    if options.out is None:
        return Evaluation(results, matured.pending, None, notes)
    with output_folder(Path(options.out), "evaluate", overwrite=options.overwrite) as draft:
        results.write_parquet(draft / "results.parquet")
        content = {
            "format_version": FORMAT_VERSION,
            "pending": matured.pending,
            "notes": notes,
            "results": results.to_dicts(),
        }
        (draft / "evaluation.json").write_text(json.dumps(content, indent=1), encoding="utf-8")
        rows_per_person = matured.rows.select(KEY).unique()["person_id"].unique_counts()
        write_matured_report(
            draft / "report.html",
            results,
            notes,
            rows_per_person,
            options.min_cell,
            matured.outcomes,
            is_synthetic=matured.is_synthetic,
        )
    return Evaluation(results, matured.pending, Path(options.out), notes)
