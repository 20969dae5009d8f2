"""`train` on builds of the default study: each recipe at the usual size, and two million persons in 8 GB."""

import json
from pathlib import Path

from benchmarks.harness import Bench, Timing
from benchmarks.studies import usual_persons


def run(bench: Bench) -> None:
    build = _build(bench, bench.extract(usual_persons(bench)))
    default = ("the default", _train(bench, build))
    call = f"train({str(build)!r}, {str(bench.folder / 'trained')!r}, overwrite=True)"
    bench.record("That through Python", bench.python(call, "from sequela import train"), default)
    for recipe in ("logistic", "hazard"):
        _train(bench, build, "--recipe", recipe, against=default)
    if bench.large:
        # More persons than rows are wanted, because some have no label.
        build = _build(bench, bench.extract(2_500_000, 40))
        _train(bench, build)
        _train(bench, build, "--controls-per-case", "1")


def _build(bench: Bench, extract: Path) -> Path:
    build = extract.with_name(f"{extract.name}-build")
    if not build.exists():
        bench.cli("build", extract, "--out", build)
    return build


def _train(bench: Bench, build: Path, *options: str, against: tuple[str, Timing] | None = None) -> Timing:
    model = bench.folder / "trained"
    timing = bench.cli("train", build, "--out", model, "--overwrite", *options)
    overall = json.loads((model / "private" / "evaluation.json").read_bytes())["overall"]
    note = f"{overall['n']:,} rows, AUROC {overall['auroc']:.4f}"
    return bench.record(" ".join(["`train` on a `pasc` build", *options]), timing, against, note)
