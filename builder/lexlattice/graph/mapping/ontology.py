"""An ontology: its taxonomy, with properties and relations."""

from lexlattice.graph.mapping import taxonomy
from lexlattice.graph.schema.ontology import PROPERTY, RELATED
from lexlattice.graph.subgraph import StoredSubgraph, Subgraph, arrow_rows
from lexlattice.model.ontology import Ontology, Property, Relation


def to_graph(ontology: Ontology) -> Subgraph:
    graph = taxonomy.to_graph(ontology)
    row_of = {term.id: row for row, term in enumerate(ontology.terms)}
    graph.add_rows(PROPERTY, ontology.properties)
    graph.add_rows(
        RELATED,
        ((row_of[r.subject], row_of[r.object], r.relation, *r[3:]) for r in ontology.relations),
    )
    return graph


def from_graph(graph: StoredSubgraph) -> Ontology:
    stored = taxonomy.from_graph(graph)
    ids = [term.id for term in stored.terms]
    properties = map(Property._make, map(taxonomy.frozen, arrow_rows(graph.read(PROPERTY))))
    relations = [
        Relation(ids[subject], relation, ids[object_], *rest)
        for subject, object_, relation, *rest in map(
            taxonomy.frozen, arrow_rows(graph.read(RELATED))
        )
    ]
    return Ontology(**vars(stored), relations=relations, properties=list(properties))
