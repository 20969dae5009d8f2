import errno
import json
import os
import signal
import sys
from pathlib import Path

import pytest
import typer

from sequela.cli.console import run
from sequela.cli.text_table import table
from sequela.core.errors import InputError, QualityGateError, did_you_mean
from sequela.core.progress import log


@pytest.fixture
def execute(capsys, monkeypatch):
    monkeypatch.delenv("SEQUELA_DEBUG", raising=False)

    def with_body(body, *arguments):
        app = typer.Typer(add_completion=False)
        app.callback()(lambda: None)

        @app.command()
        def work(max_days: int = 1, strict: bool = False):
            body(max_days=max_days, strict=strict)

        with pytest.raises(SystemExit) as end:
            run(app, ["work", *arguments])
        return end.value.code, capsys.readouterr()

    return with_body


def raising(error):
    def body(**_):
        raise error

    return body


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [
        (InputError("one", "two"), 2, "Error: one\nError: two\n"),
        (QualityGateError("gate"), 3, "Error: gate\n"),
        (OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), 1, "disk is full"),
        (PermissionError(errno.EACCES, "Permission denied", "a.csv"), 1, "a.csv: Permission denied."),
        (ValueError("patient 12345"), 1, "Unexpected ValueError"),
    ],
)
def test_errors_give_a_status_and_a_plain_message(execute, error, status, message):
    code, printed = execute(raising(error))
    assert code == status
    assert message in printed.err
    assert "12345" not in printed.err
    assert "Traceback" not in printed.err


def test_without_a_terminal_progress_is_plain_lines(execute):
    code, printed = execute(lambda **_: log.info("Reading", extra={"stage": "read"}))
    assert (code, printed.out, printed.err) == (0, "", "Reading\n")


def test_on_a_terminal_what_a_step_wrote_follows_its_tick(execute, monkeypatch):
    def body(**_):
        log.info("Writing", extra={"stage": "write"})
        log.info("Wrote the folder")

    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    printed = execute(body)[1].err

    assert printed.index("✓ Writing") < printed.index("Wrote the folder")


def test_every_line_of_a_json_log_is_json(execute):
    def body(**_):
        log.info("Reading", extra={"stage": "read"})
        raise QualityGateError("two\nlines")

    first, second, last = map(json.loads, execute(body, "--log-format", "json")[1].err.splitlines())
    assert (first["level"], first["message"], first["stage"]) == ("info", "Reading", "read")
    assert (second["level"], second["message"], last["exit_status"]) == ("error", "two\nlines", 3)
    code, printed = execute(body, "--log-format=json", "--max-days", "many")
    assert code == 2
    assert "--max-days" in json.loads(printed.err.splitlines()[0])["message"]


def test_options_come_from_the_environment(execute, monkeypatch):
    def seen(*arguments):
        return execute(lambda **options: print(*options.values()), *arguments)[1].out

    monkeypatch.setenv("SEQUELA_MAX_DAYS", "2")
    monkeypatch.setenv("SEQUELA_STRICT", "1")
    assert seen() == "2 True\n"
    monkeypatch.setenv("SEQUELA_WORK_MAX_DAYS", "3")
    assert seen() == "3 True\n"
    assert seen("--max-days", "4") == "4 True\n"
    monkeypatch.setenv("SEQUELA_LOG_FORMAT", "json")
    assert json.loads(execute(lambda **_: None)[1].err)["exit_status"] == 0


def test_a_termination_request_runs_the_cleanup(execute, tmp_path: Path):
    def body(**_):
        try:
            signal.raise_signal(signal.SIGTERM)
        finally:
            (tmp_path / "cleaned").touch()

    assert execute(body)[0] == 128 + signal.SIGTERM
    assert (tmp_path / "cleaned").exists()


def test_an_unknown_log_format_is_named(execute):
    code, printed = execute(print, "--log-format", "jsn")
    assert code == 2
    assert "'jsn' is unknown" in printed.err
    assert "Value error" not in printed.err


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("Creatinin", "creatinine"), ("sdoium", "sodium"), ("creat", "creatinine"), ("lithium", None)],
)
def test_a_name_is_offered_only_where_it_is_close(typed, offered):
    sentence = did_you_mean(typed, ["creatinine", "sodium", "calcium", "potassium"])
    assert sentence == (f" Did you mean {offered!r}?" if offered else "")


def test_a_word_that_only_ends_alike_is_not_offered():
    known = ["export", "age", "--log-format", "oedema"]

    assert [did_you_mean(typed, known) for typed in ("report", "stage", "--format")] == ["", "", ""]
    assert did_you_mean("edema", known) == " Did you mean 'oedema'?"


def test_a_table_lines_up_wide_letters_and_shows_brackets_as_typed():
    assert table(["name", "n"], [["[bold]a", 1], ["発熱", 200]]) == "name       n\n[bold]a    1\n発熱     200"
