"""An ATLAS cohort definition as a study's index: its criteria, and its concept sets as the study's own."""

import json
import re
from pathlib import Path

from sequela.concepts.exports import ExportedSet, parse_json, read_export, sets_in_json
from sequela.concepts.set_file import read_items
from sequela.concepts.sets import origin_of
from sequela.concepts.study import AtlasCohort, ConceptSet, Index, Study
from sequela.core.errors import InputError

# The keys that Circe reads, apart from the sets. The others are ATLAS's bookkeeping, such as who saved it.
_CRITERIA = (
    "PrimaryCriteria",
    "AdditionalCriteria",
    "QualifiedLimit",
    "InclusionRules",
    "ExpressionLimit",
    "EndStrategy",
    "CensoringCriteria",
    "CollapseSettings",
    "CensorWindow",
)


def read_definition(path: Path) -> tuple[AtlasCohort, dict[str, ConceptSet]]:
    """The criteria in a file, and their concept sets under the names that the study gives them."""
    export = parse_json(read_export(path), path)
    if not isinstance(export.get("PrimaryCriteria"), dict):
        raise InputError(
            f"{path} is not an ATLAS cohort definition: it has no `PrimaryCriteria`. In ATLAS, take the "
            "JSON from the cohort's Export tab. A concept set goes under `sets`, as a `file`."
        )
    _refuse_respelled_keys(export, path)
    exported = sets_in_json({"ConceptSets": export.get("ConceptSets") or []}, path)
    names = {_codeset_id(each, path): f"atlas_{each.id}" for each in exported}
    if len(names) < len(exported):
        raise InputError(f"{path}: two concept sets have one id. Export it again.")
    criteria = {key: export[key] for key in _CRITERIA if export.get(key) is not None}
    # The round trip leaves plain floats in place of the parser's own.
    cohort = AtlasCohort(source=path.name, criteria=json.loads(json.dumps(criteria)), sets=names)
    sets = {name: _concept_set(each, path) for name, each in zip(names.values(), exported, strict=True)}
    return cohort, sets


def _refuse_respelled_keys(export: dict[str, object], path: Path) -> None:
    """Circe passes over a key that it does not know, and would run the cohort without that part."""
    known = {key.lower(): key for key in (*_CRITERIA, "ConceptSets", "CodesetId")}
    for key in re.findall(r'"(\w+)":', json.dumps(export)):
        if known.get(key.lower(), key) != key:
            raise InputError(f"{path}: Circe would not read `{key}`. Write it as `{known[key.lower()]}`.")


def with_definition(study: Study, path: Path) -> Study:
    """The study with this definition in place of its index. If it has it already, its frozen sets stay."""
    cohort, sets = read_definition(path)
    if _holds(study, cohort, sets):
        return study
    study = study.model_copy(update={"index": None})
    kept = {name: study.sets[name] for name in study.set_uses().values()}
    refuse_taken_names(sets, kept)
    return study.model_copy(update={"index": Index(atlas=cohort), "sets": sets | kept})


def refuse_taken_names(cohort_sets: dict[str, ConceptSet], own_sets: dict[str, ConceptSet]) -> None:
    if taken := [name for name in cohort_sets if name in own_sets]:
        raise InputError(f"the definition's sets take the names {', '.join(taken)}. Rename the study's own.")


def _holds(study: Study, cohort: AtlasCohort, sets: dict[str, ConceptSet]) -> bool:
    own = study.atlas
    if own is None or (own.criteria, own.sets) != (cohort.criteria, cohort.sets):
        return False
    return all(_items(study.sets[name]) == _items(members) for name, members in sets.items())


def _items(members: ConceptSet) -> object:
    return origin_of(members.items or members.resolved_from or [])


def _codeset_id(exported: ExportedSet, path: Path) -> int:
    if not (exported.id.isdecimal() and len(exported.id) < 10):
        raise InputError(f"{path}: {exported.id[:40]!r} is not the id of a concept set. Export it again.")
    return int(exported.id)


def _concept_set(exported: ExportedSet, path: Path) -> ConceptSet:
    """Every item stays an item, since Circe and not Sequela will resolve them."""
    items = read_items(exported, path).items
    source = f"{path.name}: {exported.name}"[:500]
    if all(item.excluded for item in items):
        return ConceptSet(resolved_from=origin_of(items), source=source)
    return ConceptSet(items=items, source=source)
