"""What is scored, a build folder or a table, as batches for `ScoreStep`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import polars as pl
import polars.selectors as cs

from sequela.core.errors import InputError
from sequela.core.frames import Frame
from sequela.core.progress import counted
from sequela.datasets.build_rows import BuildRows, naming_damage, scan_context, with_context
from sequela.etl.folder import KEY, BuildFolder, Manifest
from sequela.etl.options import BuildOptions
from sequela.modeling.data.dataset import KeyedRows
from sequela.modeling.scoring import clusters, tallies
from sequela.modeling.scoring.batch import HAS_RISK, SITE
from sequela.modeling.stored_model import StoredModel
from sequela.privacy.disclosure import Disclosure
from sequela.scoring.statuses import Calendar, from_cohort, from_outcome_details

PERSON_ID, INDEX_DATE = KEY
ROW = "row"
_SCORE_COLUMNS = {
    *(ROW, INDEX_DATE, "as_of", "label", "status", "risk", "stratum", "model_id", "site", "reasons"),
    *("flagged", "high_risk", "previous_risk", "newly_flagged", "is_new", "is_changed"),
    *("_person", "_moment", "_row", "_episode", "first_seen"),
}
_BATCH_ROWS = (1_000, 125_000)
# A batch takes about this much per cell where its rows are dense, and may fill a sixteenth of the memory.
_BYTES_PER_CELL, _SHARE_OF_MEMORY = 8, 16


@dataclass(frozen=True)
class Source:
    """`rows` has the key and the features. `context`, where there is one, has what decides each status."""

    path: Path
    rows: pl.LazyFrame
    key: tuple[str, ...]
    context: pl.LazyFrame | None = None
    manifest: Manifest | None = None
    of_build: BuildRows | None = None

    def read(self, start: int, count: int) -> pl.DataFrame:
        """Some of the rows, with the key and every predictor."""
        with naming_damage(self.path):
            rows = self.rows.slice(start, count).collect().rechunk()
            return self.of_build.with_covariates(rows) if self.of_build else rows

    def batches(self, options: BuildOptions) -> Iterator[pl.DataFrame]:
        """At least one batch, so that an empty source still gives typed scores."""
        width = len(self.rows.collect_schema()) + len(self.of_build.covariates if self.of_build else ())
        fitting = options.memory // (_SHARE_OF_MEMORY * _BYTES_PER_CELL * width)
        size = min(max(fitting, _BATCH_ROWS[0]), _BATCH_ROWS[1])
        starts = range(0, max(1, self._collect(self.rows.select(pl.len())).item()), size)
        for start in counted(starts, len(starts), "batches read"):
            batch = self.read(start, size)
            if self.context is None:
                batch = batch.with_columns(
                    pl.int_range(start + 1, start + 1 + batch.height, eager=True).alias(ROW)
                )
            else:
                with naming_damage(self.path):
                    batch = with_context(batch, self.context)
            yield batch

    @property
    def key_types(self) -> dict[str, str]:
        """The key's columns, each with the name of its type."""
        schema = self.rows.collect_schema()
        return {name: str(schema.get(name, pl.Int64)) for name in self.key}

    def min_rows(self, min_cell: int) -> int:
        """Fewer rows than this may all be those of fewer than `min_cell` persons."""
        if self._repeating_ids is None:
            return min_cell
        return Disclosure(min_cell).for_rows(self._repeating_ids.drop_nulls().unique_counts()).min_cell

    def cluster_size(self) -> float:
        """How many of all the rows count as one independent draw."""
        return 1.0 if self._repeating_ids is None else clusters.cluster_size(self._repeating_ids)

    def cluster_sizes(self, calendar: Calendar | None) -> pl.DataFrame | float:
        """The same for each site, and among the recent rows. A build has a `calendar`."""
        if self._repeating_ids is None:
            return 1.0
        if calendar is None or self.context is None:
            ids_and_sites = cs.first() | cs.by_name(SITE, require_all=False)
            return clusters.cluster_sizes(self._collect(self.rows.select(ids_and_sites)))
        return clusters.cluster_sizes(calendar.with_statuses(self._collect(self.context)).filter(HAS_RISK))

    @cached_property
    def _repeating_ids(self) -> pl.Series | None:
        """Each row's id, if a person has several rows."""
        is_one_each = self.manifest and self.manifest.persons == self.manifest.attrition["included"]
        if is_one_each or self.key[0] == ROW:
            return None
        ids = self._collect(self.rows.select(pl.first())).to_series()
        return ids if ids.drop_nulls().n_unique() < ids.count() else None

    def _collect(self, frame: pl.LazyFrame) -> pl.DataFrame:
        with naming_damage(self.path):
            return frame.collect()


def from_build(build: BuildFolder, model: StoredModel) -> Source:
    of_outcomes = {label: from_outcome_details(number) for number, label in enumerate(model.labels)}
    context, predictors = (
        scan_context(build, from_cohort(model), of_outcomes),
        BuildRows.of_model(build, model),
    )
    return Source(build.path, predictors.scan(), KEY, context, build.manifest, predictors)


def from_table(path: Path | Frame, table: KeyedRows) -> Source:
    """A table's rows, keyed by its id and index date where it has them, and by their position."""
    refuse_taken_id(table.key[0] if table.key else None, path)
    return Source(Path(str(path)), table.rows, (*table.key, ROW))


def refuse_taken_id(name: str | None, path: Path | Frame) -> None:
    if name and name.lower() in _SCORE_COLUMNS:
        way_out = "To keep sites apart in training, use --holdout site." if name.lower() == "site" else ""
        raise InputError(
            f"The scores have a column {name!r} of their own. Rename the id of {path}. {way_out}".strip()
        )


def extract_tallies(manifest: Manifest | None, excluded_sites: Sequence[str]) -> pl.DataFrame:
    """A build's rows per table and its labs' verdicts, by site."""
    if manifest is None:
        return tallies.add_up([])
    persons = {end.site: end.persons for end in manifest.sites}
    rows = []
    for table, by_site in manifest.rows_by_site.items():
        counts = {site: by_site.get(site, 0) for site in persons if site is not None}
        counts_by_site = [*counts.items(), (None, sum(by_site.values()) - sum(counts.values()))]
        rows += [("volume", table, site, "all", n, persons.get(site, 0)) for site, n in counts_by_site]
    for lab in manifest.lab_results:
        rows.append(("tested", lab.feature, lab.site, "all", lab.persons_at_least, persons.get(lab.site, 0)))
        rows.append(("no_verdict", lab.feature, lab.site, "all", lab.unknown, lab.results))
        rows.append(("abnormal", lab.feature, lab.site, "all", lab.abnormal, lab.results - lab.unknown))
    return pl.DataFrame([row for row in rows if row[2] not in excluded_sites], tallies.SCHEMA, orient="row")
