"""Which rows belong to which feature, rule or outcome, and on what date each became known."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import polars as pl

from sequela import sql
from sequela.concepts import diagnoses
from sequela.concepts.study import CODED_TABLES, ConceptSet, Study
from sequela.etl.cdm import EVENT_TABLES, EventTable
from sequela.etl.engines.base import Engine, Relation
from sequela.etl.events.dating import dating_rules

_BLANKS = " \t\r\n\u00a0"
_MEMBER_TYPES = {
    "concepts": pl.Int64,
    "source_concepts": pl.Int64,
    "source_codes": pl.String,
    "ignore_source_concepts": pl.Int64,
    "long_visits": pl.Int64,
}


class _Target(NamedTuple):
    """One use of a set. `number` is the position of the feature, rule or outcome in the study."""

    purpose: str
    number: int
    members: ConceptSet
    any_result: bool = False
    span: bool = False


def match_rows(engine: Engine, study: Study, *, with_index_rules: bool) -> Relation:
    """A view of every row in a set of a resolved study, labs aside. `events/matched.sql` has its columns."""
    targets = _targets(study, with_index_rules)
    sets = {f"set_{kind}": engine.register(f"set_{kind}", _members(targets, kind)) for kind in _MEMBER_TYPES}
    conditions = engine.view("diagnoses", _diagnoses_query())
    # Views, because DuckDB would copy a CTE whole.
    coded_events = engine.view("coded_events", sql.fill("events/coded_events", diagnoses=conditions))
    uncoded = engine.view("uncoded_events", sql.fill("events/uncoded_events", measurement="measurement"))
    uncoded_of_sets = _with_few_measurements(engine, study, targets, sets["set_concepts"]) or uncoded
    if more_coded := _other_tables_matched_by_source(targets):
        coded_events = _with_tables(engine, coded_events, more_coded)
        uncoded = _without_tables(engine, "other_events", uncoded, more_coded)
        uncoded_of_sets = _without_tables(engine, "other_events_of_sets", uncoded_of_sets, more_coded)
    engine.view("events", sql.fill("events/events", coded_events=coded_events, uncoded_events=uncoded))
    discharges = sql.fill(
        "events/discharges",
        diagnoses=conditions,
        all_inpatient="TRUE" if study.inpatient_diagnoses == "at_discharge" else "FALSE",
        outpatient_visits=_listed(diagnoses.OUTPATIENT_VISITS),
    )
    spellings = sql.fill(
        "events/source_spellings",
        coded_events=coded_events,
        set_source_codes=sets["set_source_codes"],
        spelled=plain_code("spellings.source_value"),
        wanted=plain_code("sets.member"),
    )
    matched = sql.fill(
        "events/matched",
        uncoded_events=uncoded_of_sets,
        coded_events=coded_events,
        source_spellings=engine.table("source_spellings", spellings),
        discharges=engine.table("discharges", discharges),
        **_find_stays(engine, sets),
        **dating_rules("coded_matches"),
        **sets,
    )
    return engine.view("matched", matched)


def plain_code(code: str) -> str:
    """An expression for a source code in which case, points and surrounding blanks do not count."""
    return f"upper(replace(trim({code}, {sql.literal(_BLANKS)}), '.', ''))"


def _find_stays(engine: Engine, sets: dict[str, Relation]) -> dict[str, Relation]:
    """The tables `long_stays` and `unit_stays`, and `whole_stays`, which joins up a stay's rows."""
    parts: dict[str, Any] = {
        "still_patient": diagnoses.STILL_PATIENT,
        "visit_kinds": _listed(diagnoses.VISIT_KINDS),
        "hospital_stays": _listed(diagnoses.HOSPITAL_STAYS),
        **sets,
    }
    tables: dict[str, Relation] = {}
    for name in ("long_stays", "unit_stays", "whole_stays"):  # Each reads those before it.
        tables[name] = engine.table(name, sql.fill(f"events/{name}", **parts, **tables))
    return tables


def _other_tables_matched_by_source(targets: list[_Target]) -> list[EventTable]:
    """Most studies have none, and so never read the source columns of the large tables."""
    names: set[str] = set()
    for target in targets:
        names.update(target.members.tables_of_source_concepts, target.members.tables_of_source_codes)
    return [table for table in EVENT_TABLES if table.name in names and table.name not in CODED_TABLES]


def _with_tables(engine: Engine, coded_events: Relation, tables: list[EventTable]) -> Relation:
    queries = [f"SELECT * FROM {coded_events}"]
    for table in tables:
        query = sql.fill(
            "events/events_with_source",
            table=table.name,
            concept=table.concept,
            start=table.start,
            end=table.end or "NULL",
            value="value_as_concept_id" if "value_as_concept_id" in table.columns else "NULL",
            source_concept=table.source_concept,
            source_value=table.source_value,
        )
        queries.append(query)
    return engine.view("all_coded_events", "\nUNION ALL\n".join(queries))


def _without_tables(engine: Engine, name: str, events: Relation, tables: list[EventTable]) -> Relation:
    names = ", ".join(sql.literal(table.name) for table in tables)
    return engine.view(name, f"SELECT * FROM {events} WHERE source_table NOT IN ({names})")


def _with_few_measurements(
    engine: Engine, study: Study, targets: list[_Target], set_concepts: Relation
) -> Relation | None:
    """The uncoded events, with only those measurements that are in some set, where that saves a scan.

    `measurement` is by far the largest table. Where labs have a scan of their own, the sets want little of
    it, and it would else be read once for the anchors and once for the features.
    """
    has_anchors = any(target.purpose != "feature" for target in targets)
    if not has_anchors or not any(feature.lab for feature in study.features.values()):
        return None
    few = engine.table("few_measurements", sql.fill("events/few_measurements", set_concepts=set_concepts))
    return engine.view("uncoded_events_of_sets", sql.fill("events/uncoded_events", measurement=few))


def _diagnoses_query() -> str:
    return sql.fill(
        "events/diagnoses",
        discharge_types=_listed(diagnoses.CODED_AT_DISCHARGE_TYPES),
        discharge_statuses=_listed(diagnoses.DISCHARGE_STATUSES),
        ruled_out_statuses=_listed(diagnoses.RULED_OUT_STATUSES),
        ruled_out_words=", ".join(map(sql.literal, diagnoses.RULED_OUT_WORDS)),
    )


def _targets(study: Study, with_index_rules: bool) -> list[_Target]:
    targets = []
    for number, (name, feature) in enumerate(study.features.items()):
        if not feature.lab:
            members = study.set_of_feature(name)
            targets.append(_Target("feature", number, members, feature.any_result, feature.span))
    for number, (name, outcome) in enumerate(study.outcomes.items()):
        if (outcome_set := study.set_of_outcome(name)) and not outcome.lab:
            targets.append(_Target("outcome", number, outcome_set, outcome.takes_any_value))
    for number, condition in enumerate(study.eligibility.values()):
        if condition.set and not condition.lab:
            targets.append(
                _Target("eligibility", number, study.sets[condition.set], condition.takes_any_value)
            )
    for number, rule in enumerate(study.index_rules if with_index_rules else []):
        targets.append(_Target("index", number, study.sets[rule.set], any_result=rule.result is not None))
    return targets


def _members(targets: list[_Target], kind: str) -> pl.DataFrame:
    """A row for each target and member of one kind. A source member is matched only in its `tables`."""
    rows = []
    for purpose, number, members, any_result, span in targets:
        is_code = kind == "source_codes"
        tables = members.tables_of_source_codes if is_code else members.tables_of_source_concepts
        rows.append((purpose, number, any_result, span, " ".join(tables), getattr(members, kind)))
    schema: dict[str, Any] = {
        "purpose": pl.String,
        "target": pl.Int32,
        "any_result": pl.Boolean,
        "span": pl.Boolean,
        "tables": pl.String,
        "member": pl.List(_MEMBER_TYPES[kind]),
    }
    listed = pl.DataFrame(rows, schema, orient="row")
    return listed.explode("member").drop_nulls("member").unique(maintain_order=True)


def _listed(concepts: Iterable[int]) -> str:
    return ", ".join(map(str, concepts))
