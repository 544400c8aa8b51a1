"""Verb classes, stored together with the lattice they were chosen from."""

from lexlattice.graph.mapping import lattice as lattice_mapping
from lexlattice.graph.mapping.incidence import read_incidence
from lexlattice.graph.schema import classes as schema
from lexlattice.graph.subgraph import StoredSubgraph, Subgraph, arrow_rows
from lexlattice.model.classes import ClassSet, VerbClass
from lexlattice.model.concept_graph import ConceptGraph


def to_graph(class_set: ClassSet, lattice: ConceptGraph) -> Subgraph:
    graph = lattice_mapping.to_graph(lattice, class_set.incidence)
    classes = list(enumerate(class_set.classes))
    row_of = {verb_class.id: row for row, verb_class in classes}
    graph.add_rows(
        schema.VERB_CLASS,
        (
            (
                c.id,
                c.label,
                c.rank,
                c.frames,
                c.features,
                len(c.verbs),
                len(c.frames),
                c.stability,
                c.log_stability,
            )
            for c in class_set.classes
        ),
    )
    graph.add_rows(schema.SUBCLASS_OF, ((row_of[low], row_of[up]) for low, up in class_set.edges))
    graph.add_rows(schema.MEMBER_OF, ((verb, row) for row, c in classes for verb in c.verbs))
    graph.add_rows(schema.DEFINED_BY_FRAME, ((row, f) for row, c in classes for f in c.frames))
    graph.add_rows(schema.DEFINED_BY_FEATURE, ((row, f) for row, c in classes for f in c.features))
    concepts = enumerate(lattice.find([*row_of]).tolist())
    graph.add_rows(schema.FROM_CONCEPT, (pair for pair in concepts if pair[1] >= 0))
    return graph


def from_graph(graph: StoredSubgraph) -> ClassSet:
    rows = graph.read(schema.VERB_CLASS).to_pylist()
    members: list[list[str]] = [[] for _ in rows]
    for verb, row in arrow_rows(graph.read(schema.MEMBER_OF)):
        members[row].append(verb)
    classes = [
        VerbClass(
            id=row["id"],
            label=row["label"],
            rank=row["rank"],
            verbs=tuple(verbs),
            frames=tuple(row["frames"]),
            features=tuple(row["features"]),
            stability=row["stability"],
            log_stability=row["log_stability"],
        )
        for row, verbs in zip(rows, members, strict=True)
    ]
    order = arrow_rows(graph.read(schema.SUBCLASS_OF))
    edges = [(classes[low].id, classes[up].id) for low, up in order]
    return ClassSet(classes, edges, read_incidence(graph))
