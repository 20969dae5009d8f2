"""Which rows of `measurement` are results of which lab."""

from typing import Any

import polars as pl

from sequela import sql
from sequela.concepts.study import ConceptSet, Study
from sequela.etl.engines.base import Engine
from sequela.etl.events.matching import plain_code

_BY_CONCEPT = "measurement.measurement_concept_id = labs.concept_id"
_BY_SOURCE_TOO = """measurement.measurement_concept_id IS NOT DISTINCT FROM labs.concept_id
    AND measurement.measurement_source_concept_id IS NOT DISTINCT FROM labs.source_concept_id
    AND measurement.measurement_source_value IS NOT DISTINCT FROM labs.source_value"""


def lab_join(engine: Engine, study: Study) -> dict[str, str]:
    """`labs`, a table with each lab's `feature`, and `is_its_result`, which joins `measurement` to it."""
    sets = {
        number: study.set_of_feature(name)
        for number, (name, feature) in enumerate(study.features.items())
        if feature.lab
    }

    def members(kind: str, among: dict[int, ConceptSet], column: str, dtype: Any = pl.Int64) -> str:
        rows = [(number, member) for number, each in among.items() for member in set(getattr(each, kind))]
        return engine.register(
            f"lab_{kind}", pl.DataFrame(rows, {"feature": pl.Int32, column: dtype}, orient="row")
        )

    concepts = members("concepts", sets, "concept_id")
    by_concept = {n: each for n, each in sets.items() if "measurement" in each.tables_of_source_concepts}
    by_code = {n: each for n, each in sets.items() if "measurement" in each.tables_of_source_codes}
    if not (by_concept or by_code):
        return {"labs": concepts, "is_its_result": _BY_CONCEPT}
    query = sql.fill(
        "events/lab_sources",
        concepts=concepts,
        source_concepts=members("source_concepts", by_concept, "concept_id"),
        ignored=members("ignore_source_concepts", by_concept, "concept_id"),
        source_codes=members("source_codes", by_code, "code", pl.String),
        spelled=plain_code("kinds.source_value"),
        wanted=plain_code("labs.code"),
    )
    return {"labs": engine.view("lab_sources", query), "is_its_result": _BY_SOURCE_TOO}
