"""The OBO flat format: stanzas of `tag: value` lines."""

import re
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.readers.ontologies.statements import (
    CLASS,
    DEPRECATED,
    HEADER,
    IMPORTS,
    LABEL,
    SKOS,
    SUBCLASS_OF,
    TYPE,
    Statements,
    Text,
)

OBO = "http://purl.obolibrary.org/obo/"

_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(\w*)')
_TRAILER = re.compile(r"\s+(!.*|\{.*=.*\}(\s+!.*)?)$")


def add(text: str, path: Path, statements: Statements) -> None:
    stanza = subject = ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("!"):
            continue
        if line.startswith("["):
            stanza, subject = line, ""
            continue
        tag, colon, value = (part.strip() for part in line.partition(":"))
        if not colon:
            raise InputError(path, f"expected a tag and a colon, found {line[:40]!r}", number)
        quoted, plain = _QUOTED.match(value), _TRAILER.sub("", value)
        if tag == "import":
            statements.add(HEADER, IMPORTS, plain)
        elif tag == "id" and stanza == "[Term]":
            subject = _iri(plain)
            statements.add(subject, TYPE, CLASS)
        elif not subject:
            continue
        elif tag == "is_a" or (tag == "intersection_of" and " " not in plain):
            statements.add(subject, SUBCLASS_OF, _iri(plain))
        elif tag in ("name", "is_obsolete"):
            statements.add(subject, LABEL if tag == "name" else DEPRECATED, _text(plain))
        elif quoted and tag == "def":
            statements.add(subject, f"{SKOS}definition", _text(quoted[1]))
        elif quoted and tag == "synonym" and quoted[2] == "EXACT":
            statements.add(subject, f"{SKOS}altLabel", _text(quoted[1]))


def _iri(name: str) -> str:
    return name if "://" in name else OBO + name.replace(":", "_")


def _text(value: str) -> Text:
    return Text(re.sub(r"\\(.)", lambda match: " " if match[1] in "nWt" else match[1], value))
