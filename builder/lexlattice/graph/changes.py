"""How decisions change a stored dataset, row by row.

The graph holds the decided state. Each row that decisions took out or put in is also on record
apart, so the method's own result can be read back, and a new decision writes only what differs.
A node keeps its row number throughout.
"""

import hashlib
import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.graph.bulk import NUMBER, DatasetReader, ends_of, first_lxid, validate
from lexlattice.graph.drivers import Connection
from lexlattice.graph.rows import Cells, for_each, properties
from lexlattice.graph.schema import dataset_tables
from lexlattice.graph.schema.lexicon import ENTRY
from lexlattice.graph.schema.store import CHANGE
from lexlattice.graph.schema.taxonomy import TERM
from lexlattice.graph.subgraph import Subgraph, arrow_rows
from lexlattice.graph.tables import (
    DatasetTable,
    Nodes,
    Relationships,
    Words,
    stored_properties,
    table_name,
)

type Row = dict[str, Any]
type Numbered = tuple[Subgraph, Sequence[int]]
"""Part of a dataset, with the row numbers of its entries or terms. Other nodes are all there."""

_SUBJECTS = (ENTRY, TERM)


class Change(NamedTuple):
    added: bool
    table: str
    row: str
    """As JSON."""


def between(before: Numbered, after: Numbered) -> set[Change]:
    validate(after[0])
    old, new = set(_rows(*before)), set(_rows(*after))
    return {
        Change(added, table, json.dumps(dict(zip(columns, row, strict=True)), ensure_ascii=False))
        for added, rows in ((False, old - new), (True, new - old))
        for table, columns, row in rows
    }


def _rows(part: Subgraph, numbers: Sequence[int]) -> Iterator[tuple[str, Any, Any]]:
    numbering = pa.array(numbers, pa.int64())
    for table, rows in part.tables.items():
        if isinstance(table, Nodes):
            own = numbering if table in _SUBJECTS else pa.array(range(len(rows)), pa.int64())
            rows = rows.append_column(NUMBER, own)
        else:
            for position, (name, end) in enumerate(ends_of(table).items()):
                if end in _SUBJECTS:
                    rows = rows.set_column(position, name, numbering.take(rows[name]))
        name, columns = table_name(table), tuple(rows.column_names)
        for row in arrow_rows(rows):
            yield name, columns, tuple(tuple(c) if type(c) is list else c for c in row)


def revision(changes: Iterable[Change]) -> str:
    """Empty if nothing has changed."""
    text = "".join(f"{added:d}{table}{row}" for added, table, row in sorted(changes))
    return text and hashlib.sha256(text.encode()).hexdigest()[:16]


def recorded(connection: Connection, key: str) -> set[Change]:
    rows = connection.run(
        f"MATCH (n:{CHANGE.label}) WHERE n.dataset = $key RETURN n.added, n.`table`, n.`row`",
        key=key,
    )
    return set(map(Change._make, rows))


def write(connection: Connection, key: str, old: set[Change], new: set[Change]) -> None:
    """Take the dataset from one set of changes to another. Call this in a transaction."""
    undone, made = old - new, new - old
    steps = [*(change._replace(added=not change.added) for change in undone), *made]
    gone, come = (_stored(key, (s for s in steps if s.added == added)) for added in (False, True))
    for table, rows in gone.items():
        if isinstance(table, Relationships):
            _delete_relationships(connection, table, rows)
    for table in dataset_tables():
        if isinstance(table, Nodes):
            _replace_nodes(connection, table, gone.get(table, []), come.get(table, []))
    for table, rows in come.items():
        if isinstance(table, Relationships):
            _create_relationships(connection, table, rows)
    for words, names in _words(gone).items():
        _delete_unused(connection, words, names)

    def lxid(change: Change) -> str:
        return f"{key}:{revision([change])}"

    for_each(
        connection,
        ({"lxid": lxid(change)} for change in undone),
        lambda c: f"MATCH (n:{CHANGE.label} {properties(c, c)}) DELETE n",
    )
    for_each(
        connection,
        ({"lxid": lxid(change), "dataset": key, **change._asdict()} for change in made),
        lambda c: f"CREATE (:{CHANGE.label} {properties(c, c)})",
    )


def _stored(key: str, changes: Iterable[Change]) -> dict[DatasetTable, list[Row]]:
    """The rows as the graph has them: with the dataset's key, and `lxid`s for row numbers."""
    tables, first = {table_name(table): table for table in dataset_tables()}, first_lxid(key)
    found: dict[DatasetTable, list[Row]] = {}
    for change in sorted(changes):
        table, row = tables[change.table], json.loads(change.row)
        if isinstance(table, Nodes):
            row[NUMBER] += first
        else:
            row |= {n: first + row[n] for n, e in ends_of(table).items() if isinstance(e, Nodes)}
        if "dataset" in stored_properties(table):
            row["dataset"] = key
        found.setdefault(table, []).append(row)
    return found


def _replace_nodes(connection: Connection, table: Nodes, gone: list[Row], come: list[Row]) -> None:
    old, new = ({row["lxid"]: row for row in rows} for rows in (gone, come))

    def node(cells: Cells) -> str:
        return f"MATCH (n:{table.label} {{lxid: {cells['lxid']}}})"

    def update(cells: Cells) -> str:
        assignments = (f"n.`{name}` = {cell}" for name, cell in cells.items() if name != "lxid")
        return f"{node(cells)} SET {', '.join(assignments)}"

    deleted = ({"lxid": lxid} for lxid in old if lxid not in new)
    for_each(connection, deleted, lambda cells: f"{node(cells)} DETACH DELETE n")
    differing = (
        {name: cell for name, cell in row.items() if name == "lxid" or cell != old[lxid].get(name)}
        for lxid, row in new.items()
        if lxid in old
    )
    for_each(connection, (row for row in differing if len(row) > 1), update)
    created = (row for lxid, row in new.items() if lxid not in old)
    for_each(connection, created, lambda c: f"CREATE (:{table.label} {properties(c, c)})")


def _ends(table: Relationships, cells: Cells) -> tuple[str, str]:
    return (
        f"(a:{table.start.label} {{lxid: {cells['start']}}})",
        f"(b:{table.end.label} {{lxid: {cells['end']}}})",
    )


def _delete_relationships(connection: Connection, table: Relationships, rows: list[Row]) -> None:
    naming = _naming(stored_properties(table))

    def delete(cells: Cells) -> str:
        start, end = _ends(table, cells)
        same = "".join(f" AND e.`{name}` = {cells[name]}" for name in naming)
        return f"MATCH {start}-[e:{table.type}]->{end} WHERE true{same} DELETE e"

    for_each(connection, ({n: row[n] for n in ("start", "end", *naming)} for row in rows), delete)


def _create_relationships(connection: Connection, table: Relationships, rows: list[Row]) -> None:
    def create(cells: Cells) -> str:
        own = properties(cells, stored_properties(table))
        return f"MATCH {', '.join(_ends(table, cells))} CREATE (a)-[:{table.type} {own}]->(b)"

    for words, names in _words({table: rows}).items():
        _create_words(connection, words, names)
    for_each(connection, rows, create)


def _words(tables: Mapping[DatasetTable, list[Row]]) -> dict[Words, list[Row]]:
    found: dict[Words, set[str]] = {}
    for table, rows in tables.items():
        for name, end in ends_of(table).items() if isinstance(table, Relationships) else ():
            if isinstance(end, Words):
                found.setdefault(end, set()).update(row[name] for row in rows)
    return {words: [{"word": word} for word in sorted(names)] for words, names in found.items()}


def _create_words(connection: Connection, table: Words, words: list[Row]) -> None:
    merge = f"ON CREATE SET n.{table.name} = n.lxid"
    for_each(connection, words, lambda c: f"MERGE (n:{table.label} {{lxid: {c['word']}}}) {merge}")


def _delete_unused(connection: Connection, table: Words, words: list[Row]) -> None:
    unused = "WHERE NOT EXISTS { MATCH (n)-[]-() } DELETE n"
    for_each(connection, words, lambda c: f"MATCH (n:{table.label} {{lxid: {c['word']}}}) {unused}")


def _naming(columns: Mapping[str, str]) -> list[str]:
    """With its ends, these tell a relationship from any other of its type."""
    return [name for name in ("dataset", "relation") if name in columns]


@dataclass(frozen=True)
class OriginalReader(DatasetReader):
    """A dataset as its step wrote it, before any decision."""

    @cached_property
    def _changes(self) -> Collection[Change]:
        return recorded(self.connection, self.dataset.key) if self.dataset.revision else ()

    def numbered(
        self, table: DatasetTable, columns: Sequence[str] | None, where: Mapping[str, Any]
    ) -> pa.Table:
        name = table_name(table)
        changed = [(c.added, json.loads(c.row)) for c in self._changes if c.table == name]
        if not changed:
            return super().numbered(table, columns, where)
        rows = super().numbered(table, None, where)
        added = pa.Table.from_pylist([row for added, row in changed if added], rows.schema)
        removed = [row for added, row in changed if not added and where.items() <= row.items()]
        naming = (
            [NUMBER] if isinstance(table, Nodes) else ["start", "end", *_naming(table.properties)]
        )
        kept = rows.filter(pc.invert(pc.is_in(_joined(rows, naming), _joined(added, naming))))
        whole = pa.concat_tables([kept, pa.Table.from_pylist(removed, rows.schema)])
        if columns is None:
            return whole
        return whole.select([*columns, NUMBER] if isinstance(table, Nodes) else [*columns])

    def positions(self, table: Nodes, numbers: pa.ChunkedArray) -> pa.ChunkedArray:
        return numbers


def _joined(rows: pa.Table, columns: Sequence[str]) -> pa.Array:
    texts = (rows[name].cast(pa.string()) for name in columns)
    return pc.binary_join_element_wise(*texts, "\0").combine_chunks()
