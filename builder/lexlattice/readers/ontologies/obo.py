"""The OBO flat format: stanzas of `tag: value` lines."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.readers.ontologies import owl_axioms
from lexlattice.readers.ontologies.functional import functional_tree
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

_ESCAPES = {"n": "\n", "W": " ", "t": " "}
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(\w*)')
_TRAILER = re.compile(r"\s+(!.*|\{.*=.*\}(\s+!.*)?)$")


def add(text: str, path: Path, statements: Statements) -> None:
    stanza = subject = ""
    names = _Names()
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
        elif tag == "owl-axioms":  # what OBO cannot say, in the functional syntax
            try:
                owl_axioms.add(functional_tree(_text(value).value, path), statements)
            except InputError as error:
                raise InputError(path, f"in owl-axioms, {error.cause}", number) from None
            names.plain = {iri.rpartition("#")[2]: iri for iri in sorted(statements.typed(CLASS))}
        elif tag == "idspace" and len(parts := plain.split()) > 1:
            names.spaces[parts[0]] = parts[1]
        elif tag == "id" and stanza == "[Term]":
            subject = names.iri(plain)
            statements.add(subject, TYPE, CLASS)
        elif not subject:
            continue
        elif tag == "is_a" or (tag == "intersection_of" and " " not in plain):
            statements.add(subject, SUBCLASS_OF, names.iri(plain))
        elif tag in ("name", "is_obsolete"):
            statements.add(subject, LABEL if tag == "name" else DEPRECATED, _text(plain))
        elif quoted and tag == "def":
            statements.add(subject, f"{SKOS}definition", _text(quoted[1]))
        elif quoted and tag == "synonym" and quoted[2] == "EXACT":
            statements.add(subject, f"{SKOS}altLabel", _text(quoted[1]))


@dataclass
class _Names:
    spaces: dict[str, str] = field(default_factory=dict)
    plain: dict[str, str] = field(default_factory=dict)
    """The IRIs that `owl-axioms` gives to ids with no prefix."""

    def iri(self, name: str) -> str:
        space, _, local = name.partition(":")
        if space in self.spaces:
            return self.spaces[space] + local
        return name if "://" in name else self.plain.get(name, OBO + name.replace(":", "_"))


def _text(value: str) -> Text:
    return Text(re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), value))
