"""Tells an extract from a build folder and a table, and builds an extract with the model's own study."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, cast

import polars as pl

from sequela.core.errors import InputError, QualityGateError
from sequela.core.frames import Frame, path_or_frame
from sequela.core.progress import Timings, log
from sequela.core.urls import is_url
from sequela.datasets.scored import table_rows
from sequela.etl.folder import BuildFolder, is_build_folder
from sequela.etl.options import BuildOptions
from sequela.etl.sources.opening import is_sqlite
from sequela.modeling.scoring.batch import SITE
from sequela.modeling.stored_model import StoredModel
from sequela.options.score import ScoreCommand
from sequela.scoring import population
from sequela.scoring.build_tables import refuse_table_of_a_build
from sequela.scoring.source import PERSON_ID, ROW, Source, from_build, from_table

Kind = Literal["an extract", "a build folder", "a table"]

_EXTRACT_SUFFIXES = (".zip", ".duckdb")
OF_BUILDING = (
    *("cohort", "index_column", "max_shift"),
    *("schema", "vocabulary", "vocabulary_schema", "skip_table", "max_rejected"),
)
_NOT_FOR: dict[Kind, tuple[str, ...]] = {
    "an extract": ("id", "null"),
    "a build folder": (*OF_BUILDING, "id", "null", "encoding", "date_format"),
    "a table": (
        *OF_BUILDING,
        *("max_staleness", "allow_missing_table", "allow_missing_site", "engine", "master", "spark"),
    ),
}


@dataclass(frozen=True)
class Opened:
    """The rows to score, and what a newer vocabulary would add to the model's frozen sets."""

    source: Source
    new_descendants: list[dict[str, Any]]


def check_input(options: ScoreCommand, model: StoredModel) -> Kind:
    """Refuse, before any work starts, a source or an option that does not fit."""
    kind = kind_of(options.source, options)
    misplaced = options.given(*_NOT_FOR[kind])
    if options.id == PERSON_ID and "--id" in misplaced:
        misplaced.remove("--id")
    if misplaced:
        raise InputError(
            *(f"{flag} does not apply to this source, {kind}. Leave it out." for flag in misplaced)
        )

    if kind == "an extract":
        population.study_for_extract(model, options)
    elif kind == "a build folder":
        build = BuildFolder(str(options.source))
        population.refuse_another_population(model, build)
        _refuse_unknown_sites(options, [site.site for site in build.manifest.sites if site.site])
    elif not isinstance(options.source, Frame):
        refuse_table_of_a_build(Path(str(options.source)), model)
    return kind


def open_input(
    kind: Kind,
    options: ScoreCommand,
    model: StoredModel,
    flags: Collection[str],
    work: Path,
    timings: Timings,
) -> Opened:
    """`flags` are the predictors that were all 0 and 1 in training."""
    if kind == "an extract":
        return _build(options, model, work / "build", timings)
    if kind == "a build folder":
        return Opened(from_build(BuildFolder(str(options.source)), model), [])
    with timings.stage("read", "Reading the table"):
        path = path_or_frame(options.source)
        rows = table_rows(path, model, id=options.id, reading=options.reading, null=options.null, flags=flags)
        source = from_table(path, rows)
    if model.study:
        log.warning(
            "A table does not say who has died, whose window has closed or who has the outcome, so any of "
            "its rows can be flagged. An extract or a build folder says all three."
        )
    if options.only and source.key == (ROW,):
        raise InputError("--only compares persons with the last run, and this table has no id. Add --id.")
    if options.excluded_sites:
        if SITE not in source.rows.collect_schema():
            raise InputError("--exclude-site does not apply to a table with no site column. Leave it out.")
        sites = source.rows.select(pl.col(SITE).drop_nulls().unique()).collect()
        _refuse_unknown_sites(options, sites[SITE].to_list())
    return Opened(source, [])


def kind_of(source: object, options: BuildOptions) -> Kind:
    if isinstance(source, Frame):
        return "a table"
    if not isinstance(source, str | Path) or is_url(source) or is_sqlite(Path(source)):
        return "an extract"
    path = Path(source)
    if is_build_folder(path):
        return "a build folder"
    if not path.exists() and not options.uses_spark:
        raise InputError(f"{path} does not exist. Give an extract, a build folder or a table.")
    suffix = path.suffix.lower()
    is_table = suffix == ".parquet" or (path.is_file() and suffix not in _EXTRACT_SUFFIXES)
    return "a table" if is_table else "an extract"


def _refuse_unknown_sites(options: ScoreCommand, sites: list[str]) -> None:
    options.refuse_unknown_sites(sites, f"no site of {options.source}")


def _build(options: ScoreCommand, model: StoredModel, folder: Path, timings: Timings) -> Opened:
    from sequela.etl.connect import Cdm, Connection
    from sequela.etl.pipeline import run_build
    from sequela.etl.vocabulary import new_descendants

    added: list[dict[str, Any]] = []

    def list_new_descendants(connection: Connection) -> None:
        for found in new_descendants(connection.study, connection.engine, connection.vocabulary):
            added.append({"set": found.set, "concepts": list(found.concepts), "rows": found.rows})
            log.warning(
                f"The vocabulary now has {len(found.concepts):,} more concepts under set {found.set}, with "
                f"{found.rows:,} rows in the extract. The model does not count them; to do so, train again."
            )

    study = population.study_for_extract(model, options)
    folder.mkdir()
    try:
        with timings.stage("build"):
            run_build(cast("Cdm", options.source), study, folder, options, list_new_descendants)
    except QualityGateError as error:
        way_out = "Nothing was published. `sequela check` writes the extract's quality report."
        raise QualityGateError(*error.faults, way_out) from None
    return Opened(from_build(BuildFolder(folder), model), added)
