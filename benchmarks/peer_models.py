"""Runs the scripts in `peers/` on real tables, in an environment that holds the peers' libraries."""

import hashlib
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks.clinical_tables import COHORTS
from benchmarks.harness import Bench

PEERS = Path(__file__).with_name("peers")


def fetch_bundled(bench: Bench, python: Path) -> Path:
    """A folder with a Parquet file of each cohort that scikit-survival bundles."""
    folder = _folder(bench)
    bench.process(python, PEERS / "survival_cohorts.py", folder, *(cohort.loader for cohort in COHORTS))
    return folder


def peer_risks(
    bench: Bench, python: Path, script: str, table: pl.DataFrame, folds: np.ndarray
) -> dict[str, np.ndarray]:
    """What a script finds on these folds. It is kept, so that the same task is not fitted twice."""
    inputs = hashlib.sha256(table.write_csv().encode() + folds.tobytes() + (PEERS / script).read_bytes())
    kept = _folder(bench) / f"peers-{inputs.hexdigest()[:12]}.npz"
    if not kept.exists():
        task, fold_numbers = kept.with_suffix(".parquet"), kept.with_suffix(".npy")
        table.write_parquet(task)
        np.save(fold_numbers, folds)
        bench.process(python, PEERS / script, task, fold_numbers, kept)
    return dict(np.load(kept))


def _folder(bench: Bench) -> Path:
    folder = bench.folder / "real-tables"
    folder.mkdir(exist_ok=True)
    return folder
