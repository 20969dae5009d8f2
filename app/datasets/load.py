"""Tells a build folder from a table, and reads either as a `Dataset`."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl

from sequela.core.errors import InputError
from sequela.core.frames import DataFrame, Frame, path_or_frame
from sequela.core.names import some_names
from sequela.core.progress import log
from sequela.datasets.build import from_build
from sequela.datasets.predictors import warn_of_new_values
from sequela.datasets.request import Request
from sequela.datasets.timing import Timing
from sequela.etl.folder import KEY, BuildFolder, is_build_folder
from sequela.modeling.data.columns import picks
from sequela.modeling.data.covariates import COVARIATES, covariate_names
from sequela.modeling.data.dataset import Dataset
from sequela.options.source import SourceOptions

_FOR_TABLES = ("id", "positive", "negative", "null", "text", "encoding", "date_format")


def load_source(
    source: str | Path | DataFrame,
    options: SourceOptions,
    *,
    strata: str | None = None,
    date: str | None = None,
    wants_dates: bool = False,
    multiclass: bool = False,
    controls_per_case: float | None = None,
    use_race: bool = False,
    timing: Timing | None = None,
    like: Dataset | None = None,
    test: str | Path | DataFrame | None = None,
) -> Dataset:
    """Read the rows that have a label, and settle the predictors. `Request` explains the keywords.

    `test` is a source that will be read with the same options, so that one which only it needs is let pass.
    """
    path = path_or_frame(source)
    if controls_per_case is not None and not 0 < controls_per_case < np.inf:
        raise InputError("--controls-per-case must be above 0.")
    request = Request(
        options,
        strata="none" if like else strata,
        date=date,
        wants_dates=wants_dates,
        multiclass=multiclass,
        controls_per_case=controls_per_case,
        use_race=use_race or options.use_race,
        timing=timing,
        like=like,
        shares_options=like is not None or (test is not None and not _is_build(test)),
    )
    dataset = _of_build(Path(str(path)), request) if _is_build(path) else _of_table(path, request)
    if like:
        features, labels = _as_in(dataset.features, like.features), _as_in(dataset.labels, like.labels)
        warn_of_new_values(features, like.features, str(path))
        return replace(dataset, features=features, labels=labels, strata=like.strata)
    if options.use_race and not dataset.uses_race:
        raise InputError("--use-race has no effect: no column of race is among the predictors. Leave it out.")
    _announce(dataset)
    return dataset


def _is_build(source: object) -> bool:
    path = path_or_frame(source)
    return isinstance(path, Path) and is_build_folder(path)


def _of_build(path: Path, request: Request) -> Dataset:
    options = request.options
    misplaced = options.given(*_FOR_TABLES)
    if options.id == KEY[0]:
        misplaced.remove("--id")
    if request.date and request.date.strip().lower() != KEY[1]:
        misplaced.append("--date")
    if misplaced and not request.shares_options:
        raise InputError(
            *(f"{path} is a build folder, and {flag} is for tables. Leave it out." for flag in misplaced)
        )
    if request.timing and request.timing != Timing():
        raise InputError(
            f"{path} is a build folder, whose study gives the times. --time, --horizon and --competing are "
            "for tables: leave them out."
        )
    return from_build(BuildFolder(path), request)


def _of_table(path: Path | Frame, request: Request) -> Dataset:
    # A run on a build folder needs neither DuckDB nor PyArrow.
    from sequela.datasets.keyed import refuse_encoding
    from sequela.datasets.table import from_table
    from sequela.etl.sources.table import open_table
    from sequela.etl.sources.workspace import ReadOptions

    if request.like and request.like.has_covariates:
        raise InputError(
            f"{path} is a table, and has no covariates, which training has. Give a build folder."
        )
    table = open_table(
        path, ReadOptions(encoding=request.options.encoding, date_format=request.options.date_format)
    )
    if not request.shares_options:
        refuse_encoding(table)
    return from_table(table, request)


def _as_in(frame: pl.DataFrame, model: pl.DataFrame) -> pl.DataFrame:
    """The columns in another frame's order and spelling."""
    return pl.DataFrame([frame[picks(name, frame.columns)[0]].alias(name) for name in model.columns])


def _announce(dataset: Dataset) -> None:
    if not dataset.study:
        by = f"told apart by {dataset.id_column}" if dataset.id_column else "one for each row"
        log.info(f"Persons: {by}")
    # A build's dictionary lists its predictors, and there are hundreds.
    if columns := dataset.plain_features.columns:
        names = some_names(columns, 6) if dataset.study else some_names(columns)
        log.info(f"Predictors ({len(columns):,}): {names}")
    if dataset.has_covariates:
        count = len(covariate_names(dataset.features[COVARIATES]))
        log.info(f"Covariates: {count:,}, among which each training fold chooses")
    for reason in dict.fromkeys(dataset.not_used.values()):
        columns = [name for name, why in dataset.not_used.items() if why == reason]
        log.info(f"Not used ({reason}): {some_names(columns)}")
