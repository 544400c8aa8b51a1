"""Asking LadybugDB whether a query only reads the graph."""

import re

import ladybug

from lexlattice.graph import guard
from lexlattice.model.errors import StoreError, UsageError

_PLAN_REQUEST = re.compile(r"\A\s*(explain(\s+logical)?|profile)\b", re.IGNORECASE)
_SECOND = "; RETURN 0"
_SEVERAL = "Connection Exception: We do not support prepare multiple statements."


def require_read_only(connection: ladybug.Connection, cypher: str) -> None:
    """Writes are left for the read-only connection to refuse."""

    def preparation_error(text: str) -> str:
        return ladybug.PreparedStatement(connection, text).get_error_message()

    def parses(text: str) -> bool:
        # Two statements are parsed but not bound. Binding a LOAD would already open its file.
        return preparation_error(f"{text}\n{_SECOND}") == _SEVERAL

    if not parses(cypher):
        problem = preparation_error(f"{cypher}\n{_SECOND}")
        raise StoreError("The query ends too early." if _SECOND in problem else problem)
    guard.require_unused(cypher, "load", "LOAD", parses)
    guard.require_unused(cypher, "call", "CALL", parses)
    # Only a query's clauses can follow UNWIND, and COPY, EXPORT or INSTALL cannot.
    continued = f"UNWIND [1] AS lexlattice {_PLAN_REQUEST.sub('', cypher)}"
    if not parses(continued):
        raise guard.not_read_only()
    if preparation_error(continued) == _SEVERAL:
        raise UsageError("Give one statement at a time.")
