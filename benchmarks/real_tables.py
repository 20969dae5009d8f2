"""The default and the lasso on real clinical tables, beside three classifiers at their defaults.

All models get the same five folds, dealt three times where a table is small. The peers' risks are kept in
the benchmark's folder. Without `--public-data`, only the cohorts that scikit-survival bundles are used.
"""

import time

import numpy as np
import polars as pl
from sklearn.metrics import log_loss, roc_auc_score

from benchmarks.clinical_tables import tasks
from benchmarks.harness import Bench, Timing
from benchmarks.peer_models import fetch_bundled, peer_risks

FOLDS = 5
SMALL_TABLE = 2_000


def run(bench: Bench) -> None:
    python = bench.peer("classifiers", "lightgbm", "catboost", "scikit-survival", "pyarrow")
    folder = fetch_bundled(bench, python)

    results, seconds = [], 0.0
    for name, table in tasks(bench.public_data and bench.public_data / "data" / "tables", folder):
        y = table["y"].to_numpy()
        folds = deal_folds(y, bench.seed)
        start = time.perf_counter()
        risks = {"default": held_out_risks("default", table, folds)}
        timing = Timing(time.perf_counter() - start)
        risks["lasso"] = held_out_risks("logistic", table, folds)
        if bench.peers:
            risks |= peer_risks(bench, python, "default_classifiers.py", table, folds)
        results.append({model: judged(y, repeats) for model, repeats in risks.items()})
        seconds += timing.seconds
        bench.record(f"{name}: {len(y):,} rows, {y.sum():,} cases", timing, note=_note(results[-1]))
    means = {model: np.mean([result[model] for result in results], axis=0) for model in results[0]}
    bench.record(f"mean of {len(results)} tasks", Timing(seconds / len(results)), note=_note(means))


def deal_folds(y: np.ndarray, seed: int) -> np.ndarray:
    """A row of fold numbers for each repeat."""
    from sequela.modeling.splits import fold_numbers

    repeats = 3 if len(y) < SMALL_TABLE else 1
    return np.array([fold_numbers(y, FOLDS, seed=seed + repeat) for repeat in range(repeats)])


def held_out_risks(recipe: str, table: pl.DataFrame, folds: np.ndarray) -> np.ndarray:
    """The recipe as `train` sets it up by default."""
    from sequela.modeling.recipes import RECIPES
    from sequela.privacy import DEFAULT_MIN_CELL

    X, y = table.drop("y"), table["y"].to_numpy()
    risks = np.empty(folds.shape)
    for repeat, numbers in enumerate(folds):
        for fold in range(FOLDS):
            held = numbers == fold
            model = RECIPES[recipe](min_count=DEFAULT_MIN_CELL).fit(X.filter(~held), y[~held])
            risks[repeat, held] = model.predict_proba(X.filter(held))[:, 1]
    return risks


def judged(y: np.ndarray, repeats: np.ndarray) -> np.ndarray:
    """The AUROC and log loss of the pooled held-out risks, as means over the repeats."""
    return np.mean([(roc_auc_score(y, risks), log_loss(y, risks)) for risks in repeats], axis=0)


def _note(result: dict[str, np.ndarray]) -> str:
    figures = (f"{model} {auroc:.4f} ({loss:.4f})" for model, (auroc, loss) in result.items())
    return f"AUROC (log loss): {', '.join(figures)}"
