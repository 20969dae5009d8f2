"""The built-in catalogue: named sets and labs that any study can use."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Literal

from pydantic import Field

from sequela.concepts.fields import StudyPart
from sequela.concepts.study import CODED_TABLES, ConceptSet, Item, Lab
from sequela.concepts.yaml_file import read_yaml

FOLDER = Path(__file__).with_name("catalogue")

# Names by concept id. CPT's names are licensed, so those ids have none.
Named = dict[int, str | None]
Domain = Literal["Condition", "Observation", "Drug", "Procedure", "Device", "Visit", "Measurement"]


class Entry(StudyPart):
    """One catalogue set, and its lab if it is one."""

    group: str
    description: str
    domain: Domain = Field(default="Measurement", description="Where its concepts are usually recorded.")
    source: str
    roots: Named = Field(
        default={}, description="Members whose descendants join where a hierarchy is at hand."
    )
    members: Named = Field(default={})
    needs_hierarchy: bool = Field(
        default=False, description="The listed members miss too many real rows to stand in for a hierarchy."
    )
    exclude: Named = Field(default={}, description="Kept out, with their descendants.")
    source_concepts: Named = Field(default={})
    source_codes: list[str] = Field(default=[])
    ignore_source_concepts: Named = Field(default={})
    long_visits: Named = Field(default={})
    lab: Lab | None = None

    @property
    def concepts(self) -> Named:
        """Every member that is known with no vocabulary."""
        return self.roots | self.members

    @property
    def names(self) -> Named:
        """Every concept that the entry mentions."""
        sources = self.source_concepts | self.ignore_source_concepts
        return self.concepts | self.exclude | sources | self.long_visits

    def concept_set(self) -> ConceptSet:
        return ConceptSet(
            concepts=list(self.concepts),
            items=[
                *(Item(concept=root, descendants=True) for root in self.roots),
                *(Item(concept=branch, descendants=True, excluded=True) for branch in self.exclude),
            ],
            members_listed=True,
            needs_hierarchy=self.needs_hierarchy,
            source_concepts=list(self.source_concepts),
            source_codes=self.source_codes,
            ignore_source_concepts=list(self.ignore_source_concepts),
            # Its source concepts and codes are all diagnoses, so the large tables need not be searched.
            source_concept_tables=list(CODED_TABLES),
            source_code_tables=list(CODED_TABLES),
            long_visits=list(self.long_visits),
            source=self.source,
        )


@cache
def load_catalogue() -> Mapping[str, Entry]:
    """Every entry by name, in the order of the files."""
    entries = {}
    for path in catalogue_files():
        content = read_yaml(path)
        for name, entry in content["entries"].items():
            entries[name] = Entry.model_validate(entry | {"group": content["group"]})
    return MappingProxyType(entries)


def catalogue_files() -> list[Path]:
    return [path for path in sorted(FOLDER.glob("*.yaml")) if path.name != "units.yaml"]


@cache
def catalogue_groups() -> Mapping[str, list[str]]:
    """The names of the entries in each group."""
    groups: dict[str, list[str]] = {}
    for name, entry in load_catalogue().items():
        groups.setdefault(entry.group, []).append(name)
    return MappingProxyType(groups)
