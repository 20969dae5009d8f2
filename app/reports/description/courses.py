"""Each feature's course as the page shows it: a small plot with a line for each group."""

from collections import defaultdict
from dataclasses import dataclass

import polars as pl

from sequela.concepts.study import WINDOW_DAYS, Study
from sequela.privacy.descriptions import course_share
from sequela.privacy.disclosure import Disclosure
from sequela.reports.description.figures import ShownGroup
from sequela.reports.description.plots import Plot
from sequela.reports.kit.page import Table
from sequela.reports.study_words import feature_title

_MOST_COLUMNS = 9


@dataclass(frozen=True)
class Courses:
    kinds: dict[str, list[tuple[str, Plot]]]
    too_rare: list[str]
    followed: Table


def courses(table: pl.DataFrame, study: Study, groups: list[ShownGroup], rules: Disclosure) -> Courses:
    """A window's share is drawn at its middle day."""
    shares: defaultdict[tuple[str, str], list[tuple[int, float | None]]] = defaultdict(list)
    sizes = {}
    for cell in table.iter_rows(named=True):
        group, window = cell["group"], cell["window_index"]
        middle = window * WINDOW_DAYS + WINDOW_DAYS // 2
        shares[cell["feature"], group].append((middle, course_share(cell, rules)))
        sizes[group, window] = rules.about(cell["followed"], persons=cell["persons"])
    windows = range(study.windows.first, study.windows.last + 1)
    kinds: defaultdict[str, list[tuple[str, Plot]]] = defaultdict(list)
    too_rare = []
    for name, feature in study.features.items():
        title = feature_title(study, name)
        title += ", abnormal" if feature.lab else ""
        highest = max(share or 0 for group in groups for _, share in shares[name, group.name])
        if not highest:
            too_rare.append(title)
            continue
        plot = Plot(176, 72, windows.start * WINDOW_DAYS, windows.stop * WINDOW_DAYS - 1, highest)
        for group in groups:
            plot.add_line(group.colour, shares[name, group.name])
        kinds[feature.group or ("lab" if feature.lab else "other")].append((title, plot))
    listed = windows[::-1][:: len(windows) // _MOST_COLUMNS + 1][::-1]
    rows = [[group.title, *(sizes[group.name, window] for window in listed)] for group in groups]
    headers = ["Followed in the 4 weeks from day", *(str(window * WINDOW_DAYS) for window in listed)]
    return Courses(kinds, too_rare, Table(headers, rows))
