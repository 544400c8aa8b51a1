"""A hierarchy of terms: built from a corpus, or loaded as a reference."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from lexlattice.export.graphml import EDGE, NODE, Graph
from lexlattice.export.taxonomies import links_by_child
from lexlattice.graph.mapping import taxonomy as mapping
from lexlattice.kinds._base import DatasetKind, Reference
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.review.terms import TaxonomyReviewer

if TYPE_CHECKING:
    from lexlattice.compare.classes import VerbClasses
    from lexlattice.compare.comparison import Comparison
    from lexlattice.export.diagrams.drawable import Drawable
    from lexlattice.export.rdf.document import Document, Statements
    from lexlattice.export.rdf.names import Names, Node


class HierarchyKind[Value: Taxonomy](DatasetKind[Value]):
    """What a taxonomy and an ontology share."""

    is_drawn = is_compared = True

    def summary(self, taxonomy: Value) -> dict[str, Any]:
        links = [link for link in taxonomy.links if link.status != "discarded"]
        children, parents = {link.child for link in links}, {link.parent for link in links}
        return {
            "terms": len(taxonomy.terms),
            "edges": len(links),
            "tentative": sum(link.status == "tentative" for link in links),
            "roots": len(parents - children),
            "unplaced": len(taxonomy.terms) - len(parents | children),
        }

    def table(self, taxonomy: Value, detail: Detail | None = None) -> Table:
        """A term with no parent has a row of its own, unless it only serves as a parent."""
        terms = links_by_child(taxonomy)
        labels = {term.id: term.labels or (term.id,) for term, _ in terms}
        parents = {link.parent for _, links in terms for link in links}
        rows: list[tuple[Any, ...]] = []
        for term, links in terms:
            label, *synonyms = labels[term.id]
            for link in links:
                about = (link.score, link.status, link.evidence, link.examples)
                rows.append((label, labels[link.parent][0], *about, synonyms, term.id, link.parent))
            if not links and (synonyms or term.id not in parents):
                rows.append((label, *[None] * 5, synonyms, term.id, None))
        columns = ("child", "parent", "score", "status", "evidence", "examples", "synonyms")
        if any(id != names[0] for id, names in labels.items()):
            return Table((*columns, "child_id", "parent_id"), rows)
        return Table(columns, [row[: len(columns)] for row in rows])

    def graph(self, taxonomy: Value, detail: Detail | None = None) -> Graph:
        terms = links_by_child(taxonomy)
        nodes = [(t.id, "term", t.label, t.labels[1:], t.occurrences) for t, _ in terms]
        edges = [
            (link.child, link.parent, "kind of", float(link.score), link.status, link.evidence)
            for _, links in terms
            for link in links
        ]
        return Graph(
            Table((*NODE, "synonyms", "occurrences"), nodes),
            Table((*EDGE, "score", "status", "evidence"), edges),
        )

    def statements(
        self, doc: Document, taxonomy: Value, vocabulary: str, detail: Detail | None = None
    ) -> Statements:
        from lexlattice.export.rdf import ontolex, owl, skos

        writers = {"owl": owl.taxonomy, "skos": skos.taxonomy, "ontolex": ontolex.taxonomy}
        return writers[vocabulary](doc, taxonomy)

    def naming(self, names: Names, taxonomy: Value) -> Callable[[str], Node]:
        return names.terms(taxonomy).__getitem__

    def drawable(self, taxonomy: Value) -> Drawable:
        from lexlattice.export.diagrams.terms import DrawableTerms

        return DrawableTerms(taxonomy)

    def verb_classes(self, taxonomy: Value) -> VerbClasses:
        """A thesaurus or wordnet as classes: the verbs directly under each term."""
        from lexlattice.compare.classes import VerbClasses

        verbs = {term.id: term.labels for term in taxonomy.terms if term.part_of_speech != "noun"}
        families: dict[str, set[str]] = {}
        for child, parents in taxonomy.hierarchy().parents.items():
            for parent in parents if child in verbs else ():
                families.setdefault(parent, set()).update(verbs[child])
        return VerbClasses(families, {term.id: term.label for term in taxonomy.terms})

    def compared(self, taxonomy: Value, reference: Reference) -> Comparison:
        from lexlattice.compare.taxonomies import compare_taxonomies

        if not isinstance(reference.value, Taxonomy):
            raise UsageError(
                "The reference for a taxonomy must be a taxonomy: OWL, SKOS, WordNet, "
                "or a table with the columns child and parent."
            )
        return compare_taxonomies(taxonomy, reference.value, reference.words, reference.seed)


class TaxonomyKind(HierarchyKind[Taxonomy]):
    name, value_type, place = "taxonomy", Taxonomy, 40
    title = "taxonomy"
    description = "A hierarchy of terms, with the evidence for each link."
    to_graph, from_graph = staticmethod(mapping.to_graph), staticmethod(mapping.from_graph)
    key_figures = ("terms", "edges")
    reviewer = TaxonomyReviewer

    def recounted(self, dataset: Dataset, taxonomy: Taxonomy) -> dict[str, Any]:
        if dataset.command != "grow":
            return self.summary(taxonomy)
        placed = {link.child for link in taxonomy.links if link.status != "attested"}
        return {"terms": len(placed), "edges": sum(k.child in placed for k in taxonomy.links)}


KIND = TaxonomyKind()
