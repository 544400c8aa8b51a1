"""Verb classes, with the lattice that they were chosen from."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from lexlattice.export import classification
from lexlattice.export.graphml import Graph
from lexlattice.graph.mapping import classes as mapping
from lexlattice.kinds._base import DatasetKind
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.dataset import Dataset
from lexlattice.model.frame import Detail
from lexlattice.model.incidence import Incidence
from lexlattice.model.table import Table

if TYPE_CHECKING:
    from lexlattice.compare.classes import VerbClasses
    from lexlattice.export.diagrams.drawable import Drawable
    from lexlattice.export.rdf.document import Document, Statements
    from lexlattice.export.report.findings import Findings


class ClassesKind(DatasetKind[ClassSet]):
    name, value_type, place, serves_as = "classes", ClassSet, 30, "lattice"
    title = "verb classes"
    description = "Verb classes, each defined by the frames and features it shares."
    to_graph, from_graph = staticmethod(mapping.to_graph), staticmethod(mapping.from_graph)
    key_figures = ("classes", "coverage", "concepts")
    has_context = is_drawn = is_compared = True

    def findings(
        self, dataset: Dataset, classes: ClassSet, read: Callable[[type], Any]
    ) -> list[Findings]:
        from lexlattice.classes.analysis import class_plots, coverage_by_threshold
        from lexlattice.classes.statistics import table_one
        from lexlattice.export.report.findings import Findings

        sizes = table_one([(each.verbs, each.frames) for each in classes.classes])
        by_stability = dataset.parameters.get("method") != "diverse"
        coverage = [coverage_by_threshold(read(ConceptGraph))] if by_stability else []
        return [Findings("Sizes of the classes", sizes, plots=[*coverage, *class_plots(classes)])]

    def table(self, classes: ClassSet, detail: Detail | None = None) -> Table:
        value, features = classification.of_classes(classes), classes.incidence.features
        rows = []
        for i, group in enumerate(value.groups):
            definition = (
                [name for name in group.attributes if name not in features],
                [name for name in group.attributes if name in features],
            )
            about = (group.id, group.rank, group.stability, *definition)
            rows += [
                (group.label, verb, value.status(verb, i), *about) for verb in value.members(i)
            ]
        return Table(
            ("class", "verb", "status", "id", "rank", "stability", "frames", "features"), rows
        )

    def graph(self, classes: ClassSet, detail: Detail | None = None) -> Graph:
        return Graph.of_classification(classification.of_classes(classes))

    def statements(
        self, doc: Document, classes: ClassSet, vocabulary: str, detail: Detail | None = None
    ) -> Statements:
        return classification.of_classes(classes).statements(doc, vocabulary)

    def context(self, classes: ClassSet, detail: Detail | None = None) -> Incidence:
        return classes.incidence

    def drawable(self, classes: ClassSet) -> Drawable:
        from lexlattice.export.diagrams.classes import DrawableClasses

        return DrawableClasses(classes)

    def verb_classes(self, classes: ClassSet) -> VerbClasses:
        from lexlattice.compare.classes import VerbClasses

        ranked = sorted(classes.classes, key=lambda each: each.rank)
        return VerbClasses(
            {each.id: each.verbs for each in ranked},
            {each.id: each.label for each in ranked},
            classes.incidence.rows.keys(),
        )


KIND = ClassesKind()
