"""The command line. Each command parses its options and calls the function of the same name."""

import gc
from typing import Annotated

import typer

from sequela.cli import (
    backtest,
    build,
    compare,
    demo,
    describe,
    evaluate,
    explain,
    export,
    query,
    score,
    stage,
    study,
    synth,
    train,
    validate,
)
from sequela.cli.console import run

app = typer.Typer(
    help="Build a prediction study from OMOP data, train a model on it, and score new patients.",
    suggest_commands=False,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.command("demo")(demo.demo)
app.command("synth")(synth.synth)
app.command("stage")(stage.stage)
app.command("check")(build.check)
app.command("build")(build.build)
app.command("describe")(describe.describe)
app.command("train")(train.train)
app.command("validate")(validate.validate)
app.command("recalibrate")(validate.recalibrate)
app.command("compare")(compare.compare)
app.command("backtest")(backtest.backtest)
app.command("score")(score.score)
app.command("evaluate")(evaluate.evaluate)
app.command("query")(query.query)
app.command("export")(export.export)
app.command("explain")(explain.explain)
app.add_typer(study.study, name="study")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"sequela {version('sequela')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None: ...


def main() -> None:
    # The libraries make a million objects as they load. Sweeping them, now or at exit, costs a second.
    gc.set_threshold(200_000)
    try:
        run(app)
    finally:
        gc.freeze()
