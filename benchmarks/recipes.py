"""The whole `train` on every core: each recipe beside the default, and the search for a base learner."""

import json
from pathlib import Path

from benchmarks.harness import Bench, Timing
from tests.support.known_risks import PAPER_ROWS, World


def run(bench: Bench) -> None:
    rows, world = PAPER_ROWS if bench.large else 4_000, World(bench.seed)
    table, model = bench.folder / f"recipes-{rows}.parquet", bench.folder / "recipes-model"
    world.sample(rows, bench.seed)[0].write_parquet(table)

    def train(recipe: str, against: tuple[str, Timing] | None = None) -> Timing:
        timing = bench.cli(
            "train", table, "--label", "pasc", "--recipe", recipe, "--out", model, "--overwrite"
        )
        return bench.record(f"`train --recipe {recipe}`, {rows:,} rows", timing, against, _auroc(model))

    def call(work: str, source: str, recipe: str) -> None:
        statement = f"train({source}, {str(model)!r}, label='pasc', {recipe=}, overwrite=True)"
        setup = f"from sequela import train; import polars as pl; frame = pl.read_parquet({str(table)!r})"
        bench.record(work, bench.python(statement, setup), default)

    default = ("the default", train("default"))
    call("That through Python", repr(str(table)), "default")
    call("That from a Polars frame", "frame", "default")
    train("logistic", default)
    call("That through Python", repr(str(table)), "logistic")
    train("paper", default)
    _search_for_a_base(bench, world, model)


def _search_for_a_base(bench: Bench, world: World, model: Path) -> None:
    """Three of the commonest flags are the labels."""
    rows, table = 2_000 if bench.large else 300, bench.folder / "recipes-labels.parquet"
    labels = {f"flag_{flag}": f"label_{flag}" for flag in world.rates.argsort()[-3:]}
    world.sample(rows, bench.seed)[0].rename(labels).drop("pasc").write_parquet(table)
    command = ("train", table, "--label", "label_*", "--method", "cc", "--out", model, "--overwrite")
    forest = bench.record(f"`train --method cc`, {rows:,} rows, 3 labels", bench.cli(*command))
    bench.record("The same with `--base search`", bench.cli(*command, "--base", "search"), ("that", forest))


def _auroc(model: Path) -> str:
    return f"AUROC {json.loads((model / 'evaluation.json').read_bytes())['overall']['auroc']:.4f}"
