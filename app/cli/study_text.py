"""A study as text for a terminal."""

import textwrap
from collections.abc import Iterator

from sequela.api.study import ShownSet, ShownStudy
from sequela.cli.text_table import printable, table
from sequela.concepts import wording
from sequela.concepts.look_ahead import look_ahead_note
from sequela.concepts.predictors import predictors
from sequela.concepts.study import IndexRule, Lab, Outcome, Study

# A study with no more members than this has them all listed unasked.
_FEW_MEMBERS = 100
_WIDTH = 110


def describe(shown: ShownStudy, *, all_members: bool, sets_only: bool) -> str:
    sets = shown.sets.values()
    blocks = [] if sets_only else ["\n".join(_design(shown.study))]
    if all_members or sets_only or sum(len(each.concepts) for each in sets) <= _FEW_MEMBERS:
        blocks += ("\n".join(_members(each, shown.study)) for each in sets)
    else:
        blocks += [_overview(shown), "Add --set NAME or --members to list the members."]
    if not sets_only and (note := look_ahead_note(shown.study)):
        blocks.append(textwrap.fill(note, _WIDTH))
    if not all(each.is_complete for each in sets):
        blocks.append("+ The known members. A vocabulary (--vocabulary) adds to them.")
    if shown.sets_without_hierarchy:
        names = ", ".join(shown.sets_without_hierarchy)
        policy = shown.study.without_hierarchy
        note = f"These need a hierarchy, and have none here (`without_hierarchy: {policy}`): {names}."
        blocks.append(textwrap.fill(note, _WIDTH))
    if shown.persons is not None and not sets_only:
        blocks += _coverage(shown)
    return "\n\n".join(blocks)


def _design(study: Study) -> Iterator[str]:
    yield printable(f"{study.name}: {study.description}" if study.description else study.name)
    periods = [f"{name}: {_days(p.first_day, p.last_day)}" for name, p in study.periods.items()]
    labs = sum(feature.lab is not None for feature in study.features.values())
    columns = len(predictors(study))
    parts = {
        "Index": list(_index(study)),
        "Eligibility": [f"{name}: {wording.eligibility(rule)}" for name, rule in study.eligibility.items()],
        "Periods": [*periods, f"the prediction day is {study.prediction_day}"],
        "Features": [f"{len(study.features)} ({labs} judged by range), in {columns} columns"],
        "Cohort columns": [printable(", ".join(study.cohort_columns))] if study.cohort_columns else [],
        "Covariates": list(_covariates(study)),
        "Outcomes": [f"{name}: {_outcome(name, outcome)}" for name, outcome in study.outcomes.items()]
        or ["none"],
    }
    rows = [("" if n else title, line) for title, lines in parts.items() for n, line in enumerate(lines)]
    yield table((), rows, "  ")


def _index(study: Study) -> Iterator[str]:
    if study.index is None:
        yield "given by --cohort"
    elif study.atlas:
        yield f"each entry into the ATLAS cohort {study.atlas.source}"
    else:
        yield from map(_rule, study.index.rules)
        yield f"day 0 is {wording.which_events(study.index)}"


def _covariates(study: Study) -> Iterator[str]:
    if covariates := study.covariates:
        concepts = "every concept" if covariates.concepts is None else f"{len(covariates.concepts)} concepts"
        yield f"{concepts} of {', '.join(covariates.tables)}"
        yield f"in {', '.join(study.covariate_periods)}{', with ancestors' if covariates.ancestors else ''}"
        if covariates.exclude:
            yield f"except the members of {', '.join(covariates.exclude)}"


def _rule(rule: IndexRule) -> str:
    result = f" with a result in {rule.result}" if rule.result else ""
    visit = "" if rule.visit_within is None else f", within {rule.visit_within} days of a visit"
    return f"{rule.set}{result}{visit}{', at its end' if rule.at == 'end' else ''}"


def _days(first: int | None, last: int | str | None) -> str:
    return f"all days to {last}" if first is None else f"days {first} to {last}"


def _outcome(name: str, outcome: Outcome) -> str:
    if outcome.column:
        return f"the cohort file's column {outcome.column}"
    days = _days(outcome.first_day, outcome.last_day)
    worded = {"first_day", "last_day", "description"}
    if outcome.has_filter:
        days = f"{wording.events(outcome.set or name, outcome)} in {days}"
        worded |= {"set", "lab", "state", "result", "any_result"}
    others = outcome.model_dump(exclude_defaults=True, exclude=worded)
    settings = (key if value is True else f"{key} {value}" for key, value in others.items())
    return ", ".join([days, *settings])


def _overview(shown: ShownStudy) -> str:
    features = shown.study.features
    rows = []
    for name, each in shown.sets.items():
        section, _, user = each.used_by[0].partition(".")
        feature = features[user] if section == "features" else None
        group, description = (feature.group, feature.description) if feature else (section, None)
        counts = [] if each.persons is None else [each.persons]
        members = len(each.concepts | each.source_concepts) + len(each.source_codes)
        rows.append([name, group, members, "" if each.is_complete else "+", *counts, description])
    persons = [] if shown.persons is None else ["persons"]
    return table(["set", "group", "members", "", *persons, "description"], rows)


def _members(shown: ShownSet, study: Study) -> Iterator[str]:
    counts = [f"concepts: {len(shown.concepts)}{'' if shown.is_complete else '+'}"]
    counts += [] if shown.persons is None else [f"persons: {shown.persons}"]
    yield f"{shown.name} ({'; '.join(counts)})"
    yield f"  Used by: {', '.join(shown.used_by) or 'nothing in this study'}"
    if shown.source:
        yield f"  Source: {printable(shown.source)}"
    for key in shown.used_by:
        section, _, name = key.partition(".")
        if section == "features" and (lab := study.features[name].lab):
            yield from _ranges(lab)
    if shown.concepts:
        yield table((), list(shown.concepts.items()), "    ")
    if shown.source_concepts:
        yield "  Source concepts:"
        yield table((), list(shown.source_concepts.items()), "    ")
    if shown.long_visits:
        yield "  Where they last two nights or more:"
        yield table((), list(shown.long_visits.items()), "    ")
    if shown.source_codes:
        yield f"  Source codes: {printable(', '.join(shown.source_codes))}"


def _ranges(lab: Lab) -> Iterator[str]:
    yield f"  Unit: {lab.unit}" + (
        "; plausible from {:g} to {:g}".format(*lab.plausible) if lab.plausible else ""
    )
    for normal in lab.ranges:
        limits = normal.model_dump(exclude_none=True, exclude={"source"})
        yield "  Range: " + ", ".join(f"{key} {value}" for key, value in limits.items())


def _coverage(shown: ShownStudy) -> Iterator[str]:
    empty = shown.empty_sets
    summary = (
        f"Persons in the extract: {shown.persons}. Sets that find nobody: {len(empty)} of {len(shown.sets)}."
    )
    names = textwrap.wrap(", ".join(empty), _WIDTH, initial_indent="  ", subsequent_indent="  ")
    yield "\n".join([summary, *names])
    if shown.unheld:
        rows = [(each.concept_id, each.persons, each.table, each.name) for each in shown.unheld]
        yield "Frequent concepts that no set holds:\n" + table(
            ["concept", "persons", "table", "name"], rows, "  "
        )
