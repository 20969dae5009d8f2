"""`sequela synth`: a synthetic extract with known risks."""

from dataclasses import dataclass
from pathlib import Path

from sequela.core.atomic import output_folder
from sequela.core.options import takes
from sequela.core.progress import log
from sequela.etl.cdm import EVENT_TABLES
from sequela.etl.synthetic.generate import L3C_COHORT, TRUE_RISKS, write_extract
from sequela.options.synth import SynthCommand


@dataclass(frozen=True)
class SyntheticExtract:
    """The extract that `sequela.synth` wrote.

    Attributes:
        path: Its folder.
        rows: The number of rows in each CDM table.
    """

    path: Path
    rows: dict[str, int]

    @property
    def event_rows(self) -> int:
        """The number of rows in all the event tables together."""
        return sum(self.rows[table.name] for table in EVENT_TABLES)

    @property
    def true_risks(self) -> Path:
        """The Parquet file with each person's true risk of each built-in outcome."""
        return self.path / f"{TRUE_RISKS}.parquet"

    @property
    def l3c_cohort(self) -> Path:
        """The CSV file of index dates and labels, with the columns of the L3C challenge's file."""
        return self.path / f"{L3C_COHORT}.csv"


@takes(SynthCommand)
def synth(options: SynthCommand) -> SyntheticExtract:
    """Write a seeded N3C-shaped extract of invented persons, with their true risks beside it.

    Returns:
        A `SyntheticExtract`, whose `path` any command takes as an extract.

    Example:
        extract = sequela.synth("extract", persons=500, seed=1)
        print(extract.event_rows, extract.true_risks)
    """
    out = Path(options.out)
    with output_folder(out, "synth", overwrite=options.overwrite) as draft:
        log.info("Making %s synthetic persons", f"{options.persons:,}", extra={"stage": "synth"})
        rows = write_extract(
            draft,
            persons=options.persons,
            seed=options.seed,
            rows_per_person=options.rows_per_person,
            format=options.format,
            shuffle=options.shuffle,
        )
    return SyntheticExtract(out, {n: c for n, c in rows.items() if n not in (TRUE_RISKS, L3C_COHORT)})
