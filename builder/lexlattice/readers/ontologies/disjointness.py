"""horned-owl writes DisjointClasses(a b c) to RDF without the disjointness of b and c.

It writes a disjoint union whole, so each such axiom passes through as one.
"""

from collections.abc import Iterator
from typing import Any

from pyoxigraph import BlankNode, NamedNode, Triple

from lexlattice.readers.ontologies.statements import OWL, TYPE

_STAND_IN = "urn:lexlattice:disjoint:"


def as_unions(ontology: Any) -> None:
    from pyhornedowl.model import IRI, Class, DisjointClasses, DisjointUnion

    for number, axiom in enumerate(ontology.get_axioms()):
        if isinstance(stated := axiom.component, DisjointClasses) and len(stated.first) > 2:
            union = DisjointUnion(Class(IRI.parse(f"{_STAND_IN}{number}")), stated.first)
            ontology.remove_axiom(stated)
            ontology.add_axiom(union, axiom.ann)


def restored(triples: list[Triple]) -> Iterator[Triple]:
    def stands_in(node: object) -> bool:
        return isinstance(node, NamedNode) and node.value.startswith(_STAND_IN)

    nodes: dict[Any, BlankNode] = {t.subject: BlankNode() for t in triples if stands_in(t.subject)}
    notes = {t.subject: nodes[t.object] for t in triples if stands_in(t.object)}
    for subject, predicate, target in triples:
        if subject in nodes:
            yield Triple(nodes[subject], NamedNode(TYPE), NamedNode(f"{OWL}AllDisjointClasses"))
            yield Triple(nodes[subject], NamedNode(f"{OWL}members"), target)
        elif subject not in notes:
            yield Triple(subject, predicate, target)
        elif not predicate.value.startswith((TYPE, f"{OWL}annotated")):
            yield Triple(notes[subject], predicate, target)
