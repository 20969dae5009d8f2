"""The members of a concept set, by the rules of OHDSI Circe."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from sequela.concepts.study import ConceptSet, Item

Related = Mapping[int, Sequence[int]]


@dataclass(frozen=True)
class Relations:
    """The part of a vocabulary that some sets need."""

    descendants: Related = field(default_factory=dict)
    mapped: Related = field(default_factory=dict)
    codesets: Related = field(default_factory=dict)

    def has_descendants(self, concept: int) -> bool:
        """Whether any concept but itself lies below it."""
        return any(descendant != concept for descendant in self.descendants.get(concept, ()))

    def reach(self, item: Item) -> set[int]:
        """An item's concept, with its descendants if it asks for them."""
        return {item.concept, *(self.descendants.get(item.concept, ()) if item.descendants else ())}

    def expand(self, items: Iterable[Item]) -> tuple[set[int], set[int]]:
        """The concepts that items stand for, and those of them that can be a row's source concept."""
        concepts: set[int] = set()
        sources: set[int] = set()
        for item in items:
            reached = self.reach(item)
            concepts |= reached
            if item.mapped:
                sources.update(*(self.mapped.get(concept, ()) for concept in reached))
        return concepts | sources, sources


def items_of(members: ConceptSet) -> list[Item]:
    """Everything that a set says beyond its plain `concepts`, as items."""
    roots = members.concepts if members.descendants else []
    return [
        *(Item(concept=concept, descendants=True) for concept in roots),
        *(Item(concept=c, descendants=members.descendants, excluded=True) for c in members.exclude),
        *members.items,
    ]


def roots_of(members: ConceptSet) -> set[int]:
    """The concepts whose descendants join the set."""
    return {item.concept for item in items_of(members) if item.descendants and not item.excluded}


def origin_of(items: Iterable[Item]) -> list[Item]:
    """Items as a resolved set records them: each once, in a fixed order."""
    return sorted(set(items), key=lambda item: (item.excluded, item.concept, item.descendants, item.mapped))


def resolve_set(members: ConceptSet, relations: Relations) -> ConceptSet:
    """The set with every member listed, in order. Exclusion wins, and concept 0 is never a member."""
    if members.is_resolved:
        return members
    items = items_of(members)
    included, sources = relations.expand(item for item in items if not item.excluded)
    excluded, _ = relations.expand(item for item in items if item.excluded)
    excluded.add(0)
    included.update(members.concepts)
    if members.codeset_id is not None:
        included.update(relations.codesets.get(members.codeset_id, ()))
    origin = [item for item in items if item.descendants or item.mapped or item.excluded]
    codeset = None if members.codeset_id is None else f"N3C codeset {members.codeset_id}"
    # The ids come from checked parts and integer columns, and may be very many.
    return ConceptSet.model_construct(
        concepts=sorted(included - excluded),
        source_concepts=sorted(sources.union(members.source_concepts) - excluded),
        source_codes=sorted(set(members.source_codes)),
        ignore_source_concepts=sorted(set(members.ignore_source_concepts)),
        source_code_tables=members.source_code_tables,
        source_concept_tables=members.tables_of_source_concepts or None,
        long_visits=sorted(set(members.long_visits) - included - excluded),
        source=members.source or codeset,
        resolved_from=origin_of(origin),
    )
