"""The anchors: the events from which index dates, eligibility and outcomes are worked out."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import polars as pl

from sequela import sql
from sequela.concepts.diagnoses import STILL_PATIENT
from sequela.concepts.event_filter import EventFilter
from sequela.concepts.study import Feature, Study
from sequela.etl.connect import Connection
from sequela.etl.engines.base import Pieces, Relation, Scan
from sequela.etl.events.cohort_events import lab_query
from sequela.etl.events.states import IS_POSITIVE, State
from sequela.etl.events.verdicts import RARE_COLUMNS, USUAL_COLUMNS, LabJudge

_TARGET = {"purpose": pl.String, "target": pl.Int32}


class _LabUse(NamedTuple):
    """An outcome or an eligibility rule on a lab. `target` is its position in the study."""

    purpose: str
    target: int
    set_name: str
    events: EventFilter


def find_anchors(connection: Connection) -> Relation:
    """A table of every known person's anchors. `cohort/anchors.sql` has its columns."""
    engine, study = connection.engine, connection.study
    needing, wanted = _results(study)
    query = sql.fill(
        "cohort/anchors",
        settled_rows=settle_rows(connection),
        still_patient=STILL_PATIENT,
        needing_results=engine.register("needing_results", needing),
        wanted_results=engine.register("wanted_results", wanted),
    )
    anchors = engine.table("anchor_events", query)
    uses = _lab_uses(study)
    if not uses:
        return anchors
    rows = [
        (use.purpose, use.target, number, State[use.events.state].value if use.events.state else None)
        for number, use in enumerate(uses)
    ]
    labs = pl.DataFrame(rows, _TARGET | {"feature": pl.Int32, "state": pl.Int8}, orient="row")
    query = sql.fill(
        "cohort/with_lab_anchors",
        anchors=anchors,
        abnormal_results=_abnormal_results(with_labs_as_features(connection)),
        labs=engine.register("lab_uses", labs),
    )
    return engine.view("all_anchors", query)


def settle_rows(connection: Connection) -> Relation:
    """A view of the matched rows as the anchors take them. `cohort/settled_rows.sql` has its columns."""
    query = sql.fill("cohort/settled_rows", matched=connection.matched, persons=connection.persons)
    return connection.engine.view("settled_rows", query)


def with_labs_as_features(connection: Connection) -> Connection:
    """The labs of the outcomes and then of the eligibility rules, as the features that verdicts go by."""
    features = {
        f"{use.purpose}_{use.target}": Feature(set=use.set_name, lab=use.events.lab)
        for use in _lab_uses(connection.study)
    }
    return replace(connection, study=connection.study.model_copy(update={"features": features}))


def _lab_uses(study: Study) -> list[_LabUse]:
    uses = []
    for number, (name, outcome) in enumerate(study.outcomes.items()):
        if outcome.lab:
            uses.append(_LabUse("outcome", number, outcome.set or name, outcome))
    for number, rule in enumerate(study.eligibility.values()):
        if rule.lab and rule.set:
            uses.append(_LabUse("eligibility", number, rule.set, rule))
    return uses


def _results(study: Study) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The targets that have a `result`, and each of them with the values that it takes."""
    by_purpose = {
        "index": [rule.result for rule in study.index_rules],
        "outcome": [outcome.result for outcome in study.outcomes.values()],
        "eligibility": [rule.result for rule in study.eligibility.values()],
    }
    needing, wanted = [], []
    for purpose, results in by_purpose.items():
        for target, result in enumerate(results):
            if result:
                needing.append((purpose, target))
                wanted += [(purpose, target, concept) for concept in set(study.sets[result].concepts)]
    return (
        pl.DataFrame(needing, _TARGET, orient="row"),
        pl.DataFrame(wanted, _TARGET | {"concept_id": pl.Int64}, orient="row"),
    )


def _abnormal_results(connection: Connection) -> Relation:
    """Everyone's abnormal results for the study's features: `member`, `feature`, `event_date`, `state`."""
    engine = connection.engine
    everyone = engine.view("everyone", sql.fill("cohort/everyone", persons=connection.persons))
    query = lab_query(connection, everyone, [*USUAL_COLUMNS, *RARE_COLUMNS])
    scan = Scan(query, partial(_keep_abnormal, LabJudge(connection.study)), drops_most_rows=True)
    return engine.scan_into_tables(scan)["abnormal_results"]


def _keep_abnormal(judge: LabJudge, results: pl.DataFrame) -> tuple[pl.DataFrame, Pieces]:
    judged = judge(results.lazy()).select("member", "feature", "event_date", "state")
    abnormal = judged.collect(engine="in-memory").filter(IS_POSITIVE)
    return abnormal.clear(), [("abnormal_results", abnormal.to_arrow())]
