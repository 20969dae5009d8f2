"""Work done side by side: the folds of a cross-validation, or the members of one model."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import call
from typing import TypeVar

import polars as pl
from joblib import Parallel, cpu_count, delayed, parallel_config
from threadpoolctl import threadpool_limits

from sequela.core.progress import log

Item = TypeVar("Item")
Result = TypeVar("Result")
_SECONDS_BETWEEN_MESSAGES = 2.0
_BYTES_OF_FITS_AT_ONCE = 600e6


def side_by_side(
    work: Callable[[Item], Result], items: Iterable[Item], workers: int, *, processes: bool = False
) -> Iterator[Result]:
    """The result of `work` on each item, in order. -1 workers is one for each core.

    Workers are threads, which suits libraries that release the GIL. `processes` cost seconds to start,
    and suit long work in Python.
    """
    if workers == 1:
        yield from map(work, items)
        return
    backend = {"backend": "loky", "inner_max_num_threads": 1} if processes else {"backend": "threading"}
    with parallel_config(**backend):
        yield from Parallel(workers, return_as="generator", batch_size=1)(map(delayed(work), items))


def fits_at_once(features: pl.DataFrame, threads: int) -> int:
    """How many models to fit side by side. Each holds a copy of its rows, so large data get fewer."""
    affordable = int(_BYTES_OF_FITS_AT_ONCE // max(features.estimated_size(), 1))
    return max(min(threads, affordable), 1)


def run_jobs(
    jobs: Sequence[Callable[[], Result]],
    *,
    threads: int | None = None,
    processes: bool = False,
    stage: str | None = None,
) -> list[Result]:
    """Run long jobs side by side, and log their progress."""
    workers = max(min(threads or cpu_count(), len(jobs)), 1)
    results: list[Result] = []
    last_message = time.monotonic()
    # BLAS would take every core, whatever `threads` says, and a fit's matrices are too small to gain by it.
    with threadpool_limits(1, "blas"):
        for result in side_by_side(call, jobs, workers, processes=processes):
            results.append(result)
            if time.monotonic() - last_message > _SECONDS_BETWEEN_MESSAGES:
                progress = {"stage": stage or "fit", "done": len(results), "total": len(jobs)}
                log.info(f"Fitted {len(results)} of {len(jobs)}", extra=progress)
                last_message = time.monotonic()
    return results
