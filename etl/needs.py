"""Which columns of an extract a study reads. No others are parsed, so a fault in them stops nothing."""

from collections.abc import Collection, Mapping

from sequela.concepts.study import Study
from sequela.etl import cdm

Needs = dict[str, set[str]]

_LAB_COLUMNS = {
    "operator_concept_id",
    "value_as_number",
    "unit_concept_id",
    "range_low",
    "range_high",
    "harmonized_value_as_number",
    "harmonized_unit_concept_id",
}


def clinical_needs(study: Study) -> Needs:
    features, sets = study.features.values(), study.sets.values()
    unused: set[str | None] = set()
    filters = [*study.outcomes.values(), *study.eligibility.values()]
    if not any(feature.lab for feature in features) and not any(events.lab for events in filters):
        unused |= _LAB_COLUMNS
    if not study.index_rules:
        unused.add("visit_type_concept_id")
    # The end of an index rule's row is the cohort's `end_day`.
    if not study.index_rules and not any(feature.span for feature in features):
        unused |= {table.end for table in cdm.EVENT_TABLES if table.name != "visit_occurrence"}
    by_code = {table for members in sets for table in members.tables_of_source_codes}
    if any(members.has_unplaced_codes for members in sets):
        by_code = {table.name for table in cdm.EVENT_TABLES}
    by_concept = {table for members in sets for table in members.tables_of_source_concepts}
    unused |= {table.source_value for table in cdm.EVENT_TABLES if table.name not in by_code}
    unused |= {table.source_concept for table in cdm.EVENT_TABLES if table.name not in by_concept}
    unused |= {twin for table in cdm.EVENT_TABLES for twin, date in table.twins.items() if date in unused}
    return {
        name: set(table.columns) - unused
        for name, table in cdm.TABLES.items()
        if table not in cdm.VOCABULARY_TABLES
    }


def merge(*all_needs: Mapping[str, Collection[str]]) -> Needs:
    merged: Needs = {}
    for needs in all_needs:
        for table, columns in needs.items():
            merged.setdefault(table, set()).update(columns)
    return merged
