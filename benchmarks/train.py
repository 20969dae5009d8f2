"""The whole default `train`, report included, beside the plain recipe and beside the true risks.

Both sides get one thread. The large plain recipe takes a quarter of an hour; `--no-peers` leaves it out.
"""

import json
import sys
from pathlib import Path

import numpy as np
import polars as pl
from sklearn.metrics import precision_recall_curve, roc_auc_score

from benchmarks.harness import Bench
from tests.support.known_risks import PAPER_ROWS, World

FRESH_ROWS = 200_000


def run(bench: Bench) -> None:
    rows, trials = (PAPER_ROWS, 30) if bench.large else (4_000, 1)
    world = World(bench.seed)
    table, model = bench.folder / f"known-risks-{rows}.parquet", bench.folder / f"known-risks-{rows}-model"
    world.sample(rows, bench.seed)[0].write_parquet(table)

    plain = None
    if bench.peers:
        plain = bench.process(sys.executable, "-m", "benchmarks.plain_recipe", table, trials)
        bench.record(
            f"plain recipe, {rows:,} rows, {trials} trials", plain, note=f"AUROC {float(plain.output):.4f}"
        )
    ours = bench.cli("train", table, "--label", "pasc", "--out", model, "--overwrite", "--threads", 1)
    note = f"AUROC {json.loads((model / 'evaluation.json').read_bytes())['overall']['auroc']:.4f}"
    if plain and plain.cpu_seconds and ours.cpu_seconds:
        note += f"; {plain.cpu_seconds / ours.cpu_seconds:.1f} times fewer CPU seconds"
    note += f"; {_on_fresh_rows(world, model, bench.seed + 1)}"
    bench.record(f"train, {rows:,} rows, one thread", ours, ("plain recipe", plain) if plain else None, note)


def _on_fresh_rows(world: World, model: Path, seed: int) -> str:
    from sequela.modeling.metrics import binary_metrics
    from sequela.modeling.store import load_model

    fresh, truth = world.sample(FRESH_ROWS, seed)
    risks, flags, _ = load_model(model).predict(fresh)["pasc"]
    y, child = fresh["pasc"].to_numpy(), fresh.select(pl.col("age") < 15).to_series().to_numpy()
    overall, children = binary_metrics(y, risks), binary_metrics(y[child], risks[child], flags[child])
    precision, recall, _ = precision_recall_curve(y[child], truth[child])
    best_f1 = np.max(2 * precision * recall / np.maximum(precision + recall, 1e-9))
    return (
        f"on fresh rows AUROC {overall['auroc']:.4f} (true risks {roc_auc_score(y, truth):.4f}), "
        f"slope {overall['calibration_slope']:.2f}, "
        f"paediatric F1 {children['f1']:.2f} (true risks {best_f1:.2f})"
    )
