"""A domain ontology in OWL 2 DL, annotated as the OBO Foundry's are.

No axiom here denies anything, so no class can be unsatisfiable.
"""

from collections import Counter
from collections.abc import Sequence

from pyoxigraph import NamedNode, Triple

from lexlattice.export.rdf import vocabulary
from lexlattice.export.rdf.document import Document, Statements
from lexlattice.export.rdf.names import Node
from lexlattice.export.rdf.notes import link_notes, origin_notes, property_label
from lexlattice.export.taxonomies import links_by_child
from lexlattice.model.ontology import PART_OF, Claim, Ontology, Relation
from lexlattice.model.taxonomy import Link, Term

_DEFINITION = "obo:IAO_0000115"
_PARTHOOD = {False: "obo:BFO_0000050", True: "obo:BFO_0000051"}
_LICENCE = "That of the sources, whose words this file quotes."
_MOST_ROOTS = 40


def ontology(doc: Document, value: Ontology) -> Statements:
    doc.annotations.add("skos:closeMatch")
    yield doc.describe(doc.names.file("owl"), "", {"dcterms:license": doc.own_text(_LICENCE)})
    writer = _Writer(doc, value.asserted())
    doc.labels.update(term.label for term in value.terms)
    yield from writer.properties()
    yield from writer.terms()
    yield from _proposed_classes(doc, value, writer.nodes)


class _Writer:
    def __init__(self, doc: Document, value: Ontology) -> None:
        self._doc, self._value = doc, value
        self.nodes = doc.names.terms(value)
        self._individuals = {term.id for term in value.terms if term.individual}
        self._properties = value.properties_by_id()
        self._claims: dict[str, dict[Claim, Relation]] = {}
        for relation in sorted(value.relations):
            for claim in relation.claims():
                self._claims.setdefault(claim.holder, {})[claim] = relation
        self._definers = _definers(value.terms)

    def _property(self, id_: str, inverse: bool = False) -> NamedNode:
        if id_ == PART_OF:
            return vocabulary.iri(_PARTHOOD[inverse])
        return self._doc.names.property("inverse" if inverse else "property", id_)

    def properties(self) -> Statements:
        """Those that an axiom uses, and those above them."""
        doc = self._doc
        used = {claim[1:3] for claims in self._claims.values() for claim in claims}
        tree = self._value.property_hierarchy()
        wanted = {id_ for id_, _ in used}
        taken = Counter(term.label for term in self._value.terms)
        for id_ in sorted(wanted.union(tree.ancestors(*wanted))):
            each, node = self._properties[id_], self._property(id_)
            types = "owl:ObjectProperty" + " owl:TransitiveProperty" * (id_ == PART_OF)
            axioms = {
                "rdfs:subPropertyOf": list(map(self._property, each.parents)),
                "rdfs:domain": self._class(each.domain),
                "rdfs:range": self._class(each.range),
            }
            for inverse in (False, True) if (id_, True) in used else (False,):
                name = each.name(inverse)
                taken[name] += 1
                # Protégé and ROBOT tell entities apart by their labels.
                label = property_label(doc, name + " (relation)" * (taken[name] - 1))
                about = {"owl:inverseOf": node} if inverse else axioms
                yield doc.describe(
                    self._property(id_, inverse), types, {"rdfs:label": label, **about}
                )

    def _class(self, term: str) -> NamedNode | None:
        return None if term in self._individuals else self.nodes.get(term)

    def terms(self) -> Statements:
        doc, minor = self._doc, self._minor_roots()
        for term, links in links_by_child(self._value):
            node = self.nodes[term.id]
            above = "rdf:type" if term.individual else "rdfs:subClassOf"
            parents = [self.nodes[link.parent] for link in links]
            types = "owl:NamedIndividual" if term.individual else "owl:Class"
            defines = self._definers.get(term.definition) == term.id
            notes = {
                "rdfs:label": doc.text(term.label),
                "oboInOwl:hasExactSynonym": doc.texts(x for x in term.labels if x != term.label),
                _DEFINITION if defines else "rdfs:comment": doc.text(term.definition),
                **origin_notes(doc, term),
                above: doc.term("ll:Unplaced") if term.id in minor else parents,
            }
            yield doc.describe(node, types, notes)
            for link, parent in zip(links, parents, strict=True):
                yield doc.annotate(node, above, parent, link_notes(doc, link))
            yield from self._restrictions(term, above)
            yield self._definition(term, links)

    def _minor_roots(self) -> set[str]:
        """All but the largest trees, so that Protégé opens on a page of classes."""
        tree = self._value.hierarchy()
        sizes = {
            root: len(tree.descendants(root))
            for root in tree.roots()
            if root not in self._individuals
        }
        if len(sizes) <= _MOST_ROOTS or not self._value.links:
            return set()
        ranked = sorted(sizes, key=lambda root: (-sizes[root], root))
        return {root for rank, root in enumerate(ranked) if rank >= _MOST_ROOTS or not sizes[root]}

    def _restrictions(self, term: Term, above: str) -> Statements:
        doc, node = self._doc, self.nodes[term.id]
        for claim, relation in self._claims.get(term.id, {}).items():
            predicate: str | NamedNode = above
            target: Node
            triples: list[Triple]
            if term.individual and claim.filler in self._individuals:
                predicate = self._property(claim.relation, claim.inverse)
                target, triples = self.nodes[claim.filler], []
            else:
                target, triples = self._restriction(claim)
            yield doc.describe(node, "", {predicate: target}) + triples
            yield doc.annotate(node, predicate, target, link_notes(doc, relation))

    def _restriction(self, claim: Claim) -> tuple[Node, list[Triple]]:
        how = "owl:hasValue" if claim.filler in self._individuals else "owl:someValuesFrom"
        property_ = self._property(claim.relation, claim.inverse)
        return self._doc.restriction(property_, self.nodes[claim.filler], how)

    def _definition(self, term: Term, links: Sequence[Link]) -> list[Triple]:
        claims = self._claims.get(term.id, {})
        parts = [self._restriction(claim) for claim in claims if claims[claim].defining]
        if not parts or not links or term.individual:
            return []
        genera = [self.nodes[link.parent] for link in links]
        whole, triples = self._doc.intersection([*genera, *(node for node, _ in parts)])
        stated = self._doc.describe(self.nodes[term.id], "", {"owl:equivalentClass": whole})
        return stated + triples + [triple for _, part in parts for triple in part]


def _definers(terms: Sequence[Term]) -> dict[str, str]:
    """For each definition, the one term that has it as such: the one that it names first."""

    def place(term: Term) -> tuple[int, str]:
        return term.definition.casefold().find(term.label.casefold()) % 2**32, term.id

    return {term.definition: term.id for term in sorted(terms, key=place, reverse=True)}


def _proposed_classes(doc: Document, value: Ontology, nodes: dict[str, NamedNode]) -> Statements:
    """A missing middle class is a note on its parent until someone accepts it."""
    tree, labels = value.hierarchy(), {term.id: term.label for term in value.terms}
    defined = {claim.holder for r in value.relations if r.defining for claim in r.claims()}
    for id_ in sorted(t.id for t in value.terms if t.status == "proposed" and t.id in defined):
        members = "; ".join(sorted(labels[child] for child in tree.children[id_]))
        note = {"ll:proposedSubclass": doc.text(f"{labels[id_]}: {members}")}
        for parent in sorted(nodes.keys() & tree.parents[id_]):
            yield doc.describe(nodes[parent], "", note)
