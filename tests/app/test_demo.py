import shlex

import pytest

from support.scoring import command


@pytest.mark.slow
def test_the_demo_runs_twice_and_its_query_works(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert command("demo", "--persons", 200) == 0
    assert command("demo", "--persons", 800) == 0
    printed = capsys.readouterr()
    assert "synthetic" in printed.out
    assert ".sequela-" not in printed.err
    for folder in ("build", "model", "scores"):
        assert "The data are synthetic" in (tmp_path / "sequela-demo" / folder / "report.html").read_text()
    assert command(*shlex.split(printed.out.splitlines()[-1])[1:]) == 0
    assert capsys.readouterr().out.count("(days ") >= 5


def test_the_demo_replaces_nothing_else(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert command("demo", "--out", tmp_path) == 2
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
