"""The groups that `--by` divides a build's index dates into."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import polars as pl

from sequela.concepts.predictors import predictors
from sequela.concepts.study import Study
from sequela.core.errors import InputError, did_you_mean
from sequela.etl.folder import KEY, BuildFolder

EVERYONE, UNKNOWN = "all", "unknown"

_AGE_CUTS = [18.0, 45.0, 65.0]
_MOST_GROUPS = 200
_MOST_NUMBERS = 12
_ONE_COLUMN = "--by takes the name of one column, as in --by sex."
# These have no order of their own, and the first group is what the others are compared with.
_LARGEST_FIRST = ("race", "site")
# These tell how long a person lived, or stayed.
_SETTLED_AT_THE_END = ("observed_to", "death_day", "end_day")


@dataclass(frozen=True)
class Groups:
    members: pl.DataFrame
    """The key and the `group` of every index date. `group` is an enum, in the order of the results."""
    column: str | None = None
    known_on_day: float = -math.inf
    """The day by which every person's group is settled."""

    @cached_property
    def has_repeats(self) -> bool:
        """Whether some person has several index dates."""
        return self.members["person_id"].n_unique() < self.members.height

    def sizes(self) -> pl.DataFrame:
        counts = self.members.group_by("group").agg(rows=pl.len(), persons=pl.col("person_id").n_unique())
        return counts.sort("group").cast({"group": pl.String, "rows": pl.Int64, "persons": pl.Int64})


def find_groups(build: BuildFolder, by: str | None) -> Groups:
    """`by` is a column, or `COLUMN:CUTS` for bands of a number. Blanks make a last group of their own."""
    if by is None:
        everyone = pl.lit(EVERYONE, pl.Enum([EVERYONE]))
        return Groups(build.scan("cohort").select(*KEY, group=everyone).collect())
    if not isinstance(by, str):
        raise InputError(_ONE_COLUMN)
    name, _, cuts = by.partition(":")
    table, column = _find_column(build, name.strip())
    rows = build.scan(table).select(*KEY, value=column).collect()
    values = rows["value"].alias(column)
    if column == "index_date":
        values = values.dt.year()
    if cuts or column == "age":
        labels, order = _bands(values, _read_cuts(cuts) if cuts else _AGE_CUTS)
    else:
        labels, order = _values(values)
    labels = labels.fill_null(UNKNOWN)
    present = set(labels.unique())
    unknown_last = [*(label for label in order if label != UNKNOWN), UNKNOWN]
    names = [label for label in unknown_last if label in present]
    members = rows.select(*KEY, group=labels.cast(pl.Enum(names)))
    return Groups(members, column, _known_on_day(build.manifest.study, table, column))


def _known_on_day(study: Study, table: str, column: str) -> float:
    if table == "outcomes":
        last_day = study.outcomes[column].fixed_last_day
        return math.inf if last_day is None else last_day
    if table == "cohort":
        return math.inf if column in _SETTLED_AT_THE_END else -math.inf
    periods = {predictor.name: study.periods[predictor.period] for predictor in predictors(study)}
    return periods[column].last_day if column in periods else -math.inf


def _find_column(build: BuildFolder, name: str) -> tuple[str, str]:
    """The table that has the column, and the column as it is spelled there."""
    known = [
        (table, column)
        for table in ("outcomes", "cohort", "features")
        for column in build.scan(table).collect_schema()
        if column not in KEY
    ]
    known.append(("cohort", "index_date"))
    found = [place for place in known if place[1] == name]
    found += [place for place in known if place[1].lower() == name.lower()]
    if not found and "," in name:
        raise InputError(_ONE_COLUMN)
    if not found and name.lower() == "person_id":
        raise InputError("--by person_id would give each person a group of their own. Choose another column.")
    if not found:
        raise InputError(
            f"--by {name!r} is not an outcome, a cohort column or a predictor of {build.path}."
            f"{did_you_mean(name, [column for _, column in known])} `sequela query` lists them."
        )
    return found[0]


def _read_cuts(text: str) -> list[float]:
    try:
        cuts = sorted({float(cut) for cut in text.split(",")})
    except ValueError:
        cuts = [math.nan]
    if not all(map(math.isfinite, cuts)) or len(cuts) >= _MOST_GROUPS:
        raise InputError("--by takes a few numbers after its colon, as in --by age:45,65.")
    return cuts


def _bands(values: pl.Series, cuts: list[float]) -> tuple[pl.Series, list[str]]:
    if not values.dtype.is_numeric():
        raise InputError(f"--by cannot cut {values.name}, which holds no numbers. Leave out the cuts.")
    ends = [f"{cut:.15g}" for cut in cuts]
    between = [f"{low} to under {high}" for low, high in pairwise(ends)]
    names = [f"under {ends[0]}", *between, f"{ends[-1]} or more"]
    numbers = values.cast(pl.Float64).fill_nan(None)
    cuts_reached = pl.select(pl.sum_horizontal((numbers >= cut for cut in cuts), ignore_nulls=False))
    return pl.Series(names).gather(cuts_reached.to_series().cast(pl.UInt32)), names


def _values(values: pl.Series) -> tuple[pl.Series, list[str]]:
    distinct = values.drop_nulls().unique().sort()
    if values.dtype.is_numeric() and len(distinct) > _MOST_NUMBERS:
        raise InputError(
            f"--by {values.name} has more than {_MOST_NUMBERS} values. Say where to cut it, as in "
            f"--by {values.name}:{'2010,2020' if values.name == 'index_date' else '1,10'}."
        )
    if len(distinct) > _MOST_GROUPS:
        raise InputError(f"--by {values.name} gives more than {_MOST_GROUPS} groups. Choose another column.")
    if values.name in _LARGEST_FIRST:
        counts = values.drop_nulls().value_counts()
        distinct = counts.sort("count", values.name, descending=[True, False])[values.name]
    return _as_text(values), _as_text(distinct).to_list()


def _as_text(values: pl.Series) -> pl.Series:
    """A flag from the cohort file is stored as a float, and reads 1 like any other."""
    text = values.cast(pl.String)
    return text.str.strip_suffix(".0") if values.dtype.is_float() else text
