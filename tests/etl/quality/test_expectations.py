"""A study's suite runs on the tables, and every build writes a suite of its own."""

import json
import os
import socket
import subprocess
import sys

import polars as pl
import pytest

import sequela
from sequela.concepts.inherit import built_in_studies
from sequela.concepts.load import load_study
from sequela.etl.engines.duckdb import DuckDBEngine
from support.clean_extract import clean_extract, study
from support.reports import text_of


def expect(what, severity="critical", meta=None, **kwargs):
    return {"type": f"expect_{what}", "kwargs": kwargs, "severity": severity, "meta": meta or {}}


def with_suite(*expectations, **keys):
    return study(expectations={"name": "ours", "expectations": list(expectations)}, **keys)


def statuses(quality):
    return sorted(
        (result.table, result.status) for result in quality.checks if result.check == "expectations"
    )


RARE = expect("column_mean_to_be_between", column="pasc", max_value=0.2)


def test_each_expectation_runs_on_the_table_that_has_its_columns(check):
    suite = with_suite(
        expect("column_values_to_be_between", column="index_date", min_value="2022-03-01"),
        expect("column_values_to_be_between", "warning", column="age", min_value=50),
        expect("column_values_to_be_between", column="days", max_value=28),
        expect("column_to_exist", column="cough__acute"),
        expect(
            "column_mean_to_be_between",
            column="cough__acute",
            min_value=1,
            row_condition='sex == "female"',
            condition_parser="pandas",
        ),
        expect("column_values_to_be_null", meta={"optional": True}, column="absent"),
    )

    quality = check(clean_extract(), suite)

    assert statuses(quality) == [
        ("cohort", "pass"),
        ("cohort", "warn"),
        ("features", "pass"),
        ("features", "pass"),
        ("windows", "pass"),
    ]
    assert "28 of 120 rows" in quality.warnings[0]


def test_a_critical_expectation_stops_the_build_unless_the_study_relents(check, tmp_path):
    described = RARE | {"description": "Long COVID is rare"}

    assert "the mean is 0.75" in check(clean_extract(), with_suite(described), tmp_path / "out").failures[0]
    assert "Long COVID is rare" in text_of(tmp_path / "out/report.html", "quality-checks")
    assert check(clean_extract(), with_suite(RARE, checks={"expectations": "warn"})).status == "warn"


def test_only_the_named_columns_are_read_and_nothing_is_said_or_sent(check, monkeypatch, capfd):
    import great_expectations as gx
    from great_expectations.data_context.data_context.context_factory import project_manager

    callers, calls, read, fetch = gx.get_context(mode="ephemeral"), [], set(), DuckDBEngine.fetch

    def watched(engine, query):
        rows = fetch(engine, query)
        if len(rows) == 120:
            read.update(rows.columns)
        return rows

    monkeypatch.setattr(DuckDBEngine, "fetch", watched)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: calls.append(address) or [])
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: calls.append(address))

    assert statuses(check(clean_extract(), with_suite(RARE))) == [("outcomes", "fail")]
    assert "pasc" in read and "cough__acute" not in read
    assert (calls, capfd.readouterr().out) == ([], "")
    assert project_manager.get_current_project() is callers


@pytest.mark.parametrize(
    ("expectation", "message"),
    [
        (expect("column_mean_to_be_between", column="pacs", max_value=1), "Did you mean 'pasc'"),
        (expect("column_to_be_nice", column="pasc"), "expect_column_to_be_nice"),
        (expect("column_mean_to_be_between", column="pasc", highest=1), "highest"),
    ],
)
def test_a_wrong_expectation_is_named(check, expectation, message):
    with pytest.raises(sequela.InputError, match=message):
        check(clean_extract(), with_suite(expectation))


@pytest.mark.parametrize(
    ("content", "message"), [(None, "neither a file"), ("{", "not JSON"), ("[]", "not a suite")]
)
def test_a_wrong_suite_file_is_named(tmp_path, content, message):
    (tmp_path / "study.yaml").write_text("extends: pasc\nexpectations: ours.json\n")
    if content:
        (tmp_path / "ours.json").write_text(content)

    with pytest.raises(sequela.InputError, match=message):
        load_study(tmp_path / "study.yaml")


def test_built_in_studies_have_a_suite_that_covers_their_outcomes():
    for name in built_in_studies():
        loaded = load_study(name)
        columns = {expectation.kwargs["column"] for expectation in loaded.expectations.expectations}
        assert {"index_date", "age", *loaded.outcomes} <= columns
    assert load_study({"extends": "pasc", "expectations": False}).expectations is None


def test_the_written_suite_passes_the_tables_and_catches_a_damaged_copy(tmp_path):
    import great_expectations as gx

    built = sequela.build(clean_extract().write(tmp_path / "cdm"), tmp_path / "build", study=study())
    suite = gx.ExpectationSuite(**json.loads((built.path / "expectations.json").read_text()))
    rows = built.scan("features")
    for table in ("cohort", "outcomes"):
        rows = rows.join(built.scan(table), on=["person_id", "index_date"])
    asset = gx.get_context(mode="ephemeral").data_sources.add_pandas("mine").add_dataframe_asset("copy")
    whole = asset.add_batch_definition_whole_dataframe("all")

    def passes(frame):
        return whole.get_batch({"dataframe": frame.collect().to_pandas()}).validate(suite).success

    assert suite.name == "sequela.example"
    assert passes(rows)
    assert not passes(rows.with_columns(pl.col("cough__acute") * 2))


@pytest.mark.slow
def test_a_study_with_no_suite_does_not_import_great_expectations(tmp_path):
    cdm = clean_extract().write(tmp_path / "cdm")
    script = f"import sys, sequela; sequela.build({str(cdm)!r}, 'out', study={study()!r}); "

    subprocess.run(
        [sys.executable, "-c", script + "assert 'great_expectations' not in sys.modules"],
        cwd=tmp_path,
        check=True,
    )


@pytest.mark.slow
def test_a_spark_connect_that_exits_without_grpcio_does_not_end_the_process(tmp_path):
    (tmp_path / "pyspark/sql/connect").mkdir(parents=True)
    (tmp_path / "pyspark/__init__.py").touch()
    (tmp_path / "pyspark/sql/__init__.py").touch()
    (tmp_path / "pyspark/sql/connect/__init__.py").write_text("raise SystemExit(0)")
    script = (
        "import sys; sys.modules['grpc'] = None; from sequela.etl.quality import expectations; "
        "expectations.import_great_expectations(); print('alive')"
    )

    ran = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        check=True,
    )

    assert ran.stdout.strip() == b"alive"
