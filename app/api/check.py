"""`sequela check`: a build's quality checks and report, without its tables."""

from pathlib import Path

from sequela.api.build import REPORT, build_and_report, gate_error
from sequela.core.atomic import output_folder, refuse_inside
from sequela.core.options import takes
from sequela.core.progress import log
from sequela.etl.quality.run import Quality
from sequela.options.build import BuildCommand


@takes(BuildCommand)
def check(options: BuildCommand) -> Quality:
    """Check an extract for a study, and write quality.json and report.html.

    Raises `QualityGateError`, once the report is written, where a check that stops a build fails.

    Returns:
        A `Quality`, with the `warnings` and every check's result.

    Example:
        quality = sequela.check("demo/extract", "checked", study="readmission")
        print(quality.warnings)
    """
    refuse_inside(options.out, options.cdm)
    out = Path(options.out).resolve()
    with output_folder(out, "check", overwrite=options.overwrite) as draft:
        built = build_and_report(options, draft, keep_tables=False)
    if built.quality.failures:
        raise gate_error(built, out)
    log.info(f"The extract can be built. The report is {out / REPORT}")
    return built.quality
