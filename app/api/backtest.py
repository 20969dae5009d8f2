"""`backtest`: train on earlier months, and test on the next."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import polars as pl

from sequela.core.atomic import output_folder
from sequela.core.display import Overview, ShownInNotebook
from sequela.core.names import comma_list
from sequela.core.options import takes
from sequela.core.progress import log
from sequela.core.resources import thread_count
from sequela.datasets.dated import dated_rows, days_until_known
from sequela.datasets.load import load_source
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.evaluation.folds import Factory
from sequela.modeling.experiments.backtest import plan_months, run_backtest
from sequela.modeling.experiments.backtest_tables import (
    blanks_table,
    results_table,
    shap_table,
    summary_table,
)
from sequela.modeling.experiments.months import Calendar
from sequela.modeling.experiments.plain_booster import PlainBooster
from sequela.modeling.parallel import fits_at_once
from sequela.modeling.recipes import make_recipe
from sequela.modeling.resampling import make_resampler
from sequela.modeling.stratified.calibration import ThresholdRule
from sequela.options.backtest import PLAIN, BacktestCommand
from sequela.reports.experiments.backtest import write_backtest_report
from sequela.reports.experiments.waterfalls import write_waterfalls


@dataclass(frozen=True)
class BacktestResult(ShownInNotebook):
    """What `sequela.backtest` found. The frames hold exact small counts.

    Attributes:
        path: The folder that was written.
        report: The report, which is the only file that may be shared.
        results: A row for each strategy, month and metric, as in results.parquet.
        summary: The main metrics, with a row for each strategy and month.
    """

    path: Path
    report: Path
    results: pl.DataFrame
    summary: pl.DataFrame

    def _overview(self) -> Overview:
        return Overview("Backtest", {"Report": self.report}, self.summary.to_dicts())


@takes(BacktestCommand)
def backtest(options: BacktestCommand) -> BacktestResult:
    """Test the model that `train` would ship on each calendar month, trained on earlier months only.

    Use it to see whether a model goes stale as a disease, its treatment or its coding changes.

    Returns:
        A `BacktestResult`, with the metrics of each month and the report's path.

    Example:
        found = sequela.backtest("demo/build", "over-time", recipe="xgboost", strategy="monthly")
        print(found.summary)
    """
    out, recipe = Path(options.out), options.chosen_recipe
    with output_folder(out, "backtest", overwrite=options.overwrite) as folder:
        log.info("Reading the source", extra={"stage": "read"})
        strata = "none" if recipe == PLAIN else options.strata
        data = load_source(
            options.source,
            options,
            strata=strata,
            date=options.date,
            wants_dates=True,
            use_race=recipe == "paper",
        )
        data = dated_rows(data)
        calendar = Calendar(data.context["date"].to_numpy(), days_until_known(data, options.gap))
        explained = comma_list(options.waterfall)
        plan = plan_months(data, calendar, options.strategies, explained)

        log.info(f"Testing the {recipe} recipe. A label counts as known {calendar.when_known}.")
        threads = thread_count(options.threads)
        workers = fits_at_once(data.features, threads)
        model = _model(options, data, threads // workers)
        months = run_backtest(data, plan, model, seed=options.seed, threads=workers)

        log.info("Writing the report", extra={"stage": "report"})
        results, blanks = results_table(months), blanks_table(data, calendar)
        results.write_parquet(folder / "results.parquet")
        shap_table(months).write_parquet(folder / "shap.parquet")
        blanks.write_parquet(folder / "missingness.parquet")
        write_backtest_report(folder, data, calendar, months, blanks, options)
        write_waterfalls(folder, data, months, explained)
    return BacktestResult(out, out / "report.html", results, summary_table(results))


def _model(options: BacktestCommand, data: Dataset, cores: int) -> Factory:
    if options.chosen_recipe == PLAIN:
        resampler = None if options.resample == "none" else make_resampler(options.resample, options.seed)
        threshold = ThresholdRule.parse(options.threshold or 0.5).value
        return partial(PlainBooster, resampler, threshold, options.seed, options.min_cell)
    return partial(
        make_recipe,
        options.chosen_recipe,
        data,
        trials=options.trials,
        threshold=options.threshold,
        min_count=options.min_cell,
        n_jobs=cores,
        random_state=options.seed,
    )
