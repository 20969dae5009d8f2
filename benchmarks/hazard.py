"""The recipe `hazard` on real cohorts, beside Cox's model and a random survival forest.

All models get the same five folds, and follow-up that is cut at the horizon. Times are the CPU seconds of
the five fits and their predictions. The peers' risks and times are kept in the benchmark's folder.
"""

import time

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from benchmarks.clinical_tables import timed_tasks
from benchmarks.harness import Bench, Timing
from benchmarks.peer_models import fetch_bundled, peer_risks
from tests.support.known_risks import PAPER_ROWS, World

FOLDS = 5


def run(bench: Bench) -> None:
    from sequela.modeling.splits import fold_numbers

    python = bench.peer("survival", "scikit-survival", "pyarrow")
    folder = fetch_bundled(bench, python)

    public_tables = bench.public_data and bench.public_data / "data" / "tables"
    results = []
    for name, table, horizon in timed_tasks(public_tables, folder):
        folds = fold_numbers(table["event"].to_numpy(), FOLDS, seed=bench.seed)
        found = held_out_risks(table, horizon, folds)
        if bench.peers:
            found |= peer_risks(bench, python, "survival_models.py", table, folds)
        results.append(judged(table, horizon, folds, found))
        _record(bench, f"{name}: {table.height:,} rows, {table['event'].sum():,} events", results[-1])
    means = {key: float(np.mean([result[key] for result in results])) for key in results[0]}
    _record(bench, f"mean of {len(results)} tasks", means)
    _train_beside_default(bench)


def _train_beside_default(bench: Bench) -> None:
    """The whole `train` on planted risks. Half the windows are cut short, and about one in twenty dies."""
    from sequela.modeling.store import load_model

    rows, random = PAPER_ROWS if bench.large else 4_000, np.random.default_rng(bench.seed)
    table, by_horizon = World(bench.seed).sample(rows, bench.seed)
    hazards = -np.log1p(-by_horizon), np.full(rows, 0.05)
    times = [random.uniform(0, 2, rows), *(random.exponential(1 / hazard) for hazard in hazards)]
    true_risks = hazards[0] / sum(hazards) * -np.expm1(-sum(hazards))
    plain, timed = (bench.folder / f"planted-{kind}-{rows}.parquet" for kind in ("labels", "times"))
    table.write_parquet(plain)
    ending = np.argmin(times, axis=0)
    table.with_columns(pasc=ending == 1, died=ending == 2, time=np.min(times, axis=0)).write_parquet(timed)

    model = bench.folder / "planted-hazard-model"
    options = ("--label", "pasc", "--out", model, "--overwrite")
    default = bench.cli("train", plain, *options)
    follow_up = ("--time", "time", "--horizon", 1, "--competing", "died")
    ours = bench.cli("train", timed, *options, "--recipe", "hazard", *follow_up)
    risks = load_model(model).predict(table)["pasc"].risks
    note = (
        f"mean risk {risks.mean():.4f} (true {true_risks.mean():.4f}), "
        f"mean error {np.abs(risks - true_risks).mean():.4f}; "
        f"the default took {default.cpu_seconds:.1f} CPU seconds and {default.peak_mb:.0f} MB"
    )
    bench.record(f"train, {rows:,} rows", ours, ("the default", default), note)


def held_out_risks(table: pl.DataFrame, horizon: int, folds: np.ndarray) -> dict[str, np.ndarray]:
    """The recipe as `train` sets it up by default."""
    from sequela.modeling.hazard import HazardBooster
    from sequela.privacy import DEFAULT_MIN_CELL

    X, y = table.drop("event", "days"), table.select("event", "days").to_numpy()
    # One thread, as the forest has. Idle BLAS threads would count as CPU time.
    with threadpool_limits(1):
        start, risks = time.process_time(), np.empty(len(y))
        for fold in range(FOLDS):
            held = folds == fold
            model = HazardBooster(horizon, min_count=DEFAULT_MIN_CELL).fit(X.filter(~held), y[~held])
            risks[held] = model.predict_proba(X.filter(held))[:, 1]
    return {"hazard": risks, "hazard_seconds": np.array(time.process_time() - start)}


def judged(
    table: pl.DataFrame, horizon: int, folds: np.ndarray, found: dict[str, np.ndarray]
) -> dict[str, float]:
    """Concordance is the mean over the folds, because Cox's scores of two folds share no scale."""
    from sequela.modeling.hazard.concordance import concordance
    from sequela.modeling.incidence import aalen_johansen

    endings, days = table["event"].to_numpy(), table["days"].to_numpy()
    tested = [folds == fold for fold in range(FOLDS)]
    result = {}
    for name, values in found.items():
        if name.endswith("_seconds"):
            result[name] = float(values)
        else:
            result[name] = float(np.mean([concordance(days[f], endings[f], values[f]) for f in tested]))
    observed = aalen_johansen(days, endings, [horizon]).incidence[0]
    return result | {"mean risk": float(found["hazard"].mean()), "observed": float(observed)}


def _record(bench: Bench, work: str, result: dict[str, float]) -> None:
    forest = ("the forest", Timing(result["forest_seconds"])) if bench.peers else None
    note = ", ".join(f"{name} {value:.4f}" for name, value in result.items() if "_seconds" not in name)
    bench.record(work, Timing(result["hazard_seconds"]), forest, note)
