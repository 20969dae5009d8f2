"""`sequela build`: an extract in, feature tables out."""

import shutil
from pathlib import Path

from sequela.concepts.load import load_study
from sequela.core.atomic import failure_folder, output_folder, refuse_inside
from sequela.core.errors import QualityGateError
from sequela.core.options import takes
from sequela.core.progress import log
from sequela.etl.folder import QUALITY, BuildFolder, Manifest
from sequela.etl.pipeline import Built, attempt_build
from sequela.options.build import BuildCommand
from sequela.reports.build.report import write_build_report

REPORT = "report.html"


@takes(BuildCommand)
def build(options: BuildCommand) -> BuildFolder:
    """Turn an OMOP extract into cohort, feature, window and outcome tables, with a quality report.

    `out` appears whole or not at all. Where a quality gate fails, `QualityGateError` says where the
    report is, and an earlier build at `out` stays as it was.

    Returns:
        A `BuildFolder`, whose `scan` opens a table and whose `manifest` says how the build was made.

    Example:
        built = sequela.build("demo/extract", "build", study="sequelae", as_of="2024-01-01")
        features = built.scan("features").collect()
    """
    refuse_inside(options.out, options.cdm)
    out = Path(options.out).resolve()
    with output_folder(out, "build", overwrite=options.overwrite) as draft:
        built = build_and_report(options, draft, keep_tables=True)
        if built.quality.failures:
            with failure_folder(out) as (kept, failed):
                for name in (REPORT, QUALITY):
                    shutil.move(draft / name, kept / name)
            raise gate_error(built, failed)
    log.info(f"Wrote {out}. Its report is {out / REPORT}")
    return BuildFolder(out)


def build_and_report(options: BuildCommand, draft: Path, *, keep_tables: bool) -> Built:
    baseline = None if options.baseline is None else Path(options.baseline)
    study = load_study(options.study)
    built = attempt_build(options.cdm, study, draft, options, baseline=baseline, keep_tables=keep_tables)
    write_build_report(draft, built.quality, built.manifest, options.min_cell, is_build=keep_tables)
    for warning in built.quality.warnings:
        log.warning(warning)
    if built.manifest:
        log.info(_summary(built.manifest))
    return built


def gate_error(built: Built, folder: Path) -> QualityGateError:
    return QualityGateError(
        *built.quality.failures, f"No tables were written. The report is {folder / REPORT}"
    )


def _summary(manifest: Manifest) -> str:
    source = {
        "manifest": "the manifest's run date",
        "observation_period": "from the ends of the observation periods",
        "last_event": "from each person's last event",
        "events": "where the events stop",
        "as_of": "--as-of",
        "none": "the extract has no dates",
    }[manifest.data_end_source]
    return (
        f"The cohort has {manifest.attrition['included']:,} index dates of {manifest.persons:,} persons. "
        f"Data end: {manifest.data_end or 'unknown'} ({source})."
    )
