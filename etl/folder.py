"""A build folder: its manifest and its tables."""

from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import polars as pl
from pydantic import BaseModel, ValidationError

from sequela.concepts.study import Study
from sequela.core.display import Overview, ShownInNotebook
from sequela.core.errors import InputError
from sequela.core.provenance import BUILD_FORMAT_VERSION, read_versioned

MANIFEST = "manifest.json"
QUALITY = "quality.json"
KEY = ("person_id", "index_date")
TABLES = ("cohort", "features", "outcomes", "outcome_details", "windows", "dictionary")
TABLE_MARK = "sequela:table"
"""The key under which a Parquet footer names the table, so that a renamed copy can be told."""

DataEndSource = Literal["manifest", "observation_period", "last_event", "events", "as_of", "none"]
IndexSource = Literal["study", "cohort_file"]


class SiteEnd(BaseModel):
    """Where one site's data end, and by how many days its dates may be shifted."""

    site: str | None
    persons: int
    data_end: date | None
    source: DataEndSource
    max_shift: int
    stated_end: date | None = None
    """Where the extract or --as-of put the end, if the events show that they stop sooner."""


class LabResults(BaseModel):
    """How one lab's results were judged at one site."""

    feature: str
    site: str | None
    results: int
    unknown: int
    abnormal: int
    persons_at_least: int


class Manifest(BaseModel):
    """How a build was made. It holds exact small counts, so it stays beside the patient data.

    Attributes:
        format_version: The format of the build's folder.
        study: The study, with every set's members resolved.
        study_hash: A hash of that study.
        versions: The versions of Sequela and its libraries.
        engine: What ran the SQL.
        inputs: Fingerprints of what was read.
        index_source: Where the index dates came from: the study's index rules, or `--cohort`. Format 1
            does not say.
        as_of: The last day that could be used, if one was given.
        data_end: The latest data end of the sites that were kept.
        data_end_source: What that date was taken from.
        sites: Each site's persons, data end and date shift.
        attrition: `candidates`, then the count left out for each reason in order, then `included`.
        attrition_persons: The persons behind each of those counts but the first. Format 1 does not say.
        persons: The persons in the cohort.
        rows_by_site: Usable rows, by table and then by site.
        censored: Rows not used, by table and then by reason.
        lab_results: How each lab's results were judged at each site.
        covariate_concepts: How many concepts have a row in `covariates`, if the study has any.
        is_synthetic: Whether `sequela synth` wrote the extract. The reports then say so.
        timings: The seconds that each stage took.
    """

    format_version: int = BUILD_FORMAT_VERSION
    study: Study
    study_hash: str
    versions: dict[str, str]
    engine: str
    inputs: dict[str, Any]
    index_source: IndexSource | None = None
    as_of: date | None
    data_end: date | None
    data_end_source: DataEndSource
    sites: list[SiteEnd]
    attrition: dict[str, int]
    attrition_persons: dict[str, int] = {}
    persons: int
    rows_by_site: dict[str, dict[str, int]]
    censored: dict[str, dict[str, int]]
    lab_results: list[LabResults]
    covariate_concepts: int | None = None
    is_synthetic: bool = False
    timings: dict[str, float]


def is_build_folder(path: Path) -> bool:
    return (path / MANIFEST).is_file() and (path / "features.parquet").exists()


class BuildFolder(ShownInNotebook):
    """The tables that `sequela build` wrote. In a notebook it shows the cohort's attrition.

    Attributes:
        path: The build's folder, which `train`, `describe` and `score` take.
    """

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)

    def __repr__(self) -> str:
        return f"BuildFolder({str(self.path)!r})"

    @cached_property
    def manifest(self) -> Manifest:
        """How the build was made: its `study`, `attrition`, `data_end` and more, as in manifest.json."""
        try:
            return Manifest.model_validate(read_versioned(self.path / MANIFEST, BUILD_FORMAT_VERSION))
        except ValidationError:
            raise InputError(f"{self.path / MANIFEST} is damaged. Restore it, or build again.") from None

    def path_of(self, table: str) -> Path:
        """One Parquet file, or a folder of parts."""
        return self.path / f"{table}.parquet"

    def scan(self, table: str) -> pl.LazyFrame:
        """Open one of the build's tables, without reading it yet.

        Args:
            table: A table's name, such as `cohort`, `features`, `outcomes` or `windows`.

        Returns:
            A Polars lazy frame.

        Example:
            women = built.scan("cohort").filter(sex="female").collect()
        """
        path = self.path_of(table)
        if not path.exists():
            raise InputError(f"{path} is missing. Restore it, or build again.")
        parts = sorted(path.glob("*.parquet")) if path.is_dir() else [path]
        return pl.scan_parquet(parts, glob=False, hive_partitioning=False)

    def _overview(self) -> Overview:
        manifest = self.manifest
        facts = {
            "Folder": self.path,
            "Persons": manifest.persons,
            "Data end": manifest.data_end,
            "Outcomes": ", ".join(manifest.study.outcomes),
            "Tables": ", ".join(sorted(table.stem for table in self.path.glob("[!.]*.parquet"))),
        }
        steps = [{"attrition": step, "index dates": count} for step, count in manifest.attrition.items()]
        return Overview(f"Build of {manifest.study.name}", facts, steps)
