"""Which columns hold more new values, or more blanks, than training's rare ones explain."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import polars as pl
from scipy.special import betainc

from sequela.modeling.scoring.clusters import in_draws
from sequela.modeling.scoring.tallies import SCHEMA

# A few rows can be enough: with no rare value in a thousand rows of training, two in ten fail.
_BY_CHANCE = 1e-4
_LEAST_DIFFERENCE, _LEAST_ODDS_RATIO = 0.02, 2
# Blanks come and go with practice, and lesser changes are left to the drift alarms. The model knows
# even less what to make of them in a column that training had filled.
_LEAST_RISE_OF_BLANKS, _LEAST_RISE_IF_FILLED, _FILLED = 0.5, 0.2, 0.01
# A few persons of a new age are no other population.
_FEWEST_IN_NEW_STRATA = 20
_FEW_VALUES, _RARE_VALUES_BESIDE_FEW = 5, 2


def columns_with_new_values(training: pl.DataFrame, now: pl.DataFrame) -> list[tuple[str, str | None]]:
    """Each such column once, with the first site that shows it, or None if all sites together do."""
    sites = max(now["site"].n_unique() - 1, 1)
    columns: dict[str, str | None] = {}
    for found in _beside_training("unseen", training, now):
        has_higher_odds = found.share * (1 - found.usual) >= _LEAST_ODDS_RATIO * found.usual * (
            1 - found.share
        )
        is_large = found.share - found.usual >= _LEAST_DIFFERENCE and has_higher_odds
        is_beyond_chance = found.chance < _BY_CHANCE / (sites if found.site else 1)
        if is_large and is_beyond_chance:
            columns.setdefault(found.name, found.site)
    return list(columns.items())


def columns_gone_blank(training: pl.DataFrame, now: pl.DataFrame) -> list[str]:
    """The columns that are blank far more often than in training."""
    columns = []
    for found in _beside_training("blank", training, now.filter(pl.col("site").is_null())):
        least_rise = _LEAST_RISE_IF_FILLED if found.usual <= _FILLED else _LEAST_RISE_OF_BLANKS
        if found.share - found.usual >= least_rise and found.chance < _BY_CHANCE:
            columns.append(found.name)
    return columns


def has_new_strata(now: pl.DataFrame) -> bool:
    """Whether many rows are in strata where training had nobody."""
    overall = in_draws(now.filter(pl.col("site").is_null(), measure="new_stratum", scope="all"))
    draws, total = float(overall["count"].sum()), float(overall["total"].sum())
    return draws >= max(_FEWEST_IN_NEW_STRATA, _LEAST_DIFFERENCE * total)


class _Found(NamedTuple):
    """`draws` of a `total` tonight, where training had a share of `usual`."""

    name: str
    site: str | None
    draws: float
    total: float
    usual: float

    @property
    def share(self) -> float:
        return self.draws / self.total

    @property
    def chance(self) -> float:
        """The probability of at least this many at the usual share."""
        return float(betainc(self.draws, self.total - self.draws + 1, self.usual))


def _beside_training(measure: str, training: pl.DataFrame, now: pl.DataFrame) -> list[_Found]:
    # One more than was seen, since a value may be too rare for training's rows to show.
    share = (pl.col("count") + 1) / (pl.col("total") + 2)
    then = in_draws(training.filter(measure=measure, scope="all")).select("name", "site", at_site=share)
    overall = then.filter(pl.col("site").is_null()).select("name", overall="at_site")
    paired = (
        in_draws(now.filter(pl.col("count") > 0, measure=measure, scope="all"))
        .join(overall, on="name", how="left")
        .join(then, on=["name", "site"], how="left")
        # A site may have rare values of its own.
        .select("name", "site", "count", "total", pl.max_horizontal("at_site", "overall", 0))
        .sort("name", "site")
    )
    return [_Found(*row) for row in paired.iter_rows()]


def estimate_rare_values(
    training: pl.DataFrame, known: Mapping[str, Sequence[str]], texts: Sequence[str], min_cell: int
) -> pl.DataFrame:
    """The `unseen` tallies that a model of format 1 lacks, at the most that they are likely to have been."""
    overall = training.filter(pl.col("site").is_null(), scope="all")
    counts = {(row["measure"], row["name"]): (row["count"], row["total"]) for row in overall.to_dicts()}
    rows = []
    for name, values in known.items():
        commonest, total = counts.get(("rate", name), (0, 0))
        blank, _ = counts.get(("blank", name), (0, 0))
        rare = max(total - commonest - blank, 0) if name in texts else 0
        if len(values) <= _FEW_VALUES:
            rare = min(rare, _RARE_VALUES_BESIDE_FEW * min_cell)
        rows.append(("unseen", name, None, "all", rare, total))
    return pl.DataFrame(rows, SCHEMA, orient="row")
