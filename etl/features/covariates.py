"""The covariate table: a row per index date, period and concept with an event."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import polars as pl
import pyarrow as pa

from sequela import sql
from sequela.concepts.race import RACE_CONCEPTS, RACE_DOMAINS, RACE_IN_NAME
from sequela.concepts.study import Study
from sequela.etl.connect import Connection
from sequela.etl.engines.base import Engine, Relation
from sequela.etl.events.cohort_events import in_period
from sequela.etl.events.every_concept import ConceptNumbers, select_concept_events
from sequela.etl.events.timeline import Timeline, timelines
from sequela.etl.features.arrays import is_start_of_run, keys_of, low_bits, to_arrow

# An event has dozens of ancestors, so they are spelled out about this many at a time.
ANCESTOR_ROWS = 2_000_000


@dataclass(frozen=True)
class FoundCovariates:
    tables: dict[str, Relation]
    """`covariates`, `concepts` and, with ancestors, `hierarchy`. None where the study has no covariates."""
    concepts: int | None
    """How many have a row."""


def find_covariates(connection: Connection, indexes: Relation) -> FoundCovariates:
    engine, study = connection.engine, connection.study
    if study.covariates is None:
        return FoundCovariates({}, None)
    events, numbers = select_concept_events(connection, study.covariates, indexes)
    made = engine.map_parts(events.indexes, events.scans, CovariateTable(study, numbers))
    with_rows = engine.fetch(f"SELECT DISTINCT concept_id FROM {made['concepts_with_rows']}")
    numbered = engine.register("numbered_concepts", pl.DataFrame({"concept_id": numbers.concept_ids}))
    concepts = _described(engine, numbered, numbers).join(with_rows, on="concept_id", how="semi")
    concepts = concepts.filter(pl.col("concept_name").is_not_null() | pl.col("is_race"))

    tables = {"covariates": made["covariates"], "concepts": engine.register("concepts", concepts)}
    if numbers.recorded and numbers.has_ancestors and not study.covariates.own_hierarchy:
        tables["hierarchy"] = _hierarchy(engine, numbered, numbers.recorded)
    return FoundCovariates(tables, with_rows.height)


def _described(engine: Engine, numbered: Relation, numbers: ConceptNumbers) -> pl.DataFrame:
    """Each concept's name, and whether a record of race or ethnicity counts for it."""
    concepts = engine.fetch(sql.fill("covariates/names", concepts=numbered)).sort("concept_id")
    records_race = pl.any_horizontal(
        pl.col("concept_id").is_in(list(RACE_CONCEPTS)),
        pl.col("domain_id").is_in(RACE_DOMAINS),
        pl.col("concept_name").str.contains(RACE_IN_NAME),
    )
    is_race = concepts.select(records_race.fill_null(False)).to_series().to_numpy(writable=True)
    is_race[numbers.counts_for[_ranges(*numbers.lists_of(np.flatnonzero(is_race)))]] = True
    return concepts.select("concept_id", "concept_name", is_race=is_race)


def _hierarchy(engine: Engine, concepts: Relation, recorded: Relation) -> Relation:
    """What a model needs to compute these covariates again, whatever vocabulary is at hand by then."""
    ancestors = f"SELECT concept_id FROM {concepts}"
    whole = engine.whole("concept_ancestor", column="ancestor_concept_id", among=ancestors)
    query = sql.fill("covariates/hierarchy", hierarchy=whole, concepts=concepts, recorded=recorded)
    return engine.view("hierarchy", query)


class CovariateTable:
    """Turns one part's events into its covariates, sorted by key, period and concept.

    Each event becomes one number, whose bits hold its row, period and concept. One sort of those by NumPy
    brings the copies together and puts the rest in order.
    """

    def __init__(self, study: Study, numbers: ConceptNumbers) -> None:
        self._study, self._numbers = study, numbers
        self._periods = study.covariate_periods
        self._period_bits = (len(self._periods) - 1).bit_length()
        self._concept_bits = len(numbers.concept_ids).bit_length()

    def __call__(self, indexes: pl.DataFrame, events: pl.DataFrame) -> Iterator[tuple[str, pa.Table]]:
        has_rows = np.zeros(len(self._numbers.concept_ids), bool)
        for timeline in timelines(self._study, indexes.sort("member", "index_date"), events):
            recorded = _distinct(self._as_numbers(timeline))
            for numbers in self._with_ancestors(recorded) if self._numbers.has_ancestors else [recorded]:
                concepts = low_bits(numbers, self._concept_bits, np.intp)
                has_rows[concepts] = True
                yield "covariates", self._as_table(timeline.indexes, numbers, concepts)
        yield "concepts_with_rows", pa.table({"concept_id": to_arrow(self._numbers.concept_ids[has_rows])})

    def _as_numbers(self, timeline: Timeline) -> np.ndarray:
        row_shift = self._period_bits + self._concept_bits
        # Numbers of half the width sort twice as fast.
        fits_32_bits = len(timeline.indexes) << row_shift < 1 << 32
        dtype = pl.UInt32 if fits_32_bits else pl.Int64
        row, concept = pl.col("row").cast(dtype), pl.col("feature").cast(dtype)
        events = timeline.events.select("day", number=row * (1 << row_shift) + concept)
        by_period = []
        for place, name in enumerate(self._periods):
            own = pl.col("number").filter(in_period(self._study.periods[name]))
            by_period.append(events.select(own + (place << self._concept_bits)).to_series().to_numpy())
        return np.concatenate(by_period)

    def _with_ancestors(self, numbers: np.ndarray) -> Iterator[np.ndarray]:
        """Each number once for every concept that it counts for. An index date stays in one piece."""
        concepts = low_bits(numbers, self._concept_bits, np.intp)
        firsts, counts = self._numbers.lists_of(concepts)
        rows = numbers >> (self._period_bits + self._concept_bits)
        piece_ends = np.arange(ANCESTOR_ROWS, counts.sum(), ANCESTOR_ROWS)
        cuts = rows.searchsorted(rows[counts.cumsum().searchsorted(piece_ends)])
        for start, stop in pairwise([0, *np.unique(cuts), len(numbers)]):
            own = slice(start, stop)
            row_and_period = (numbers[own] >> self._concept_bits) << self._concept_bits
            spelled_out = row_and_period.repeat(counts[own])
            spelled_out |= self._numbers.counts_for.take(_ranges(firsts[own], counts[own]))
            yield _distinct(spelled_out)

    def _as_table(self, indexes: pl.DataFrame, numbers: np.ndarray, concepts: np.ndarray) -> pa.Table:
        # The numbers are sorted, so each row's period is one run, and only the runs need unpacking.
        cells = np.arange(len(indexes) << self._period_bits, dtype=numbers.dtype)
        lengths = np.diff(numbers.searchsorted(cells << self._concept_bits), append=len(numbers))
        rows = (cells >> self._period_bits).astype(np.uint32).repeat(lengths)
        periods = to_arrow(low_bits(cells, self._period_bits, np.int16).repeat(lengths))
        columns = {
            **keys_of(indexes, rows),
            "concept_id": to_arrow(self._numbers.concept_ids.take(concepts)),
            "period": pa.DictionaryArray.from_arrays(periods, to_arrow(self._periods), safe=False),
        }
        # A column that cannot be null is quicker to write.
        return pa.table(
            columns, pa.schema(pa.field(name, each.type, False) for name, each in columns.items())
        )


def _distinct(numbers: np.ndarray) -> np.ndarray:
    numbers.sort()
    return numbers.compress(is_start_of_run(numbers))


def _ranges(firsts: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """`range(first, first + count)` for each pair, one after the other."""
    starts_in_result = counts.cumsum() - counts
    positions: np.ndarray = (firsts - starts_in_result).repeat(counts)
    positions += np.arange(len(positions))
    return positions
