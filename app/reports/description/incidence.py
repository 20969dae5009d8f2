"""Each outcome's cumulative incidence as the page shows it."""

from dataclasses import dataclass

import polars as pl

from sequela.concepts.outcome import Outcome
from sequela.concepts.wording import plain_name
from sequela.core.formats import MISSING
from sequela.privacy.descriptions import Point, Row, incidence_points
from sequela.privacy.disclosure import HIDDEN, Disclosure, Shown, short_percent
from sequela.reports.description.figures import OutcomeCurves, ShownGroup
from sequela.reports.description.plots import Plot
from sequela.reports.kit.page import Table
from sequela.reports.left_out import WHY_LEFT_OUT

_SPACINGS = (1, 2, 3, 5, 7, 14, 28, 56, 91, 182, 365, 730, 1826, 3652)
_MOST_POINTS = 13
_SHORTEST_EARLY_STEP = 7
# A window that is merely still open leaves nobody out of a curve.
_WHY = WHY_LEFT_OUT | {"after_data_end": "The data end before their follow-up can begin to count"}


@dataclass(frozen=True)
class LastPoint:
    """A group's incidence on the last day that may be shown."""

    group: str
    share: str
    day: int | None
    detail: str


@dataclass(frozen=True)
class OutcomeSection:
    title: str
    outcome: Outcome
    is_pooled: bool
    groups: list[ShownGroup]
    left_out: list[tuple[Shown, str]]
    ticks: list[int]
    plot: Plot | None
    table: Table
    last_points: list[LastPoint]


def outcome_section(
    found: OutcomeCurves, outcome: Outcome, groups: list[ShownGroup], rules: Disclosure
) -> OutcomeSection:
    curves = {group: found.curves.filter(group=group.name) for group in groups}
    curves = {group: curve for group, curve in curves.items() if len(curve)}
    start = (outcome.first_day or 0) - 1
    ticks = _even_days(start, outcome.fixed_last_day, found.curves, rules)
    days = _early_days(start, ticks) + ticks
    points = {group: incidence_points(curve, days, rules) for group, curve in curves.items()}
    return OutcomeSection(
        title=plain_name(found.name, outcome.description),
        outcome=outcome,
        is_pooled=found.is_pooled,
        groups=list(curves),
        left_out=[
            (rules.about(rows, persons=persons), _WHY[reason])
            for reason, rows, persons in found.left_out.rows()
        ],
        ticks=ticks,
        plot=_plot(start, days, points),
        table=_table(days, curves, points, rules),
        last_points=[_last_point(group, shown, curves[group], rules) for group, shown in points.items()],
    )


def _even_days(start: int, last_day: int | None, curves: pl.DataFrame, rules: Disclosure) -> list[int]:
    """Evenly spaced days, and the window's last. None is a day on which some person's follow-up ended."""
    reached = max(curves.filter(pl.col("persons_at_risk") >= rules.min_cell)["day"], default=start)
    spacing = next((days for days in _SPACINGS if (reached - start) // days <= _MOST_POINTS), _SPACINGS[-1])
    days = list(range(start + spacing, reached + 1, spacing))
    if reached != last_day:
        return days
    return [*(day for day in days if reached - day > spacing / 2), reached]


def _early_days(start: int, even_days: list[int]) -> list[int]:
    """Days soon after the start, where events often crowd: a month's must not be drawn as years of slope."""
    first_step = even_days[0] - start if even_days else 0
    return [start + days for days in _SPACINGS if _SHORTEST_EARLY_STEP <= days <= first_step / 4]


def _plot(start: int, days: list[int], points: dict[ShownGroup, list[Point]]) -> Plot | None:
    drawn = [point for shown in points.values() for point in shown]
    if not any(point.incidence for point in drawn):
        return None
    plot = Plot(860, 260, start, days[-1], max(point.high for point in drawn))
    for group, shown in points.items():
        if shown:
            from_zero = [Point(start, 0, 0, 0), *shown]
            plot.add_band(group.colour, [(point.day, point.low, point.high) for point in from_zero])
            plot.add_line(group.colour, [(point.day, point.incidence) for point in from_zero])
            plot.dots += [(group.colour, plot.x(point.day), plot.y(point.incidence)) for point in shown]
    return plot


def _table(
    days: list[int],
    curves: dict[ShownGroup, pl.DataFrame],
    points: dict[ShownGroup, list[Point]],
    rules: Disclosure,
) -> Table:
    headers, rows = ["By day"], [[Shown(f"{day:,}", day)] for day in days]
    for group, curve in curves.items():
        headers += [f"{group.title} (95% interval)", "Still followed, with no event"]
        at_risk = {
            row["day"]: _at_risk(row, rules) for row in curve.filter(pl.col("day").is_in(days)).to_dicts()
        }
        shown = {point.day: point for point in points[group]}
        for day, row in zip(days, rows, strict=True):
            if point := shown.get(day):
                row.append(Shown(f"{short_percent(point.incidence)} ({_interval(point)})", point.incidence))
            else:
                row.append(HIDDEN if day in at_risk else Shown(MISSING))
            row.append(at_risk.get(day, rules.count(0)))
    return Table(headers, rows)


def _last_point(group: ShownGroup, points: list[Point], curve: pl.DataFrame, rules: Disclosure) -> LastPoint:
    size = f"{_at_risk(curve.row(0, named=True), rules)} followed"
    if not points:
        return LastPoint(group.title, HIDDEN.text, None, f"{size}; too few with or without the event")
    last = points[-1]
    detail = f"by day {last.day:,} ({_interval(last)}); {size}"
    return LastPoint(group.title, short_percent(last.incidence), last.day, detail)


def _at_risk(day: Row, rules: Disclosure) -> Shown:
    return rules.about(day["at_risk"], persons=day["persons_at_risk"])


def _interval(point: Point) -> str:
    return f"{short_percent(point.low)} to {short_percent(point.high)}"
