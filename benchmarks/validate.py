"""`validate` and `recalibrate` on a table of another site, beside a plain script with the same model."""

import json
from pathlib import Path

import polars as pl

from benchmarks.clinical_tables import support_sites
from benchmarks.harness import Bench
from tests.support.known_risks import PAPER_ROWS, World

# What a user would write: AUROC, calibration and their intervals overall, with no groups and no report.
PLAIN_VALIDATION = """
table = pl.read_parquet({table!r})
y, risks = table["pasc"].to_numpy(), load_model({model!r}).predict(table)["pasc"].risks
for rows in np.random.default_rng(0).integers(len(y), size=(400, len(y))):
    roc_auc_score(y[rows], risks[rows])
    LogisticRegression(C=np.inf).fit(logit(risks[rows])[:, None], y[rows])
"""
FIGURES = ("auroc", "calibration_intercept", "calibration_slope", "brier", "sensitivity")
IMPORTS = (
    "import numpy as np, polars as pl; from scipy.special import logit; "
    "from sklearn.linear_model import LogisticRegression; from sklearn.metrics import roc_auc_score; "
    "from sequela.modeling.store import load_model"
)


def run(bench: Bench) -> None:
    rows, world = PAPER_ROWS if bench.large else 4_000, World(bench.seed)
    home, model = bench.folder / "validate-home.parquet", bench.folder / "validate-model"
    world.sample(5_000, bench.seed)[0].write_parquet(home)
    bench.cli("train", home, "--label", "pasc", "--trials", 1, "--folds", 2, "--out", model, "--overwrite")
    # Half the non-cases are dropped, which doubles the odds.
    table, away = bench.folder / f"validate-away-{rows}.parquet", world.sample(2 * rows, bench.seed + 1)[0]
    away.filter((pl.col("pasc") == 1) | (pl.col("person_id") % 2 == 0)).head(rows).write_parquet(table)

    against = None
    if bench.peers:
        plain = bench.python(PLAIN_VALIDATION.format(table=str(table), model=str(model)), IMPORTS)
        against = ("a plain script", bench.record(f"A plain script, 400 resamples of {rows:,} rows", plain))
    for command in ("validate", "recalibrate"):
        out = bench.folder / f"{command}-out"
        timing = bench.cli(command, table, "--model", model, "--out", out, "--overwrite")
        intercept = json.loads((out / "evaluation.json").read_bytes())["overall"]["calibration_intercept"]
        bench.record(f"sequela {command}, {rows:,} rows", timing, against, f"intercept {intercept:.2f}")
        call = f"{command}({str(table)!r}, {str(out)!r}, model={str(model)!r}, overwrite=True)"
        bench.record("That through Python", bench.python(call, f"from sequela import {command}"), against)
    if bench.public_data:
        _on_real_patients(bench, bench.public_data / "data" / "tables")


def _on_real_patients(bench: Bench, public_tables: Path) -> None:
    home, away, model = (bench.folder / name for name in ("early.parquet", "late.parquet", "early-model"))
    for rows, path in zip(support_sites(public_tables), (home, away), strict=True):
        rows.write_parquet(path)
    for out, command in {
        model: ("train", home, "--label", "y", "--threshold", "sensitivity:0.8"),
        bench.folder / "late-validated": ("validate", away, "--model", model),
        bench.folder / "late-recalibrated": ("recalibrate", away, "--model", model),
    }.items():
        timing = bench.cli(*command, "--out", out, "--overwrite")
        overall = json.loads((out / "evaluation.json").read_bytes())["overall"]
        figures = ", ".join(f"{name} {overall[name]:.3f}" for name in FIGURES)
        bench.record(f"sequela {command[0]}, SUPPORT2", timing, note=figures)
