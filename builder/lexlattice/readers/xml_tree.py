"""XML with stated limits. Expat opens no external entity, and caps the growth of internal ones."""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, iterparse

from lexlattice.model.errors import InputError
from lexlattice.model.files import read_bytes

MAX_DEPTH = 200


def closed_elements(path: Path) -> Iterator[Element]:
    """Each element as it closes, so the root comes last."""
    depth = 0
    try:
        for event, element in iterparse(BytesIO(read_bytes(path)), ("start", "end")):
            depth += 1 if event == "start" else -1
            if depth > MAX_DEPTH:
                raise InputError(path, f"elements nest deeper than the limit of {MAX_DEPTH}")
            if event == "end":
                yield element
    except ParseError as error:
        cause = str(error).rpartition(": line")[0]
        raise InputError(path, f"the XML cannot be read: {cause}", error.position[0]) from None
    except (LookupError, ValueError) as error:
        raise InputError(path, f"the XML's declared encoding cannot be read: {error}", 1) from None


def root_of(path: Path) -> Element:
    *_, root = closed_elements(path)
    return root


def refuse_deep_nesting(text: str, brackets: re.Pattern[str], path: Path) -> None:
    """For parsers that recurse, and would overflow their stack. Group 1 opens, and 2 closes."""
    depth = 0
    for match in brackets.finditer(text):
        depth = max(0, depth + bool(match[1]) - bool(match[2]))
        if depth > MAX_DEPTH:
            cause = f"brackets nest deeper than the limit of {MAX_DEPTH}"
            raise InputError(path, cause, text.count("\n", 0, match.start()) + 1)
