"""A set's `file`: choosing one set of an export, and reading its items."""

from dataclasses import dataclass, field
from pathlib import Path

from sequela.concepts.concept_ids import parse_concept_id, why_not_concept_ids
from sequela.concepts.exports import (
    CONCEPT_ID,
    ExportedSet,
    Record,
    first_field,
    fold,
    plain_set_name,
    read_sets,
)
from sequela.concepts.study import ConceptSet, Item
from sequela.core.errors import InputError, did_you_mean
from sequela.core.progress import log

_SHOWN_FAULTS = 5
_SHOWN_SETS = 20

# Each field under the names that exports give it, folded.
_STANDARD = ("standardconcept", "standardconceptcaption", "conceptcategory", "standard", "isstandard")
_DESCENDANTS = ("includedescendants", "descendants", "includedescendant", "descendant")
_MAPPED = ("includemapped", "mapped")
_EXCLUDED = ("isexcluded", "exclude", "excluded")
_INCLUDED = ("isincluded", "include", "included")

_TRUE = {"true", "t", "yes", "y", "1", "1.0"}
_FALSE = {"false", "f", "no", "n", "0", "0.0", "", "none", "na", "null"}
_IS_STANDARD = {"s", "c", "standard", "classification", *_TRUE}


@dataclass
class Items:
    """The items of a set, and which of their concepts the export marks as non-standard."""

    items: list[Item] = field(default_factory=list)
    non_standard: list[int] = field(default_factory=list)


def import_set(members: ConceptSet, folder: Path) -> ConceptSet:
    """A set with the contents of its `file` in place of the file's name."""
    path = folder / str(members.file)
    exported = _pick(read_sets(path), members.pick, path)
    read = read_items(exported, path)
    if all(item.excluded for item in read.items):
        raise InputError(f"{path}: the set includes no concept. Export it again, or `pick` another.")
    _refuse_other_codes(exported, read.items, path)
    if exported.is_from_cohort:
        log.warning(
            f"{path} is a cohort definition. Only its concept set is taken, and its criteria (such as age, "
            "visits and earlier events) are not applied. To apply them, give it as `index: {atlas: FILE}`."
        )
    plain = [item.concept for item in read.items if _is_plain(item)]
    flagged = [item for item in read.items if not _is_plain(item)]
    return members.model_copy(
        update={
            "concepts": [*members.concepts, *plain],
            "items": [*members.items, *flagged],
            # A row holds a non-standard concept as its source concept, if at all.
            "source_concepts": [*members.source_concepts, *read.non_standard],
            "source": members.source or ": ".join(filter(None, [path.name, exported.name])),
            "file": None,
            "pick": None,
        }
    )


def read_items(exported: ExportedSet, path: Path) -> Items:
    """Every record as an item. The faults of all of them are raised together."""
    read, faults = Items(), []
    for place, record in exported.records:
        try:
            item = _item(record)
        except ValueError as error:
            faults.append(f"{path}, {place}: {error}")
            continue
        read.items.append(item)
        if not item.excluded and _is_non_standard(record):
            read.non_standard.append(item.concept)
    if len(faults) > _SHOWN_FAULTS:
        faults[_SHOWN_FAULTS:] = [f"{path}: {len(faults) - _SHOWN_FAULTS} more like these."]
    if faults:
        raise InputError(*faults)
    return read


def _pick(sets: list[ExportedSet], pick: str | int | None, path: Path) -> ExportedSet:
    wanted = plain_set_name(str(pick))
    chosen = [each for each in sets if pick is None or wanted in map(plain_set_name, (each.id, each.name))]
    if len(chosen) == 1:
        return chosen[0]
    listed = ", ".join(map(str, (chosen or sets)[:_SHOWN_SETS]))
    if chosen:
        raise InputError(f"{path} holds {len(chosen)} such sets. Set `pick` to one id or name: {listed}.")
    if not listed:
        way_out = "Remove `pick`." if sets else "Export it again."
        raise InputError(f"{path} holds no named concept set. {way_out}")
    near = did_you_mean(str(pick), [each.name for each in sets])
    raise InputError(f"{path} has no set {pick!r} to `pick`.{near or f' It holds {listed}.'}")


def _item(record: Record) -> Item:
    is_left_out = any(name in record for name in _INCLUDED) and not _flag(record, _INCLUDED, "included")
    return Item(
        concept=parse_concept_id(first_field(record, CONCEPT_ID)),
        descendants=_flag(record, _DESCENDANTS, "descendants"),
        mapped=_flag(record, _MAPPED, "mapped"),
        excluded=_flag(record, _EXCLUDED, "excluded") or is_left_out,
    )


def _flag(record: Record, names: tuple[str, ...], meaning: str) -> bool:
    word = str(first_field(record, names)).strip().lower()
    if word not in _TRUE | _FALSE:
        raise ValueError(f"{word[:40]!r} does not say whether it is {meaning}. Write true or false.")
    return word in _TRUE


def _is_plain(item: Item) -> bool:
    return not (item.descendants or item.mapped or item.excluded)


def _is_non_standard(record: Record) -> bool:
    if any(name in record for name in _STANDARD):
        return str(first_field(record, _STANDARD)).strip().lower() not in _IS_STANDARD
    # The word says so under any header. Athena's is just `Concept`.
    return any(fold(str(value)) == "nonstandard" for value in record.values())


def _refuse_other_codes(exported: ExportedSet, items: list[Item], path: Path) -> None:
    _, record = exported.records[0]
    id_column = next(name for name in CONCEPT_ID if name in record)
    if sign := why_not_concept_ids([item.concept for item in items], id_column, record):
        raise InputError(
            f"{path} does not hold OMOP concept ids: {sign}. Look the codes up in Athena or ATLAS, and "
            "export their concept ids."
        )
