"""`sequela evaluate`."""

from typing import Any

import sequela
from sequela.cli.commands import options_from
from sequela.options.evaluate import EvaluateCommand

_SHOWN = ("prevalence", "mean_risk", "auroc", "auprc", "brier", "sensitivity", "precision")


@options_from(EvaluateCommand)
def evaluate(**options: Any) -> None:
    """Judge past scores, once their labels are known."""
    evaluation = sequela.evaluate(**options)
    from sequela.core.formats import interval

    groups = evaluation.results.group_by("model_id", "label", "by", "group", maintain_order=True)
    overall_rows = 0
    for (model_id, label, by, group), results in groups:
        rows = results["rows"][0]
        overall_rows = rows if by == "overall" else overall_rows
        if by == "set_apart":
            print(f"{label}, model {model_id}: {rows:,} scores of persons who trained it are set apart")
        elif by == "overall" or ((by, group) == ("timing", "prospective") and rows < overall_rows):
            print(f"{label}, model {model_id}, {group}: {rows:,} scores with a known label")
            for name in _SHOWN:
                estimate = results.filter(metric=name).select("value", "low", "high").row(0)
                print(f"  {name:12} {interval(*estimate)}")
    print(f"{evaluation.pending:,} scores have no label in this build.")
    for note in evaluation.notes:
        print(note)
    if evaluation.path:
        print(f"The report is {evaluation.path / 'report.html'}")
        print("Do not share the files beside it: they hold exact small counts and sites' ids.")
