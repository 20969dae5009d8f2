"""Whether the ids that two sources share are of the same persons.

Two sites often number their persons alike, so a shared id proves nothing. One person is much the same in both
sources, while two who merely share a number are not. So the rows behind all shared ids are compared.

Each source is a frame whose first column is the id. Its other columns are traits, such as an age or a risk.
"""

import math
from statistics import NormalDist

import polars as pl
import polars.selectors as cs

from sequela.modeling.data.dataset import Flags
from sequela.modeling.data.values import BLANK, is_text, plain_text

# Fewer ids cannot tell, and cost little to lose.
_FEWEST_TO_COMPARE = 50
_NO_LIKENESS, _ALL_BUT_EQUAL = 0.1, 0.99
# How often strangers may pass for the same persons, over all traits together.
_FALSE_LIKENESS = 0.005


class SharedIds:
    """The ids of `here` that `then` has too.

    Attributes:
        rows: For each row of `here`, whether its id is among them.
    """

    def __init__(self, then: pl.DataFrame, here: pl.DataFrame) -> None:
        self._traits = [name for name in then.columns[1:] if name in here.columns[1:]]
        ids_then, ids_here = _bare(then.to_series()), _bare(here.to_series())
        self.rows: Flags = (ids_here.is_in(ids_then.implode()) & (ids_here != BLANK)).to_numpy()
        is_shared = ids_then.is_in(ids_here.filter(self.rows).implode())
        self._then = self._by_id(then.filter(is_shared), ids_then.filter(is_shared))
        self._here = self._by_id(here.filter(self.rows), ids_here.filter(self.rows))

    def are_same_persons(self, said: str | None = None) -> bool:
        """They are, unless their traits show otherwise. `said` is `--shared-ids`, which settles it."""
        if said:
            return said == "same"
        telling = [trait for trait in self._traits if self._can_tell(trait)]
        if not telling:
            return True
        standard_errors = NormalDist().inv_cdf(1 - _FALSE_LIKENESS / len(telling))
        return any(self._is_alike(trait, standard_errors) for trait in telling)

    def are_all_but_equal(self, trait: str) -> bool:
        return self._can_tell(trait) and _correlation(self._then[trait], self._here[trait]) > _ALL_BUT_EQUAL

    def _by_id(self, rows: pl.DataFrame, ids: pl.Series) -> pl.DataFrame:
        """Each trait's mean as a number, in the order of the ids."""
        traits = [_as_numbers(rows[name]) for name in self._traits]
        means = pl.DataFrame([ids.alias("_id"), *traits]).group_by("_id").mean()
        return means.sort(pl.col("_id").str.len_bytes(), "_id").select(cs.by_name(self._traits))

    def _can_tell(self, trait: str) -> bool:
        pairs = _pairs(self._then[trait], self._here[trait])
        return pairs.height >= _FEWEST_TO_COMPARE and all(side.n_unique() > 1 for side in pairs)

    def _is_alike(self, trait: str, standard_errors: float) -> bool:
        then, here = self._then[trait], self._here[trait]
        by_chance = max(standard_errors / math.sqrt(_pairs(then, here).height), _NO_LIKENESS)
        # Where both sites number their persons by date or by outcome, an id resembles its neighbour as much.
        with_itself, with_neighbour = _correlation(then, here), _correlation(then, here.shift())
        return with_itself > by_chance and with_itself - with_neighbour > by_chance / 2


def _as_numbers(trait: pl.Series) -> pl.Series:
    numbers = trait.cast(pl.String).rank("dense") if is_text(trait.dtype) else trait.to_physical()
    return numbers.cast(pl.Float64).fill_nan(None)


def _pairs(then: pl.Series, here: pl.Series) -> pl.DataFrame:
    return pl.DataFrame({"then": then, "here": here}).drop_nulls()


def _correlation(then: pl.Series, here: pl.Series) -> float:
    """Of ranks; 0 where either side is the same for everyone."""
    return float(
        _pairs(then, here).select(pl.corr("then", "here", method="spearman").fill_nan(0)).item() or 0
    )


def _bare(ids: pl.Series) -> pl.Series:
    """Without the leading zeros that an export adds or drops."""
    return plain_text(ids).str.replace(r"^0+(.)", "${1}")
