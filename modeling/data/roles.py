"""Which columns of a table may be predictors."""

import re

import numpy as np
import polars as pl

from sequela.modeling.data.columns import bare
from sequela.modeling.data.values import is_text

L3C_LABEL = "pasc_code_after_four_weeks"
L3C_OUTCOMES = (L3C_LABEL, "pasc_code_prior_four_weeks", "time_to_pasc", "pasc_index")
AN_ID = "an id"
A_DATE = "a date"
NEAR_UNIQUE = "near-unique text"
NO_SINGLE_VALUE = "lists or raw bytes"
_ID_NAME = re.compile(
    r"(?i:(^|[\W_])(id|uuid|mrn)$|^(site|personid|subjectid|patientid|patid|unnamed: \d+|)$)|[a-z](Id|ID)$"
)
_DATE_NAME = re.compile(r"(?i)(^|[\W_])(date|datetime|dt|dob)([\W_]|$)|^covid_index$")
_DATE_TEXT = r"^\s*\d{1,4}[-/. ](\d{1,2}|[A-Za-z]{3,9})[-/. ]\d{2,4}([ T].*)?$|^\d{4}[-/]\d{1,2}[-/]\d$"
_SPREADSHEET_DAYS = (36_526, 47_483)  # 2000 to 2029, as a spreadsheet counts days
_SAMPLE_ROWS = 100_000


def is_named_as_id(name: str) -> bool:
    return _ID_NAME.search(name.strip()) is not None


def why_not_by_name(name: str) -> str | None:
    """What keeps a column of this name out of the predictors, whatever it holds."""
    if bare(name) in map(bare, L3C_OUTCOMES):
        return "an L3C outcome"
    return AN_ID if is_named_as_id(name) else None


def why_no_predictor(column: pl.Series) -> str | None:
    """What keeps this column of a table out of the predictors, unless it is named."""
    if reason := why_not_by_name(column.name):
        return reason
    if column.dtype.is_nested() or column.dtype == pl.Binary:
        return NO_SINGLE_VALUE
    known = column.drop_nulls()
    known = known.gather_every(len(known) // _SAMPLE_ROWS + 1)
    if known.is_empty():
        return "empty"
    distinct = known.n_unique()
    if _is_date(known):
        return A_DATE
    if is_text(column.dtype) and distinct > max(len(known) / 2, 5):
        return NEAR_UNIQUE
    if column.dtype.is_integer() and distinct == len(known) >= 20 and _counts_rows(known):
        return AN_ID
    return None


def _is_date(known: pl.Series) -> bool:
    if is_text(known.dtype):
        return known.cast(pl.String).str.contains(_DATE_TEXT).sum() > len(known) / 2
    if known.dtype.is_numeric():
        known = known.cast(pl.Float64)
        as_digits = known.is_between(19000101, 21991231) & (known % 100 <= 31) & (known % 10000 < 1232)
        if as_digits.all() or (len(known) >= 10 and known.is_between(*_SPREADSHEET_DAYS).all()):
            return True
        return bool(_DATE_NAME.search(known.name) and (known > 10_000).all())
    return known.dtype in (pl.Date, pl.Datetime)


def _counts_rows(known: pl.Series) -> bool:
    """Whether distinct whole numbers look like a serial number, and not like a measurement."""
    values = known.cast(pl.Float64).to_numpy()
    in_order = known.is_sorted() or known.is_sorted(descending=True)
    return bool(in_order or np.ptp(values) < 1.2 * len(values) or np.median(np.abs(values)) > 1e7)
