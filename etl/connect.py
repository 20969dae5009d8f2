"""Opens an extract on an engine, with the tables that every later step starts from."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import polars as pl

from sequela import sql
from sequela.concepts import omop
from sequela.concepts.study import Study
from sequela.core.errors import InputError
from sequela.core.frames import path_or_frame
from sequela.core.scratch import scratch_folder
from sequela.etl import cdm as registry
from sequela.etl import lookups, narrowing, needs, vocabulary
from sequela.etl.cohort.atlas import run_definition
from sequela.etl.cohort.last_record import find_last_record
from sequela.etl.conventions import typed_view
from sequela.etl.engines import open_engine
from sequela.etl.engines.base import Cdm, Engine, Relation
from sequela.etl.events.matching import match_rows
from sequela.etl.events.unplaced_codes import refuse_codes_of_other_tables
from sequela.etl.options import BuildOptions
from sequela.etl.sources.cohort_file import read_cohort
from sequela.etl.sources.opening import open_sources
from sequela.etl.sources.read import Extract
from sequela.etl.sources.streams import Keep

__all__ = ["Cdm", "Connection", "connect", "typed_view"]

_VOCABULARY = {table.name for table in registry.VOCABULARY_TABLES}
# Race concepts have descendants, and two checks look concepts up, whatever the study.
_ALWAYS_READ = {
    "concept_ancestor": ("ancestor_concept_id", "descendant_concept_id"),
    "concept": ("concept_id", "domain_id", "standard_concept", "invalid_reason"),
}


@dataclass(frozen=True)
class Connection:
    """An engine that holds the CDM tables under their own names. `study` is resolved."""

    engine: Engine
    extract: Extract
    study: Study
    vocabulary: frozenset[str]
    cohort_file: pl.DataFrame | None
    persons: Relation
    """A row per known person: `cohort/persons.sql`."""
    matched: Relation
    """A view of the rows in the study's sets: `events/matched.sql`."""
    last_record: date | None
    """Roughly where the records stop. An end long after it is a placeholder."""


@contextmanager
def connect(
    cdm: Cdm,
    study: Study,
    options: BuildOptions,
    scratch_parent: Path | None = None,
    *,
    extra: Mapping[str, Collection[str]] | None = None,
    person: str | None = None,
    every_person: bool = False,
) -> Iterator[Connection]:
    """Read what the study needs, and the columns in `extra`. Staged copies last as long as the block.

    A database gives only the events of `person`, or else of the cohort file's persons, unless `every_person`.
    """
    with (
        open_sources(cdm, options) as (cdm, words),
        scratch_folder(scratch_parent) as scratch,
        open_engine(scratch, options) as engine,
    ):
        own = engine.find_tables(cdm) & _VOCABULARY - set(options.reading.skip_tables)
        given = vocabulary.tables_in(engine, words) if words else set()
        available = frozenset(own | given)
        wanted = needs.merge(
            needs.clinical_needs(study), vocabulary.tables_needed(study, available), _ALWAYS_READ, extra or {}
        )
        if study.covariates:
            wanted["concept"].add("concept_name")
        # The events say which of a database's vocabulary is needed, so that is read after them.
        holders = {table: words if words and table in given else cdm for table in available}
        later = {t: wanted.pop(t) for t in available & set(wanted) if narrowing.leaves_rows(holders[t])}

        faults: list[str] = []
        extract, cohort_file, keep = Extract(), None, {}
        if narrowing.leaves_rows(cdm) and not every_person:
            with suppress(InputError):  # Its ids may be text, and any other fault is reported below.
                cohort_file = _read_cohort(study, options, text_ids=False)
            keep = _rows_needed(cohort_file, person)
        with _gathering(faults):
            extract = engine.read(cdm, {t: wanted[t] for t in wanted if t not in given}, keep=keep)
        if words:
            with _gathering(faults):
                extract.add(
                    engine.read(words, {t: wanted[t] for t in wanted if t in given}, require_person=False)
                )
        if cohort_file is None or extract.text_ids:
            with _gathering(faults):
                # An extract that cannot be read does not say what its ids are; as text, all are readable.
                cohort_file = _read_cohort(study, options, extract.text_ids or bool(faults))
        if faults:
            raise InputError(*faults)

        for table in registry.TABLES.values():
            engine.view(table.name, typed_view(table, extract))
        last_record = find_last_record(engine)
        for table in registry.TABLES.values():
            if table.spans:
                engine.view(table.name, typed_view(table, extract, last_record=last_record))
        if later:
            narrowing.read_vocabulary(engine, {t: (holders[t], later[t]) for t in later}, study, extract)
        refuse_codes_of_other_tables(engine, study)
        study = vocabulary.resolve_study(study, engine, available)
        if study.atlas and cohort_file is None:
            cohort_file = run_definition(cdm, study, study.atlas, options, scratch)
        for name, frame in lookups.person_lookups(options).items():
            engine.register(name, frame)
        with engine.side_by_side() as jobs:
            finding = jobs.submit(_find_persons, engine, options)
            matching = jobs.submit(match_rows, engine, study, with_index_rules=not options.cohort)
            persons, matched = finding.result(), matching.result()
        yield Connection(engine, extract, study, available, cohort_file, persons, matched, last_record)


def _rows_needed(cohort_file: pl.DataFrame | None, person: str | None) -> dict[str, Keep]:
    if person is not None:
        number = pl.Series([person]).cast(pl.Int64, strict=False).item()
        return {} if number is None else narrowing.of_persons([number])
    return {} if cohort_file is None else narrowing.of_persons(cohort_file["person_id"].unique().to_list())


@contextmanager
def _gathering(faults: list[str]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        faults += error.faults


def _read_cohort(study: Study, options: BuildOptions, text_ids: bool) -> pl.DataFrame | None:
    if options.cohort is None:
        return None
    return read_cohort(
        path_or_frame(options.cohort),
        index_column=options.index_column,
        outcome_columns=list(dict.fromkeys(o.column for o in study.outcomes.values() if o.column)),
        predictor_columns=study.cohort_columns,
        text_ids=text_ids,
        options=options.reading,
    )


def _find_persons(engine: Engine, options: BuildOptions) -> Relation:
    engine.view("races", sql.load("cohort/races"))
    query = sql.fill("cohort/persons", hispanic=omop.HISPANIC, site=sql.fill("cohort/site"))
    persons = engine.table("persons", query)
    if options.excluded_sites:
        _refuse_unknown_sites(engine, persons, options)
    engine.table("observed_spans", sql.load("cohort/observed_spans"))
    return persons


def _refuse_unknown_sites(engine: Engine, persons: Relation, options: BuildOptions) -> None:
    sites = engine.fetch(f"SELECT DISTINCT site FROM {persons}")["site"].drop_nulls().to_list()
    options.refuse_unknown_sites(sites, "no person's data_partner_id")
