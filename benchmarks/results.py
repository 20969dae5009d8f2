"""What is done with a build and its scores afterwards: `query` to a workbook, and `evaluate`."""

import shutil
from pathlib import Path

from benchmarks.harness import Bench
from benchmarks.studies import usual_persons

SHEET = "SELECT * FROM cohort JOIN outcomes USING (person_id, index_date)"
WRITE_EXCEL = "query({build!r}, {select!r}).write_excel({path!r})"
# The last index dates of a synthetic extract are over a year later, so that many labels mature.
NIGHT = "2021-12-31"


def run(bench: Bench) -> None:
    persons = usual_persons(bench)
    extract, build = bench.extract(persons), bench.folder / "results-build"
    bench.cli("build", extract, "--out", build, "--overwrite")
    bench.record("`query` with no SQL", bench.cli("query", build))
    _write_a_workbook(bench, build)
    _evaluate(bench, extract, build)


def _write_a_workbook(bench: Bench, build: Path) -> None:
    path = bench.folder / "results.xlsx"
    call = WRITE_EXCEL.format(build=str(build), select=SHEET, path=str(path))
    peer = ("Polars' `write_excel`", bench.python(call, "from sequela import query; import xlsxwriter"))
    command = bench.cli("query", build, SHEET, "--output", path, "--overwrite")
    bench.record("`query` to a workbook, a row for each person", command, peer)


def _evaluate(bench: Bench, extract: Path, build: Path) -> None:
    """A model of other persons scores one early night, which the whole build then judges."""
    demo, scores, out = (bench.folder / f"results-{name}" for name in ("demo", "scores", "judged"))
    bench.cli("demo", "--out", demo, "--persons", 4_000)
    shutil.rmtree(scores, ignore_errors=True)
    night = bench.cli("score", extract, "--model", demo / "model", "--as-of", NIGHT, "--out", scores)
    against = ("scoring that night", bench.record("`score` the extract as of an earlier night", night))
    bench.record("`evaluate`", bench.cli("evaluate", scores, build, "--out", out, "--overwrite"), against)
    call = f"evaluate({str(scores)!r}, {str(build)!r}, out={str(out)!r}, overwrite=True)"
    bench.record("That through Python", bench.python(call, "from sequela import evaluate"), against)
