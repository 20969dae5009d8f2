"""Each command's `--help`, and the counts that a long stage shows."""

import logging
import re
import shlex

import pytest
import typer

from sequela.cli import app
from sequela.cli.help import EXAMPLES
from sequela.cli.messages import Messages
from sequela.core import progress
from support.scoring import command


def commands(parent=None, path=()):
    parent = parent or typer.main.get_command(app)
    found = {" ".join(path): parent}
    for name, child in getattr(parent, "commands", {}).items():
        found |= commands(child, (*path, name))
    return found


COMMANDS = commands()


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_and_no_python_type(name, capsys):
    assert command(*name.split(), "--help") == 0

    shown = capsys.readouterr().out
    assert re.search(rf"Example:\n +sequela {name}", shown)
    assert not re.search(r"<(str|int|float|path|list)", shown, re.IGNORECASE)
    assert "{" not in shown
    assert not re.search(r"[a-z]\.\.\.$", shown, re.MULTILINE), "a command's summary is cut short"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("biuld", "There is no command 'biuld'. Did you mean 'build'?"),
        ("study shwo", "There is no command 'shwo'. Did you mean 'show'?"),
        ("study test", "There is no command 'test'. The commands are list, show, init, schema."),
        ("build a --as_of 2020-01-01", "`sequela build` has no option '--as_of'. Did you mean '--as-of'?"),
        ("build a --seed 1", "`sequela build` has no option '--seed'."),
        ("train a --model m", "`sequela train` has no option '--model'."),
        ("build a", "--out DIR is missing. The folder to write."),
        ("describe --out a", "BUILD is missing. The folder that `sequela build` wrote."),
        ("synth --out a --persons 5,000", "--persons takes a whole number, written in digits alone."),
        ("build a --out b --max-rejected 5%", "--max-rejected takes a number, such as 0.05 or 30."),
    ],
)
def test_a_mistake_is_named_and_only_a_close_name_is_offered(typed, said, capsys):
    assert command(*typed.split()) == 2

    error, hint = capsys.readouterr().err.splitlines()
    assert error == f"Error: {said}"
    assert "--help" in hint


def test_no_command_shows_the_help(capsys):
    assert command() == 2
    assert capsys.readouterr().err.startswith("Usage: sequela")


@pytest.mark.parametrize("name", [name for name in COMMANDS if not hasattr(COMMANDS[name], "commands")])
def test_the_examples_parse(name):
    for example in EXAMPLES[name]:
        words = shlex.split(example.partition(" > ")[0])[1 + len(name.split()) :]
        assert COMMANDS[name].make_context(name, words).args == []


def test_help_lists_the_choices_that_the_models_have():
    from sequela.modeling.classifiers import CLASSIFIERS
    from sequela.modeling.multilabel.methods import METHODS
    from sequela.modeling.recipes import RECIPES
    from sequela.modeling.resampling import MULTI_LABEL_RESAMPLERS

    for name, option, choices in [
        ("train", "method", METHODS),
        ("train", "base", CLASSIFIERS),
        ("train", "resample", MULTI_LABEL_RESAMPLERS),
        ("compare", "methods", [*METHODS, *CLASSIFIERS]),
        ("backtest", "recipe", RECIPES),
    ]:
        text = next(parameter.help for parameter in COMMANDS[name].params if parameter.name == option)
        assert set(choices) <= set(re.findall(r"[\w-]+", text))


@pytest.mark.slow
def test_hidden_results_say_where_the_exact_ones_are(tmp_path, capsys):
    table, model = tmp_path / "table.csv", tmp_path / "model"
    table.write_text("x,ill\n" + "".join(f"{row % 7},{int(row < 15)}\n" for row in range(200)))

    status = command("train", table, "--label", "ill", "--recipe", "logistic", "--folds", 2, "--out", model)

    exact = model / "private" / "report.html"
    assert (status, exact.exists()) == (0, True)
    assert f"The exact ones are in {exact}" in capsys.readouterr().err


def test_a_long_stage_counts_its_work_without_flooding_a_log(monkeypatch, capsys, caplog):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_COUNTS", 0)

    with caplog.at_level(logging.INFO), Messages("text"):
        assert list(progress.counted("abcd", 4, "tables read")) == list("abcd")

    assert [(record.done, record.total) for record in caplog.records] == [(1, 4), (2, 4), (3, 4)]
    assert capsys.readouterr().err == "1 of 4 tables read\n"


def test_a_short_stage_counts_nothing(caplog):
    with caplog.at_level(logging.INFO):
        list(progress.counted("abcd", 4, "tables read"))

    assert not caplog.records
