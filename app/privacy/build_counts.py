"""What the build report may say of rows, sites and faults, beyond the rules in `disclosure`.

Its counts of persons are rounded, because a model card counts nearly the same persons exactly. Its counts
also add up in many ways: sites to totals, reasons to the cohort, faults to tables. Each function here
covers one such sum, so that no small count can be worked out from it.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Protocol

from sequela.privacy.disclosure import HIDDEN, Disclosure, Shown

_LABELLED = ("non_case", "case")


class Rows(Protocol):
    """A number of rows, and of the persons behind them where that is known."""

    rows: int
    persons: int | None


@dataclass
class _Rows:
    rows: int
    persons: int | None = 0


@dataclass(frozen=True)
class Fault:
    """`rows` of `total` are wrong, and the check's limit is the share `threshold`."""

    rows: int
    persons: int | None
    total: int
    threshold: float
    is_of_records: bool
    """Whether it counts a table's rows, and not persons."""


@dataclass(frozen=True)
class Attrition:
    candidates: Shown
    left_out: dict[str, Shown]
    included: Shown


@dataclass(frozen=True)
class OutcomeCounts:
    cases: Shown
    others: Shown
    rate: Shown
    unknown: dict[str, Shown]
    follow_up: dict[str, Shown]


def parts(tallies: Sequence[Rows], rules: Disclosure) -> list[Shown]:
    """The parts of a total of rows, which this report or a card may show."""
    return [rules.coarsened(part) for part in _exact_parts(tallies, rules)]


def _exact_parts(tallies: Sequence[Rows], rules: Disclosure) -> list[Shown]:
    return rules.parts_of_rows([tally.rows for tally in tallies], [tally.persons for tally in tallies])


def rounded(tally: Rows, rules: Disclosure) -> Shown:
    return rules.about(tally.rows, persons=tally.persons)


def unlabelled(states: Mapping[str, Rows]) -> int:
    """How many rows have no label, given an outcome's cases, non-cases and reasons for null."""
    return sum(tally.rows for state, tally in states.items() if state not in _LABELLED)


def rests_on_enough(tally: Rows, rules: Disclosure) -> bool:
    """Whether something may be named that only these rows have, such as a unit."""
    return rules.allows(tally.rows, tally.persons or 0)


def attrition(
    counts: Mapping[str, int],
    persons: int,
    rules: Disclosure,
    behind: Mapping[str, int] | None = None,
    own_rules: Collection[str] = (),
) -> Attrition:
    """The cohort is rounded. Those left out may be counted exactly, since no other report describes them.

    `behind` has the persons behind each reason, since one person can lose many index dates.
    """
    lost = dict(counts)
    candidates, included = lost.pop("candidates"), lost.pop("included")
    behind = behind or {}
    # A study's own rule has a row even where it leaves nobody out.
    shown = {
        reason: rules.count(count, persons=behind.get(reason))
        for reason, count in lost.items()
        if count or reason in own_rules
    }
    small = [count for count in (*lost.values(), included) if rules.is_small(count)]
    # The other reasons can be read from the checks, so only this one can be blurred.
    undated = lost.get("no_index_date", 0)
    if small and undated >= 2 * rules.min_cell:
        shown["no_index_date"] = rules.parts([undated, *small])[0]
    kept = rules.about(included, persons=persons)
    total = rules.small if rules.is_small(candidates) else _rough_total([*shown.values(), kept], rules)
    return Attrition(total, shown, kept)


def _rough_total(counts: Sequence[Shown], rules: Disclosure) -> Shown:
    """From the shown figures alone, so that it tells nothing more than they do."""
    if any(count.value is None and count != rules.small for count in counts):
        return HIDDEN
    total = sum(rules.stand_in if count.value is None else int(count.value) for count in counts)
    return replace(rules, rounds_as=None).about(max(total, rules.min_cell) if total else 0)


def blurred_persons(persons: int, candidates: int, shown: Attrition, rules: Disclosure) -> int:
    """A stand-in for the number of persons, whose true value would undo the blur on the candidates."""
    if shown.candidates.value is None or rules.is_small(persons) or persons != candidates:
        return persons
    return int(shown.candidates.value)


def outcome_counts(
    states: Mapping[str, Rows], follow_up: Mapping[str, Rows], rules: Disclosure
) -> OutcomeCounts:
    """`states` divide the cohort into cases, non-cases and reasons for null. `follow_up` cuts across them.

    A card gives the rows with a label, and those without. So each is a total of its own here, and the
    reasons are in the card's order, so that both blur the same one.
    """
    reasons = sorted(state for state in states if state not in _LABELLED)
    labelled = _exact_parts([states.get(state, _Rows(0)) for state in _LABELLED], rules)
    unknown = _exact_parts([states[reason] for reason in reasons], rules)
    others, cases = labelled
    rate = HIDDEN
    if others.value is not None:
        known = int(others.value + (cases.value or 0))
        rate = _rate(cases, known, rules) if others.exact else rules.rough_share(cases, known)
    return OutcomeCounts(
        rules.coarsened(cases),
        rules.coarsened(others),
        rate,
        unknown=dict(zip(reasons, map(rules.coarsened, unknown), strict=True)),
        follow_up={name: _crossing(tally, [*labelled, *unknown], rules) for name, tally in follow_up.items()},
    )


def _rate(cases: Shown, known: int, rules: Disclosure) -> Shown:
    """Closer than the rounded counts would give it, and too coarse to give the cases back."""
    if not (cases.exact and known):
        return rules.rough_share(cases, known)
    if rules.min_cell <= 1 or not cases.value or cases.value == known:
        return rules.share(int(cases.value or 0), known)
    share = rules.coarse_share(cases.value / known, known)
    return replace(share, text=f"~{share}") if share.text[0].isdigit() else share


def _crossing(tally: Rows, states: Sequence[Shown], rules: Disclosure) -> Shown:
    """A count that may be all of some blurred state, and would then undo its blur."""
    shown = rounded(tally, rules)
    if not shown.value:
        return shown
    # Only shown figures decide, so that the choice says nothing of a small count.
    blurred = [state.value for state in states if not state.exact and state.value is not None]
    is_near = any(abs(value - tally.rows) < 2 * rules.min_cell for value in blurred)
    return HIDDEN if is_near or HIDDEN in states else shown


def site_sizes(persons: Sequence[int], rules: Disclosure) -> list[Shown]:
    return [rules.coarsened(size) for size in rules.parts(persons)]


def site_rates(
    cases: Sequence[Rows], known: Sequence[int], cohorts: Sequence[int], all_cases: Shown, rules: Disclosure
) -> list[Shown]:
    """Each site's cases, over its index dates whose outcome is known."""
    grid = rules.grid([[own.rows, cohort - own.rows] for own, cohort in zip(cases, cohorts, strict=True)])
    if all_cases.value is None or rules.is_small(sum(known) - sum(own.rows for own in cases)):
        return [HIDDEN] * len(cases)
    rates = []
    for row, own, among in zip(grid.cells, cases, known, strict=True):
        may_show = rules.allows(own.persons or 0) or rules.is_small(own.rows)
        rates.append(_rate(row[0], among, rules) if may_show else HIDDEN)
    return rates


def rows_per_person(rows: Rows, persons: int, rules: Disclosure) -> Shown:
    """To two digits, and from rounded counts."""
    count, size = rounded(rows, rules).value, rules.about(persons).value
    if count is None or not size:
        return HIDDEN
    rate = float(f"{count / size:.2g}")
    return Shown(f"{rate:,g}", rate)


def judged_share(judged: Rows, results: Rows, rules: Disclosure) -> Shown:
    """The share of a lab's results that have a verdict."""
    if not rules.allows(results.persons or 0):
        return HIDDEN
    if judged.rows == results.rows:
        return rules.share(judged.rows, results.rows)
    if rules.is_small(results.rows - judged.rows):
        return Shown("nearly all", 1) if results.rows >= 2 * rules.min_cell else HIDDEN
    return rules.rough_share(rules.about(judged.rows), results.rows)


def window_share(indexes: int, persons: int, followed: int, rules: Disclosure) -> Shown:
    """The share with a feature in a window, among those followed into it."""
    if not rules.allows(indexes, persons, followed) or not followed:
        return HIDDEN
    # An event after the data end is kept, so a window can have more indexes than were followed into it.
    whole = max(indexes, followed)
    return rules.rough_share(rules.coarsened(rules.part(indexes, whole)), whole)


def data_end(day: date, *, is_from_rows: bool) -> str:
    """A data end that comes from the rows is one person's date, so only its month is given."""
    return day.isoformat()[:7] if is_from_rows else day.isoformat()


def comparison(found: Rows, expected: int, rules: Disclosure, *, between_sites: bool) -> tuple[Shown, Shown]:
    """What was found and what was expected: both rounded, because their difference can be a few persons."""
    shown, about = rounded(found, rules), rules.about(expected)
    way = "more" if expected > found.rows else "fewer"
    if between_sites:
        # The expected count is another site's scaled up, and so would give that one away.
        return shown, Shown(f"far {way}")
    return shown, Shown(f"a few {way}") if about == shown else about


@dataclass(frozen=True)
class FaultCounts:
    """The figures of checks that count rows or persons. `shown_persons` is from `blurred_persons`."""

    rules: Disclosure
    true_persons: int
    shown_persons: int

    def count(self, fault: Fault) -> Shown:
        rules = self.rules
        # A count that is both over its limit and small can be only one of a few.
        room = rules.min_cell - 1 - int(fault.threshold * fault.total)
        if fault.threshold and 0 < room < rules.min_cell // 4 and fault.rows < 2 * rules.min_cell:
            return HIDDEN
        if not rules.allows(fault.rows, fault.persons or 0):
            return rules.count(fault.rows, persons=fault.persons)
        if fault.rows == self.true_persons:
            return rules.about(self.shown_persons)
        count = rules.part(fault.rows, fault.total)
        # No other report counts records, and whoever mends them needs the exact number.
        return count if fault.is_of_records else rules.coarsened(count)

    def share(self, fault: Fault, count: Shown) -> Shown:
        if fault.rows == fault.total and count.value:
            return self.rules.share(fault.rows, fault.total)
        whole = self.shown_persons if fault.total == self.true_persons else fault.total
        if count.value and self.rules.allows(fault.total - fault.rows) and whole == fault.total:
            # From a rounded count, a share that is over its limit could seem to be under it.
            return _rate(self.rules.count(fault.rows), whole, self.rules)
        return self.rules.rough_share(count, whole)

    def by_site(self, overall: Fault | None, sites: Mapping[str, Fault]) -> dict[str, Shown]:
        """The sites' counts as parts of the overall one. What no site holds is a part too."""
        tallies = {site: _Rows(fault.rows, fault.persons) for site, fault in sites.items()}
        rest = (overall.rows if overall else 0) - sum(tally.rows for tally in tallies.values())
        shown = _exact_parts([*tallies.values(), _Rows(max(rest, 0))], self.rules)
        if not (overall and self.count(overall).exact) or self._tells_a_sites_size(overall, sites):
            shown = [self.rules.coarsened(count) for count in shown]
        return dict(zip(sites, shown, strict=False))

    def _tells_a_sites_size(self, overall: Fault, sites: Mapping[str, Fault]) -> bool:
        """As a fault of nearly every row at a site does, unless its count is the overall one again."""
        return any(
            fault.total - fault.rows < self.rules.min_cell and 0 < fault.rows < overall.rows
            for fault in sites.values()
        )
