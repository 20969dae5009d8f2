"""The nightly jobs that the manual offers for cron, systemd and Airflow each publish a run."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import sequela
from support.manual import ROOT, blocks_of, run_program

pytestmark = pytest.mark.slow

FILES = {block.title: block for block in blocks_of(ROOT / "docs/nightly-scoring.md") if block.title}
# The demo's data end long ago, and these jobs score today.
STALENESS = re.compile(r'(MAX_STALENESS=|"--max-staleness", ")3')


@pytest.fixture
def install(empty_folder, demo):
    """Saves one of the page's files, with the paths of its server moved into the test's folder."""
    places = {
        "/opt/sequela/bin": Path(sys.executable).parent,
        "/srv/omop": demo / "extract",
        "/srv/sequela/model": demo / "model",
        "/srv/sequela/scores": empty_folder / "scores",
        "/etc/sequela.env": empty_folder / "sequela.env",
        "/var/log/sequela.log": empty_folder / "sequela.log",
    }

    def save(title):
        text = re.sub("|".join(places), lambda found: str(places[found[0]]), FILES[title].text)
        assert not re.search(r"[ =\"]/(srv|var)/", text)
        text = STALENESS.sub(r"\g<1>100000", text)
        (empty_folder / title).write_text(text)
        return text

    return save


def published_runs():
    return sequela.query("scores", "FROM runs").height


def test_the_cron_line_publishes_a_run(install):
    install("sequela.env")
    *_, command = install("crontab").split(maxsplit=5)
    # cron ends a command at a bare percent sign.
    assert not re.search(r"(?<!\\)%", command)

    run_program(FILES["crontab"], "/bin/sh", "-c", command.replace(r"\%", "%"), env={"PATH": os.defpath})

    assert published_runs() == 1


def test_the_systemd_service_publishes_a_run(install):
    settings = dict(re.findall(r"^(\w+)=(.*)$", install("sequela.env"), re.MULTILINE))
    command = install("sequela.service").partition("ExecStart=")[2].replace("$$", "$").replace("%%", "%")

    run_program(FILES["sequela.service"], *shlex.split(command), env={"PATH": os.defpath, **settings})

    assert published_runs() == 1


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_units(install):
    install("sequela.service")
    install("sequela.timer")

    said = run_program(
        FILES["sequela.timer"], "systemd-analyze", "verify", "./sequela.service", "./sequela.timer"
    )

    assert "sequela." not in said


@pytest.mark.skipif(not shutil.which("airflow"), reason="needs Airflow 3")
def test_the_airflow_dag_publishes_a_run(install, empty_folder, monkeypatch):
    install("sequela_nightly.py")
    monkeypatch.setenv("AIRFLOW_HOME", str(empty_folder / "airflow"))
    monkeypatch.setenv("AIRFLOW__CORE__DAGS_FOLDER", str(empty_folder))
    monkeypatch.setenv("AIRFLOW__CORE__LOAD_EXAMPLES", "false")
    dag = FILES["sequela_nightly.py"]

    run_program(dag, "airflow", "db", "migrate")
    run_program(dag, "airflow", "dags", "test", "sequela_nightly")

    assert published_runs() == 1
