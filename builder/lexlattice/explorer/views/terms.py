"""The terms of a terminology, taxonomy or ontology, and the relations between them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from lexlattice.explorer.views.snapshot import Snapshot, remembered, value_of
from lexlattice.export.diagrams.diagram import Edge, Node
from lexlattice.export.diagrams.dot import to_dot
from lexlattice.export.diagrams.render import svg_element
from lexlattice.export.diagrams.terms import DrawableTerms
from lexlattice.model.dataset import Dataset
from lexlattice.model.ontology import Ontology, Property, Relation
from lexlattice.model.taxonomy import Taxonomy, Term
from lexlattice.model.terminology import Terminology
from lexlattice.model.wording import folded

Order = Literal["term", "score", "occurrences", "kind", "parent"]
_NEIGHBOURS = 4


class Neighbourhood(NamedTuple):
    svg: str
    ids: list[str]


class Terms(DrawableTerms):
    def __init__(self, value: Taxonomy | Terminology) -> None:
        self.has_tree = isinstance(value, Taxonomy)
        super().__init__(value if isinstance(value, Taxonomy) else Taxonomy(value.terms, ()))
        self.has_relations = isinstance(value, Ontology)
        self.properties: dict[str, Property] = {}
        self.by_property: dict[str, list[Relation]] = {}
        self.by_term: dict[str, list[Relation]] = {}
        if isinstance(value, Ontology):
            self.properties = {each.id: each for each in value.properties}
            for relation in sorted(
                value.relations, key=lambda r: (r.status == "proposed", -r.score, r[:3])
            ):
                self.by_property.setdefault(relation.relation, []).append(relation)
                for end in {relation.subject, relation.object}:
                    self.by_term.setdefault(end, []).append(relation)

    def children(self, term: int, individuals: bool) -> list[int]:
        return [child for child in self.lowers[term] if self.terms[child].individual == individuals]

    def spellings(self, *terms: int) -> set[str]:
        return {word for i in terms for word in (*self.terms[i].labels, *self.terms[i].forms)} - {
            ""
        }

    def relations(self, term: int, end: Literal["subject", "object"]) -> list[Relation]:
        own = (r for r in self.by_term.get(self.ids[term], ()) if getattr(r, end) == self.ids[term])
        return sorted(own, key=lambda relation: relation.relation)

    def listed(self, typed: str, order: Order, reverse: bool) -> list[int]:
        """Figures come highest first, and words from A to Z."""
        keys: dict[Order, Callable[[int, Term], Any]] = {
            "term": lambda i, term: folded(term.label),
            "score": lambda i, term: (-(term.score or 0), -(term.occurrences or 0)),
            "occurrences": lambda i, term: -(term.occurrences or 0),
            "kind": lambda i, term: kind_of(term),
            "parent": lambda i, term: (
                [folded(self.label(p)) for p in self.parents(i)] or ["\uffff"]
            ),
        }
        wanted, found = folded(typed), [*range(len(self))]
        if wanted:
            found = [i for i in found if wanted in folded("\n".join(self.terms[i].labels))]
        return sorted(found, key=lambda i: keys[order](i, self.terms[i]), reverse=reverse)

    def neighbourhood(self, term: int) -> Neighbourhood | None:
        """The term with its parents, a few children and its surest relations."""
        shown = [term, *self.parents(term), *self.lowers[term][:_NEIGHBOURS]]
        diagram = self.diagram(shown := [*dict.fromkeys(shown)], term)
        place = {self.ids[member]: i for i, member in enumerate(shown)}
        nodes = [replace(n, words=n.words[:1], notes=(), shade=0) for n in diagram.nodes]
        edges = [*diagram.edges]
        asserted = [r for r in self.by_term.get(self.ids[term], ()) if r.status != "proposed"]
        for relation in asserted[: _NEIGHBOURS + 2]:
            for end in (relation.subject, relation.object):
                if place.setdefault(end, len(nodes)) == len(nodes):
                    nodes.append(Node(end, words=[self.label(self.numbers[end])], shade=0.15))
            ends = place[relation.subject], place[relation.object]
            edges.append(Edge(*ends, label=relation.relation))
        if not edges:
            return None
        drawn = replace(diagram, nodes=nodes, edges=edges, sideways=True)
        return Neighbourhood(svg_element(to_dot(drawn)), [*place])


def kind_of(term: Term) -> str:
    return "individual" if term.individual else term.part_of_speech


@remembered
def terms_of(snapshot: Snapshot, dataset: Dataset) -> Terms:
    return Terms(value_of(snapshot, dataset))
