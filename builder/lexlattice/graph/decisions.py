"""A linguist's decisions. They hang on a dataset's name, so they outlive its replacement."""

import hashlib
import json
from collections.abc import Iterable

from lexlattice.graph.drivers import Connection
from lexlattice.graph.schema.store import DECISION
from lexlattice.model.decision import Decision

_FIELDS = ("dataset", "subject", "item", "verdict", "note", "decided")
_PROPERTIES = dict(zip(DECISION.properties, _FIELDS, strict=True))


def _lxid(dataset: str, subject: str, item: str) -> str:
    return hashlib.sha256(json.dumps([dataset, subject, item]).encode()).hexdigest()


def read(connection: Connection, dataset: str | None = None) -> list[Decision]:
    """Oldest first."""
    if not connection.has_store():
        return []
    returned = ", ".join(f"n.{name}" for name in _PROPERTIES)
    rows = connection.run(f"MATCH (n:Decision) WHERE n.lxid IS NOT NULL RETURN {returned}")
    rows.sort(key=lambda row: (row[-1], row))
    return [Decision(*row) for row in rows if dataset in (None, row[0])]


def record(connection: Connection, decisions: Iterable[Decision]) -> None:
    """All or none. A later decision on the same case replaces an earlier one."""
    latest = {_lxid(d.dataset, d.subject, d.item): d for d in decisions}
    if not latest:
        return
    rows = [
        {"lxid": lxid} | {name: getattr(decision, field) for name, field in _PROPERTIES.items()}
        for lxid, decision in latest.items()
    ]
    assignments = ", ".join(f"n.{name} = row.{name}" for name in _PROPERTIES)
    connection.run(
        f"UNWIND $rows AS row MERGE (n:Decision {{lxid: row.lxid}}) SET {assignments}", rows=rows
    )
    connection.secure()


def retract(connection: Connection, dataset: str, cases: Iterable[tuple[str, str]]) -> None:
    if lxids := [_lxid(dataset, subject, item) for subject, item in cases]:
        connection.run("MATCH (n:Decision) WHERE n.lxid IN $lxids DETACH DELETE n", lxids=lxids)
        connection.secure()
