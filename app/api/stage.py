"""`sequela stage`: any extract in, typed Parquet out."""

from dataclasses import dataclass
from pathlib import Path

from sequela.core.atomic import output_folder, refuse_inside
from sequela.core.options import takes
from sequela.core.progress import log
from sequela.etl.stage import stage_extract
from sequela.options.stage import StageCommand


@dataclass(frozen=True)
class StagedExtract:
    """The copy that `sequela.stage` wrote.

    Attributes:
        path: The folder, which any command takes as an extract.
        rows: The number of rows in each of its tables.
    """

    path: Path
    rows: dict[str, int]


@takes(StageCommand)
def stage(options: StageCommand) -> StagedExtract:
    """Copy an extract into typed Parquet, which later builds read at full speed, whatever their study.

    `out` appears whole or not at all. It holds patient data.

    Returns:
        A `StagedExtract`, whose `path` any command takes as an extract.

    Example:
        sequela.synth("as-text", persons=200, format="csv")
        staged = sequela.stage("as-text", "staged")
        print(staged.rows["person"])
    """
    refuse_inside(options.out, options.source)
    out = Path(options.out).resolve()
    with output_folder(out, "stage", overwrite=options.overwrite) as draft:
        log.info("Reading the extract", extra={"stage": "read"})
        rows = stage_extract(options.source, draft, options)
    log.info(f"Wrote {sum(rows.values()):,} rows of {len(rows)} tables to {out}")
    return StagedExtract(out, rows)
