"""Puts the report of `sequela describe` together."""

from pathlib import Path

import polars as pl

from sequela.concepts.notes import study_notes
from sequela.etl.folder import BuildFolder
from sequela.privacy.disclosure import Disclosure, site_aliases
from sequela.reports.description.courses import courses
from sequela.reports.description.figures import Figures, ShownGroup
from sequela.reports.description.incidence import outcome_section
from sequela.reports.description.table_one import NOTABLE_DIFFERENCE, table_one
from sequela.reports.kit.drawing import MUTED, PALETTE
from sequela.reports.kit.page import write_page
from sequela.reports.study_words import population

_ANSWERS = {"0": "No", "1": "Yes", "false": "No", "true": "Yes"}


def write_description(path: Path, build: BuildFolder, figures: Figures, min_cell: int) -> None:
    study, dictionary = build.manifest.study, build.scan("dictionary").collect()
    rows, labels = int(figures.sizes["rows"].sum()), build.scan("outcomes").collect()
    rules = Disclosure(min_cell).for_cohort(rows, (labels[name].null_count() for name in study.outcomes))
    groups = _shown_groups(figures, rules)
    index_dates = rules.about(rows, persons=figures.persons)
    everyone = [ShownGroup("all", "Everyone", index_dates.text, PALETTE[0])]
    outcomes = [
        outcome_section(found, study.outcomes[found.name], everyone if found.is_pooled else groups, rules)
        for found in figures.outcomes
    ]
    incomplete = build.scan("cohort").filter(~pl.col("features_complete")).select("person_id").collect()
    write_page(
        path,
        "description.html",
        disclosure=rules,
        is_synthetic=build.manifest.is_synthetic,
        rules=rules,
        study=study,
        study_notes=study_notes(study),
        population=population(study, build.manifest.index_source),
        by=figures.by and _title_of(figures.by, build, dictionary),
        looks_ahead=figures.looks_ahead,
        persons=rules.about(figures.persons),
        index_dates=index_dates if rows > figures.persons else None,
        incomplete=rules.about(len(incomplete), persons=incomplete.n_unique()) if len(incomplete) else None,
        groups=groups,
        has_other_groups=len(groups) < len(figures.sizes),
        notable_difference=NOTABLE_DIFFERENCE,
        table=groups and table_one(figures.table, dictionary, groups, rules),
        outcomes=outcomes,
        undated=[name for name, outcome in study.outcomes.items() if outcome.column],
        courses=groups and len(figures.courses) and courses(figures.courses, study, groups, rules),
        trusts_observation=any(outcome.censor for outcome in study.outcomes.values()),
    )


def _shown_groups(figures: Figures, rules: Disclosure) -> list[ShownGroup]:
    """The first groups that are large enough, as many as there are colours."""
    names = set(figures.sizes["group"]) - {"unknown"}
    if figures.by is None:
        titles = {"all": "Everyone"}
    elif figures.by == "site":
        titles = site_aliases(name for name in figures.sizes["group"] if name in names)
    elif figures.by == "race":
        titles = {name: name.replace("_", " ").title() for name in names}
    else:
        titles = _ANSWERS if names <= _ANSWERS.keys() else {}
    large = figures.sizes.filter(pl.col("persons") >= rules.min_cell).select("group", "rows")
    return [
        ShownGroup(
            name,
            titles.get(name) or name.replace("_", " ").capitalize(),
            rules.about(rows).text,
            MUTED if name == "unknown" else colour,
        )
        for (name, rows), colour in zip(large.iter_rows(), PALETTE, strict=False)
    ]


def _title_of(column: str, build: BuildFolder, dictionary: pl.DataFrame) -> str:
    if outcome := build.manifest.study.outcomes.get(column):
        return outcome.description or column.replace("_", " ")
    descriptions = dict(dictionary.select("name", "description").iter_rows()) | {"age": "age"}
    return str(descriptions.get(column, column.replace("_", " ")))
