"""One statement for each of many rows, in the Cypher that both databases share."""

from collections.abc import Callable, Iterable, Mapping
from itertools import batched
from typing import Any

from lexlattice.graph.drivers import Connection

type Cells = Mapping[str, str]
"""For each column, the expression that gives a row's value."""

_BATCH = 5_000
_FEW = 4


def for_each(
    connection: Connection, rows: Iterable[Mapping[str, Any]], statement: Callable[[Cells], str]
) -> None:
    # LadybugDB cannot tell the type of a parameter that is null or an empty list.
    shapes: dict[tuple[tuple[str, str], ...], list[dict[str, Any]]] = {}
    for row in rows:
        shape = tuple((name, _literal(value)) for name, value in row.items())
        values = {f"c{i}": value for i, value in enumerate(row.values()) if not shape[i][1]}
        shapes.setdefault(shape, []).append(values)
    for shape, alike in shapes.items():
        # It also scans a whole table to join it with a list, but looks up one row by its key.
        prefix = "$" if len(alike) <= _FEW else "row."
        cypher = statement({name: text or f"{prefix}c{i}" for i, (name, text) in enumerate(shape)})
        if len(alike) <= _FEW:
            for values in alike:
                connection.run(cypher, **{k: v for k, v in values.items() if f"${k}" in cypher})
        else:
            for batch in batched(alike, _BATCH, strict=False):
                connection.run(f"UNWIND $rows AS row {cypher}", rows=list(batch))


def properties(cells: Cells, names: Iterable[str]) -> str:
    return "{" + ", ".join(f"`{name}`: {cells[name]}" for name in names) + "}"


def _literal(value: object) -> str:
    return "NULL" if value is None else "[]" if value == [] else ""
