import os
import subprocess
import sys
import threading

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from sequela.etl.engines import open_engine
from sequela.etl.options import BuildOptions
from sequela.modeling.parallel import run_jobs


@pytest.mark.parametrize("threads", [1, 3])
def test_the_command_holds_polars_and_blas_to_its_threads(tmp_path, threads):
    script = f"""
import sequela
from sequela.cli import app

def build(**options):
    import numpy, polars, threadpoolctl
    print(polars.thread_pool_size(), max(pool["num_threads"] for pool in threadpoolctl.threadpool_info()))

sequela.build = build
app(["build", "cdm", "--out", "out", "--threads", "{threads}"])
"""
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_THREADS")}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    polars, blas = map(int, done.stdout.split())
    assert polars == threads and blas <= threads, done.stderr


def test_a_fit_on_one_thread_keeps_blas_to_one():
    def blas_threads():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    with threadpool_limits(2, "blas"):
        assert run_jobs([blas_threads], threads=1) == [{1}]


def test_one_thread_runs_one_job_at_a_time(tmp_path):
    with open_engine(tmp_path, BuildOptions(threads=1)) as engine, engine.side_by_side() as jobs:
        runners = [jobs.submit(threading.get_ident) for _ in range(20)]
        assert len({runner.result() for runner in runners}) == 1


def test_a_failure_stops_the_query_beside_it(tmp_path):
    endless = "SELECT sum(hash(i)) FROM range(100000000000) AS numbers(i)"
    with open_engine(tmp_path, BuildOptions(threads=2)) as engine:
        with pytest.raises(KeyboardInterrupt), engine.side_by_side() as jobs:
            query = jobs.submit(engine.fetch, endless)
            threading.Event().wait(0.3)
            raise KeyboardInterrupt
        assert "interrupt" in str(query.exception()).lower()
