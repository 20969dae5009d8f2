"""A study's persons, outcomes and features, as every report names them."""

from sequela.concepts import wording
from sequela.concepts.study import IndexRule, Outcome, Study

_TABLES = {
    "condition_occurrence": "Diagnoses",
    "observation": "Observations",
    "procedure_occurrence": "Procedures",
    "device_exposure": "Devices",
    "drug_exposure": "Drugs",
    "measurement": "Measurements",
    "visit_occurrence": "Visits",
    "observation_period": "Observation periods",
    "death": "Deaths",
}


def outcome_title(study: Study, name: str) -> str:
    return wording.plain_name(name, study.outcomes[name].description).rstrip(".")


def feature_title(study: Study, name: str) -> str:
    return wording.plain_name(name, study.features[name].description)


def table_title(table: str) -> str:
    """What an OMOP table holds."""
    return _TABLES.get(table, table)


def population(study: Study, index_source: str | None) -> str:
    """Who is studied, and where their day 0 came from. Builds of format 1 do not record the latter."""
    if study.index is None or index_source == "cohort_file":
        return (
            "The study follows the persons listed in a cohort file. Day 0, the index date, is the date that "
            "the file gives."
        )
    if study.atlas:
        text = (
            f"The study follows persons who enter the ATLAS cohort {study.atlas.source}. Each entry is an "
            "index date, day 0."
        )
    else:
        rules, day = study.index.rules, "day"
        if all(rule.at == "end" for rule in rules):
            rules, day = [rule.model_copy(update={"at": "start"}) for rule in rules], "last day"
        events = ", or of ".join(map(_index_event, rules))
        text = (
            f"The study follows persons with a record of {events}. Day 0, the index date, is the {day} of "
            f"{wording.which_events(study.index)}."
        )
    if index_source is None:
        text += " If the build was given a cohort file, its persons and dates were used instead."
    return text


def outcome_days(outcome: Outcome) -> str:
    """`from day 1 to day 365`; nothing for an outcome that the cohort file gives."""
    return "" if outcome.column else f"from day {outcome.first_day} to {wording.window_end(outcome)}"


def _index_event(rule: IndexRule) -> str:
    return wording.index_rule(rule.model_copy(update={"set": f"“{rule.set}”"})).replace("_", " ")
