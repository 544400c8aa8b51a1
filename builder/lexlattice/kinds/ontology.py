"""A taxonomy of classes and individuals, with the relations between them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from lexlattice.export.graphml import Graph
from lexlattice.graph.mapping import ontology as mapping
from lexlattice.kinds._base import HIERARCHY_FILES, File, Reference
from lexlattice.kinds.taxonomy import HierarchyKind
from lexlattice.kinds.terminology import term_table
from lexlattice.model.dataset import Dataset
from lexlattice.model.frame import Detail
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.ontology import Claim, Ontology
from lexlattice.model.table import Table
from lexlattice.review.terms import OntologyReviewer

if TYPE_CHECKING:
    from lexlattice.compare.comparison import Comparison
    from lexlattice.export.rdf.document import Document, Statements


def _relation_table(ontology: Ontology) -> Table:
    """Best first. `reading` says in words of whose every member each row is true."""
    label, properties = {t.id: t.label for t in ontology.terms}, ontology.properties_by_id()
    every = {term.id: "" if term.individual else "every " for term in ontology.terms}
    some = {term.id: "" if term.individual else "some " for term in ontology.terms}

    def worded(claim: Claim) -> str:
        holder, relation, inverse, filler = claim
        name = properties[relation].name(inverse)
        return f"{every[holder]}{label[holder]} {name} {some[filler]}{label[filler]}"

    rows = [
        (
            *(label[r.subject], r.relation, label[r.object], r.score, r.status, r.holds_for),
            *([worded(claim) for claim in r.claims()], r.evidence, r.examples),
        )
        for r in sorted(ontology.relations, key=lambda r: (-r.score, r))
        if r.status != "discarded"
    ]
    stated = ("subject", "relation", "object", "score", "status", "holds_for")
    return Table((*stated, "reading", "evidence", "examples"), rows)


def _individual_table(ontology: Ontology) -> Table:
    terms = {term.id: term for term in ontology.terms}
    rows = [
        (terms[link.child].label, terms[link.parent].label, link.score, link.status, link.examples)
        for link in ontology.links
        if terms[link.child].individual
    ]
    return Table(("individual", "class", "score", "status", "examples"), sorted(rows))


_MORE_TABLES: dict[str, Callable[[Ontology], Table]] = {
    "terms": lambda ontology: term_table(ontology.terms),
    "relations": _relation_table,
    "individuals": _individual_table,
}


class OntologyKind(HierarchyKind[Ontology]):
    name, value_type, place, serves_as = "ontology", Ontology, 10, "taxonomy"
    title = "ontology"
    description = "Classes, individuals and relations, with the evidence for each axiom."
    to_graph, from_graph = staticmethod(mapping.to_graph), staticmethod(mapping.from_graph)
    key_figures = ("classes", "edges", "relations", "individuals")
    listed = "relations"
    more_tables = _MORE_TABLES
    reviewer = OntologyReviewer

    def summary(self, ontology: Ontology) -> dict[str, Any]:
        """Only `proposed` counts what is no axiom: is-a links that wait for review."""
        firm = ontology.asserted()
        classes = {term.id for term in firm.terms if not term.individual}
        tree = Hierarchy.of(link[:2] for link in firm.links if link.child in classes)
        waiting = {link[:2] for link in ontology.links if link.status == "proposed"}
        return {
            "terms": len(firm.terms),
            "classes": len(classes),
            "individuals": len(firm.terms) - len(classes),
            "edges": sum(map(len, tree.parents.values())),
            "proposed": len(waiting - {link[:2] for link in firm.links}),
            "roots": len(tree.roots()),
            "unplaced": len(classes - tree.parents.keys()),
            "relations": len(firm.relations),
        }

    def listing(self, ontology: Ontology) -> Table:
        columns = ("subject", "relation", "object", "score", "status")
        rows = ([row[name] for name in columns] for row in _relation_table(ontology))
        return Table(columns, list(rows))

    def files(self, dataset: Dataset) -> Sequence[File]:
        if not dataset.inputs:
            return HIERARCHY_FILES
        return (
            File("ontology.owl", "owl"),
            File("ontology.skos.ttl", "skos"),
            File("relations.tsv", table="relations"),
            *HIERARCHY_FILES,
        )

    def table(self, ontology: Ontology, detail: Detail | None = None) -> Table:
        """The classes alone."""
        classes = {term.id: term for term in ontology.terms if not term.individual}
        links = [link for link in ontology.links if link.child in classes]
        return super().table(replace(ontology, terms=[*classes.values()], links=links))

    def graph(self, ontology: Ontology, detail: Detail | None = None) -> Graph:
        nodes, edges = super().graph(ontology)
        related = [
            (r.subject, r.object, r.relation, r.score, r.status, r.evidence)
            for r in ontology.relations
        ]
        return Graph(nodes, Table(edges.columns, [*edges.rows, *related]))

    def statements(
        self, doc: Document, ontology: Ontology, vocabulary: str, detail: Detail | None = None
    ) -> Statements:
        from lexlattice.export.rdf import ontolex, owl_ontology, skos

        if vocabulary == "ontolex":
            return ontolex.taxonomy(doc, ontology.asserted())
        return (owl_ontology if vocabulary == "owl" else skos).ontology(doc, ontology)

    def compared(self, ontology: Ontology, reference: Reference) -> Comparison:
        from lexlattice.compare.parts import with_parts

        found = super().compared(ontology, reference)
        if isinstance(reference.value, Ontology):
            return with_parts(found, ontology, reference.value, reference.seed)
        return found


KIND = OntologyKind()
