"""What the log and the drift report may say of a run's tallies.

Every count is rounded, because one night's can be subtracted from the next's. A share is given only where
it is known to rest on enough persons, however many rows or lab results they have.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import polars as pl

from sequela.privacy.disclosure import HIDDEN, Disclosure, Shown, rounded_share

_OF_LABS = ("no_verdict", "abnormal")
# The results that were added since an earlier run. Nothing tells how many persons they belong to.
_ADDED = ("new", "week")


class Tallies:
    """One run's counts over all its rows, looked up by measure, site and name."""

    def __init__(self, counted: pl.DataFrame) -> None:
        self._counted = counted.filter(scope="all")
        self._overall: dict[str, dict[str | None, list[tuple[int, int]]]] = {}
        self._by_site: dict[tuple[str, str | None], dict[str | None, list[tuple[int, int]]]] = {}

    def of(self, measure: str, site: str | None, name: str | None = None) -> list[tuple[int, int]]:
        """A count and its total for each name, or for one. Site None is all sites together."""
        # Callers go through every site for one name, or through every name for all sites together.
        # Either takes one pass over the rows, and never a pass for each.
        if site is None and name is not None:
            if measure not in self._overall:
                rows = self._counted.filter(pl.col("site").is_null(), measure=measure)
                self._overall[measure] = _grouped(rows, "name")
            return self._overall[measure].get(name, [])
        if (measure, name) not in self._by_site:
            rows = self._counted.filter(measure=measure)
            self._by_site[measure, name] = _grouped(rows.filter(name=name) if name else rows, "site")
        return self._by_site[measure, name].get(site, [])

    def pooled(self, measure: str, site: str | None, name: str | None = None) -> tuple[int, int]:
        """Those counts and totals, added up."""
        found = self.of(measure, site, name)
        return sum(count for count, _ in found), sum(total for _, total in found)


def _grouped(rows: pl.DataFrame, by: str) -> dict[str | None, list[tuple[int, int]]]:
    groups: dict[str | None, list[tuple[int, int]]] = {}
    for group, count, total in rows.select(by, "count", "total").iter_rows():
        groups.setdefault(group, []).append((count, total))
    return groups


@dataclass(frozen=True)
class DriftDisclosure:
    """Fewer scored rows than `min_rows` may all be those of fewer than `min_cell` persons."""

    min_cell: int
    min_rows: int

    @property
    def _of_rows(self) -> Disclosure:
        return Disclosure(self.min_rows)

    def rows(self, count: float) -> Shown:
        return self._of_rows.about(round(count))

    def share(self, tallies: Tallies, measure: str, site: str | None, name: str | None = None) -> Shown:
        """A site's share for one name, or else for all its names together."""
        if self.is_of_few(tallies, measure, site, name):
            return HIDDEN
        return rounded_share(self._of_rows, *tallies.pooled(measure, site, name))

    def alarm(self, alarm: Mapping[str, Any], tonight: Tallies, training: Tallies) -> tuple[Shown, Shown]:
        """What an alarm expected, and what it found."""
        measure, site, name = alarm["measure"], alarm["site"], alarm["name"]
        if self.is_of_few(tonight, measure, site, name):
            return HIDDEN, HIDDEN
        if measure == "volume":
            return self.rows(alarm["expected"]), self.rows(alarm["observed"])
        # A site that training lacked is compared with all of training's.
        like = site if training.of(measure, site, name) else None
        expected = self.share(training, measure, like, name) if training.of(measure, like, name) else HIDDEN
        if measure in _OF_LABS and alarm["scope"] in _ADDED:
            return expected, HIDDEN
        observed = rounded_share(self._of_rows, alarm["count"], alarm["total"])
        # Alone, an upper bound reads as a fall, and a lower one as a rise.
        direction, contrary = ("higher", "<") if alarm["observed"] > alarm["expected"] else ("lower", ">")
        if observed.text.startswith(contrary):
            return expected, Shown(f"{direction}, but {observed}")
        return expected, observed

    def is_of_few(self, tallies: Tallies, measure: str, site: str | None, name: str | None) -> bool:
        """Lab results and a table's rows can be many, and still be those of a few persons."""
        if measure in _OF_LABS:
            persons = [tested for tested, _ in tallies.of("tested", site, name)]
        elif measure == "volume":
            persons = [at_site for _, at_site in tallies.of("volume", site, name)]
        else:
            return False
        return bool(persons) and max(persons) < self.min_cell

    def differ_beyond_rounding(self, one: tuple[int, int], other: tuple[int, int]) -> bool:
        """Whether two shares, each a count and its total, differ whatever their rounded counts stand for."""
        lower, higher = sorted((self._bounds(*one), self._bounds(*other)))
        return lower[1] < higher[0]

    def _bounds(self, count: int, total: int) -> tuple[float, float]:
        part, whole = (int(self.rows(number).value or 0) for number in (count, total))
        in_part, in_whole = self._of_rows.step(part) / 2, self._of_rows.step(whole) / 2
        return (part - in_part) / (whole + in_whole), (part + in_part) / (whole - in_whole)


def shareable_tallies(overall: pl.DataFrame, min_cell: int, min_rows: int) -> pl.DataFrame:
    """Training's tallies for a model that may be shared: coarse, and without the labs of a few persons."""

    def coarse(name: str) -> pl.Expr:
        # The middle of a band, so that no difference gives a small count back. 0 stays 0.
        count = pl.col(name)
        return pl.when(count > 0).then(count // min_rows * min_rows + min_rows // 2).otherwise(count)

    labs_of_few = overall.filter(pl.col("count") < min_cell, measure="tested")["name"].to_list()
    is_of_few = pl.col("measure").is_in(["tested", *_OF_LABS]) & pl.col("name").is_in(labs_of_few)
    return overall.filter(~is_of_few).select("measure", "name", coarse("count"), coarse("total"))
