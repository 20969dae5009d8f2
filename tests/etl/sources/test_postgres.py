"""A PostgreSQL database as an extract."""

import logging
import subprocess
import sys
from pathlib import Path

import polars as pl
import pytest
from polars.testing import assert_frame_equal

import sequela
from sequela import InputError, SequelaError
from sequela.concepts.load import load_study
from sequela.etl.connect import connect
from sequela.etl.options import BuildOptions
from sequela.etl.sources.databases import postgres as dialect
from sequela.etl.sources.databases.schemas import Schemas
from sequela.etl.sources.opening import open_source
from sequela.etl.sources.read import ReadOptions, read_extract
from sequela.sql import identifier
from support.builds import COUGH, HEMOGLOBIN
from support.extracts import INDEX, day
from support.postgres import PASSWORD, execute, fetch, load
from support.reading import rows
from support.sources import (
    BIG,
    DRY_COUGH,
    PERSONS,
    STUDY,
    UNUSED,
    assert_same_tables,
    build,
    checks,
    small_extract,
)


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
def cdm(url):
    load(url, "cdm", small_extract().frames())
    return url


@pytest.fixture
def cohort(tmp_path):
    pl.DataFrame({"person_id": [BIG, 1, 2], "index_date": INDEX}).write_csv(tmp_path / "cohort.csv")
    return tmp_path / "cohort.csv"


def test_the_types_of_real_sites_give_the_tables_and_checks_of_parquet(cdm, tmp_path, expected):
    execute(
        cdm,
        "ALTER TABLE cdm.measurement ALTER person_id TYPE numeric(38), "
        "ALTER value_as_number TYPE numeric USING value_as_number::text::numeric",
        "ALTER TABLE cdm.condition_occurrence ALTER condition_start_date TYPE timestamp "
        "USING condition_start_date + time '23:59:59.999999'",
        "ALTER TABLE cdm.death ALTER death_date TYPE timestamptz "
        "USING (death_date + time '23:30') AT TIME ZONE 'UTC'",
        "ALTER TABLE cdm.concept ALTER standard_concept TYPE char(3)",
        'ALTER TABLE cdm.person RENAME person_id TO "PERSON_ID"',
        'ALTER TABLE cdm.person RENAME TO "PERSON"',
        "CREATE TABLE cdm.measurement_2021 AS TABLE cdm.measurement",
        f"ALTER DATABASE {cdm.rpartition('/')[2]} SET TimeZone = 'Pacific/Auckland'",
    )
    found = build(cdm, tmp_path / "out")
    assert_same_tables(found, expected)
    assert checks(found, "isForeignKey", "isStandardValidConcept") == checks(
        expected, "isForeignKey", "isStandardValidConcept"
    )
    assert found.manifest.rows_by_site == expected.manifest.rows_by_site


def test_an_endless_period_is_an_open_one(url, tmp_path):
    extract = small_extract(observed=(-1000, None))
    load(url, "cdm", extract.frames())
    execute(url, "UPDATE cdm.observation_period SET observation_period_end_date = 'infinity'")
    assert_same_tables(build(url, tmp_path / "a"), build(extract.write(tmp_path / "cdm"), tmp_path / "b"))


@pytest.mark.parametrize(
    ("observed", "last_visit", "source"),
    [((-1000, 1000), 1000, "observation_period"), ((-1000, 1000), 500, "events"), (None, 500, "last_event")],
)
def test_a_cohort_file_pulls_only_its_persons_and_changes_nothing(
    url, cohort, tmp_path, observed, last_visit, source
):
    extract = small_extract(observed, last_visit).visit(999, 1).visit(30, None)
    load(url, "cdm", extract.frames())
    expected = build(extract.write(tmp_path / "cdm"), tmp_path / "parquet", cohort=cohort)
    found = build(url, tmp_path / "out", cohort=cohort)

    # The cohort's own visits end by day 60, so the data end rests on other persons.
    assert found.manifest.data_end_source == source and found.manifest.data_end > day(400)
    assert_same_tables(found, expected)
    counted = ("measurePersonCompleteness", "isRequired")
    assert checks(found, *counted) == checks(expected, *counted)
    assert found.manifest.rows_by_site["measurement"] == {"": len(PERSONS)}
    assert found.manifest.inputs["measurement"]["read_in_part"]
    says_so = ["cover only those persons" in (b.path / "report.html").read_text() for b in (found, expected)]
    assert says_so == [True, False]
    with connect(url, load_study(STUDY), BuildOptions(cohort=cohort)) as connection:
        assert rows(connection.extract, "measurement", "person_id") == [(1,), (2,), (BIG,)]


def test_check_looks_at_every_row_even_with_a_cohort_file(cdm, cohort, tmp_path):
    execute(cdm, "UPDATE cdm.measurement SET measurement_concept_id = 0 WHERE person_id > 2")
    quality = sequela.check(cdm, tmp_path / "out", study=STUDY, cohort=cohort)
    (unmapped,) = [
        check
        for check in quality.checks
        if (check.check, check.table) == ("standardConceptRecordCompleteness", "measurement")
    ]
    assert unmapped.total == len(PERSONS)


def test_events_of_nobody_known_stop_a_build_of_a_few_persons(cdm, cohort, tmp_path):
    execute(cdm, "UPDATE cdm.measurement SET person_id = 5000 + measurement_id")
    with pytest.raises(sequela.QualityGateError, match="measurement"):
        build(cdm, tmp_path / "out", cohort=cohort)


def test_only_the_vocabulary_within_reach_is_pulled(url, tmp_path, expected):
    frames = small_extract().frames()
    load(url, "words", {name: frames.pop(name) for name in ("concept", "concept_ancestor")})
    load(url, "cdm", frames)
    options = BuildOptions(vocabulary_schema="words")
    with connect(url, load_study(STUDY), options) as connection:
        assert rows(connection.extract, "concept_ancestor") == [(COUGH, COUGH), (COUGH, DRY_COUGH)]
        assert rows(connection.extract, "concept", "concept_id") == [(COUGH,), (DRY_COUGH,)]
    assert_same_tables(build(url, tmp_path / "a", vocabulary_schema="words"), expected)

    files = tmp_path / "files"
    files.mkdir()
    for name, frame in frames.items():
        frame.write_parquet(files / f"{name}.parquet")
    assert_same_tables(build(files, tmp_path / "b", vocabulary=url), expected)


def test_explain_and_study_show_say_what_they_say_of_parquet(cdm, parquet):
    asked = {"person": BIG + 1, "feature": "hemoglobin", "study": STUDY}
    explained = sequela.explain(cdm, **asked)
    assert explained["value"].to_list() == [11.599999999999998]
    assert_frame_equal(explained, sequela.explain(parquet, **asked))
    assert sequela.study_show(STUDY, cdm) == sequela.study_show(STUDY, parquet)
    assert sequela.study_show(STUDY, vocabulary=cdm) == sequela.study_show(STUDY, vocabulary=parquet)


def test_a_staged_copy_serves_another_study(cdm, parquet, tmp_path):
    staged = sequela.stage(cdm, tmp_path / "staged")
    assert staged.rows["concept"] == 4
    other = STUDY | {"sets": STUDY["sets"] | {"cough": {"concepts": [UNUSED, COUGH], "descendants": True}}}
    assert_same_tables(build(staged.path, tmp_path / "a", other), build(parquet, tmp_path / "b", other))


@pytest.mark.parametrize("schema", ['c"; DROP SCHEMA public; --', "it's $1 ? %s \\ é.x", "Mixed Case"])
def test_a_schemas_name_stays_a_name(cdm, cohort, tmp_path, schema):
    execute(cdm, f"ALTER SCHEMA cdm RENAME TO {identifier(schema)}")
    assert build(cdm, tmp_path / "out", schema=schema, cohort=cohort).manifest.persons == 3
    assert fetch(cdm, "SELECT count(*) FROM pg_namespace WHERE nspname = 'public'") == [(1,)]


def test_the_schema_is_never_guessed(cdm, tmp_path):
    load(cdm, "old", {"person": pl.DataFrame({"person_id": [1]})})
    with pytest.raises(InputError, match=r"'cdm' and 'old' each have a person table\. Choose with --schema"):
        build(cdm, tmp_path / "out")
    with pytest.raises(InputError, match=r"--schema 'cdmm': .* no such schema. Did you mean 'cdm'"):
        build(cdm, tmp_path / "out", schema="cdmm")
    with pytest.raises(InputError, match="--vocabulary-schema 'old': it has no concept table"):
        build(cdm, tmp_path / "out", schema="CDM", vocabulary_schema="old")
    assert not list(tmp_path.iterdir())


def test_every_table_that_is_closed_to_the_user_is_named(postgres, cdm, tmp_path):
    database = cdm.rpartition("/")[2]
    execute(
        cdm,
        f"CREATE USER {database} PASSWORD 'secret'",
        f"GRANT USAGE ON SCHEMA cdm TO {database}",
        f"GRANT SELECT ON ALL TABLES IN SCHEMA cdm TO {database}",
        f"REVOKE SELECT ON cdm.death, cdm.measurement FROM {database}",
    )
    as_user = postgres.url(database, database, "secret")
    with pytest.raises(InputError) as caught:
        build(as_user, tmp_path / "out")
    refused = sorted(fault.split()[2] for fault in caught.value.faults if "lacks the right" in fault)
    assert refused == ["cdm.death", "cdm.measurement"]
    assert build(as_user, tmp_path / "out", skip_table=["death", "measurement"]).manifest.persons == 40


@pytest.mark.parametrize("connections", [1, 3])
def test_all_tables_are_of_one_moment(cdm, tmp_path, monkeypatch, connections):
    monkeypatch.setattr(dialect, "PAGES_PER_CONNECTION", 1)
    ((visits,),) = fetch(cdm, "SELECT count(*) FROM cdm.visit_occurrence")
    with open_source(cdm, Schemas()) as source:
        execute(cdm, "DELETE FROM cdm.visit_occurrence WHERE person_id > 20")
        with pytest.raises(Exception, match="lock timeout"):
            execute(cdm, "SET lock_timeout = 50", "TRUNCATE cdm.visit_occurrence")
        needs = {"visit_occurrence": ["visit_occurrence_id"]}
        extract = read_extract(source, tmp_path, ReadOptions(threads=connections), needs)
    assert len(extract.tables["visit_occurrence"].files) == connections
    assert rows(extract, "visit_occurrence", "visit_occurrence_id") == [(n + 1,) for n in range(visits)]


def as_view(url, table, concept):
    execute(
        url,
        f"ALTER TABLE cdm.{table} RENAME TO stored",
        f"CREATE VIEW cdm.{table} AS SELECT person_id, DATE '2022-03-01' AS {table}_date, "
        f"{concept} AS {table}_concept_id FROM cdm.stored, generate_series(1, 20000) AS n",
    )


def test_a_view_cannot_write(cdm, tmp_path):
    execute(cdm, "CREATE SEQUENCE counter")
    as_view(cdm, "measurement", "nextval('counter')")
    with pytest.raises(SequelaError, match=r"Cannot read cdm\.measurement"):
        build(cdm, tmp_path / "out")
    assert fetch(cdm, "SELECT is_called FROM counter") == [(False,)]


@pytest.mark.parametrize("command", [build, sequela.stage])
def test_a_connection_cut_within_a_table_leaves_nothing(cdm, tmp_path, command):
    cut = "CASE WHEN n = 19000 AND person_id = 37 THEN pg_terminate_backend(pg_backend_pid())::integer END"
    as_view(cdm, "measurement", f"coalesce({cut}, {HEMOGLOBIN})")
    with pytest.raises(SequelaError, match=r"cdm\.measurement .* connection was lost") as caught:
        command(cdm, tmp_path / "out")
    assert caught.value.exit_status == 1
    assert not list(tmp_path.iterdir())


def test_a_bad_value_is_named_by_its_place_and_shape(cdm, tmp_path):
    execute(
        cdm,
        "ALTER TABLE cdm.measurement ALTER measurement_concept_id TYPE numeric",
        "UPDATE cdm.measurement SET measurement_concept_id = 12.5 WHERE person_id = 3",
    )
    with pytest.raises(
        InputError, match=r"cdm\.measurement, column measurement_concept_id: 1 value .*'99\.9'"
    ):
        build(cdm, tmp_path / "out")


def test_the_password_is_in_no_output(cdm, tmp_path, caplog):
    with caplog.at_level(logging.DEBUG, "sequela"):
        build(cdm, tmp_path / "build", vocabulary=cdm)
        sequela.stage(cdm, tmp_path / "staged")
    written = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert PASSWORD.encode() not in written + caplog.text.encode()


def test_the_command_line_exits_with_2_for_a_wrong_password(postgres, tmp_path, monkeypatch):
    monkeypatch.setenv("SEQUELA_DEBUG", "1")
    command = [Path(sys.executable).with_name("sequela"), "stage", postgres.url(password="hunter2")]
    done = subprocess.run([*command, "--out", tmp_path / "out"], capture_output=True, text=True)
    assert done.returncode == 2 and "password is wrong" in done.stderr and "hunter2" not in done.stderr
    assert not list(tmp_path.iterdir())
