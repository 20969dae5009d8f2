"""`sequela study`: the built-in studies, what a study holds, and how to write one."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, Any

from sequela.concepts import DEFAULT_STUDY
from sequela.concepts.catalogue import load_catalogue
from sequela.concepts.inherit import STUDIES, built_in_studies, not_built_in
from sequela.concepts.load import load_study
from sequela.concepts.schema import study_file_schema
from sequela.concepts.sets import Relations, items_of, resolve_set
from sequela.concepts.study import ConceptSet, Study
from sequela.core.errors import InputError, did_you_mean
from sequela.core.names import as_list
from sequela.core.options import takes
from sequela.options.study import StudyShowCommand

if TYPE_CHECKING:
    from sequela.etl.coverage import Coverage, UnheldConcept

_TEMPLATES = STUDIES.with_name("templates")


@dataclass(frozen=True)
class ListedStudy:
    """One of the built-in studies.

    Attributes:
        name: What to give as `study`.
        features: How many features it has.
        outcomes: The names of its outcomes.
        description: What it studies.
    """

    name: str
    features: int
    outcomes: list[str]
    description: str


@dataclass(frozen=True)
class ListedSet:
    """One of the catalogue's sets or labs.

    Attributes:
        name: What a study calls it.
        group: The group that it belongs to, which a study's `groups` can add as a whole.
        members: How many concepts it lists.
        description: What it stands for.
    """

    name: str
    group: str
    members: int
    description: str


@dataclass(frozen=True)
class ShownSet:
    """One set of a study, with its members.

    Attributes:
        name: The set's name.
        used_by: The study's keys that use it, such as `features.cough`.
        concepts: Its members by id, each with its name where that is known.
        source_concepts: The same for the source concepts that it matches.
        source_codes: The sites' own codes that it matches.
        long_visits: The kinds of visit that are members where they last two nights or more.
        source: Where the set came from, if the study says.
        is_complete: False where the set lacks members for want of a vocabulary.
        persons: How many persons it finds on any date. It is None without an extract.
    """

    name: str
    used_by: list[str]
    concepts: dict[int, str | None]
    source_concepts: dict[int, str | None]
    source_codes: list[str]
    long_visits: dict[int, str | None]
    source: str | None
    is_complete: bool
    persons: int | None


@dataclass(frozen=True)
class ShownStudy:
    """What `sequela.study_show` found.

    Attributes:
        study: The study, with what it extends filled in.
        sets: A `ShownSet` for each set, by name.
        persons: How many persons the extract has. It is None without an extract.
        unheld: The most frequent concepts that no set holds, each with its `concept_id`, `name`, `table`
            and `persons`.
        sets_without_hierarchy: The sets that need a hierarchy, and find none in the extract or the
            vocabulary given.
    """

    study: Study
    sets: dict[str, ShownSet]
    persons: int | None = None
    unheld: "list[UnheldConcept]" = field(default_factory=list)
    sets_without_hierarchy: list[str] = field(default_factory=list)

    @property
    def empty_sets(self) -> list[str]:
        """The sets that find nobody in the extract."""
        return [name for name, shown in self.sets.items() if shown.persons == 0]


def study_list(*, sets: bool = False) -> list[ListedStudy] | list[ListedSet]:
    """List what comes with Sequela: the built-in studies, or the catalogue.

    Args:
        sets: List the catalogue's sets and labs, in place of the studies.

    Returns:
        A `ListedStudy` for each study, or with `sets` a `ListedSet` for each set.

    Example:
        labs = [entry.name for entry in sequela.study_list(sets=True) if entry.group == "lab"]
    """
    if sets:
        entries = load_catalogue().items()
        listed = [ListedSet(name, e.group, len(e.concepts), e.description) for name, e in entries]
        return sorted(listed, key=lambda entry: entry.group)
    studies = map(load_study, built_in_studies())
    return [ListedStudy(s.name, len(s.features), list(s.outcomes), s.description or "") for s in studies]


@takes(StudyShowCommand)
def study_show(options: StudyShowCommand) -> ShownStudy:
    """Check a study, and give the members of its sets: all of them, or those named in `set`.

    With an extract, also count the persons that each set finds on any date, and give the `top` concepts
    that no set holds. Those counts are exact, small ones too.

    Returns:
        A `ShownStudy`, with the `sets` and, for an extract, the `empty_sets` that find nobody.

    Example:
        shown = sequela.study_show("readmission", "demo/extract")
        print(shown.empty_sets)
    """
    loaded = load_study(options.study)
    chosen = _chosen_sets(loaded, as_list(options.set))
    from_catalogue = {
        name: load_catalogue()[name].concept_set() for name in chosen if name not in loaded.sets
    }
    widened = loaded.model_copy(update={"sets": loaded.sets | from_catalogue})
    coverage = _cover(widened, options)
    names = {c: name for entry in load_catalogue().values() for c, name in entry.names.items() if name}
    names = (coverage.names if coverage else {}) | names
    uses: dict[str, list[str]] = {}
    for key, name in loaded.set_uses().items():
        uses.setdefault(name, []).append(key)

    def shown(name: str, members: ConceptSet) -> ShownSet:
        resolved = coverage.study.sets[name] if coverage else resolve_set(members, Relations())
        expands = members.codeset_id is not None or any(i.descendants or i.mapped for i in items_of(members))
        return ShownSet(
            name,
            uses.get(name, []),
            {concept: names.get(concept) for concept in resolved.concepts},
            {concept: names.get(concept) for concept in resolved.source_concepts},
            resolved.source_codes,
            {concept: names.get(concept) for concept in resolved.long_visits},
            resolved.source,
            is_complete=name not in coverage.study.sets_without_hierarchy if coverage else not expands,
            persons=coverage.persons.get(name) if coverage else None,
        )

    sets = {name: shown(name, widened.sets[name]) for name in chosen}
    if coverage is None:
        return ShownStudy(loaded, sets)
    incomplete = [name for name in coverage.study.sets_without_hierarchy if name in sets]
    return ShownStudy(loaded, sets, coverage.known_persons, coverage.unheld, incomplete)


def study_init(
    file: str | Path = "study.yaml", *, extends: str = DEFAULT_STUDY, standalone: bool = False
) -> Path:
    """Write a study file for you to edit.

    Args:
        file: The file to write. It must not exist, and its name becomes the study's.
        extends: The built-in study to start from.
        standalone: Write a small study that extends none.

    Returns:
        The file's path.

    Example:
        path = sequela.study_init("ours.yaml", extends="readmission")
    """
    path = Path(file)
    if extends not in built_in_studies():
        raise InputError(f"--extends {not_built_in(extends)}")
    if standalone and extends != DEFAULT_STUDY:
        raise InputError("A --standalone study extends no other. Remove one of the two options.")
    template = (_TEMPLATES / ("standalone.yaml" if standalone else "extending.yaml")).read_text("utf-8")
    text = Template(template).substitute(name=json.dumps(path.stem, ensure_ascii=False), base=extends)
    try:
        with path.open("x", encoding="utf-8") as new_file:
            new_file.write(text)
    except OSError as error:
        raise InputError(f"Cannot create {path}: {error.strerror}. Choose another file name.") from None
    return path


def study_schema() -> dict[str, Any]:
    """Describe the study file's keys for an editor, which can then complete and check them.

    Returns:
        A JSON Schema.

    Example:
        print(list(sequela.study_schema()["properties"]))
    """
    return study_file_schema()


def _chosen_sets(study: Study, names: Sequence[str]) -> list[str]:
    """Sets by their own name or a feature's. One that the study does not use may be the catalogue's."""
    set_of = {name: name for name in load_catalogue()}
    set_of |= {name: feature.set or name for name, feature in study.features.items()}
    set_of |= {name: name for name in study.sets}
    if unknown := [name for name in names if name not in set_of]:
        way_out = " `sequela study list --sets` names the catalogue's."
        raise InputError(
            *(
                f"--set {name!r}: there is no such set.{did_you_mean(name, set_of) or way_out}"
                for name in unknown
            )
        )
    return list(dict.fromkeys(set_of[name] for name in names) if names else study.sets)


def _cover(study: Study, options: StudyShowCommand) -> "Coverage | None":
    if options.cdm is None and options.vocabulary is None:
        return None
    # DuckDB and Polars take longer to load than the rest takes to run.
    from sequela.etl.coverage import cover_extract, cover_vocabulary

    if options.cdm is None:
        return cover_vocabulary(options.vocabulary or "", study, options)
    return cover_extract(options.cdm, study, options, options.top)
