"""A terminology is stored as a taxonomy with no links."""

from lexlattice.graph.mapping import taxonomy
from lexlattice.graph.subgraph import StoredSubgraph, Subgraph
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.terminology import Terminology


def to_graph(terminology: Terminology) -> Subgraph:
    return taxonomy.to_graph(
        Taxonomy(terminology.terms, (), "nouns", terminology.language, terminology.credits)
    )


def from_graph(graph: StoredSubgraph) -> Terminology:
    stored = taxonomy.from_graph(graph)
    return Terminology(stored.terms, stored.language, stored.credits)
