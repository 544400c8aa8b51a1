"""The tokens of OWL's functional and Manchester syntaxes."""

import re
from collections.abc import Iterator
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.readers.ontologies.statements import Text

_TOKEN = re.compile(
    r"""\s+ | \#.*
    | "(?P<text>(?:[^"\\]++|\\[\s\S])*+)" (?:@(?P<language>[\w-]+) | \^\^(?:<[^>]*>|[\w:]+))?
    | (?P<symbol><[^\s>]*> | [(){}\[\],=] | [^\s(){}\[\],="]+)
    | (?P<unclosed>")""",
    re.VERBOSE,
)


def tokens(text: str, path: Path) -> Iterator[tuple[int, str | Text]]:
    """Each name, bracket or literal, with its line."""
    line = 1
    for match in _TOKEN.finditer(text):
        if match["unclosed"]:
            raise InputError(path, "a quotation is never closed: is the file cut short?", line)
        if match["symbol"]:
            yield line, match["symbol"]
        elif match["text"] is not None:
            value = re.sub(r'\\(["\\])', r"\1", match["text"])
            yield line, Text(value, (match["language"] or "").lower())
        line += match[0].count("\n")
