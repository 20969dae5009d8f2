"""The card's names for what it counts, for groups and for simpler models."""

from collections.abc import Sequence

import numpy as np

from sequela.concepts.wording import plain_name
from sequela.core.formats import percent
from sequela.modeling.data.dataset import Dataset
from sequela.modeling.evaluation.results import Figure
from sequela.modeling.options import ModelOptions
from sequela.privacy.disclosure import Shown
from sequela.privacy.groups import SMALLER_GROUPS

_MOST_NAMED = 6
_COMPARATORS = {
    "null": "Same risk for everyone",
    "commonest_set": "Always the commonest set of outcomes",
    "logistic": "Logistic regression",
}


def unit_of(dataset: Dataset) -> str:
    """What a count of its rows counts: `persons` only where each is known to have one row."""
    if manifest := dataset.manifest:
        return "index dates" if manifest["attrition"]["included"] > manifest["persons"] else "persons"
    is_one_each = dataset.id_column and len(np.unique(dataset.persons)) == len(dataset)
    return "persons" if is_one_each else "rows"


def counted(count: Shown, unit: str) -> str:
    """`1,200 index dates`. A count that rests on a few persons may already say so."""
    return count.text if count.text.endswith("persons") else f"{count} {unit}"


def with_share(count: Shown, whole: float | None) -> str | Shown:
    if count.value is None or not whole:
        return count
    return f"{count} ({percent(count.value / whole) if count.exact else f'~{count.value / whole:.0%}'})"


def label_title(dataset: Dataset, label: str) -> str:
    """A study's outcome as words. A table's column keeps its name, by which its owner knows it."""
    return (
        plain_name(label, dataset.describe(label)).rstrip(".") if dataset.study else dataset.describe(label)
    )


def together(names: Sequence[str]) -> str:
    """Groups that are counted as one: `hispanic, asian or smaller groups`."""
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], SMALLER_GROUPS]
    return _listed(names, "or")


def all_of(names: Sequence[str]) -> str:
    return _listed(names, "and")


def comparator_name(name: str, dataset: Dataset) -> str:
    if name == "pooled":
        return f"This model without {stratum_word(dataset)}s"
    if name in _COMPARATORS or dataset.strata is None:
        return _COMPARATORS[name]
    return f"{stratum_column(dataset)} {'only' if name == 'age_only' else 'group only'}"


def stratum_column(dataset: Dataset) -> str:
    """What divides the strata, to open a sentence or head a column."""
    column = dataset.strata.column if dataset.strata else "age"
    return "Age" if column.strip().lower() == "age" else column


def stratum_word(dataset: Dataset) -> str:
    """A clinician's word for a stratum."""
    return "age group" if stratum_column(dataset) == "Age" else "group"


def stratum_title(name: str, dataset: Dataset) -> str:
    """`Age 15-44`; or `All persons`, where there are no strata."""
    return f"{stratum_column(dataset)} {name}" if dataset.strata else "All persons"


def group_name(kind: str, name: str) -> str:
    """A race that the data spell in small letters gets its capitals."""
    is_proper_name = kind == "race" and name.islower() and name not in ("other", "unknown", SMALLER_GROUPS)
    return name.title() if is_proper_name else name


def subgroup_title(kind: str, name: str) -> str:
    """`Race recorded as Asian`, `Sex not recorded` or `Site B`."""
    if name == SMALLER_GROUPS:
        return f"The smaller groups by {kind}"
    if kind == "site":
        return name
    if name == "unknown":
        return f"{kind.capitalize()} not recorded"
    return f"{kind.capitalize()} recorded as {group_name(kind, name)}"


def validation_text(options: ModelOptions) -> str:
    if options.holdout:
        return "cross-validation that leaves out whole sites"
    return f"{options.folds}-fold cross-validation by person"


def _listed(names: Sequence[str], conjunction: str) -> str:
    *others, last = names
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def share_in_words(figure: Figure) -> str:
    """For a sentence: `34%`, or `about 34%` where it comes from rounded counts."""
    share = figure.value or 0
    if 0 < share < 0.01 or 0.99 < share < 1:
        return "under 1%" if share < 0.01 else "over 99%"
    return f"{'about ' if figure.is_rounded else ''}{share:.0%}"
