"""The build, stage by stage: read, check, find the cohort, compute, check again and write."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from threading import Thread

from sequela import sql
from sequela.concepts.study import Study
from sequela.core.atomic import folder_kind
from sequela.core.errors import QualityGateError
from sequela.core.progress import Timings, log
from sequela.core.provenance import content_hash, versions
from sequela.etl.cohort.anchors import find_anchors
from sequela.etl.cohort.atlas import adopt_definition
from sequela.etl.cohort.data_end import settle_data_ends
from sequela.etl.cohort.find import Cohort, find_cohort, refuse_without_cohort_file
from sequela.etl.cohort.outcomes import label_outcomes
from sequela.etl.connect import Cdm, Connection, connect
from sequela.etl.engines.base import Relation
from sequela.etl.events.cohort_events import select_events
from sequela.etl.events.every_concept import refuse_without_hierarchy
from sequela.etl.events.tallies import EventCounts, add_up
from sequela.etl.features import columns
from sequela.etl.features.aggregate import aggregate
from sequela.etl.features.covariates import FoundCovariates, find_covariates
from sequela.etl.folder import KEY, MANIFEST, QUALITY, BuildFolder, LabResults, Manifest
from sequela.etl.options import BuildOptions
from sequela.etl.quality.baseline import load_baseline
from sequela.etl.quality.every_lab_result import judge_every_lab_result
from sequela.etl.quality.expectations import import_great_expectations
from sequela.etl.quality.made import Made
from sequela.etl.quality.run import InputMeasures, Quality, check_build, check_inputs, gate
from sequela.etl.quality.table_suite import write_table_suite

_ORDERS = {
    "outcome_details": (*KEY, "outcome"),
    "concepts": ("concept_id",),
    "hierarchy": ("concept_id", "descendant_id"),
}

Inspector = Callable[[Connection], None]
"""Called once the tables are made, while the engine still holds them."""


@dataclass(frozen=True)
class Built:
    """What a build found. There is no manifest where a gate stopped it before the cohort."""

    quality: Quality
    manifest: Manifest | None
    tables: dict[str, Relation] = field(default_factory=dict)
    """The build's tables by name, for as long as the engine is open."""


def run_build(
    cdm: Cdm, study: Study, folder: Path, options: BuildOptions, inspect: Inspector | None = None
) -> Manifest:
    """Write a build's tables into `folder`, or raise if a quality gate fails."""
    built = attempt_build(cdm, study, folder, options, inspect=inspect)
    if built.manifest is None or built.quality.failures:
        raise QualityGateError(*built.quality.failures)
    return built.manifest


def attempt_build(
    cdm: Cdm,
    study: Study,
    folder: Path,
    options: BuildOptions,
    *,
    baseline: Path | None = None,
    keep_tables: bool = True,
    inspect: Inspector | None = None,
) -> Built:
    """Write quality.json into `folder` and, unless a gate fails, the tables and the manifest."""
    study, options = adopt_definition(study, options)
    refuse_without_cohort_file(study, options)
    if baseline:
        load_baseline(baseline)
    timings = Timings(read=0.0, checks=0.0, features=0.0, write=0.0)
    with ExitStack() as stack:
        with timings.stage("read", "Reading the extract"):
            # A run that keeps no tables is there for its checks, which should see every row.
            connection = stack.enter_context(
                connect(cdm, study, options, folder.parent, every_person=not keep_tables)
            )
        built = compute(connection, options, timings, baseline, every_lab_result=not keep_tables)
        if built.manifest and isinstance(cdm, str | Path):
            built.manifest.is_synthetic = folder_kind(Path(cdm)) == "synth"
        if built.manifest and keep_tables and not built.quality.failures:
            with timings.stage("write", "Writing the tables"):
                _write_tables(connection, built.tables, BuildFolder(folder))
            if inspect:
                inspect(connection)
            built.manifest.timings = dict(timings)
            (folder / MANIFEST).write_text(built.manifest.model_dump_json(), encoding="utf-8")
    (folder / QUALITY).write_text(built.quality.model_dump_json(indent=1), encoding="utf-8")
    return built


def compute(
    connection: Connection,
    options: BuildOptions,
    timings: Timings,
    baseline: Path | None,
    *,
    every_lab_result: bool = False,
) -> Built:
    """Check the extract and, unless that fails, make every table of the build.

    The labs' checks cover the cohort's results or, with `every_lab_result`, all of the extract's.
    """
    engine, study = connection.engine, connection.study
    refuse_without_hierarchy(study, engine)
    if study.expectations:
        # It takes seconds to import, which the scans can hide.
        Thread(target=import_great_expectations).start()
    with timings.stage("checks", "Checking the extract"):
        inputs = check_inputs(connection, options)
        if stopped := gate(inputs, study):
            return Built(stopped, None)
        ends = settle_data_ends(engine, options)
    with timings.stage("features", "Finding the cohort and its features"):
        anchors = find_anchors(connection)
        cohort = find_cohort(connection, anchors, ends)
        outcomes = label_outcomes(connection, cohort, anchors, inputs.last_events)
        # These come first, so that a study past their limits is refused soon.
        covariates = find_covariates(connection, cohort.indexes)
        events = select_events(connection, cohort.indexes, with_values=columns.reads_values(study))
        aggregated = aggregate(engine, study, events)
    tables = {"cohort": cohort.table, "outcomes": outcomes.table, "outcome_details": outcomes.details}
    tables |= aggregated.tables | covariates.tables
    with timings.stage("checks", "Checking the tables"):
        counts = add_up(engine, study, aggregated.tallies, cohort.site_ends)
        all_labs = judge_every_lab_result(connection, cohort.site_ends) if every_lab_result else None
        made = Made(anchors, cohort, outcomes.labels, counts, tables, all_labs)
        quality = check_build(connection, inputs, made, baseline)
    if not cohort.attrition["included"]:
        log.warning(f"Nobody is in the cohort, so the tables are empty. {cohort.main_loss()}")
    manifest = _manifest(connection, options, inputs, cohort, counts, covariates, timings)
    return Built(quality, manifest, tables)


def _write_tables(connection: Connection, tables: dict[str, Relation], build: BuildFolder) -> None:
    with connection.engine.side_by_side() as jobs:
        writing = [
            jobs.submit(connection.engine.write, table, build.path_of(name), _ORDERS.get(name, KEY))
            for name, table in tables.items()
        ]
        columns.dictionary(connection.study).write_parquet(build.path_of("dictionary"))
        write_table_suite(build.path, connection.study)
        for job in writing:
            job.result()
    if connection.extract.rejected:
        shutil.move(connection.extract.rejected, build.path_of("rejected"))


def _manifest(
    connection: Connection,
    options: BuildOptions,
    inputs: InputMeasures,
    cohort: Cohort,
    counts: EventCounts,
    covariates: FoundCovariates,
    timings: Timings,
) -> Manifest:
    kept = [site for site in cohort.sites if site.data_end and site.site not in options.excluded_sites]
    latest = max(kept, key=lambda site: str(site.data_end), default=None)
    labs = connection.engine.fetch(sql.fill("events/lab_totals", lab_verdicts=counts.lab_verdicts)).sort(
        "feature", "site"
    )
    return Manifest(
        study=connection.study,
        study_hash=content_hash(connection.study.model_dump(mode="json")),
        versions=versions("duckdb", "polars", "pyarrow", "numpy"),
        engine=connection.engine.name,
        inputs=connection.extract.fingerprints,
        index_source="cohort_file" if options.cohort else "study",
        as_of=options.as_of_date,
        data_end=latest.data_end if latest else None,
        data_end_source=latest.source if latest else "none",
        sites=cohort.sites,
        attrition=cohort.attrition,
        attrition_persons=cohort.attrition_persons,
        persons=cohort.persons,
        rows_by_site=inputs.rows_by_site,
        censored=inputs.censored,
        lab_results=[LabResults(**row) for row in labs.iter_rows(named=True)],
        covariate_concepts=covariates.concepts,
        timings=timings,
    )
