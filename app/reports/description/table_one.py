"""Table 1 as the page shows it."""

from collections import defaultdict
from dataclasses import dataclass

import polars as pl

from sequela.privacy.descriptions import is_common, standardised_difference, summary
from sequela.privacy.disclosure import HIDDEN, Disclosure, Shown
from sequela.reports.description.figures import ShownGroup

NOTABLE_DIFFERENCE = 0.1
_MOST_NOTABLE = 12


@dataclass(frozen=True)
class TableRow:
    title: str
    summaries: list[Shown]
    differences: list[Shown]
    known: list[Shown]
    """How many have a value in each group. Empty for a predictor that is never blank."""

    @property
    def largest_difference(self) -> float:
        return max((abs(difference.value or 0) for difference in self.differences), default=0)


@dataclass(frozen=True)
class TableOne:
    headers: list[str]
    kinds: dict[str, list[TableRow]]
    notable: list[TableRow]
    too_rare: list[str]


def table_one(
    table: pl.DataFrame, dictionary: pl.DataFrame, groups: list[ShownGroup], rules: Disclosure
) -> TableOne:
    cells = {(cell["predictor"], cell["group"]): cell for cell in table.iter_rows(named=True)}
    has_reference = groups[0].name == table["group"][0]
    kinds: defaultdict[str, list[TableRow]] = defaultdict(list)
    too_rare = []
    for name, kind, description in dictionary.select("name", "group", "description").iter_rows():
        first, *others = across = [cells[name, group.name] for group in groups]
        summaries = [summary(cell, rules) for cell in across]
        if not any(map(is_common, summaries)):
            too_rare.append(description)
            continue
        differences = [
            standardised_difference(cell, first, rules) if has_reference else HIDDEN for cell in others
        ]
        # Whether a few values are blank is itself a small count.
        has_blanks = any(cell["persons_blank"] >= max(rules.min_cell, 1) for cell in across)
        known = [rules.about(cell["known"], persons=cell["persons"]) for cell in across] if has_blanks else []
        title = description if first["is_flag"] else f"{description}, mean (SD)"
        kinds[kind].append(TableRow(title, summaries, differences, known))
    rows = sorted((row for rows in kinds.values() for row in rows), key=lambda row: -row.largest_difference)
    notable = [row for row in rows[:_MOST_NOTABLE] if row.largest_difference > NOTABLE_DIFFERENCE]
    headers = [group.title for group in groups]
    headers += (
        ["Standardised difference"] if len(groups) == 2 else [f"Difference, {title}" for title in headers[1:]]
    )
    return TableOne(headers, kinds, notable, too_rare)
