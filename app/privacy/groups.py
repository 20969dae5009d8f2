"""Groups of rows, such as age strata or sites, pooled until none gives away a small count."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from sequela.privacy.disclosure import Disclosure, Shown, site_aliases

Mask = NDArray[np.bool_]
Pool = tuple[int, ...]
"""Neighbouring groups that are counted together, by their codes. A group may be a pool of its own."""

SMALLER_GROUPS = "smaller groups"
# Free text in a column named sex or race must not become a row each.
_MOST_GROUPS = 100


@dataclass(frozen=True)
class Grouping:
    """One way to divide some rows, under one report's rules."""

    names: tuple[str, ...]
    codes: NDArray[Any]
    """Each row's position in `names`."""
    persons: NDArray[Any]
    rules: Disclosure

    @classmethod
    def everyone(cls, persons: NDArray[Any], rules: Disclosure) -> Self:
        return cls(("all",), np.zeros(len(persons), np.int8), persons, rules)

    @classmethod
    def by_value(cls, column: pl.Series, persons: NDArray[Any], rules: Disclosure) -> Self:
        """From the largest group down. Sites get aliases; values held by a few persons lose their names."""
        values = column.cast(pl.String).fill_null("unknown").alias("value")
        sizes = pl.DataFrame([values, pl.Series("person", persons)]).group_by("value").n_unique()
        sizes = sizes.sort("person", "value", descending=[True, False])
        named = sizes.filter(pl.col("person") >= rules.min_cell).head(_MOST_GROUPS)["value"].to_list()
        if column.name == "site":
            names = list(site_aliases(named).values())
        else:
            names = [value.replace("_", " ") for value in named]
        codes = values.replace_strict(named, range(len(named)), default=len(named), return_dtype=pl.Int16)
        return cls((*names, SMALLER_GROUPS), codes.to_numpy(), persons, rules)

    def rows(self, pool: Pool) -> Mask:
        return np.isin(self.codes, pool)

    def names_in(self, pool: Pool) -> tuple[str, ...]:
        return tuple(self.names[code] for code in pool)

    def count(self, rows: Mask) -> int:
        """How many rows these are; or, where only a few persons are behind them, how many persons."""
        count = int(rows.sum())
        if self.rules.min_cell <= 1 or count == 0:
            return count
        persons = self.persons[rows]
        # The first rows nearly always settle it.
        if len(np.unique(persons[: 50 * self.rules.min_cell])) >= self.rules.min_cell:
            return count
        distinct = len(np.unique(persons))
        return distinct if self.rules.is_small(distinct) else count

    def allows(self, *kinds: Mask) -> bool:
        """Whether each of these kinds of row is that of many persons, or of none."""
        return self.rules.allows(*map(self.count, kinds))

    def few_changed(self, rows: Mask, before: Mask, after: Mask) -> bool:
        """Whether two counts of `rows` differ by a few persons: on balance, or in either direction."""
        gained, lost = rows & after & ~before, rows & before & ~after
        return not self.allows(gained, lost) or self.rules.is_small(abs(int(gained.sum() - lost.sum())))

    def shown(self, rows: Mask) -> Shown:
        """The number of these rows, or the true reason why it is hidden: few rows, or few persons."""
        return self.rules.count(int(rows.sum()), persons=self.count(rows))

    @cached_property
    def present(self) -> list[Pool]:
        """Each group that has rows, alone."""
        return [(int(code),) for code in np.flatnonzero(np.bincount(self.codes))]

    @cached_property
    def sized(self) -> list[Pool]:
        """The pools whose sizes may be shown."""
        return self.pooled(self.present, [np.ones(len(self.codes), bool)])

    def pooled(self, pools: Sequence[Pool], kinds: Sequence[Mask]) -> list[Pool]:
        """Join neighbours until no kind of row is rare in any. Empty if it is rare in all together."""
        members = [self.rows(pool) for pool in pools]
        counts = [[self.count(rows & kind) for rows in members] for kind in kinds]
        joined = [sum(pools[span], ()) for span in self.rules.bins(*counts)]
        # One person can be in several groups, so the sums may have flattered the result.
        if all(self.allows(*(rows & kind for kind in kinds)) for rows in map(self.rows, joined)):
            return joined
        return self.pooled([sum(pools, ())], kinds) if len(pools) > 1 else []

    def has_room(self, group: Pool, kind: Mask, pools: Sequence[Pool]) -> bool:
        """Whether saying that this group's count is small, or is not, leaves every small value possible."""
        pool = pool_of(group, pools)
        if pool is None or pool == group:
            return True
        return self.count(self.rows(pool) & kind) >= 2 * self.rules.min_cell - 1


def pool_of(group: Pool, pools: Sequence[Pool]) -> Pool | None:
    return next((pool for pool in pools if group[0] in pool), None)
