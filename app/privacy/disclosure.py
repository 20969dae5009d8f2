"""What a report may say: no count of a few persons, and nothing from which one can be worked out.

Every count in a report is a `Shown`. Draw and divide with its `value`, never with the true count.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from sequela.core.errors import InputError
from sequela.core.formats import percent
from sequela.privacy import DEFAULT_MIN_CELL

OLDEST_AGE = 90

Site = TypeVar("Site")

_ROUND_STEPS = [digit / 10**places for places in range(5, 0, -1) for digit in (1, 2, 5)]


@dataclass(frozen=True)
class Shown:
    """A figure that may leave the enclave. `value` is None where nothing may be drawn."""

    text: str
    value: float | None = None
    exact: bool = False

    def __str__(self) -> str:
        return self.text


HIDDEN = Shown("hidden")


@dataclass(frozen=True)
class Grid:
    """A two-way table with its margins."""

    cells: list[list[Shown]]
    row_totals: list[Shown]
    column_totals: list[Shown]
    total: Shown


@dataclass(frozen=True)
class Disclosure:
    """The rules for one report. A count from 1 to `min_cell` - 1 is small; zero may be shown."""

    min_cell: int = DEFAULT_MIN_CELL
    rounds_as: tuple[int, int] | None = None
    """A count, and the one that `about` rounds in its place."""

    def __post_init__(self) -> None:
        if self.min_cell < 0:
            raise InputError("--min-cell cannot be negative. Give 1 to show every count.")

    @property
    def small(self) -> Shown:
        return Shown(f"<{self.min_cell}")

    @property
    def few_persons(self) -> Shown:
        """For rows that may be many."""
        return Shown(f"<{self.min_cell} persons")

    @property
    def stand_in(self) -> int:
        """What a small count is taken to be, so that a figure is the same whatever it really is."""
        return self.min_cell // 2

    def for_cohort(self, rows: int, unlabelled: Iterable[int]) -> "Disclosure":
        """The rules for a report on a whole cohort. `unlabelled` has each outcome's rows with no label.

        A card gives the labelled rows exactly. Beside its 508, a cohort of "about 500" would leave just one
        other row. So where those are few, the cohort is rounded from the labelled rows and a stand-in.
        """
        for count in unlabelled:
            if self.is_small(count) and rows - count >= self.min_cell:
                return replace(self, rounds_as=(rows, rows - count + self.stand_in))
        return self

    def for_rows(self, rows_per_person: ArrayLike) -> "Disclosure":
        """The rules for counts of rows: a limit that the rows of a few persons cannot reach."""
        most = np.sort(rows_per_person)[::-1][: max(self.min_cell - 1, 0)]
        if not len(most) or most[0] <= 1:
            return self
        # Rounded up, or the limit itself would tell of those persons.
        return Disclosure((int(most.sum()) // self.min_cell + 1) * self.min_cell)

    def is_small(self, count: int) -> bool:
        return 0 < count < self.min_cell

    def allows(self, *counts: int) -> bool:
        """Whether a statistic may be shown that rests on groups of these sizes, such as cases and others."""
        return not any(self.is_small(count) for count in counts)

    def count(self, count: int, *, persons: int | None = None) -> Shown:
        """A count that is part of no shown total. For a count of rows, give the `persons` behind them."""
        if self.is_small(count):
            return self.small
        if count and persons is not None and self.is_small(persons):
            return self.few_persons
        return Shown(f"{count:,}", count, exact=True)

    def parts(self, counts: Sequence[int]) -> list[Shown]:
        """The parts of a total that is shown. Beside a small part, the first large one is blurred.

        The choice goes by position, because a choice by size would itself say something about the sizes.
        """
        shown = [self.count(count) for count in counts]
        small = [i for i, count in enumerate(counts) if self.is_small(count)]
        if not small:
            return shown
        covers = self._covering_parts(counts, small)
        pool = sum(counts[i] for i in (*small, *covers))
        leaves_open = self._choices(pool, len(small), len(covers)) == self.min_cell - 1
        if not (covers and leaves_open) and self._gives_away(pool, len(small) + len(covers)):
            return [HIDDEN if count else cell for count, cell in zip(counts, shown, strict=True)]
        for i in covers[:-1]:
            shown[i] = HIDDEN
        if covers:
            # Worked out from the pool alone, so it is the same whatever the small parts are.
            rest = pool - len(small) * self.stand_in - (len(covers) - 1) * self.min_cell
            shown[covers[-1]] = self.about(max(rest, self.min_cell))
        return shown

    def parts_of_rows(self, rows: Sequence[int], persons: Sequence[int | None]) -> list[Shown]:
        """The same for counts of rows, given the persons behind each where that is known."""
        shown = self.parts(rows)
        alone = [self.count(count, persons=behind) for count, behind in zip(rows, persons, strict=True)]
        if self.few_persons not in alone:
            return shown
        # Exact neighbours would give back the number of those few persons' rows.
        return [
            own if own == self.few_persons and part != HIDDEN else self.coarsened(part)
            for part, own in zip(shown, alone, strict=True)
        ]

    def part(self, count: int, whole: int) -> Shown:
        """A count whose whole is shown too, so that a small remainder must not follow from the two."""
        return self.parts([count, whole - count])[0]

    def share(self, count: int, whole: int) -> Shown:
        """`count` as a percentage of `whole`; only a bound where it, or the remainder, is small."""
        if whole < max(self.min_cell, 1):
            return HIDDEN if whole else Shown(percent(None))
        if self.allows(count, whole - count):
            return Shown(percent(count / whole), count / whole, exact=True)
        if whole < 2 * self.min_cell:
            return HIDDEN
        bound = self.min_cell / whole
        if self.is_small(count):
            return Shown(f"<{percent(max(bound, 0.001))}")
        return Shown(f">{percent(min(1 - bound, 0.999))}")

    def about(self, count: int, *, persons: int | None = None) -> Shown:
        """A count rounded to three digits, and to no less than `min_cell`: for totals that add up freely."""
        if count < self.min_cell or self.min_cell <= 1 or self.is_small(persons or 0):
            return self.count(count, persons=persons)
        if self.rounds_as and count == self.rounds_as[0]:
            count = self.rounds_as[1]
        step = self.step(count)
        rounded = (count + step // 2) // step * step
        return Shown(f"~{rounded:,}", rounded)

    def coarsened(self, count: Shown) -> Shown:
        """`about`, for a count that may be hidden or blurred already."""
        return self.about(int(count.value)) if count.exact and count.value else count

    def step(self, count: int) -> int:
        """What `about` rounds to; 0 where it is exact."""
        return max(self.min_cell, 10 ** max(len(str(count)) - 3, 0)) if count and self.min_cell > 1 else 0

    def rough_share(self, part: Shown, whole: int) -> Shown:
        """A released count over its rounded whole, so that the share does not give the exact whole away."""
        base = self.about(whole).value
        if not base:
            return HIDDEN if whole else Shown(percent(None))
        if part.value is None:
            is_bounded = part == self.small and base > self.min_cell
            return Shown(f"<{percent(max(self.min_cell / base, 0.001))}") if is_bounded else HIDDEN
        share = min(part.value / base, 1)
        text = f"{share:.0%}" if 0.1 <= share < 0.995 else percent(share)
        return Shown(f"~{text}" if share and text[0].isdigit() and self.min_cell > 1 else text, share)

    def estimate_step(self, one_person: float, finest: float) -> float | None:
        """What to round an estimate to, given how far one person moves it. None if no step is wide enough."""
        persons = self._few_values if self.min_cell > 1 else 0
        return next((step for step in _ROUND_STEPS if step >= max(finest, persons * one_person)), None)

    def coarse_share(self, share: float, persons: int) -> Shown:
        """A share of this many `persons`, rounded to a step that it takes several of them to move."""
        step = self.estimate_step(1 / persons, finest=0.01 if 0.1 <= share <= 0.9 else 0.001)
        if step is None:
            return HIDDEN
        rounded = round(share / step) * step
        if share > 0 and rounded == 0:
            return Shown(f"<{short_percent(step)}", rounded)
        if share < 1 and math.isclose(rounded, 1):
            return Shown(f">{short_percent(1 - step)}", rounded)
        return Shown(short_percent(rounded), rounded)

    def grid(self, counts: Sequence[Sequence[int]]) -> Grid:
        """A two-way table whose margins are shown, such as a confusion matrix or cases by stratum.

        A block of whole rows and columns is hidden, wide enough for every small cell to move inside it.
        """
        across = [list(column) for column in zip(*counts, strict=True)]
        row_totals = self.parts([sum(row) for row in counts])
        column_totals = self.parts([sum(column) for column in across])
        small = [(i, j) for i, row in enumerate(counts) for j, n in enumerate(row) if self.is_small(n)]
        rows = {i for i, _ in small} | {i for i, total in enumerate(row_totals) if not total.exact}
        columns = {j for _, j in small} | {j for j, total in enumerate(column_totals) if not total.exact}
        covers = [self._covering_corner(counts, i, j) for i, j in small]
        if None in covers:
            cells = [[HIDDEN] * len(across) for _ in counts]
        else:
            rows |= {cover[0] for cover in covers if cover}
            columns |= {cover[1] for cover in covers if cover}
            cells = [
                [
                    HIDDEN if i in rows and j in columns and not self.is_small(n) else self.count(n)
                    for j, n in enumerate(row)
                ]
                for i, row in enumerate(counts)
            ]
        return Grid(cells, row_totals, column_totals, self.count(sum(map(sum, counts))))

    def bins(self, *counts: Sequence[int]) -> list[slice]:
        """Merge neighbouring bins of a curve or histogram until none has a small count of any kind.

        Give one sequence per kind, such as cases and others. Empty where even the totals are small.
        """
        if not counts or not self.allows(*(sum(kind) for kind in counts)):
            return []
        merged: list[slice] = []
        start, held = 0, [0] * len(counts)
        for stop, more in enumerate(zip(*counts, strict=True), start=1):
            held = [a + int(b) for a, b in zip(held, more, strict=True)]
            if any(held) and self.allows(*held):
                merged.append(slice(start, stop))
                start, held = stop, [0] * len(counts)
        while merged and start < len(counts[0]):
            start = merged.pop().start
            if self.allows(*(sum(kind[start:]) for kind in counts)):
                return [*merged, slice(start, len(counts[0]))]
        return merged

    @property
    def _few_values(self) -> int:
        """A count is given away if it is left with fewer possible values than this."""
        return max(2, self.min_cell // 4)

    def _covering_parts(self, counts: Sequence[int], small: Sequence[int]) -> list[int]:
        """The first large parts that, pooled with the `small` ones, leave every small value possible."""
        pool = sum(counts[i] for i in small)
        covers = []
        for i, count in enumerate(counts):
            if count >= self.min_cell:
                pool += count
                covers.append(i)
                if self._choices(pool, len(small), len(covers)) == self.min_cell - 1:
                    break
        return covers

    def _choices(self, pool: int, small: int, large: int) -> int:
        """How many values a small part can take, among `small` and `large` parts that add up to `pool`."""
        highest = min(self.min_cell - 1, pool - (small - 1) - large * self.min_cell)
        lowest = 1 if large else max(1, pool - (small - 1) * (self.min_cell - 1))
        return highest - lowest + 1

    def _gives_away(self, total: int, parts: int) -> bool:
        """Whether marking the small ones among these parts could leave one of them only a few values."""
        few = self._few_values
        if self.is_small(total):
            return parts > 1 and self.min_cell - parts < few
        return any(0 < self._choices(total, small, parts - small) < few for small in range(1, parts + 1))

    def _covering_corner(
        self, counts: Sequence[Sequence[int]], row: int, column: int
    ) -> tuple[int, int] | None:
        """The far corner of a rectangle whose other three cells can absorb any change in this one."""
        for i, other in enumerate(counts):
            for j, corner in enumerate(other):
                if i != row and j != column and min(corner, other[column], counts[row][j]) >= self.min_cell:
                    return i, j
        return None


def rounded_share(disclosure: Disclosure, count: int, total: int) -> Shown:
    """A share of rounded counts; only a bound where the count, or the remainder, is small."""
    whole = int(disclosure.about(total).value or total)
    if disclosure.is_small(total - count):
        return disclosure.share(whole - 1, whole)
    if not total or not disclosure.allows(count, total):
        return disclosure.share(count, whole)
    if disclosure.min_cell <= 1:
        return disclosure.share(count, total)
    return disclosure.rough_share(disclosure.about(count), total)


def short_percent(share: float) -> str:
    """A rounded share, with no decimal that the rounding did not keep."""
    return f"{round(100 * share, 3):g}%"


def site_aliases(sizes: Mapping[Site, int] | Iterable[Site]) -> dict[Site, str]:
    """`Site A`, `Site B` and so on: from the largest where sizes are given, else in the order given."""
    sites = list(sizes)
    if isinstance(sizes, Mapping):
        sites.sort(key=lambda site: (-sizes[site], str(site)))
    return {site: f"Site {_letters(rank)}" for rank, site in enumerate(sites)}


def _letters(rank: int) -> str:
    more, last = divmod(rank, len(ascii_uppercase))
    return (_letters(more - 1) if more else "") + ascii_uppercase[last]
