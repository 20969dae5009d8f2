import os
import shutil
import sys
from pathlib import Path

import pytest

import sequela


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    out = tmp_path_factory.mktemp("docs") / "demo"
    sequela.demo(out)
    return out


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    """Where a reader works, with `sequela` on the path."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    return tmp_path


@pytest.fixture
def beside_demo(empty_folder, demo):
    shutil.copytree(demo, empty_folder / "demo", symlinks=True)
    return empty_folder
