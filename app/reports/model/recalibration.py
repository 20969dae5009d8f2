"""The section on what recalibration changed, and what that did to the held-out figures."""

from collections.abc import Mapping
from dataclasses import dataclass

from sequela.core.formats import percent
from sequela.modeling.data.strata import UNKNOWN, stratum_names
from sequela.modeling.evaluation.evaluation_file import JsonObject, figures_json
from sequela.modeling.evaluation.held_out import HeldOut
from sequela.modeling.evaluation.results import Figures
from sequela.modeling.recalibration.fit import Update
from sequela.modeling.stored_model import StoredModel
from sequela.modeling.stratified.calibration import ThresholdRule
from sequela.reports.kit.page import Table
from sequela.reports.model.card import Card, Section, section
from sequela.reports.model.words import stratum_title, stratum_word

_EXTENTS = {
    "none": "The risks are unchanged: these data do not show them to be off.",
    "intercept": "All risks are moved {way} (a new intercept). These data support no more than that.",
    "slope": "The risks are moved, and {spread} (a new intercept and slope).",
    "strata": "The risks are moved by a different amount in each stratum (new intercepts, and a slope).",
}


@dataclass(frozen=True)
class Changes:
    parent: StoredModel
    before: HeldOut
    """The parent's predictions for the same rows."""
    updates: Mapping[str, Update]
    rule: ThresholdRule | None

    def to_json(self, before: Mapping[str, Figures]) -> JsonObject:
        names = stratum_names(self.parent.strata)
        by_label: JsonObject = {}
        for label, update in self.updates.items():
            by_label[label] = {
                "extent": update.extent,
                "slope": update.adjustment.slope,
                "intercepts": dict(zip(names, update.adjustment.intercepts, strict=True)),
                "refitted_thresholds": [
                    n for n, is_new in zip(names, update.refitted_thresholds, strict=True) if is_new
                ],
                "before": figures_json(before[label]),
            }
        return {"parent_id": self.parent.model_id, "recalibration": by_label}


def summary(update: Update) -> str:
    if not update.had_enough_cases:
        return "The risks are unchanged: there are too few cases or non-cases."
    way = "up" if update.adjustment.intercepts[0] > 0 else "down"
    spread = "spread further apart" if update.adjustment.slope > 1 else "drawn closer together"
    return _EXTENTS[update.extent].format(way=way, spread=spread)


def what_was_changed(card: Card, changes: Changes, before: Mapping[str, Figures]) -> Section:
    intro = (
        f"This model is model {changes.parent.model_id}, adjusted to these persons. Within each "
        f"{stratum_word(card.dataset)} it ranks persons as that one does, and gives the same reasons. "
    )
    if changes.rule:
        intro += (
            f"The thresholds for a flag are meant for {changes.rule}. One is changed only where these data "
            "show it to be off."
        )
    elif card.uses_thresholds:
        intro += "The threshold is a fixed risk, so new risks bring other persons above it."
    labels = [
        (label, summary(update), _table(card, changes, label), before[label])
        for label, update in changes.updates.items()
    ]
    return section(card, "What was changed", "recalibration.html", intro, labels=labels)


def _table(card: Card, changes: Changes, label: str) -> Table:
    update, parent, lines = changes.updates[label], changes.parent, []
    adjustment, old = update.adjustment, parent.thresholds(label)
    for code, name in enumerate(stratum_names(parent.strata)):
        if name == UNKNOWN and name not in card.evaluation.held_out.first.strata:
            continue
        title = stratum_title(name, card.dataset) if parent.strata else "All persons"
        line = [title, adjustment.intercepts[code], adjustment.slope]
        if card.uses_thresholds:
            kept = "flags the same persons" if changes.rule else "the same risk"
            line += [
                percent(old[code]),
                percent(adjustment.thresholds[code]),
                "changed" if update.refitted_thresholds[code] else kept,
            ]
        lines.append(line)
    of_thresholds = ["Threshold before", "Threshold now", ""] if card.uses_thresholds else []
    return Table(["", "Intercept", "Slope", *of_thresholds], lines)
