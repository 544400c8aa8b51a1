"""An ontology: its taxonomy, with properties and relations."""

import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.graph.mapping import taxonomy
from lexlattice.graph.schema.ontology import PROPERTY, PROPOSED_BROADER, PROPOSED_RELATED, RELATED
from lexlattice.graph.schema.taxonomy import BROADER
from lexlattice.graph.subgraph import StoredSubgraph, Subgraph, arrow_rows
from lexlattice.graph.tables import Relationships
from lexlattice.model.ontology import Ontology, Property, Relation


def to_graph(ontology: Ontology) -> Subgraph:
    graph = taxonomy.to_graph(ontology)
    row_of = {term.id: row for row, term in enumerate(ontology.terms)}
    graph.add_rows(PROPERTY, ontology.properties)
    graph.add_rows(
        RELATED,
        ((row_of[r.subject], row_of[r.object], r.relation, *r[3:]) for r in ontology.relations),
    )
    for table, apart in ((BROADER, PROPOSED_BROADER), (RELATED, PROPOSED_RELATED)):
        rows = graph.tables[table]
        doubtful = pc.is_in(rows["status"], pa.array(["proposed", "discarded"]))
        graph.tables[table] = rows.filter(pc.invert(doubtful))
        graph.tables[apart] = rows.filter(doubtful)
    return graph


def from_graph(graph: StoredSubgraph) -> Ontology:
    stored = taxonomy.from_graph(graph, _together(graph, BROADER, PROPOSED_BROADER))
    ids = [term.id for term in stored.terms]
    properties = map(Property._make, map(taxonomy.frozen, arrow_rows(graph.read(PROPERTY))))
    relations = [
        Relation(ids[subject], relation, ids[object_], *rest)
        for subject, object_, relation, *rest in map(
            taxonomy.frozen, arrow_rows(_together(graph, RELATED, PROPOSED_RELATED))
        )
    ]
    return Ontology(**vars(stored), relations=relations, properties=list(properties))


def _together(graph: StoredSubgraph, *tables: Relationships) -> pa.Table:
    rows = pa.concat_tables(map(graph.read, tables))
    return rows.sort_by([(name, "ascending") for name in rows.column_names[:3]])
