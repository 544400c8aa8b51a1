"""Telling whether a user's Cypher does more than read the graph.

A reading connection refuses writes, but not a clause that opens a file or the network. Whether a
word is such a clause, or only part of a name, a string or a comment, is left to the database's own
parser: the query still parses with the word misspelt only if it was no keyword.
"""

import re
from collections.abc import Callable

from lexlattice.model.errors import UsageError

_NOT_CODE = re.compile(
    r"""//[^\r\n]*|/\*.*?\*/|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|(?<!\$)`[^`]*`""", re.DOTALL
)
_PARAMETER = re.compile(r"\$(?:(\w+)|`([^`]*)`)")


def require_unused(cypher: str, pattern: str, what: str, parses: Callable[[str], bool]) -> None:
    """Refuse a query that parses only as long as the word that `pattern` finds is spelt right."""
    misspelt = re.sub(f"(?:{pattern})(?![a-z])", r"\g<0>_q", cypher, flags=re.IGNORECASE)
    if misspelt != cypher and not parses(misspelt):
        raise UsageError(f"Queries only read the graph: {what} is not allowed.")


def not_read_only() -> UsageError:
    return UsageError("Queries are read-only, and this one is not.")


def mentioned_parameters(cypher: str) -> set[str]:
    return {plain or quoted for plain, quoted in _PARAMETER.findall(cypher)}


def needed_parameters(cypher: str) -> set[str]:
    """Those outside strings and comments."""
    return mentioned_parameters(_NOT_CODE.sub(" ", cypher))
