"""The build report's labs by unit, and features by window."""

import math
from collections import defaultdict
from dataclasses import dataclass

from sequela.concepts.study import WINDOW_DAYS, Study
from sequela.etl.folder import Manifest
from sequela.etl.quality.results import LabUnit, Prevalence, Tally
from sequela.etl.quality.wording import unit_label
from sequela.privacy.build_counts import judged_share, rests_on_enough, window_share
from sequela.privacy.disclosure import Disclosure, Shown
from sequela.reports.study_words import feature_title

BAR_HEIGHT = 20

_REASONS = {
    "implausible_low": "implausibly low",
    "implausible_high": "implausibly high",
    "no_value": "no value",
    "no_unit": "no unit and no normal range",
    "unknown_unit": "a unit that cannot be converted",
    "no_range": "no normal range for the age or sex",
    "ambiguous_operator": "only a bound is given, such as <5",
}


@dataclass(frozen=True)
class UnitRow:
    unit: str
    results: Shown
    judged: Shown
    reason: str


@dataclass(frozen=True)
class LabRows:
    name: str
    units: list[UnitRow]
    has_rare_units: bool


@dataclass(frozen=True)
class Sparkline:
    """SVG paths of a bar per window: those that end by the prediction day, later ones, and hidden ones."""

    feature: str
    early: str
    late: str
    hidden: str
    peak: Shown


@dataclass(frozen=True)
class PrevalenceChart:
    first: int
    last: int
    groups: dict[str, list[Sparkline]]
    too_rare: list[str]

    @property
    def days(self) -> tuple[int, int]:
        return self.first * WINDOW_DAYS, (self.last + 1) * WINDOW_DAYS - 1


def lab_coverage(units: list[LabUnit], study: Study | None, rules: Disclosure) -> list[LabRows]:
    """The least judged lab first, and its commonest unit. Units of only a few persons are not named."""
    by_lab: defaultdict[str, list[LabUnit]] = defaultdict(list)
    for unit in units:
        by_lab[unit.feature].append(unit)
    labs = []
    for lab, every in by_lab.items():
        common = [unit for unit in every if rests_on_enough(unit.results, rules)]
        rows = sorted((_unit_row(unit, rules) for unit in common), key=lambda row: -(row.results.value or 0))
        title = feature_title(study, lab) if study else lab
        labs.append(LabRows(title, rows, has_rare_units=len(common) < len(every)))
    return sorted(labs, key=_coverage)


def _coverage(lab: LabRows) -> float:
    """The share judged, from the figures that are shown. A lab with none comes last."""
    shown = [(row.results.value, row.judged.value or 0) for row in lab.units if row.results.value]
    return sum(n * share for n, share in shown) / sum(n for n, _ in shown) if shown else math.inf


def _unit_row(unit: LabUnit, rules: Disclosure) -> UnitRow:
    rule, behind = max(unit.unjudged.items(), key=lambda item: item[1].rows, default=("", Tally()))
    reason = _REASONS.get(rule, rule) if rests_on_enough(behind, rules) else ""
    share = judged_share(unit.judged, unit.results, rules)
    return UnitRow(unit_label(unit.unit_concept_id), rules.about(unit.results.rows), share, reason)


def prevalence(
    counts: Prevalence | None, manifest: Manifest | None, rules: Disclosure
) -> PrevalenceChart | None:
    if counts is None or manifest is None or not counts.indexes:
        return None
    study = manifest.study
    early = (study.prediction_day + 1) // WINDOW_DAYS - counts.first_window
    groups: defaultdict[str, list[Sparkline]] = defaultdict(list)
    too_rare = []
    for name, indexes in counts.indexes.items():
        persons = counts.persons[name] if counts.persons else indexes
        shares = {
            place: window_share(count, persons[place], counts.followed[place], rules)
            for place, count in enumerate(indexes)
            if count
        }
        if not any(share.value for share in shares.values()):
            too_rare.append(feature_title(study, name))
            continue
        feature = study.features[name]
        title = feature_title(study, name) + (", abnormal" if feature.lab else "")
        group = feature.group or ("lab" if feature.lab else "other")
        groups[group].append(_sparkline(title, shares, early))
    last_window = counts.first_window + len(counts.followed) - 1
    return PrevalenceChart(counts.first_window, last_window, groups, too_rare)


def _sparkline(name: str, shares: dict[int, Shown], early: int) -> Sparkline:
    peak = max(shares.values(), key=lambda share: share.value or 0)
    paths = {"early": "", "late": "", "hidden": ""}
    for place, share in shares.items():
        height = max(1, round(BAR_HEIGHT * (share.value or 0) / (peak.value or 1)))
        kind = "hidden" if share.value is None else "early" if place < early else "late"
        paths[kind] += f"M{place}.5 {BAR_HEIGHT}v-{height}"
    return Sparkline(name, peak=peak, **paths)
