"""OWL's Manchester syntax: keywords that end in a colon, each followed by a list."""

import re
from collections.abc import Iterator
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.readers.ontologies.statements import (
    CLASS,
    EQUIVALENT,
    HEADER,
    IMPORTS,
    ONTOLOGY,
    OWL,
    PREFIXES,
    SUBCLASS_OF,
    TYPE,
    Statements,
    Text,
    expanded,
)
from lexlattice.readers.ontologies.tokens import tokens
from lexlattice.readers.xml_tree import MAX_DEPTH

_Item = list[str | Text]

_KEYWORD = re.compile(r"[A-Z][A-Za-z]+:")
_FRAMES = {"Class:": CLASS, "Individual:": f"{OWL}NamedIndividual"}
_OTHER_FRAMES = re.compile(r"\w+Property:|Datatype:|Rule:|\w+(Classes|Properties|Individuals?):")
_RELATIONS = {"SubClassOf:": SUBCLASS_OF, "EquivalentTo:": EQUIVALENT}


def add(text: str, path: Path, statements: Statements) -> None:
    prefixes = dict(PREFIXES)
    statements.add(HEADER, TYPE, ONTOLOGY)
    subject = HEADER
    for keyword, item in _items(text, path):
        parts = [expanded(part, prefixes) if isinstance(part, str) else part for part in item]
        first = str(parts[0])
        if keyword == "Prefix:":
            prefixes[str(item[0]).removesuffix(":")] = str(parts[-1])
        elif keyword == "Import:":
            statements.add(HEADER, IMPORTS, first)
        elif keyword in _FRAMES:
            subject = first
            statements.add(subject, TYPE, _FRAMES[keyword])
        elif _OTHER_FRAMES.fullmatch(keyword):
            subject = "_:other"
        elif keyword in ("Annotations:", "Facts:") and len(parts) == 2:
            statements.add(subject, first, Text("true") if item[1] == "true" else parts[1])
        elif keyword == "Types:" and len(parts) == 1:
            statements.add(subject, TYPE, first)
        elif keyword in _RELATIONS and subject != "_:other":
            relation = _RELATIONS[keyword] if len(item) == 1 else SUBCLASS_OF
            for name in _conjuncts(item):
                statements.add(subject, relation, expanded(name, prefixes))


def _items(text: str, path: Path) -> Iterator[tuple[str, _Item]]:
    """Each item of each list, with its keyword. Annotations of an item are left out."""
    keyword, depth, line = "", 0, 1
    item: _Item = []
    expects_item = False
    stream = tokens(text, path)
    for line, token in stream:
        if token == "Annotations:" and expects_item:
            token = _after_annotations(stream)
        opens = isinstance(token, str) and _KEYWORD.fullmatch(token) is not None
        if (opens and not (keyword == "Prefix:" and not item)) or (token == "," and not depth):
            if item:
                yield keyword, item
            keyword, item = str(token) if opens else keyword, []
            expects_item = keyword != "Ontology:"
        else:
            depth += (token in ("(", "{", "[")) - (token in (")", "}", "]"))
            if depth > MAX_DEPTH:
                raise InputError(path, f"brackets nest deeper than the limit of {MAX_DEPTH}", line)
            item.append(token)
            expects_item = False
    if depth or expects_item:
        raise InputError(path, "the last expression is not complete: is the file cut short?", line)
    if item:
        yield keyword, item


def _after_annotations(stream: Iterator[tuple[int, str | Text]]) -> str | Text:
    """Skip pairs of property and value, and return the token that follows them."""
    token: str | Text = ","
    while token == ",":
        _, _, token = (next(stream, (0, "("))[1] for _ in range(3))
    return token


def _conjuncts(item: _Item) -> Iterator[str]:
    """The named classes that are joined by `and` in an expression, in brackets or not."""
    groups: list[_Item] = [[]]
    depth = 0
    for token in item:
        depth += (token in ("(", "{", "[")) - (token in (")", "}", "]"))
        if token == "or" and not depth:
            return
        if token in ("and", "that") and not depth:
            groups.append([])
        else:
            groups[-1].append(token)
    for group in groups:
        if len(group) == 1 and isinstance(group[0], str):
            yield group[0]
        elif group[:1] == ["("] and group[-1] == ")":
            yield from _conjuncts(group[1:-1])
