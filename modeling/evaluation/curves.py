"""The points of ROC, calibration and decision curves, and of the share of cases by age."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from sequela.modeling.data.dataset import Flags, Floats, Integers
from sequela.modeling.data.event_times import EventTimes
from sequela.modeling.evaluation.held_out import MODEL, HeldOut
from sequela.privacy.curves import first_bins, risk_edges
from sequela.privacy.disclosure import OLDEST_AGE, Disclosure
from sequela.privacy.groups import Grouping, Pool
from sequela.privacy.outcomes import OutcomeTable

_AGE_BIN_YEARS = 5
_IN_DECISION_CURVE = ("logistic", "age_only")


@dataclass(frozen=True)
class Bins:
    """Rising bins of some value: where each starts, its mean, and its weight of cases and of others."""

    starts: Floats
    means: Floats
    cases: Floats
    others: Floats

    @property
    def rates(self) -> Floats:
        return self.cases / (self.cases + self.others)

    @property
    def prevalence(self) -> float:
        return float(self.cases.sum() / (self.cases.sum() + self.others.sum()))

    def roc(self) -> tuple[Floats, Floats]:
        """The shares of the others, and of the cases, that a cut at each bin's start would flag."""
        cases, others = self._from_the_top()
        return np.r_[others / others[0], 0], np.r_[cases / cases[0], 0]

    def net_benefit(self) -> tuple[Floats, Floats]:
        """At each cut: true positives less false ones weighted by the cut's odds, per person."""
        cases, others = self._from_the_top()
        cuts = np.minimum(self.starts, 0.99)
        return cuts, (cases - others * cuts / (1 - cuts)) / (cases[0] + others[0])

    def _from_the_top(self) -> tuple[Floats, Floats]:
        return self.cases[::-1].cumsum()[::-1], self.others[::-1].cumsum()[::-1]


@dataclass(frozen=True)
class Curves:
    """One label's risks in bins of many persons."""

    overall: Bins
    strata: Mapping[tuple[str, ...], Bins]
    comparators: Mapping[str, Bins]
    by_age: Sequence[Bins]
    """Bins of age, not of risk."""


def label_curves(held_out: HeldOut, label: int, strata: OutcomeTable) -> Curves | None:
    """None where there are too few cases for two bins."""
    rules, known = strata.grouping.rules, strata.case | strata.non_case
    risks = held_out.model.risks[:, label]
    flags = [strata.flags, *(risks >= cut for cut in held_out.other_cuts.values())]
    if strata.earlier_flags is not None:
        flags.append(strata.earlier_flags)

    def risk_bins(rows: Flags, of: str = MODEL) -> Bins | None:
        case, values = strata.case[rows & known], held_out.predictions[of].risks[:, label]
        own_flags = [one[rows & known] for one in flags] if of == MODEL else []
        if case.all() or not case.any():
            return None
        edges = risk_edges(values[rows & known], case, own_flags, rules)
        bins = _binned(held_out, label, rows, values, edges, rules)
        return bins if bins and len(bins.starts) > 1 else None

    everyone = np.ones(len(known), bool)
    overall = risk_bins(everyone)
    if overall is None:
        return None
    pools = strata.with_cases if len(strata.with_cases) > 1 else []
    in_strata = {strata.grouping.names_in(pool): risk_bins(strata.grouping.rows(pool)) for pool in pools}
    of_others = {
        name: risk_bins(everyone, name) for name in _IN_DECISION_CURVE if name in held_out.predictions
    }
    return Curves(
        overall,
        {names: bins for names, bins in in_strata.items() if bins},
        {name: bins for name, bins in of_others.items() if bins},
        _by_age(held_out, label, strata),
    )


def _by_age(held_out: HeldOut, label: int, strata: OutcomeTable) -> list[Bins]:
    dataset, rules = held_out.dataset, strata.grouping.rules
    if "age" not in dataset.context.columns:
        return []
    ages = np.minimum(dataset.context["age"].to_numpy().astype(float), OLDEST_AGE)
    has_age = ~np.isnan(ages)
    if not strata.grouping.allows(~has_age & strata.case, ~has_age & strata.non_case):
        return []
    # Bins stay inside the groups whose cases the tables show, or their difference could be small.
    is_by_age = dataset.strata is not None and dataset.strata.column.strip().lower() == "age"
    table = strata if is_by_age else held_out.outcome_table(label, Grouping.everyone(dataset.persons, rules))
    edges = np.arange(_AGE_BIN_YEARS, OLDEST_AGE + 1, _AGE_BIN_YEARS, dtype=float)

    def age_bins(pool: Pool) -> Bins | None:
        return _binned(held_out, label, table.grouping.rows(pool) & has_age, ages, edges, rules)

    return [bins for bins in map(age_bins, table.with_cases) if bins]


def _binned(
    held_out: HeldOut, label: int, rows: Flags, values: Floats, edges: Floats, rules: Disclosure
) -> Bins | None:
    """Cut at `edges`, then merge until no bin has a small count of cases or of others."""
    outcomes, values = held_out.outcomes[rows, label], values[rows]
    case, known = outcomes == 1, ~np.isnan(outcomes)
    bins = np.searchsorted(edges, values, side="right")
    starts = first_bins(bins[known], case[known], held_out.dataset.persons[rows][known], rules)
    if not starts:
        return None
    weights = held_out.weights(label, rows)[rows]
    weights = np.where(known, weights, 0.0)
    if times := held_out.dataset.times:
        weights = _weights_within_bins(times.take(rows), np.searchsorted(starts, bins, side="right"), weights)
    if not weights.any():
        return None

    def total(each: Floats | Flags) -> Floats:
        return np.add.reduceat(np.bincount(bins, weights * each, len(edges) + 1), starts)

    cases, others = total(case), total(~case)
    return Bins(np.r_[0.0, edges][starts], total(values) / (cases + others), cases, others)


def _weights_within_bins(follow_up: EventTimes, bins: Integers, overall: Floats) -> Floats:
    """So that each bin's rate is its Aalen-Johansen estimate. A bin that has none keeps `overall`."""
    weights = overall.copy()
    for number in np.unique(bins):
        if (own := follow_up.take(bins == number).weights()).any():
            weights[bins == number] = own
    return weights
