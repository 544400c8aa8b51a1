"""Decisions and their history. They hang on a dataset's name, so they outlive its replacement."""

import hashlib
from collections.abc import Iterable
from dataclasses import astuple

from lexlattice.graph.drivers import Connection
from lexlattice.graph.rows import for_each, properties
from lexlattice.graph.schema.store import DECISION, PAST_DECISION
from lexlattice.model.decision import Decision, oldest_first, verdicts

_TABLES = (DECISION, PAST_DECISION)


class Log:
    """Every decision ever made on one dataset, or on all."""

    def __init__(self, connection: Connection, name: str | None = None) -> None:
        self._connection = connection
        returned = ", ".join(f"n.`{column}`" for column in DECISION.properties)
        which, given = ("", {}) if name is None else ("AND n.dataset_name = $name", {"name": name})
        self._stored = {
            (table.label, Decision(*row)): lxid
            for table in (_TABLES if connection.has_store() else ())
            for lxid, *row in connection.run(
                f"MATCH (n:{table.label}) WHERE n.lxid IS NOT NULL {which} "
                f"RETURN n.lxid, {returned}",
                **given,
            )
        }
        self.decisions = oldest_first(decision for _, decision in self._stored)

    def save(self, decisions: Iterable[Decision]) -> None:
        """Make these the whole log. Call this once, in a transaction."""
        listed = list(decisions)
        current = set(verdicts(listed))
        wanted = {((DECISION if d in current else PAST_DECISION).label, d) for d in listed}
        for table in _TABLES:
            self._save(table.label, wanted)

    def _save(self, label: str, wanted: set[tuple[str, Decision]]) -> None:
        gone = (self._stored[held] for held in self._stored.keys() - wanted if held[0] == label)
        for_each(
            self._connection,
            ({"lxid": lxid} for lxid in gone),
            lambda c: f"MATCH (n:{label} {properties(c, c)}) DETACH DELETE n",
        )
        new = (astuple(held[1]) for held in wanted - self._stored.keys() if held[0] == label)
        for_each(
            self._connection,
            (
                {"lxid": hashlib.sha256(repr(row).encode()).hexdigest()}
                | dict(zip(DECISION.properties, row, strict=True))
                for row in sorted(new)
            ),
            lambda c: f"CREATE (:{label} {properties(c, c)})",
        )
