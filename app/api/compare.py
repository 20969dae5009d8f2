"""`compare`: methods by resamplers by selectors, on the same folds."""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from sequela.core.atomic import output_folder
from sequela.core.display import Overview, ShownInNotebook
from sequela.core.names import as_list, comma_list
from sequela.core.options import takes
from sequela.core.progress import log
from sequela.core.resources import thread_count
from sequela.datasets.load import load_source
from sequela.modeling.experiments.candidates import plan_candidates
from sequela.modeling.experiments.compare import Design, run_comparison
from sequela.modeling.experiments.profile import profile_features
from sequela.options.compare import CompareCommand
from sequela.reports.experiments.compare import write_compare_report


@dataclass(frozen=True)
class CompareResult(ShownInNotebook):
    """What `sequela.compare` found.

    Attributes:
        path: The folder that was written.
        report: The report in it.
        results: A row for each candidate and metric, with its interval, as in results.parquet.
        summary: The main metrics, with a row for each candidate, from the best down.
    """

    path: Path
    report: Path
    results: pl.DataFrame
    summary: pl.DataFrame

    def _overview(self) -> Overview:
        return Overview("Comparison", {"Report": self.report}, self.summary.to_dicts())


@takes(CompareCommand)
def compare(options: CompareCommand) -> CompareResult:
    """Cross-validate every combination of `methods`, `resample` and `select`, beside the null model.

    Everything that learns is fitted inside the training folds.

    Returns:
        A `CompareResult`, with each candidate's metrics and the report's path.

    Example:
        found = sequela.compare("demo/build", "compared", methods="logistic,tree", folds=2, profile=False)
        print(found.results.filter(metric="auroc"))
    """
    out = Path(options.out)
    design = Design(
        options.folds,
        options.repeats,
        options.seed,
        options.decode,
        thread_count(options.threads),
        options.min_cell,
    )
    with output_folder(out, "compare", overwrite=options.overwrite) as folder:
        log.info("Reading the source", extra={"stage": "read"})
        data = load_source(options.source, options, strata=options.strata, multiclass=True).complete()
        candidates = plan_candidates(
            comma_list(options.methods),
            comma_list(options.resample),
            comma_list(options.select),
            as_list(options.param),
            options.base_name,
            several_labels=data.labels.width > 1,
        )
        comparison = run_comparison(data, candidates, design)
        results = comparison.table()
        results.write_parquet(folder / "results.parquet")
        comparison.differences().write_parquet(folder / "differences.parquet")
        profile = None
        if options.profile:
            log.info("Profiling the predictors", extra={"stage": "profile"})
            profile = profile_features(data, design.seed, design.threads, design.min_cell)
            profile.table.write_parquet(folder / "profile.parquet")
        log.info("Writing the report", extra={"stage": "report"})
        write_compare_report(folder, data, comparison, candidates, profile, options)
    return CompareResult(out, out / "report.html", results, comparison.summary())
