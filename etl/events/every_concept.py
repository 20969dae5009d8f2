"""The scan behind the covariates: the cohort's events of every concept, and not only of the study's sets."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from sequela import sql
from sequela.concepts.covariates import MAX_COVARIATE_CONCEPTS, MAX_COVARIATE_INDEXES, Covariates
from sequela.concepts.study import Study
from sequela.core.errors import InputError
from sequela.core.progress import log
from sequela.etl.cdm import EVENT_TABLES
from sequela.etl.connect import Connection
from sequela.etl.engines.base import Engine, Pieces, Relation, Scan
from sequela.etl.events.cohort_events import CohortEvents, are_few, days_of, find_members
from sequela.etl.events.dating import dating_rules


@dataclass(frozen=True)
class ConceptNumbers:
    """Concepts are numbered by their place in `concept_ids`, which is sorted.

    An event of concept n counts for the concepts `counts_for[starts[n] : starts[n + 1]]`.
    """

    concept_ids: np.ndarray
    starts: np.ndarray
    counts_for: np.ndarray
    has_ancestors: bool
    """If not, each event that is scanned counts for its own concept alone."""
    recorded: Relation | None
    """The concepts of the cohort's own rows, where they had to be looked for."""

    def lists_of(self, concepts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Where each concept's list starts in `counts_for`, and its length."""
        return self.starts.take(concepts), np.diff(self.starts).take(concepts)


def refuse_without_hierarchy(study: Study, engine: Engine) -> None:
    """Covariates would silently lack their ancestors, and a model would read those as absent."""
    if study.covariates is None or not study.covariates.ancestors or study.covariates.own_hierarchy:
        return
    if engine.fetch("SELECT 1 AS found FROM concept_ancestor LIMIT 1").is_empty():
        raise InputError(
            "covariates.ancestors needs the table concept_ancestor, which is absent or empty. "
            "Add --vocabulary with Athena's download."
        )


def select_concept_events(
    connection: Connection, covariates: Covariates, indexes: Relation
) -> tuple[CohortEvents, ConceptNumbers]:
    """The events that give a covariate. Their `feature` is the number of their concept."""
    engine, study = connection.engine, connection.study
    index_dates = engine.fetch(f"SELECT count(*) AS index_dates FROM {indexes}").item()
    _refuse_past(MAX_COVARIATE_INDEXES, index_dates, "index dates", "Narrow the cohort.")
    recorded = _recorded_concepts(engine, covariates, indexes)
    pairs = _concept_pairs(engine, covariates, recorded)
    numbers, scanned = _numbered(pairs.filter(_is_wanted(study, covariates)), covariates.ancestors, recorded)
    _refuse_past(MAX_COVARIATE_CONCEPTS, len(numbers.concept_ids), "concepts", "Turn `ancestors` off.")

    days = days_of(study.periods[name] for name in study.covariate_periods)
    members = find_members(connection, "covariate_members", indexes, days)
    query = sql.fill(
        "covariates/events",
        tables=", ".join(map(sql.literal, covariates.tables)),
        concepts=engine.register("scanned_concepts", scanned),
        members=members,
        **dating_rules("events"),
    )
    scan = Scan(query, _as_they_are, are_few(connection, members))
    member_indexes = sql.fill("events/member_indexes", indexes=indexes, members=members)
    return CohortEvents(engine.view("covariate_indexes", member_indexes), [scan]), numbers


def _recorded_concepts(engine: Engine, covariates: Covariates, indexes: Relation) -> Relation | None:
    """None where only the listed `concepts` matter, so that there is no need to look."""
    if covariates.concepts is not None and not covariates.ancestors:
        return None
    # The hierarchy is kept for the cohort's concepts, because a database may give nobody else's rows.
    # Without it, listing a few concepts too many costs less than the join.
    whose = f"SEMI JOIN {indexes} AS cohort ON cohort.person_id = t.person_id" if covariates.ancestors else ""
    in_each_table = [
        sql.fill("covariates/recorded", table=table.name, whose=whose, concept=table.concept)
        for table in EVENT_TABLES
        if table.name in covariates.tables
    ]
    recorded = engine.table("recorded_concepts", "\nUNION\n".join(in_each_table))
    count = engine.fetch(f"SELECT count(*) AS concepts FROM {recorded}").item()
    way_out = "List fewer `tables`, and check that their concept columns hold concept ids."
    _refuse_past(MAX_COVARIATE_CONCEPTS, count, "concepts", way_out)
    return recorded


def _concept_pairs(engine: Engine, covariates: Covariates, recorded: Relation | None) -> pl.DataFrame:
    """Each `recorded` concept, with each `concept_id` that its events count for."""
    if recorded is None:
        listed = pl.Series(sorted(set(covariates.concepts or ()) - {0}), dtype=pl.Int64)
        return pl.DataFrame({"recorded": listed, "concept_id": listed})
    pairs = engine.fetch(f"SELECT concept_id AS recorded, concept_id FROM {recorded}")
    if covariates.ancestors:
        pairs = pl.concat([pairs, _ancestor_pairs(engine, covariates, recorded)])
    return pairs


def _ancestor_pairs(engine: Engine, covariates: Covariates, recorded: Relation) -> pl.DataFrame:
    """Each recorded concept's ancestors: by a model's own hierarchy, or else by the vocabulary at hand."""
    at_hand = engine.fetch(sql.fill("covariates/ancestors", recorded=recorded))
    if covariates.own_hierarchy is None:
        return at_hand
    own = pl.read_parquet(covariates.own_hierarchy.read_bytes())
    pairs = own.select(recorded="descendant_id", concept_id="concept_id").join(
        engine.fetch(f"SELECT concept_id AS recorded FROM {recorded}"), on="recorded", how="semi"
    )
    new = at_hand.filter(_is_among(covariates.concepts or [])).join(pairs, on=pairs.columns, how="anti")
    if count := new["recorded"].n_unique():
        log.warning(
            f"The vocabulary now has {count:,} more of the extract's concepts under the model's covariates. "
            "The model does not count them; to do so, train again."
        )
    return pairs


def _is_wanted(study: Study, covariates: Covariates) -> pl.Expr:
    excluded = [concept for name in covariates.exclude for concept in study.sets[name].concepts]
    if covariates.concepts is None:
        return ~_is_among(excluded)
    return _is_among(covariates.concepts) & ~_is_among(excluded)


def _is_among(concepts: list[int]) -> pl.Expr:
    return pl.col("concept_id").is_in(pl.Series(concepts, dtype=pl.Int64).implode())


def _numbered(
    pairs: pl.DataFrame, has_ancestors: bool, recorded: Relation | None
) -> tuple[ConceptNumbers, pl.DataFrame]:
    """The pairs as numbers, and the recorded concepts with theirs."""
    pairs = pairs.sort("recorded")
    concept_ids = pl.concat([pairs["recorded"], pairs["concept_id"]]).unique().sort().to_numpy()
    own_numbers = concept_ids.searchsorted(pairs["recorded"].to_numpy())
    numbers = ConceptNumbers(
        concept_ids,
        starts=own_numbers.searchsorted(np.arange(len(concept_ids) + 1)),
        counts_for=concept_ids.searchsorted(pairs["concept_id"].to_numpy()).astype(np.uint32),
        has_ancestors=has_ancestors,
        recorded=recorded,
    )
    scanned = pl.DataFrame({"concept_id": pairs["recorded"], "number": own_numbers.astype(np.int32)})
    return numbers, scanned.unique()


def _refuse_past(limit: int, count: int, things: str, way_out: str) -> None:
    if count > limit:
        raise InputError(f"covariates: there are {count:,} {things}, and the limit is {limit:,}. {way_out}")


def _as_they_are(events: pl.DataFrame) -> tuple[pl.DataFrame, Pieces]:
    return events, []
