"""Which column of a table tells its persons apart, so that no person is on both sides of a split."""

import re
from collections.abc import Collection, Sequence

import numpy as np
import polars as pl

from sequela.core.errors import InputError
from sequela.core.names import some_names
from sequela.core.progress import log
from sequela.modeling.data import roles
from sequela.modeling.data.columns import find_columns, matching
from sequela.modeling.data.dataset import Integers
from sequela.modeling.data.repeats import Repeats, find_repeats
from sequela.modeling.data.values import BLANK, is_text, plain_text

_OMOP_NAMES = ("person_id", "subject_id")
ID_NAMES = (*_OMOP_NAMES, "patient_id", "patid", "mrn", "participant_id", "usubjid", "subjid", "record_id")
# These may also just number the rows of each file.
_VAGUE_NAMES = ("record_id", "id")
_PLACE_OR_CONCEPT = re.compile(
    r"(?i)concept|(site|partner|hospital|clinic|cent(er|re)|provider|location)[\W_]?(id)?$"
)
_OF_AN_EVENT = re.compile(
    r"(?i)visit|enc|adm|stay|episode|event|order|sample|specimen|claim|row|uuid|unnamed"
)
_PERSONAL = ("sex", "gender", "dob", "birth_date", "date_of_birth", "year_of_birth")
_FEWEST_PERSONS_FOR_TWIN = 50


def id_candidates(columns: Sequence[str], option: str | None) -> list[str]:
    """The column that --id names; or those with an id's usual name, the likeliest first."""
    if not option:
        return find_columns(columns, (*ID_NAMES, "id"))
    return [] if means_no_id(option, columns) else matching([option], columns, "--id")[:1]


def means_no_id(option: str | None, columns: Sequence[str]) -> bool:
    return option is not None and option not in columns and option.strip().lower() == "none"


def usual_id(table: pl.DataFrame, candidates: list[str]) -> str | None:
    """The best of the columns that are named like a person's id: OMOP's own, or one that repeats."""
    filled = [name for name in candidates if table[name].count()]
    repeating = [name for name in filled if _repeats(table[name])]
    vague = find_columns(filled, _VAGUE_NAMES)
    others = [name for name in filled if not (name in vague and _numbers_the_rows(table[name]))]
    ranked = [*find_columns(filled, _OMOP_NAMES), *repeating, *others]
    return ranked[0] if ranked else None


def settle_id(
    table: pl.DataFrame,
    id_column: str | None,
    reasons: dict[str, str | None],
    labels: list[str],
    *,
    is_given: bool,
) -> tuple[str | None, list[str]]:
    """The person's id, and the other columns that behave like one, whatever they are called.

    `reasons` has every column but the labels, with why it is no predictor. Where an id that was not given
    leaves repeated persons apart, the column that shows them takes its place, or the run stops.
    """
    may_be_id = (None, roles.AN_ID, roles.NEAR_UNIQUE)
    candidates = [name for name, reason in reasons.items() if name != id_column and reason in may_be_id]
    one_each = table[[name for name in table.columns if reasons.get(name) != roles.NO_SINGLE_VALUE]]
    twins = []
    if id_column and _repeats(table[id_column]):
        persons = pl.Series(person_numbers(table[id_column]))
        one_each = one_each.filter(persons.is_first_distinct())
        twins = [name for name in candidates if _is_twin(table[name], persons, one_each.height)]

    repeating = find_repeats(one_each, candidates)
    suspects = [found for found in repeating if _is_like_an_id(found, one_each, labels)]
    if is_given or (id_column and not find_columns([id_column], _VAGUE_NAMES)):
        # Beside a plain id, a postcode that goes with a region is no reason for doubt.
        suspects = [found for found in suspects if _is_personal(found, labels)]
    if suspects and not is_given:
        likeliest = min(suspects, key=lambda found: _likeliest_first(found, table))
        return settle_id(table, _adopt(likeliest, labels, id_column), reasons, labels, is_given=True)

    if id_column is None:
        id_column = _id_of_single_rows(table, reasons)

    like_ids = [found.column for found in suspects if not _has_fractions(table[found.column])]
    for name in like_ids:
        log.warning(
            f"Column {name!r} behaves like an id that several of {id_column!r} share, so it is no predictor. "
            f"If it is the person's, give --id {name!r}."
        )
    return id_column, like_ids + twins


def person_numbers(ids: pl.Series) -> Integers:
    """A number for each person. Rows with no id are persons of their own."""
    if is_text(ids.dtype):
        ids = plain_text(ids).replace(BLANK, None)
    ranks = ids.rank("dense").cast(pl.Int64)
    beyond_the_ranks = pl.int_range(len(ids) + 1, 2 * len(ids) + 1, eager=True)
    return ranks.fill_null(beyond_the_ranks).to_numpy()


def repeating_id(table: pl.DataFrame, reasons: dict[str, str | None], labels: list[str]) -> str | None:
    """For a table that judges a model. Its persons may have several rows, though training's had no id."""
    found, _ = settle_id(table, None, reasons, labels, is_given=False)
    return found if found and _repeats(table[found]) else None


def _id_of_single_rows(table: pl.DataFrame, reasons: dict[str, str | None]) -> str | None:
    """An id such as `RANDID`, where each person has one row. A later table may hold the same persons."""
    for name, reason in reasons.items():
        is_named = _ends_in_id(name) and not _PLACE_OR_CONCEPT.search(name) and not _OF_AN_EVENT.search(name)
        if not is_named or reason not in (roles.AN_ID, roles.NEAR_UNIQUE):
            continue
        ids = table[name]
        is_plain = ids.dtype.is_integer() or is_text(ids.dtype)
        if is_plain and ids.n_unique() == len(ids) and not _numbers_the_rows(ids):
            return name
    return None


def _repeats(ids: pl.Series) -> bool:
    return ids.drop_nulls().n_unique() < ids.count()


def _is_like_an_id(found: Repeats, table: pl.DataFrame, labels: Collection[str]) -> bool:
    column = table[found.column]
    holds_label = any(name in labels for name in found.constants)
    if _has_fractions(column):
        # Rows with one body mass index share a height and a weight too, but not an outcome.
        return holds_label
    if _PLACE_OR_CONCEPT.search(found.column):
        # A hospital's id goes with its size and region, but a clinic id may also be a patient's number.
        return _is_personal(found, labels)
    if roles.is_named_as_id(found.column):
        return bool(found.constants) or found.rows_per_value**2 <= column.count()
    # One constant column alone may be a drug's class.
    has_small_groups = found.rows_per_value <= 10 and not is_text(column.dtype)
    return holds_label or len(found.constants) >= (1 if has_small_groups else 2)


def _is_personal(found: Repeats, labels: Collection[str]) -> bool:
    """Whether the rows of one value agree on something that only a person has."""
    return bool(find_columns(found.constants, (*labels, *_PERSONAL)))


def _likeliest_first(found: Repeats, table: pl.DataFrame) -> tuple[bool, bool, float]:
    # Of two named ids, the person's has more rows to a value than the visit's. Of two unnamed columns, the
    # one with fewer is the id, and the other is a measure that some persons share.
    is_named = _ends_in_id(found.column) and bool(found.constants)
    size = found.rows_per_value
    return not is_named, _has_fractions(table[found.column]), -size if is_named else size


def _adopt(found: Repeats, labels: Collection[str], usual: str | None) -> str:
    """A column named as an id is taken at its word where it also fixes the label or the person's sex."""
    name = found.column
    is_named = _ends_in_id(name) and not _PLACE_OR_CONCEPT.search(name)
    if is_named and _is_personal(found, labels):
        return name
    evidence = (
        f", and rows that share one agree on {some_names(found.constants, 3)}" if found.constants else ""
    )
    raise InputError(
        f"Column {name!r} behaves like a person's id: its values repeat{evidence}. A model that is tested on "
        f"persons it was trained on looks better than it is. Add --id {name!r} to keep those rows together, "
        f"or name the real id; if they are different persons, add --id {usual or 'none'}."
    )


def _ends_in_id(name: str) -> bool:
    return roles.is_named_as_id(name) or name.strip().lower().endswith("id")


def _has_fractions(column: pl.Series) -> bool:
    return column.dtype.is_float() and (column != column.floor()).any()


def _is_twin(column: pl.Series, persons: pl.Series, count: int) -> bool:
    """Whether each person has one value of their own in this column, which is then a second id."""
    if count < _FEWEST_PERSONS_FOR_TWIN or _has_fractions(column) or column.n_unique() != count:
        return False
    return pl.DataFrame({"value": column, "person": persons}).n_unique() == count


def _numbers_the_rows(column: pl.Series) -> bool:
    return column.dtype.is_integer() and np.ptp(column.drop_nulls().to_numpy()) < 1.2 * len(column)
