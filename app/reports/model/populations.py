"""The section on how the persons here differ from those who trained the model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sequela.core.formats import MISSING, number, percent
from sequela.core.names import some_names
from sequela.modeling.evaluation.evaluation_file import JsonObject, count_json, performance_json
from sequela.modeling.scoring.shifts import Shift
from sequela.privacy.disclosure import Shown
from sequela.reports.kit.page import Table
from sequela.reports.model.card import Card, Section, section
from sequela.reports.model.words import stratum_title

TRAINING_PERSONS = {
    "same_persons": "Persons who trained the model are left out.",
    "other_persons": "Some ids are also those of training, but their risks, ages and outcomes do not go "
    "together, or --shared-ids says so. They are taken for other persons, and kept.",
    "none_shared": "Going by their ids, nobody here was among those who trained the model.",
    "unknown": "Persons who trained the model could not be left out: that takes ids in both sources, and the "
    "model's private folder. If there are any, the figures are too good.",
}
_LARGE_SHIFT, _MOST_SHOWN = 0.5, 15


@dataclass(frozen=True)
class Populations:
    shifts: Sequence[Shift]
    new_values: Sequence[str]
    """The predictors that often hold values which training never saw."""
    gone_blank: Sequence[str]
    empty_tables: Sequence[str]
    """The tables of the extract that fed training, and have no rows here."""
    new_strata: Sequence[str]
    """Those that have rows here, and had none in training."""
    training_persons: str
    """A key of `TRAINING_PERSONS`."""
    rows_left_out: Shown
    earlier: dict[str, Any] | None
    """The model's own evaluation.json."""

    def faults_of_data(self) -> Iterator[str]:
        """What would fail a scoring run's gates. Here it is part of what is being judged."""
        if self.new_values:
            yield (
                "These predictors often hold values that the model never saw in training: "
                f"{some_names(self.new_values)}."
            )
        if self.gone_blank:
            yield (
                f"These predictors are far more often blank than in training: {some_names(self.gone_blank)}."
            )
        if self.empty_tables:
            yield f"Tables that the model learned from are absent or empty: {some_names(self.empty_tables)}."
        if self.new_strata:
            yield f"Training had nobody in these groups: {some_names(self.new_strata)}."

    def weaknesses(self) -> Iterator[str]:
        yield from self.faults_of_data()
        if self.training_persons == "unknown":
            yield TRAINING_PERSONS["unknown"]
        large = [shift.predictor.description for shift in self.shifts if abs(shift.smd) >= _LARGE_SHIFT]
        if large:
            names = some_names(list(dict.fromkeys(large)), 6)
            yield f"The persons here are very different from those in training in: {names}."

    def to_json(self) -> JsonObject:
        return {
            "training_persons": self.training_persons,
            "rows_left_out": count_json(self.rows_left_out),
            "new_values": list(self.new_values),
            "gone_blank": list(self.gone_blank),
            "empty_tables": list(self.empty_tables),
            "new_strata": list(self.new_strata),
            "predictors": [_shift_json(shift) for shift in self.shifts],
        }


def how_they_differ(card: Card, populations: Populations) -> Section:
    intro = (
        "A model can do worse where the persons, or the way that care is recorded, differ from those it "
        f"learned from. {TRAINING_PERSONS[populations.training_persons]}"
    )
    if populations.training_persons == "same_persons":
        intro += f" They had {populations.rows_left_out} rows."
    return section(
        card,
        "How the populations differ",
        "populations.html",
        intro,
        overview=_overview(card, populations.earlier) if populations.earlier else None,
        shifts=[(_counted(shift), shift) for shift in populations.shifts[:_MOST_SHOWN]],
        compared=len(populations.shifts),
        differing=sum(abs(shift.smd) >= 0.1 for shift in populations.shifts),
    )


def _overview(card: Card, earlier: dict[str, Any]) -> Table:
    """From the two evaluation.json, so it holds only what each may say."""
    sides: list[dict[str, Any]] = [
        earlier,
        performance_json(card.evaluation.held_out, card.evaluation.stratum_fits),
    ]
    lines = [[card.unit.capitalize(), *(_count(side["overall"].get("n")) for side in sides)]]

    def share_of_rows(side: dict[str, Any], group: dict[str, Any] | None) -> str:
        return _share(group.get("n") if group else None, side["overall"].get("n"))

    for name in card.evaluation.held_out.first.strata if card.dataset.strata else ():
        shares = [share_of_rows(side, side["strata"].get(name)) for side in sides]
        lines.append([stratum_title(name, card.dataset), *shares])
    for name in sides[1].get("subgroups", {}).get("sex", {}):
        shares = [share_of_rows(side, side.get("subgroups", {}).get("sex", {}).get(name)) for side in sides]
        lines.append([f"Sex: {name}", *shares])
    for label in card.dataset.labels.columns:
        results = [side["by_label"][label] if "by_label" in side else side["overall"] for side in sides]
        of_label = f": {card.title_of(label)}" if card.is_multi_label else ""
        lines.append(
            [f"Share of cases{of_label}", *(_share(one.get("cases"), one.get("n")) for one in results)]
        )
        lines.append([f"AUROC{of_label}", *(number(one.get("auroc")) for one in results)])
    return Table(["", "Its last recalibration" if "parent_id" in earlier else "In training", "Here"], lines)


def _count(count: int | str | None) -> str:
    return f"{count:,}" if isinstance(count, int) else count or MISSING


def _share(part: int | str | None, whole: int | str | None) -> str:
    """A count that is not exact is text, such as `<20` or `~240`."""
    if isinstance(part, int) and isinstance(whole, int) and whole:
        return percent(part / whole)
    if isinstance(part, str) and part.endswith("persons"):
        return part
    return f"{part} rows" if isinstance(part, str) and part[0] in "<~" else MISSING


def _counted(shift: Shift) -> str:
    name = shift.predictor.description
    if shift.measure == "blank" or shift.cut == "":
        return f"{name}: blank"
    if shift.cut is None:
        return name
    return f"{name}: {shift.cut}" if isinstance(shift.cut, str) else f"{name} above {shift.cut:,g}"


def _shift_json(shift: Shift) -> JsonObject:
    training, here = (None if s.value is None else round(s.value, 4) for s in (shift.training, shift.here))
    counted: JsonObject = {"name": shift.predictor.name, "measure": shift.measure, "cut": shift.cut}
    return counted | {"training": training, "here": here, "smd": shift.smd}
