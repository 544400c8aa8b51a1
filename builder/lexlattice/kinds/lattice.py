"""A concept lattice, or a part of one."""

from typing import TYPE_CHECKING

from lexlattice.export import classification
from lexlattice.export.cxt import marked
from lexlattice.export.graphml import Graph
from lexlattice.graph.mapping import lattice as mapping
from lexlattice.kinds._base import DatasetKind
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.frame import Detail
from lexlattice.model.incidence import Incidence
from lexlattice.model.table import Table

if TYPE_CHECKING:
    from lexlattice.export.diagrams.drawable import Drawable
    from lexlattice.export.rdf.document import Document, Statements


class LatticeKind(DatasetKind[ConceptGraph]):
    name, value_type, place = "lattice", ConceptGraph, 50
    title = "concept lattice"
    description = "Formal concepts, each defined by the attributes it shares."
    to_graph, from_graph = staticmethod(mapping.to_graph), staticmethod(mapping.from_graph)
    key_figures = ("concepts", "edges")
    has_context = is_drawn = True

    def table(self, lattice: ConceptGraph, detail: Detail | None = None) -> Table:
        value = classification.of_lattice(lattice)
        columns = ("concept", "rank", "size", "stability", "stability_upper", "log_stability")
        rows = [
            (
                group.id,
                group.rank,
                group.words.bit_count(),
                group.stability,
                group.stability_upper,
                group.log_stability,
                group.attributes,
                [marked(word, value.status(word, i)) for word in value.own_members(i)],
                [value.groups[parent].id for parent in value.parents[i]],
            )
            for i, group in enumerate(value.groups)
        ]
        return Table((*columns, "intent", "own_words", "parents"), rows)

    def graph(self, lattice: ConceptGraph, detail: Detail | None = None) -> Graph:
        return Graph.of_classification(classification.of_lattice(lattice))

    def statements(
        self, doc: Document, lattice: ConceptGraph, vocabulary: str, detail: Detail | None = None
    ) -> Statements:
        return classification.of_lattice(lattice).statements(doc, vocabulary)

    def context(self, lattice: ConceptGraph, detail: Detail | None = None) -> Incidence:
        return lattice.incidence

    def drawable(self, lattice: ConceptGraph) -> Drawable:
        from lexlattice.export.diagrams.lattice import DrawableLattice

        return DrawableLattice(lattice)


KIND = LatticeKind()
