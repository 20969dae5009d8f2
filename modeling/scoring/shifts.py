"""How far each predictor differs between a model's training rows and another population."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sequela.modeling.scoring.tallies import Cuts
from sequela.modeling.stored_model import Predictor
from sequela.privacy.disclosure import HIDDEN, Disclosure, Shown, rounded_share
from sequela.privacy.drift import DriftDisclosure, Tallies

Measure = Literal["rate", "blank"]
Span = tuple[float, float]
_MEASURES: tuple[Measure, ...] = ("rate", "blank")


@dataclass(frozen=True)
class Shift:
    """The share of rows that have something, in training and here."""

    predictor: Predictor
    measure: Measure
    cut: float | str | None
    """What a rate counts: numbers above this, this text, or (None) a flag's yes."""
    training: Shown
    here: Shown
    smd: float
    """The standardised difference, which is above 0 where the share is larger here."""


def find_shifts(
    predictors: Sequence[Predictor], cuts: Cuts, training: Tallies, here: Tallies, rules: DriftDisclosure
) -> list[Shift]:
    """From the largest difference down. Each follows from the rounded shares, so it gives no count away."""
    shifts = []
    for predictor in predictors:
        for measure in _MEASURES:
            counts = [_counts(side, measure, predictor.name, cuts) for side in (training, here)]
            shown = [rounded_share(Disclosure(rules.min_rows), *both) for both in counts]
            if HIDDEN in shown or not all(total for _, total in counts) or not any(n for n, _ in counts):
                continue
            then, now = _nearest(*(_span(one, *both, rules) for one, both in zip(shown, counts, strict=True)))
            shifts.append(
                Shift(predictor, measure, cuts[predictor.name], shown[0], shown[1], _smd(then, now))
            )
    return sorted(shifts, key=lambda shift: -abs(shift.smd))


def _counts(side: Tallies, measure: Measure, name: str, cuts: Cuts) -> tuple[int, int]:
    """A number's rate is among the rows that have one, or more tests would pass for higher results."""
    count, total = side.pooled(measure, None, name)
    if measure == "rate" and isinstance(cuts[name], float):
        # A shared model's counts are coarse, so they need not add up.
        total = max(total - side.pooled("blank", None, name)[0], count)
    return count, total


def _span(shown: Shown, count: int, total: int, rules: DriftDisclosure) -> Span:
    """The lowest and the highest share that what is shown allows."""
    if shown.value is not None:
        return shown.value, shown.value
    few = rules.min_rows / (rules.rows(total).value or total)
    return (0.0, few) if count < total / 2 else (1 - few, 1.0)


def _nearest(then: Span, now: Span) -> tuple[float, float]:
    """The two shares that differ least, so that a hidden count never passes for a difference."""
    if then[1] < now[0]:
        return then[1], now[0]
    if now[1] < then[0]:
        return then[0], now[1]
    shared = max(then[0], now[0])
    return shared, shared


def _smd(then: float, now: float) -> float:
    # The floor keeps "nobody" against "everybody" finite.
    variance = max((then * (1 - then) + now * (1 - now)) / 2, 0.01 * abs(now - then), 1e-12)
    return round((now - then) / math.sqrt(variance), 2)
