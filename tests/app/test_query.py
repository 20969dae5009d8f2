import csv
import io
import json
import re
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path
from zipfile import ZipFile

import polars as pl
import pytest

import sequela
from support.extracts import Extract, day
from support.scoring import COUGH, STUDY, command, snapshot

BIG = 9007199254740993
STORED_SCORES = Path(__file__).parents[1] / "stored" / "scores_v1"


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """Built, then moved to a path that DuckDB could take for a pattern or a partition."""
    folder = tmp_path_factory.mktemp("query")
    extract = Extract().add("manifest", run_date=day(60))
    extract.person(BIG, observed=(-10, 30)).event(BIG, COUGH, 3).event(BIG, COUGH, 40)
    extract.person(-5, observed=None).death(-5, 28)
    extract.person(7, covid=10).event(7, COUGH, 70)
    sequela.build(extract.write(folder / "cdm"), folder / "build", study=STUDY)
    (folder / "it's [env=prod]").mkdir()
    return (folder / "build").rename(folder / "it's [env=prod]" / "site=1")


@pytest.fixture
def ask(build, capsys, monkeypatch):
    def run(*arguments, stdin="", status=0):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        assert command("query", build, *arguments) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_coverage(build):
    rows = sequela.query(build, "FROM coverage ORDER BY window_index").drop("index_date")
    assert rows.filter(person_id=BIG).drop("person_id").rows() == [
        (-1, 10, "partial", True),
        (0, 28, "observed", True),
        (1, 3, "partial", False),
        (2, 0, "unobserved", False),
    ]
    assert set(rows.filter(person_id=-5)["status"]) == {"unobserved"}


def test_window_features_are_null_after_death_or_the_data_end_unless_recorded(build):
    rows = sequela.query(
        build,
        """SELECT person_id, list(cough ORDER BY window_index), list(inpatient ORDER BY window_index)
        FROM window_features GROUP BY 1 ORDER BY 1""",
    )
    assert rows.rows() == [
        (-5, [0, 0, 0, None], [0, 0, 0, None]),
        (7, [0, 0, 0, 1], [0, 0, 0, None]),
        (BIG, [0, 1, 1, 0], [0, 0, 0, 0]),
    ]


def test_ids_are_exact_in_every_format(ask, tmp_path):
    sql = "SELECT person_id FROM cohort WHERE person_id != 7 ORDER BY 1"
    assert str(BIG) in ask(sql)
    assert ask(sql, "--format", "csv").split() == ["person_id", "-5", str(BIG)]
    assert json.loads(ask(sql, "--format", "json")) == [{"person_id": -5}, {"person_id": BIG}]
    ask(sql, "--output", tmp_path / "ids.parquet")
    assert pl.read_parquet(tmp_path / "ids.parquet")["person_id"].to_list() == [-5, BIG]
    assert "--overwrite" in ask("SELECT 1", "--output", tmp_path / "ids.parquet", status=2)


def test_text_stays_text_in_a_spreadsheet(ask):
    sql = """SELECT unnest(['=1+1', '+1', '-1+2', ' @x', '-5', 'a=b']) AS "=h", -1.5 AS n"""
    rows = list(csv.reader(ask(sql, "--format", "csv").splitlines()))
    assert [row[0] for row in rows] == ["'=h", "'=1+1", "'+1", "'-1+2", "' @x", "-5", "a=b"]
    assert rows[1][1] == "-1.5"


def test_sql_comes_from_an_argument_a_file_or_standard_input(ask, tmp_path):
    sql = "-- how many; in all\nSELECT count(*) || 'é;' AS n FROM cohort;\n"
    (tmp_path / "count.sql").write_text(sql, encoding="utf-8-sig", newline="\r\n")
    for arguments in (["--", sql], ["--file", tmp_path / "count.sql"], [tmp_path / "count.sql"], ["-"], []):
        assert ask("--format", "csv", *arguments, stdin=sql).split() == ["n", "3é;"]


def test_a_piped_table_leaves_out_no_row(ask):
    assert sum(line.startswith("│") for line in ask("FROM range(500)").splitlines()) == 2 + 500


def test_a_pivot_is_a_query(ask):
    assert ask("PIVOT cohort ON sex USING count(*) GROUP BY age", "--format", "csv").split() == [
        "age,female",
        "42,3",
    ]


def test_every_table_and_column_is_listed_and_described(ask, build):
    listing = sequela.query([build, STORED_SCORES])
    assert listing.filter(description="").is_empty()
    assert listing["table"].n_unique() == 12
    assert "Cough (days 0 to 27)" in ask("--columns", "all")
    assert "cough__acute" in ask("--format", "csv")


def test_without_sql_there_is_a_short_overview_that_leads_to_every_column(ask):
    overview = ask()

    assert len(overview.splitlines()) < 30
    assert "outcome_details: A row per index date and outcome" in overview
    assert "--columns TABLE" in overview
    assert "Cough (days 0 to 27)" in ask("--columns", "Features")
    assert "death_day" not in ask("--columns", "features")
    assert "Did you mean 'features'" in ask("--columns", "feature", status=2)
    assert "one or the other" in ask("FROM cohort", "--columns", "cohort", status=2)


def test_a_workbook_keeps_long_ids_and_formulas_as_text(ask, tmp_path):
    texts = ["=1+1", "{=SUM(A1)}", "https://example.org", "007", "<r><t>&</t></r>"]
    sql = f"""SELECT {BIG} AS id, 7 AS n, 0.5::DOUBLE AS risk, 'inf'::DOUBLE AS ratio, NULL AS nothing,
        DATE '2022-03-01' AS day, DATE '1899-01-01' AS early, ['a'] AS list, unnest({texts}) AS "=text" """

    ask(sql, "--output", tmp_path / "result.xlsx")

    sheet = pl.read_excel(tmp_path / "result.xlsx", drop_empty_cols=False)
    assert sheet.row(0) == (str(BIG), 7, 0.5, "inf", None, date(2022, 3, 1), "1899-01-01", "[a]", "=1+1")
    assert sheet["=text"].to_list() == texts
    with ZipFile(tmp_path / "result.xlsx") as parts:
        assert not re.search("<f[ >]|<hyperlink", parts.read("xl/worksheets/sheet1.xml").decode())


@pytest.mark.parametrize(
    ("sql", "limit"), [("FROM range(10000000000)", "1,048,575 rows"), ("SELECT repeat('a', 32768)", "32,767")]
)
def test_a_result_that_excel_cannot_hold_is_refused(ask, tmp_path, sql, limit):
    assert limit in ask(sql, "--output", tmp_path / "result.xlsx", status=2)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    "sql",
    [
        "DROP VIEW cohort",
        "COPY (SELECT 1) TO $target",
        "SELECT 1; COPY (SELECT 1) TO $target",
        "WITH x AS (COPY (SELECT 1) TO $target) SELECT 1",
        "COPY (PIVOT cohort ON sex USING count(*)) TO $target",
        "SET enable_external_access = true",
        "FROM read_csv($outside)",
    ],
)
def test_nothing_is_written_or_read_beyond_the_folders(ask, build, tmp_path, sql):
    (tmp_path / "mine.csv").write_text("a\n1\n")
    for name, path in (("$target", build / "cohort.parquet"), ("$outside", tmp_path / "mine.csv")):
        sql = sql.replace(name, "'" + str(path).replace("'", "''") + "'")
    before = snapshot(build)
    assert ask(sql, status=2).startswith("Error: ")
    assert snapshot(build) == before


def test_sql_before_the_folder_is_told_its_place(build, capsys):
    assert command("query", "SELECT 1", build) == 2
    assert "Give the folder first" in capsys.readouterr().err


def test_writing_a_file_says_so(build, tmp_path, capsys):
    assert command("query", build, "SELECT 1", "-o", tmp_path / "one.csv") == 0
    assert capsys.readouterr() == ("", f"Wrote {tmp_path / 'one.csv'}\n")


def test_errors_name_the_fault_and_no_patient(ask, build, tmp_path):
    assert "cohort" in ask("SELECT * FROM cohrt", status=2)
    assert str(BIG) not in ask("SELECT CAST(person_id AS INTEGER) FROM cohort", status=2)
    assert "neither a folder nor a query" in ask("scroes", status=2)
    assert "Cannot read absent.sql" in ask("absent.sql", status=2)
    assert "neither a build folder nor a scores folder" in ask(tmp_path, "SELECT 1", status=2)
    assert "inside a folder" in ask("SELECT 1", "--output", build / "cohort.parquet", "--overwrite", status=2)


def test_open_gives_duckdb_and_polars(build):
    with sequela.open(build) as tables:
        joined = tables["cohort"].join(tables.scan("coverage"), on=["person_id", "index_date"])
        assert joined.filter(status="observed", person_id=BIG).collect()["window_index"].to_list() == [0]
        assert tables.connection.sql("SELECT max(person_id) FROM features").fetchall() == [(BIG,)]
        with pytest.raises(sequela.InputError, match="Did you mean 'windows'"):
            tables.scan("window")


def test_a_query_loads_no_heavy_library(build):
    script = (
        "import sys; from sequela.analysis.output import write_query; import sequela.cli;"
        "write_query(sys.argv[1], 'FROM window_features', format='csv');"
        "assert not {'polars', 'pydantic', 'pandas', 'numpy', 'pyarrow'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, build], check=True, capture_output=True)


def test_stored_scores_of_format_1_open():
    from sequela.scoring.layout import ScoresLayout
    from sequela.scoring.runs import published_runs

    runs = sequela.query(STORED_SCORES, "SELECT as_of, published, newly_flagged FROM runs ORDER BY 1")
    assert runs.rows() == [(date(2022, 3, 31), 3, 1), (date(2022, 4, 1), 2, 2)]
    latest = sequela.query(STORED_SCORES, "SELECT person_id, flagged, reasons FROM latest_scores ORDER BY 1")
    assert latest["flagged"].to_list() == [True, True, False, True]
    assert sequela.query(STORED_SCORES, "FROM latest_scores WHERE newly_flagged").height == 2
    assert latest.row(-1) == (BIG, True, ["Cough (days 0 to 27)"])
    assert all(run.tallies.height for run in published_runs(ScoresLayout(STORED_SCORES)))


def test_scores_of_a_later_format_are_refused(tmp_path):
    folder = shutil.copytree(STORED_SCORES, tmp_path / "scores")
    record = folder / "runs" / "000002" / "run.json"
    record.write_text(json.dumps(json.loads(record.read_text()) | {"format_version": 3}))
    with pytest.raises(sequela.InputError, match="Upgrade"):
        sequela.open(folder)


def test_a_refusal_names_the_missing_folder_or_the_suffix(ask, tmp_path):
    assert "is in a scores folder" in ask("FROM latest_scores", status=2)
    assert "would not open" in ask(
        "FROM cohort", "--output", tmp_path / "o.xlsx", "--format", "csv", status=2
    )
    assert "o.dat gives no format" in ask("FROM cohort", "--output", tmp_path / "o.dat", status=2)
    with pytest.raises(sequela.InputError, match="cohort is in a build folder"):
        sequela.query(STORED_SCORES, "FROM cohort")


def test_an_output_keeps_its_permissions_and_is_no_url(ask, tmp_path):
    output = tmp_path / "result.csv"
    output.touch(mode=0o600)
    ask("FROM cohort", "--output", output, "--overwrite")
    assert (output.stat().st_mode & 0o777, output.stat().st_size > 0) == (0o600, True)
    assert "is a URL" in ask("FROM cohort", "--output", "s3://bucket/result.csv", status=2)
