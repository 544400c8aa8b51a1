"""LadybugDB's tables: declaring them, and emptying them of a large dataset."""

from collections.abc import Callable, Iterator
from typing import Any

from lexlattice.graph.schema import all_tables
from lexlattice.graph.tables import AnyTable, Relationships, stored_properties

Run = Callable[..., list[list[Any]]]

_DRAFT = "LEXLATTICE_DRAFT"
_FEWEST_TO_REWRITE = 20_000
_KEPT_PER_DELETED = 6
"""Copying a relationship costs about a seventh of deleting one, or less where a word has many."""


def declarations() -> Iterator[str]:
    for table in all_tables():
        if not isinstance(table, Relationships):
            parts = ", ".join([*_columns(table), "PRIMARY KEY (lxid)"])
            yield f"CREATE NODE TABLE IF NOT EXISTS {table.label}({parts})"
    for type_, tables in _relationships_by_type().items():
        yield _relationship_declaration(type_, tables)


def rewrite_without(run: Run, table: Relationships, key: str) -> None:
    """Replace the table with a copy that lacks the dataset, if that is faster than deleting."""
    if len(_relationships_by_type()[table.type]) > 1:
        return
    [[deleted]] = run(f"MATCH {table.pattern} RETURN count(*)", key=key)
    if deleted < _FEWEST_TO_REWRITE:
        return
    # Without labels on both ends, LadybugDB casts their keys to text and copies wrong ones.
    kept = f"MATCH {table.path} WHERE {table.owner}.dataset <> $key"
    if run(f"{kept} RETURN count(*)", key=key)[0][0] > _KEPT_PER_DELETED * deleted:
        return
    columns = ", ".join(["a.lxid", "b.lxid", *(f"e.`{name}`" for name in stored_properties(table))])
    run(_relationship_declaration(_DRAFT, [table]))
    run(f"COPY {_DRAFT} FROM ({kept} RETURN {columns})", key=key)
    run("CHECKPOINT")  # the copy is whole on disk before the original goes
    run("BEGIN TRANSACTION")
    run(f"DROP TABLE {table.type}")
    run(f"ALTER TABLE {_DRAFT} RENAME TO {table.type}")
    run("COMMIT")
    run("CHECKPOINT")


def discard_draft(run: Run) -> None:
    """An interrupted rewrite leaves one."""
    run(f"DROP TABLE IF EXISTS {_DRAFT}")


def _relationships_by_type() -> dict[str, list[Relationships]]:
    found: dict[str, list[Relationships]] = {}
    for table in all_tables():
        if isinstance(table, Relationships):
            found.setdefault(table.type, []).append(table)
    return found


def _relationship_declaration(name: str, tables: list[Relationships]) -> str:
    ends = [f"FROM {table.start.label} TO {table.end.label}" for table in tables]
    return f"CREATE REL TABLE IF NOT EXISTS {name}({', '.join(ends + _columns(tables[0]))})"


def _columns(table: AnyTable) -> list[str]:
    return [f"`{name}` {type_}" for name, type_ in stored_properties(table).items()]
