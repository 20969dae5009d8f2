"""The drift report: the newest run's alarms, and each site's course across runs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import polars as pl

from sequela.modeling.scoring import drift
from sequela.privacy.disclosure import Disclosure, Shown, site_aliases
from sequela.privacy.drift import DriftDisclosure, Tallies
from sequela.reports.kit.drawing import INK, PALETTE, Image
from sequela.reports.kit.page import write_page
from sequela.reports.scoring.courses import Line, Panel, draw_courses
from sequela.reports.scoring.names import Names

RUNS_SHOWN = 60
_ALARMS_SHOWN = 50
_MOVERS_SHOWN = 12
_SITES_DRAWN = 7
_CHARTS_OF_ALARMS = 4
_ALL_SITES = "All sites"
_STANDING = {
    "flag_rate": "Share flagged",
    "no_verdict": "Lab results not called normal or abnormal",
    "volume": "All records",
}


@dataclass(frozen=True)
class Night:
    """One run's tallies and alarms."""

    as_of: date
    tallies: pl.DataFrame
    alarms: pl.DataFrame


def write_drift_report(
    path: Path,
    nights: Sequence[Night],
    training: pl.DataFrame,
    model_id: str,
    rules: DriftDisclosure,
    *,
    refused: bool,
    is_recalibrated: bool = False,
    is_synthetic: bool = False,
    names: Names | None = None,
) -> None:
    """`nights` end with the run that is reported. For a recalibrated model, `training` is of that step."""
    names = names or Names()
    page = _Page(nights, training, rules, names)
    tonight = nights[-1]
    # The alarms of an only site repeat those of everyone.
    alarms = (
        tonight.alarms if page.has_sites else tonight.alarms.unique(["measure", "name"], maintain_order=True)
    )
    write_page(
        path,
        "drift.html",
        disclosure=Disclosure(rules.min_cell),
        as_of=tonight.as_of,
        model_id=model_id,
        refused=refused,
        is_recalibrated=is_recalibrated,
        is_synthetic=is_synthetic,
        outcomes=list(names.outcomes.values()),
        has_sites=page.has_sites,
        has_labs=page.has_labs,
        alarm_count=alarms.height,
        alarms=[page.alarm_row(alarm) for alarm in alarms.head(_ALARMS_SHOWN).iter_rows(named=True)],
        sites=list(page.site_rows()),
        movers=list(page.mover_rows()),
        runs=list(page.run_rows()),
        charts=page.charts() if len(nights) > 1 else [],
    )


class _Page:
    def __init__(
        self, nights: Sequence[Night], training: pl.DataFrame, rules: DriftDisclosure, names: Names
    ) -> None:
        self.nights, self.rules, self.names = nights, rules, names
        self.by_date = {night.as_of: Tallies(night.tallies) for night in nights}
        self.tonight, self.training = self.by_date[nights[-1].as_of], Tallies(training)
        self.predictors = nights[-1].tallies.filter(pl.col("site").is_null(), measure="rate", scope="all")[
            "name"
        ]
        self.aliases = _aliases(training, nights)
        self.has_sites = sum(site is not None for site in self.aliases) > 1
        self.has_labs = any(tallies.of("no_verdict", None) for tallies in (self.training, self.tonight))
        self.measures = ["flag_rate", "no_verdict"] if self.has_labs else ["flag_rate"]

    def subject(self, alarm: dict[str, Any]) -> str:
        return drift.describe(alarm | {"name": self.names.title(alarm["measure"], alarm["name"])})

    def scored(self, tallies: Tallies, site: str | None) -> Shown:
        # Every label has the same rows with a risk.
        of_labels = tallies.of("flag_rate", site)
        return self.rules.rows(of_labels[0][1] if of_labels else 0)

    def alarm_row(self, alarm: dict[str, Any]) -> list[object]:
        expected, observed = self.rules.alarm(alarm, self.tonight, self.training)
        where = [self.aliases[alarm["site"]]] if self.has_sites else []
        return [*where, self.subject(alarm), expected, observed]

    def site_rows(self) -> Iterator[list[object]]:
        alarms = Counter(self.nights[-1].alarms["site"])
        present = set(self.nights[-1].tallies["site"].unique())
        for site, alias in self.aliases.items():
            if site in present and (site is None or self.has_sites):
                shares = [
                    self.rules.share(tallies, measure, site)
                    for measure in self.measures
                    for tallies in (self.training, self.tonight)
                ]
                yield [alias, self.scored(self.tonight, site), *shares, alarms[site]]

    def mover_rows(self) -> Iterator[list[object]]:
        rows = []
        for name in self.predictors.sort():
            before, after = (self.rules.share(t, "rate", None, name) for t in (self.training, self.tonight))
            if before.value is None or after.value is None:
                continue
            then, now = (t.pooled("rate", None, name) for t in (self.training, self.tonight))
            if self.rules.differ_beyond_rounding(then, now):
                rows.append((name, before, after, 100 * (after.value - before.value)))
        for name, before, after, points in sorted(rows, key=lambda row: -abs(row[3]))[:_MOVERS_SHOWN]:
            title = self.names.predictors.get(name, name)
            yield [title, before, after, f"{points:+.1f}" if before.exact else f"about {points:+.1f}"]

    def run_rows(self) -> Iterator[list[object]]:
        for night in reversed(self.nights):
            tallies = self.by_date[night.as_of]
            shares = [self.rules.share(tallies, measure, None) for measure in self.measures]
            yield [night.as_of, self.scored(tallies, None), *shares, night.alarms.height]

    def charts(self) -> list[Image]:
        """One figure: the standing measures, then those that raised an alarm on any night shown."""
        alarms = []
        for night in reversed(self.nights):
            alarms += night.alarms.with_columns(as_of=night.as_of).to_dicts()
        alarmed = {(a["measure"], a["name"]): self.subject(a | {"scope": "all"}) for a in alarms}
        panels: list[tuple[tuple[str, str | None], str]] = [
            ((measure, None), title)
            for measure, title in _STANDING.items()
            if any(tallies.of(measure, None) for tallies in self.by_date.values())
        ]
        panels += list(alarmed.items())[:_CHARTS_OF_ALARMS]
        if not panels:
            return []
        with_alarms = {alarm["site"] for alarm in alarms}
        by_interest = sorted(self.aliases, key=lambda site: (site is not None, site not in with_alarms))
        drawn = set(by_interest[: 1 + _SITES_DRAWN]) if self.has_sites else {None}
        sites = [site for site in self.aliases if site in drawn]
        colours = {self.aliases[site]: colour for site, colour in zip(sites, (INK, *PALETTE), strict=False)}

        def panel(measure: str, name: str | None, title: str) -> Panel:
            marked = [a for a in alarms if (a["measure"], a["name"]) == (measure, name)]
            lines = []
            for site in sites:
                dates = [alarm["as_of"] for alarm in marked if alarm["site"] == site]
                lines.append(Line(self.aliases[site], self._course(measure, name, site), dates))
            if measure == "volume":
                return Panel(f"{title}, with the first run as 100%", lines, from_zero=False)
            return Panel(title, lines, from_zero=True)

        drawn_panels = [panel(measure, name, title) for (measure, name), title in panels]
        return [draw_courses("Each site across runs", drawn_panels, list(self.by_date), colours)]

    def _course(self, measure: str, name: str | None, site: str | None) -> dict[date, float | None]:
        shown = {
            day: tallies
            for day, tallies in self.by_date.items()
            if tallies.of(measure, site, name) and not self.rules.is_of_few(tallies, measure, site, name)
        }
        if measure != "volume":
            return {
                day: self.rules.share(tallies, measure, site, name).value for day, tallies in shown.items()
            }
        rows = {
            day: self.rules.rows(tallies.pooled(measure, site, name)[0]).value or 0
            for day, tallies in shown.items()
        }
        first = next(iter(rows.values()), 0)
        return {day: count / first if first else None for day, count in rows.items()}


def _aliases(training: pl.DataFrame, nights: Sequence[Night]) -> dict[str | None, str]:
    """Sizes in training come first, so that a site keeps its alias from night to night."""
    history = pl.concat(night.tallies for night in nights)
    by_size = [
        rows.filter(measure="flag_rate", scope="all").sort(-pl.col("total"), "site")["site"]
        for rows in (training, history)
    ]
    ordered = pl.concat([*by_size, history["site"].unique().sort()]).drop_nulls().unique(maintain_order=True)
    return {None: _ALL_SITES if len(ordered) > 1 else "Everyone", **site_aliases(ordered.to_list())}
