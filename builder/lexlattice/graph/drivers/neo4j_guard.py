"""Asking Neo4j whether a query only reads the graph."""

import re

import neo4j
from neo4j.exceptions import ClientError

from lexlattice.graph import guard
from lexlattice.model.errors import StoreError, UsageError

_OUTSIDE_THE_GRAPH = {
    "LOAD": "load",
    "USE": "use",
    "SHOW": "show",
    "TERMINATE": "terminate",
    "calling a procedure": r"call(?!\s*[{(])",
}
"""Neo4j counts all these as reading, and its plan does not list the steps of every subquery."""
_PLUG_IN_FUNCTIONS = "SHOW USER DEFINED FUNCTIONS YIELD name"
_PLACE = re.compile(r"\(line (\d+), column (\d+) \(offset: \d+\)\)")


def require_read_only(session: neo4j.Session, cypher: str) -> None:
    # Neo4j expands these before it reads the query, so they could spell a keyword.
    if re.search(r"\\u+00[0-7]", cypher, re.IGNORECASE):
        raise UsageError("Write the character itself, or pass a parameter, in place of \\u.")
    cypher = re.sub(r"\A\s*profile\b", "", cypher, flags=re.IGNORECASE)

    def effect(text: str) -> str | None:
        return session.run(f"EXPLAIN\n{text}").consume().query_type

    def parses(text: str) -> bool:
        try:
            effect(text)
        except ClientError:
            return False
        return True

    try:
        if effect(cypher) != "r":
            raise guard.not_read_only()
    except ClientError as error:
        raise StoreError(_PLACE.sub(_one_line_up, error.message or "")) from error
    for what, pattern in _OUTSIDE_THE_GRAPH.items():
        guard.require_unused(cypher, pattern, what, parses)
    for namespace in {name.partition(".")[0] for name in session.run(_PLUG_IN_FUNCTIONS).value()}:
        guard.require_unused(cypher, re.escape(namespace), "a plug-in's function", parses)


def _one_line_up(place: re.Match[str]) -> str:
    return f"(line {int(place[1]) - 1}, column {place[2]})"
