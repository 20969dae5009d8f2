"""The manual's examples run, and print what their pages show."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import polars as pl
import pytest

from support.atlas import concept_set, definition, write_definition
from support.manual import blocks_of_kind, page_name, pages_that_need, run_page, run_program
from support.postgres import execute, load

pytestmark = pytest.mark.slow

CELECOXIB, DICLOFENAC, OBESITY = 1118084, 1124300, 433736


def give_two_extracts():
    shutil.make_archive("site", "zip", "demo/extract")
    shutil.copytree("demo/extract", "tonight")


def give_a_concept_set():
    Path("sets").mkdir()
    Path("sets/obesity.json").write_text(json.dumps(concept_set(0, OBESITY)["expression"]))


# Files that a page takes its reader to have.
READERS_FILES = {"README.md": give_two_extracts, "docs/study-file.md": give_a_concept_set}


def each_page(need):
    return pytest.mark.parametrize("page", pages_that_need(need), ids=page_name)


def demo_tables():
    return {file.stem: file for file in Path("demo/extract").glob("*.parquet")}


def only_on_loopback(text):
    assert set(re.findall(r"(?:postgresql|https?)://(?:[^@/\s]+@)?([^:/\s]+)", text)) <= {"127.0.0.1"}
    return text


@each_page(None)
def test_examples_run(page, beside_demo):
    if give_files := READERS_FILES.get(page_name(page)):
        give_files()
    run_page(page)


@each_page("postgres")
def test_examples_run_on_postgres(page, beside_demo, postgres):
    url = postgres.new_database()
    tables = {name: pl.read_parquet(file) for name, file in demo_tables().items()}
    load(url, "vocab", {"concept_ancestor": tables.pop("concept_ancestor")})
    load(url, "cdm", tables)
    execute(url, "CREATE SCHEMA risk")

    def adapt(text):
        return only_on_loopback(re.sub(r"postgresql://\w+@warehouse/omop", url, text))

    run_page(page, "postgres", adapt=adapt)


@each_page("s3")
def test_examples_run_on_an_object_store(page, beside_demo, object_store, monkeypatch):
    url = object_store.upload(Path("demo/extract"), page.stem)
    for name, value in object_store.environment.items():
        monkeypatch.setenv(name, value)

    def adapt(text):
        text = text.replace("https://s3.eu-west-2.amazonaws.com", object_store.endpoint)
        return only_on_loopback(text.replace("s3://research/omop", url))

    run_page(page, "s3", adapt=adapt)


@pytest.mark.spark
@each_page("spark")
def test_examples_run_on_spark(page, beside_demo, spark):
    run_page(page, "spark", names={"spark": spark})


@each_page("eunomia")
def test_examples_run_on_eunomia(page, empty_folder, public_data):
    """Its persons are dealt to two sites, `cdm` and `other-cdm`, and its vocabulary is `athena`."""
    for folder in ("cdm", "other-cdm", "athena"):
        Path(folder).mkdir()
    for file in (public_data / "data/omop/gibleed").glob("*.parquet"):
        rows = pl.read_parquet(file).rename(str.lower)
        if "person_id" in rows.columns:
            is_other = pl.col("person_id").cast(pl.Int64) % 3 == 0
            rows.filter(~is_other).write_parquet(f"cdm/{file.name}")
            rows.filter(is_other).write_parquet(f"other-cdm/{file.name}")
        else:
            for folder in ("cdm", "athena"):
                shutil.copy(file, folder)
    nsaids = concept_set(0, CELECOXIB, DICLOFENAC, includeDescendants=True)
    new_users = definition({"DrugExposure": {"CodesetId": 0}}, [nsaids], limit="First")
    write_definition(empty_folder, new_users, "new_nsaid_users.json")

    run_page(page, "eunomia", extract="cdm")


@pytest.mark.parametrize("block", blocks_of_kind("r"), ids=lambda block: page_name(block.page))
def test_examples_run_in_r(block, beside_demo):
    if not shutil.which("Rscript") or subprocess.run(["Rscript", "-e", "library(duckdb)"]).returncode:
        pytest.skip("needs R and its package duckdb")
    Path("example.R").write_text(block.text)
    assert run_program(block, "Rscript", "example.R")
