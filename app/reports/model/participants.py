"""The section on who the model was trained on: Table 1, and the rows that were left out."""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from sequela.concepts.study import Study
from sequela.concepts.wording import left_out_because
from sequela.modeling.data.dataset import Dataset, Flags, persons_among
from sequela.modeling.evaluation.follow_up import why_left_out
from sequela.modeling.evaluation.held_out import HeldOut, by_stratum, by_subgroup
from sequela.privacy import build_counts
from sequela.privacy.disclosure import HIDDEN, Disclosure, Shown
from sequela.privacy.groups import Grouping
from sequela.privacy.outcomes import group_size
from sequela.privacy.summaries import mean_age
from sequela.reports.kit.page import Table
from sequela.reports.left_out import reason_in_words
from sequela.reports.model.card import Card, Section, section
from sequela.reports.model.curves import cases_by_age
from sequela.reports.model.words import group_name, label_title, stratum_title, together, unit_of, with_share

Line = list[str | Shown]


def participants(card: Card) -> Section:
    curves = None if card.is_multi_label or card.is_private else card.evaluation.held_out.first.curves
    return section(
        card,
        "Participants",
        "participants.html",
        "Who the results describe. The model may not work as well for persons who are unlike these.",
        attrition=attrition(card.dataset, card.rules),
        table=table_one(card.held_out, card.rules),
        by_age=cases_by_age(curves, card.dataset),
        left_out=kept_and_left_out(card.dataset, card.rules),
    )


def attrition(dataset: Dataset, rules: Disclosure) -> Table | None:
    """How a build came to its cohort, in its report's figures. None if it has no eligibility rules."""
    if not (dataset.manifest and dataset.study and dataset.study.get("eligibility")):
        return None
    manifest, because = dataset.manifest, left_out_because(Study.model_validate(dataset.study))
    counts, behind = manifest["attrition"], manifest["attrition_persons"]
    rules = rules.for_cohort(counts["included"], [dataset.left_out.height])
    shown = build_counts.attrition(counts, manifest["persons"], rules, behind, dataset.study["eligibility"])
    lines: list[Line] = [["Considered", shown.candidates]]
    lines += ([f"Left out. {because[reason]}", count] for reason, count in shown.left_out.items())
    return Table(["", unit_of(dataset).capitalize()], [*lines, ["In the cohort", shown.included]])


def table_one(held_out: HeldOut, rules: Disclosure) -> Table | None:
    """Size, age, sex, race and cases by stratum. None where the whole dataset is a small count."""
    dataset = held_out.dataset
    strata, everyone = by_stratum(dataset, rules), Grouping.everyone(dataset.persons, rules)
    if not strata.sized:
        return None
    columns = [(strata, pool) for pool in strata.sized] if len(strata.sized) > 1 else []
    headers = [stratum_title(together(strata.names_in(pool)), dataset) for _, pool in columns]
    columns.append((everyone, (0,)))
    members = [grouping.rows(pool) for grouping, pool in columns]
    sizes = [int(rows.sum()) for rows in members]

    lines: list[Line] = [
        [unit_of(dataset).capitalize(), *(with_share(rules.count(size), len(dataset)) for size in sizes)]
    ]
    if len(np.unique(dataset.persons)) < len(dataset):
        # Rounded, or the rows less the persons would count the few who have several.
        lines.append(["Persons", *(rules.about(len(np.unique(dataset.persons[rows]))) for rows in members)])
    if "age" in dataset.context.columns:
        lines.append(
            ["Age, mean (SD)", *(mean_age(dataset.context["age"].filter(rows), rules) for rows in members)]
        )
    for title, counts in _subgroup_counts(dataset, members, rules):
        lines.append([title, *map(with_share, counts, sizes)])
    for label, name in enumerate(dataset.labels.columns):
        releases = [held_out.outcome_table(label, grouping).release(pool) for grouping, pool in columns]
        title = (
            f"Had “{label_title(dataset, name)}”" if held_out.is_multi_label else "Had the outcome (cases)"
        )
        # With censored rows, a share of those that are known would overstate the risk.
        shown = [one.cases if dataset.times else with_share(one.cases, one.rows.value) for one in releases]
        lines.append([title, *shown])
    return Table(["", *headers, "All"], lines)


def kept_and_left_out(dataset: Dataset, rules: Disclosure) -> Table | None:
    """The rows with a label beside those with none. None where no row was left out."""
    kept, left_out = dataset.context, dataset.left_out
    if left_out.is_empty():
        return None
    headers = ["", "Followed" if dataset.times else "Outcome known", "Left out"]
    everyone = Grouping.everyone(dataset.persons, rules)
    rows_kept = group_size(everyone, (0,))
    rows_left_out = rules.count(left_out.height, persons=persons_among(left_out))
    lines: list[Line] = [[unit_of(dataset).capitalize(), rows_kept, rows_left_out]]
    if not (rows_kept.exact and rows_left_out.exact):
        return Table(headers, lines)
    if "age" in kept.columns:
        lines.append(["Age, mean (SD)", mean_age(kept["age"], rules), mean_age(left_out["age"], rules)])
    for name, grouping in by_subgroup(dataset, rules).items():
        # One share per column: the rest of it is then a single large count, or is hidden.
        if name != "site" and grouping.sized[:1] == [(0,)]:
            values = [side[name].cast(pl.String).fill_null("unknown") for side in (kept, left_out)]
            commonest = values[0].filter(grouping.rows((0,)))[0]
            in_kept, in_left_out = (side == commonest for side in values)
            shares = [
                rules.share(int(in_kept.sum()), len(kept)),
                _share_of_left_out(left_out, in_left_out, rules),
            ]
            lines.append([f"{name.capitalize()}: {group_name(name, grouping.names[0])}", *shares])
    for reason, count in why_left_out(dataset, rules).items():
        lines.append([f"Reason: {reason_in_words(reason)}", "", count])
    return Table(headers, lines)


def _share_of_left_out(left_out: pl.DataFrame, has: pl.Series, rules: Disclosure) -> Shown:
    sides = [left_out.filter(has), left_out.filter(~has)]
    if any(rules.count(len(side), persons=persons_among(side)) == rules.few_persons for side in sides):
        return HIDDEN
    return rules.share(len(sides[0]), len(left_out))


def _subgroup_counts(
    dataset: Dataset, columns: Sequence[Flags], rules: Disclosure
) -> Iterator[tuple[str, list[Shown]]]:
    """A line for each sex and race, with its count in each column. The last column is everyone."""
    for name, grouping in by_subgroup(dataset, rules).items():
        if name == "site":
            continue
        pools = grouping.pooled(grouping.sized, columns)
        # Where even two lines would have a small cell, the strata are hidden and the totals stay.
        shows_strata = len(pools) > 1 or len(grouping.sized) == 1
        for pool in pools if shows_strata else grouping.sized:
            rows = grouping.rows(pool)
            counts = [rules.count(int((rows & column).sum())) for column in columns]
            if not shows_strata:
                counts[:-1] = [HIDDEN] * (len(counts) - 1)
            names = [group_name(name, group) for group in grouping.names_in(pool)]
            yield f"{name.capitalize()}: {together(names)}", counts
