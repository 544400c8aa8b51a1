"""Formal concept analysis of classes by their parents and their (relation, filler) pairs.

A stable concept is a group of siblings with restrictions in common. If it is most of the siblings,
the restrictions belong on the parent. If it is only some, a class is missing between them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from lexlattice.fca import Context
from lexlattice.model.ontology import Claim, Property, Relation
from lexlattice.model.taxonomy import Link, Term
from lexlattice.relations.consistency import Tree

type Restriction = tuple[str, bool, str]
"""A claim without its holder."""

_FEWEST_SIBLINGS, _LEAST_STABILITY = 3, 0.45
_MOST = 0.45
_LONGEST_DEFINITION, _MOST_PROPOSED = 2, 30
_IS_A = ""
_PROPOSED_LINK = 0.2


class Group(NamedTuple):
    parent: str
    members: tuple[str, ...]
    restrictions: tuple[Restriction, ...]
    stability: float
    share: float
    """Of the parent's children, with two more for those that the text leaves out."""

    @property
    def is_most(self) -> bool:
        return self.share >= _MOST


def groups(axioms: list[Claim], tree: Tree, fillers: Mapping[str, list[str]]) -> Iterator[Group]:
    """`fillers` gives each filler and the classes above it that are still worth saying."""
    rows = _shared_with_siblings(axioms, tree, fillers)
    if not rows:
        return
    lattice = Context.from_rows(rows).lattice(min_support=_FEWEST_SIBLINGS)
    for concept, stability in zip(lattice, lattice.stability, strict=True):
        parents = [filler for relation, _, filler in concept.intent if relation == _IS_A]
        shared = {attribute for attribute in concept.intent if attribute[0] != _IS_A}
        wider = {(*each[:2], above) for each in shared for above in tree.above(each[2])}
        if shared and stability >= _LEAST_STABILITY and len(concept.extent) >= _FEWEST_SIBLINGS:
            for parent in parents:
                share = len(concept.extent) / (len(tree.hierarchy.children[parent]) + 2)
                narrowest = tuple(sorted(shared - wider))
                yield Group(parent, concept.extent, narrowest, float(stability), share)


def _shared_with_siblings(
    axioms: list[Claim], tree: Tree, fillers: Mapping[str, list[str]]
) -> dict[str, set[Restriction]]:
    held: dict[str, set[Restriction]] = {}
    for holder, relation, inverse, filler in sorted(axioms):
        held.setdefault(holder, set()).update((relation, inverse, f) for f in fillers[filler])
    parents = tree.hierarchy.parents
    siblings = Counter((p, each) for term in held for p in parents[term] for each in held[term])
    rows: dict[str, set[Restriction]] = {}
    for term, restrictions in held.items():
        for parent in parents[term]:
            for each in restrictions:
                if siblings[parent, each] >= _FEWEST_SIBLINGS and each[2] not in tree.lineage(
                    parent
                ):
                    rows.setdefault(term, set()).update({each, (_IS_A, False, parent)})
    return rows


def missing(found: Iterable[Group]) -> list[Group]:
    """The most stable groups that are not most of their siblings, and have a short definition."""
    short = (g for g in found if not g.is_most and len(g.restrictions) <= _LONGEST_DEFINITION)
    return sorted(short, key=lambda group: (-group.stability, group))[:_MOST_PROPOSED]


def middle_class(
    group: Group, labels: Mapping[str, str], properties: Mapping[str, Property]
) -> tuple[Term, list[Link], list[Relation]]:
    """A proposal, named after its definition."""
    worded = [
        (properties.get(relation, Property(relation)).name(inverse), labels[filler])
        for relation, inverse, filler in group.restrictions
    ]
    name = f"{labels[group.parent]} ({', '.join(map(' '.join, worded))})"
    parts = (f"'{relation}' some '{filler}'" for relation, filler in worded)
    definition = " and ".join([f"'{labels[group.parent]}'", *parts])
    term = Term(name, (name,), None, definition, "noun", round(group.stability, 3))
    reason = (f"shared by {', '.join(labels[member] for member in group.members)}",)
    pairs = [(name, group.parent), *((member, name) for member in group.members)]
    links = [Link(*pair, _PROPOSED_LINK, reason, status="proposed") for pair in pairs]
    relations = [
        Relation(
            *((filler, relation, name) if inverse else (name, relation, filler)),
            round(group.stability, 3),
            "object" if inverse else "subject",
            reason,
            status="proposed",
            defining=True,
        )
        for relation, inverse, filler in group.restrictions
    ]
    return term._replace(status="proposed"), links, relations
