"""A concept lattice. Every step works on whole arrays, since there may be millions of concepts."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexlattice.graph.mapping.incidence import add_incidence, read_incidence
from lexlattice.graph.schema import lattice as schema
from lexlattice.graph.subgraph import StoredSubgraph, Subgraph, arrow_rows
from lexlattice.graph.tables import Relationships
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.incidence import Incidence

_INTRODUCES_WORD = {"verbs": schema.INTRODUCES_VERB, "nouns": schema.INTRODUCES_NOUN}


def to_graph(lattice: ConceptGraph, extended: Incidence | None = None) -> Subgraph:
    """`extended` is the lattice's context with more features, to be stored in its place."""
    graph, incidence = Subgraph(), lattice.incidence
    add_incidence(graph, extended or incidence)
    graph.attributes["added_features"] = sorted(
        (extended or incidence).features - incidence.features
    )
    intents = pa.array(incidence.attributes, pa.string()).take(lattice.intent_attributes)
    digits = lattice.ids.astype(">u8").tobytes().hex().encode()
    graph.add(
        schema.CONCEPT,
        id=pa.array(np.frombuffer(digits, "S16")).cast(pa.string()),
        rank=np.arange(1, len(lattice) + 1),
        intent=pa.ListArray.from_arrays(lattice.intent_offsets, intents),
        extent_size=lattice.extent_sizes,
        intent_size=np.diff(lattice.intent_offsets),
        stability=lattice.stability,
        stability_upper=lattice.stability_upper,
        log_stability=lattice.log_stability,
    )
    graph.add(schema.SUBCONCEPT_OF, start=lattice.edges[:, 0], end=lattice.edges[:, 1])
    graph.add_rows(
        _INTRODUCES_WORD[incidence.of], _labels(lattice.object_concepts, [*incidence.rows])
    )
    labels = _labels(lattice.attribute_concepts, incidence.attributes)
    graph.add_rows(schema.INTRODUCES_FRAME, (x for x in labels if x[1] not in incidence.features))
    graph.add_rows(schema.INTRODUCES_FEATURE, (x for x in labels if x[1] in incidence.features))
    return graph


def _labels(concepts: NDArray[np.int32], names: Sequence[str]) -> list[tuple[int, str]]:
    return [pair for pair in zip(concepts.tolist(), names, strict=True) if pair[0] >= 0]


def from_graph(graph: StoredSubgraph) -> ConceptGraph:
    incidence = read_incidence(graph).without(frozenset(graph.attributes["added_features"]))
    concepts, edges = graph.read(schema.CONCEPT), graph.read(schema.SUBCONCEPT_OF)
    attributes = pa.array(incidence.attributes, pa.string())
    intents = pc.index_in(pc.list_flatten(concepts["intent"]), value_set=attributes)
    ids = np.frombuffer(bytes.fromhex("".join(concepts["id"].to_pylist())), ">u8")

    def introduced(names: Sequence[str], *tables: Relationships) -> NDArray[np.int32]:
        found = {name: concept for t in tables for concept, name in arrow_rows(graph.read(t))}
        return np.array([found.get(name, -1) for name in names], np.int32)

    return ConceptGraph(
        incidence=incidence,
        ids=ids.astype(np.uint64),
        intent_offsets=np.concatenate([[0], np.cumsum(concepts["intent_size"].to_numpy())]),
        intent_attributes=intents.to_numpy(),
        extent_sizes=concepts["extent_size"].to_numpy(),
        stability=concepts["stability"].to_numpy(),
        stability_upper=concepts["stability_upper"].to_numpy(),
        log_stability=concepts["log_stability"].to_numpy(),
        edges=np.stack([column.to_numpy() for column in edges.columns], axis=1).astype(np.int32),
        object_concepts=introduced([*incidence.rows], _INTRODUCES_WORD[incidence.of]),
        attribute_concepts=introduced(
            incidence.attributes, schema.INTRODUCES_FRAME, schema.INTRODUCES_FEATURE
        ),
    )
