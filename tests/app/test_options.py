"""One options model gives a function its keywords and a command its options."""

import inspect
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

import pytest
import typer

from sequela import InputError
from sequela.cli.commands import options_from
from sequela.cli.console import run
from sequela.core.names import Names
from sequela.core.options import Argument, Option, Options, Out, takes


@dataclass(frozen=True)
class Pack(Options):
    source: Annotated[str, Argument("What to pack.")]
    out: Out
    _: KW_ONLY
    share: Annotated[float, Option("How much of it.", at_least=0, at_most=1)] = 1.0
    format: Annotated[str, Option("The format.", choices=("zip", "tar"))] = "zip"
    skip: Annotated[Names, Option("Leave this out, unless --quiet. Repeatable.")] = None
    quiet: Annotated[bool, Option("Say nothing.")] = False


@takes(Pack)
def pack(options):
    """Pack something.

    Example:
        pack("a", "b")
    """
    return options


def test_the_command_and_the_function_make_the_same_options():
    app, seen = typer.Typer(), []

    @app.command()
    @options_from(Pack)
    def command(**options):
        seen.append(pack(**options))

    words = ["a", "--out", "b", "--share", "0.5", "--format", "TAR", "--skip", "x", "--skip", "y", "--quiet"]
    with pytest.raises(SystemExit, match="0"):
        run(app, words)

    assert seen == [pack("a", "b", share=0.5, format="tar", skip=["x", "y"], quiet=True)]


def test_help_shows_each_parameter():
    assert list(inspect.signature(pack).parameters) == ["source", "out", "share", "format", "skip", "quiet"]
    assert "format: The format. Choose zip or tar.\n" in pack.__doc__
    assert "skip: Leave this out, unless `quiet`. Give one, or a list.\n" in pack.__doc__
    assert pack.__doc__.index("Args:") < pack.__doc__.index("Example:")


def test_every_fault_is_named_at_once():
    with pytest.raises(InputError) as refusal:
        pack("a", "s3://bucket/b", share=float("nan"), format="zipp")

    assert refusal.value.faults == (
        "--out is a URL. Give a path on this machine.",
        "--share must be from 0 to 1.",
        "--format 'zipp' is unknown. Choose zip or tar. Did you mean 'zip'?",
    )


def test_given_names_the_options_that_differ_from_their_defaults():
    assert pack("a", "b", share=0.5, skip=[]).given("share", "skip", "quiet") == ["--share"]
