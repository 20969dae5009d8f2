"""The report of `sequela evaluate`: how past scores did, once their labels were known."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import polars as pl

from sequela.concepts.study import Outcome
from sequela.concepts.wording import plain_name
from sequela.core.formats import MISSING, interval, number, percent
from sequela.privacy.disclosure import HIDDEN, Disclosure, rounded_share, site_aliases
from sequela.reports.kit.page import write_page

_TITLES = {
    "overall": "",
    "timing": "When scored",
    "stratum": "Age or other group",
    "site": "Site",
    "quarter": "Quarter of the index date",
    "set_apart": "Set apart",
}
_GROUPS = {
    ("overall", "all"): "Everyone",
    ("timing", "prospective"): "Before follow-up was over",
    ("timing", "retrospective"): "After follow-up was over",
    ("set_apart", "trained the model"): "Those who trained the model",
}


def write_matured_report(
    path: Path,
    results: pl.DataFrame,
    notes: list[str],
    rows_per_person: pl.Series,
    min_cell: int,
    outcomes: Mapping[str, Outcome],
    *,
    is_synthetic: bool,
) -> None:
    """Counts, and the prevalences from them, are rounded, because the groupings share their totals."""
    disclosure = Disclosure(min_cell)
    of_rows = disclosure.for_rows(rows_per_person)
    aliases = site_aliases(dict(results.filter(by="site").select("group", "rows").iter_rows()))
    sections = {}
    for (model_id, label), of_model in results.group_by("model_id", "label", maintain_order=True):
        tables = {title: _rows(of_model.filter(by=by), aliases, of_rows) for by, title in _TITLES.items()}
        # One site, or one stratum, would only repeat the line for everyone.
        for by in ("stratum", "site"):
            if len(tables[_TITLES[by]]) == 1:
                del tables[_TITLES[by]]
        title = plain_name(str(label), outcomes[str(label)].description)
        sections[title, model_id] = {heading: rows for heading, rows in tables.items() if rows}
    unit = "index dates" if (rows_per_person > 1).any() else "persons"
    write_page(
        path,
        "matured.html",
        disclosure=disclosure,
        sections=sections,
        notes=notes,
        unit=unit,
        is_synthetic=is_synthetic,
    )


def _rows(results: pl.DataFrame, aliases: dict[str, str], disclosure: Disclosure) -> list[list[Any]]:
    rows: list[list[Any]] = []
    for (by, group), part in results.group_by("by", "group", maintain_order=True):
        found = {row["metric"]: row for row in part.iter_rows(named=True)}
        total, cases, flagged, hits = part.select("rows", "cases", "flagged", "flagged_cases").row(0)
        ranked = disclosure.allows(cases, total - cases)
        decided = disclosure.allows(hits, cases - hits, flagged - hits, total - cases - flagged + hits)
        auroc = interval(*(found["auroc"][end] for end in ("value", "low", "high")))
        rows.append(
            [
                aliases[str(group)] if by == "site" else _GROUPS.get((by, group), group),
                disclosure.about(total),
                disclosure.about(cases) if ranked else HIDDEN,
                rounded_share(disclosure, cases, total),
                percent(found["mean_risk"]["value"]) if ranked else HIDDEN,
                auroc if ranked else HIDDEN,
                number(found["calibration_slope"]["value"], 2) if ranked else HIDDEN,
                _share(hits, cases, disclosure) if decided else HIDDEN,
                _share(hits, flagged, disclosure) if decided else HIDDEN,
            ]
        )
    return sorted(rows, key=lambda row: (not row[0].startswith(("<", "under")), row[0]))


def _share(hits: int, among: int, disclosure: Disclosure) -> str:
    """Coarse, since a card may count the same cases exactly, and a finer share would then count the hits."""
    return disclosure.coarse_share(hits / among, among).text if among else MISSING
