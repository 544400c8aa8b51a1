"""The hierarchy of object properties, and the domain and range of each."""

from collections import Counter
from collections.abc import Mapping, Sequence

from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.ontology import HAS_PART, PART_OF, Property, Relation
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.relations.consistency import Tree
from lexlattice.relations.verbs import Verbs

_FEWEST_TERMS, _AGREEMENT, _SHARED_OBJECTS = 4, 0.9, 0.15


def properties(
    relations: Sequence[Relation], wordings: Verbs, verbs: Taxonomy, tree: Tree
) -> list[Property]:
    uses: dict[str, list[Relation]] = {}
    for relation in relations:
        uses.setdefault(relation.relation, []).append(relation)
    hierarchy = _hierarchy(uses, wordings, verbs)
    found = []
    for name in sorted(uses):
        # What is said of a property is said of those under it too.
        said = [r for each in (name, *hierarchy.descendants(name)) for r in uses[each]]
        found.append(
            wordings.properties.get(name, Property(PART_OF, inverse=HAS_PART))._replace(
                parents=tuple(sorted(hierarchy.direct_parents(name))),
                domain="" if name == PART_OF else _covering(said, "subject", tree),
                range="" if name == PART_OF else _covering(said, "object", tree),
            )
        )
    return found


def _hierarchy(
    uses: Mapping[str, Sequence[Relation]], wordings: Verbs, verbs: Taxonomy
) -> Hierarchy[str]:
    """The verb taxonomy's firm links, between the verbs that became properties.

    A link holds in some sense of each verb, so the two must also be said of the same things.
    """
    objects = {name: {relation.object for relation in said} for name, said in uses.items()}
    labels = {term.id: term.label for term in verbs.terms}
    firm = (link for link in verbs.links if link.status in ("attested", "acquired", "accepted"))
    tree = Hierarchy.of((labels[link.child], labels[link.parent]) for link in firm)
    named = {verb: name for name, verb in sorted(wordings.lemmas.items()) if name in uses}
    links = (
        (name, named[above])
        for verb, name in named.items()
        for above in tree.nearest_above(verb, named.__contains__)
        if len(objects[name] & objects[named[above]]) >= _SHARED_OBJECTS * len(objects[name])
    )
    return Hierarchy.of(links, uses)


def _covering(relations: Sequence[Relation], side: str, tree: Tree) -> str:
    """The lowest class over one side of every axiom, and of nearly every proposal.

    A reasoner would move any other class under it, so a safe one changes nothing in the tree.
    """
    firm = {getattr(r, side) for r in relations if r.status != "proposed"}
    if len(firm) < _FEWEST_TERMS:
        return ""
    every = {getattr(relation, side) for relation in relations}
    under = Counter(above for term in every for above in tree.lineage(term))
    for above in tree.lineage(min(firm)):
        if under[above] >= _AGREEMENT * len(every) and all(above in tree.lineage(t) for t in firm):
            return str(above)
    return ""
