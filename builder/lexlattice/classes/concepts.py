"""From a linguistic context to the engine, and from its lattice to ranked, named concepts."""

import hashlib
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from lexlattice.fca import Context, Lattice
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.incidence import Incidence


def formal_context(incidence: Incidence) -> Context:
    return Context.from_rows(incidence.rows, attributes=incidence.attributes)


def ranked(
    incidence: Incidence, lattice: Lattice, merit: NDArray[np.float64] | None = None
) -> ConceptGraph:
    """Concepts by falling merit, which is stability unless given; then by size, then by id.

    A concept with no words comes last, though its stability is 1.
    """
    offsets, sizes = lattice.intent_offsets.astype(np.int64), lattice.extent_sizes.astype(np.int64)
    sums = np.zeros(offsets[-1] + 1, np.uint64)
    np.cumsum(_hashes(incidence.attributes)[lattice.intent_attributes], out=sums[1:])
    ids = _mixed(np.diff(sums[offsets]))
    # Rounding lets equally stable concepts tie, whatever order their sums were taken in.
    merit = lattice.log_stability.round(9) if merit is None else merit
    order = np.lexsort((ids, -sizes, -merit, sizes == 0))
    position = np.full(len(order) + 1, -1, np.int32)  # the extra place maps -1 to -1
    position[order] = np.arange(len(order))

    lengths = np.diff(offsets)[order]
    new_offsets = np.concatenate([[0], np.cumsum(lengths)])
    gather = np.repeat(offsets[order] - new_offsets[:-1], lengths)
    gather += np.arange(len(gather))
    lower, upper = position[lattice.edges].T
    pairs = np.sort(lower.astype(np.int64) << 32 | upper)
    return ConceptGraph(
        incidence=incidence,
        ids=ids[order],
        intent_offsets=new_offsets,
        intent_attributes=lattice.intent_attributes[gather].astype(np.int32),
        extent_sizes=sizes[order],
        stability=lattice.stability[order],
        stability_upper=lattice.stability_upper[order],
        log_stability=lattice.log_stability[order],
        edges=np.stack([pairs >> 32, pairs & 0xFFFFFFFF], axis=1).astype(np.int32),
        object_concepts=position[lattice.object_concepts],
        attribute_concepts=position[lattice.attribute_concepts],
    )


def concept_id(intent: Iterable[str]) -> str:
    """The id of the concept with this intent, in any lattice."""
    return f"{int(_mixed(_hashes([*intent]).sum(dtype=np.uint64, keepdims=True))[0]):016x}"


def _hashes(attributes: Sequence[str]) -> NDArray[np.uint64]:
    digests = (hashlib.blake2b(name.encode(), digest_size=8).digest() for name in attributes)
    return np.frombuffer(b"".join(digests), "<u8").astype(np.uint64)


def _mixed(sums: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """A bijection, so that the empty intent's id looks like any other."""
    return (sums + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
