"""Lets through only one Cypher statement that reads the graph.

Both databases refuse writes on a reading connection. Neither stops a reader from opening files
or the network, so that is checked here.
"""

import re
from itertools import pairwise

from lexlattice.model.errors import UsageError

_TOKEN = re.compile(
    r"""(?P<comment>//[^\r\n]*|/\*.*?\*/)
      | (?P<space>[ \t\r\n]+)
      | (?P<text>'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")
      | (?P<name>`[^`]*`)
      | (?P<word>[^\W\d]\w*)
      | (?P<unclosed>['"`]|/\*)
      | (?P<sign>[!-~])
      | (?P<foreign>.)""",
    re.VERBOSE | re.DOTALL,
)
_OPENINGS = {"MATCH", "OPTIONAL", "WITH", "UNWIND", "RETURN", "CALL"}
_WRITES = {"CREATE", "MERGE", "SET", "DELETE", "DETACH", "REMOVE", "FOREACH", "INSERT"}
_OUTSIDE_THE_GRAPH = {"LOAD", "USE", "SHOW", "TERMINATE"}
_BUILT_IN_NAMESPACES = {"DATE", "DATETIME", "DURATION", "POINT", "TIME", "VECTOR"}


def read_only(cypher: str) -> str:
    """The statement without comments, so that the database reads what was checked."""
    if re.search(r"\\[uU]", cypher):  # Neo4j expands these before it looks for quotes
        raise UsageError("Write the character itself, or pass a parameter, in place of \\u.")
    kept, tokens = [], []
    for match in _TOKEN.finditer(cypher):
        kind, text = match.lastgroup, match[0]
        if kind in ("unclosed", "foreign"):
            cause = "is never closed" if kind == "unclosed" else "is not Cypher"
            raise UsageError(f"{text!r} at character {match.start() + 1} of the query {cause}.")
        kept.append(" " if kind == "comment" else text)
        if kind not in ("comment", "space"):
            tokens.append(text.upper())
    _check(tokens[:-1] if tokens[-1:] == [";"] else tokens)
    return "".join(kept).strip().removesuffix(";")


def parameter_names(cypher: str) -> set[str]:
    tokens = [match[0] for match in _TOKEN.finditer(cypher)]
    return {name.strip("`") for sign, name in pairwise(tokens) if sign == "$"}


def _check(tokens: list[str]) -> None:
    if ";" in tokens:
        raise UsageError("Give one statement at a time.")
    opening = next((token for token in tokens if token not in ("EXPLAIN", "PROFILE")), "")
    if opening not in _OPENINGS:
        raise UsageError("Queries are read-only, and start with MATCH, WITH, UNWIND or RETURN.")
    padded = ["", *tokens, ""]
    for position, token in enumerate(tokens):
        before, after = padded[position], padded[position + 2]
        is_name = before in (".", "$") or after == ":"
        if token in _WRITES and not is_name and before not in (":", "AS"):
            raise UsageError(f"Queries are read-only: {token} is not allowed.")
        if not is_name and (
            token in _OUTSIDE_THE_GRAPH or (token == "CALL" and after not in ("{", "("))
        ):
            raise UsageError(
                f"Queries only read the graph: {token} is not allowed. "
                "If it is a name of yours, put it in backticks."
            )
        namespaced = before == "." and padded[position - 1] not in _BUILT_IN_NAMESPACES
        if after == "(" and (namespaced or (token.startswith("`") and "." in token)):
            raise UsageError("Queries only read the graph: plug-in functions are not allowed.")
