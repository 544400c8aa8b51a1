"""Bulk loading over Bolt: columns as list parameters, on two sessions at once."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.graph.tables import Nodes, Relationships, Words
from lexlattice.model.progress import Advance

Write = Callable[[str, dict[str, Any]], list[list[Any]]]
"""Runs one statement in a session of its own."""

_LANES = 2
_BATCH_CELLS, _BATCH_BYTES = 200_000, 4 * 2**20  # a transaction must fit a small server's heap
_EACH_ROW = "UNWIND range(0, $last_row) AS i"


class Loader:
    """Remembers the server's id of each node it adds, which spares two index look-ups an edge."""

    def __init__(self, write: Write) -> None:
        self._write = write
        self._added: dict[str, tuple[pa.Array, pa.Array]] = {}

    def add_words(self, table: Words, words: pa.Array) -> None:
        merge = f"MERGE (n:{table.label} {{lxid: $lxid[i]}}) ON CREATE SET n.{table.name} = n.lxid"
        self._add(table.label, merge, pa.table({"lxid": words}), lambda steps: None)

    def add_nodes(self, table: Nodes, rows: pa.Table, advance: Advance) -> None:
        create = f"CREATE (n:{table.label} {_properties(rows.column_names)})"
        self._add(table.label, create, rows, advance)

    def _add(self, label: str, clause: str, rows: pa.Table, advance: Advance) -> None:
        def add(batch: pa.Table) -> pa.Array:
            cypher = f"{_EACH_ROW} {clause} RETURN collect(elementId(n))"
            [[ids]] = self._write(cypher, _columns(batch))
            advance(len(batch))
            return pa.array(ids, pa.string())

        ids = pa.concat_arrays(_side_by_side(add, [*_batches(rows)]))
        self._added[label] = (rows["lxid"].combine_chunks(), ids)

    def add_relationships(self, table: Relationships, rows: pa.Table, advance: Advance) -> None:
        # Each end becomes a position in `ids`, which lists the nodes of one label or of both.
        (starts, ids), (ends, end_ids) = (self._added[n.label] for n in (table.start, table.end))
        first_end = 0
        if table.start.label != table.end.label:
            first_end, ids = len(ids), pa.concat_arrays([ids, end_ids])
        rows = rows.set_column(0, "start", pc.index_in(rows["start"], starts))
        rows = rows.set_column(1, "end", pc.add(pc.index_in(rows["end"], ends), first_end))
        cypher = (
            "UNWIND $ids AS id MATCH (n) WHERE elementId(n) = id WITH collect(n) AS nodes "
            f"{_EACH_ROW} WITH i, nodes[$start[i]] AS a, nodes[$end[i]] AS b "
            f"CREATE (a)-[:{table.type} {_properties(rows.column_names[2:])}]->(b)"
        )

        def add(lane: pa.Table) -> None:
            for batch in _batches(lane):
                touched, ends = np.unique(
                    [batch[name].to_numpy() for name in ("start", "end")], return_inverse=True
                )
                start, end = ends.reshape(2, -1).tolist()
                nodes = {"ids": ids.take(touched).to_pylist(), "start": start, "end": end}
                self._write(cypher, _columns(batch) | nodes)
                advance(len(batch))

        for lanes in _rounds(rows):
            _side_by_side(add, lanes)


def _rounds(rows: pa.Table) -> Iterator[Sequence[pa.Table]]:
    """Pairs of lanes that share no node, so that neither waits for the other's locks.

    Runs of 128 nodes, which were added together, fall into four groups. Each round pairs the
    groups off in another way.
    """
    if len(rows) < 4000:
        yield [rows]
        return
    start, end = (rows[name].to_numpy() >> 7 & 3 for name in ("start", "end"))
    pairing = start ^ end
    lane = np.where(pairing == 0, start < 2, np.minimum(start, end) == 0)
    for number in range(4):
        yield [rows.filter((pairing == number) & side) for side in (lane, ~lane)]


def _batches(rows: pa.Table) -> Iterator[pa.Table]:
    count = max(len(rows) * rows.num_columns // _BATCH_CELLS, rows.nbytes // _BATCH_BYTES) + 1
    count += count % _LANES if count > 1 else 0
    size = len(rows) // count + 1
    return (rows.slice(start, size) for start in range(0, len(rows), size))


def _side_by_side(work: Callable[[pa.Table], Any], parts: Sequence[pa.Table]) -> list[Any]:
    with ThreadPoolExecutor(_LANES) as pool:
        return list(pool.map(work, parts))


def _columns(batch: pa.Table) -> dict[str, Any]:
    return {"last_row": batch.num_rows - 1, **batch.to_pydict()}


def _properties(names: list[str]) -> str:
    return "{" + ", ".join(f"`{name}`: $`{name}`[i]" for name in names) + "}"
