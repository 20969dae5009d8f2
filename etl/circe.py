"""OHDSI Circe's SQL for a concept set and for a cohort, in DuckDB's dialect. `duckcdm` is the port used."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sequela.concepts.study import Item
from sequela.core.errors import InputError
from sequela.core.extras import require_extra

CDM_SCHEMA = "cdm"
FROZEN_SETS = "frozen_sets"
"""The table, of `codeset_id` and `concept_id`, from which the cohort's SQL takes its sets."""
COHORT = "cohort"
"""The table, in OHDSI's layout, that the cohort's SQL fills."""

# Circe's orderings can tie between events of one day, and a database may then take another on each run.
# Each ordering here gets more keys, so the cohort is always the same one of those that Circe allows.
_TIE_BREAKERS = {
    # A table's rows, for "the first in the person's history". A table's alias stands for its whole row.
    r"PARTITION BY (\w+)\.person_id ORDER BY \1\.\w+_date(, \1\.\w+_id)?(?=\) as ordinal)": r"\1",
    # Entry events. They may come from several tables, each with ids of its own.
    r"ORDER BY E\.sort_date (ASC|DESC), E\.event_id": (
        "E.start_date, E.end_date, E.visit_occurrence_id, "
        "OP.observation_period_start_date, OP.observation_period_end_date"
    ),
    # Qualified, and then included, events. By now `event_id` is an event's place in the order above.
    r"partition by pe\.person_id order by pe\.start_date (ASC|DESC)": "pe.event_id",
    r"partition by person_id order by start_date (ASC|DESC)": "event_id",
    # Spans that join into eras, of which some may end before they start.
    r"partition by person_id order by start_date(?= rows between)": "end_date DESC",
}


def require_circe() -> None:
    require_extra("atlas", "An ATLAS cohort definition")


def concept_set_query(items: Iterable[Item]) -> str:
    """A query for a set's `concept_id`s, from `concept`, `concept_ancestor` and `concept_relationship`."""
    from duckcdm.circe import build_concept_set_query

    expression = [
        {
            "concept": {"CONCEPT_ID": item.concept},
            "includeDescendants": item.descendants,
            "includeMapped": item.mapped,
            "isExcluded": item.excluded,
        }
        for item in items
    ]
    query: str = build_concept_set_query({"items": expression})
    return query.replace("@vocabulary_database_schema.", "")


def cohort_script(criteria: Mapping[str, Any], source: str) -> str:
    """The statements that fill `COHORT` from the tables in `CDM_SCHEMA` and from `FROZEN_SETS`."""
    from duckcdm.circe import BuildExpressionQueryOptions, CohortExpressionQueryBuilder
    from duckcdm.sqlrender import render, translate

    class WithFrozenSets(CohortExpressionQueryBuilder):  # type: ignore[misc]
        def get_codeset_query(self, concept_sets: object) -> str:
            return f"SELECT codeset_id, concept_id INTO #Codesets FROM {FROZEN_SETS};"

    options = BuildExpressionQueryOptions(cohort_id=1, cdm_schema=CDM_SCHEMA, target_table=COHORT)
    with _refusing_bad_criteria(source):
        script = WithFrozenSets().build_expression_query(json.dumps(criteria), options)
        return _without_ties(translate(render(script), "duckdb"))


def _without_ties(script: str) -> str:
    for ordering, keys in _TIE_BREAKERS.items():
        script = re.sub(ordering, rf"\g<0>, {keys}", script)
    return script


def cdm_columns() -> dict[str, dict[str, str]]:
    """DuckDB's type for every column of every table, in CDM 5.3 and 5.4."""
    from duckcdm.omop import cdm_fields

    return {table: dict(columns) for table, columns in cdm_fields().items()}


@contextmanager
def _refusing_bad_criteria(source: str) -> Iterator[None]:
    from duckcdm.circe import CirceError
    from duckcdm.sqlrender import JavaError

    try:
        yield
    except (CirceError, JavaError, RecursionError) as error:
        raise InputError(
            f"{source}: Circe cannot read this cohort definition ({str(error)[:200]}). Open it in ATLAS, "
            "and export it again."
        ) from None
