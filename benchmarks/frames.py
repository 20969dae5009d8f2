"""Data frames in the place of files: the same work should take about as long."""

import shutil

from benchmarks.build import output_of, time_call
from benchmarks.harness import Bench
from benchmarks.studies import Census, catalogue_study, save_study, usual_persons

# How each library gives a Parquet file as a table. The time of that is not counted.
READERS = {
    "Polars frames": ("import polars as pl", "pl.read_parquet(file)"),
    "lazy Polars frames": ("import polars as pl", "pl.scan_parquet(file)"),
    "pandas frames": ("import pandas as pd", "pd.read_parquet(file, dtype_backend='pyarrow')"),
}
SETUP = """
from pathlib import Path
from sequela import build
{imports}
cdm = {{file.stem: {reader} for file in Path({extract!r}).glob("*.parquet") if file.stem != "true_risks"}}
"""


def run(bench: Bench) -> None:
    extract, out = bench.extract(usual_persons(bench)), output_of(bench)
    study = save_study(bench, "usual", catalogue_study(Census(extract).busiest()))
    files = bench.record("`sequela.build` from Parquet files", time_call(bench, extract, study))
    for name, (imports, reader) in READERS.items():
        shutil.rmtree(out)
        setup = SETUP.format(imports=imports, reader=reader, extract=str(extract))
        timing = bench.python(f"build(cdm, {str(out)!r}, study={str(study)!r})", setup)
        bench.record(f"The same from {name}", timing, ("files", files), "the peak includes the frames")
