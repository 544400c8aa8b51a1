"""The OBO flat format: stanzas of `tag: value` lines.

horned-owl reads OBO too, but drops the `owl-axioms` of the header, with their links and IRIs.
fastobo takes about as long to parse as this does in all, and leaves the same mapping to be written.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.readers.ontologies import owl
from lexlattice.readers.ontologies.statements import (
    CLASS,
    DEPRECATED,
    EQUIVALENT,
    HEADER,
    IMPORTS,
    LABEL,
    OBO,
    OBO_IN_OWL,
    OWL,
    RDFS,
    SKOS,
    SUBCLASS_OF,
    TYPE,
    Statements,
    Text,
)

_ESCAPES = {"n": "\n", "W": " ", "t": " "}
_ESCAPE = re.compile(r"\\(.)")
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(\w*)')
_VALUE = re.compile(r"(?:[^\\!{]++|\\.?|\{(?![^=}]*=))*+")
"""Up to a comment or a trailing modifier."""
_WORDS = re.compile(r"(?:[^\\\s]++|\\.?|\s(?!!|\{[^=}]*=))*+")
"""In a name, as people write them, those follow a space."""
_SYNONYMS = {"EXACT": "hasExactSynonym", "RELATED": "hasRelatedSynonym", "": "hasRelatedSynonym"}


def add(text: str, path: Path, statements: Statements) -> None:
    stanza = subject = ""
    names = _Names()
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("!"):
            continue
        if line.startswith("["):
            stanza, subject = line, ""
            continue
        tag, colon, value = line.partition(":")
        tag, value = tag.rstrip(), value.lstrip()
        if not colon:
            raise InputError(path, f"expected a tag and a colon, found {line[:40]!r}", number)
        quoted = _QUOTED.match(value) if tag in ("def", "synonym") else None
        plain = value
        if "!" in value or "{" in value:
            plain = (_WORDS if tag == "name" else _VALUE).findall(value)[0].strip()
        if tag == "import":
            statements.add(HEADER, IMPORTS, plain)
        elif tag == "owl-axioms":  # what OBO cannot say, in the functional syntax
            try:
                owl.add_text(_text(value).value, "ofn", path, statements)
            except InputError as error:
                raise InputError(path, f"in owl-axioms, {error.cause}", number) from None
            axioms = statements.links[SUBCLASS_OF] + statements.links[EQUIVALENT]
            classes = statements.typed({CLASS}).union(*axioms)
            names.plain = {iri.rpartition("#")[2]: iri for iri in sorted(classes)}
        elif tag == "idspace" and len(parts := plain.split()) > 1:
            names.spaces[parts[0]] = parts[1]
        elif tag == "id" and stanza in ("[Term]", "[Typedef]"):
            subject = names.iri(plain)
            statements.add(subject, TYPE, CLASS if stanza == "[Term]" else f"{OWL}ObjectProperty")
        elif not subject:
            continue
        elif tag == "is_a" and stanza == "[Typedef]":
            statements.add(subject, f"{RDFS}subPropertyOf", names.iri(plain))
        elif tag in ("is_a", "intersection_of", "relationship") and stanza == "[Term]":
            iris = [names.iri(name) for name in plain.split()[:2]]
            if len(iris) == 2 and tag != "is_a":
                restriction = f"_:{path} {number}"
                statements.add(restriction, f"{OWL}onProperty", iris[0])
                statements.add(restriction, f"{OWL}someValuesFrom", iris[1])
                statements.add(subject, SUBCLASS_OF, restriction)
            elif iris:
                statements.add(subject, SUBCLASS_OF, names.iri(plain))
        elif tag == "union_of" and stanza == "[Term]":
            statements.add(names.iri(plain), SUBCLASS_OF, subject)
        elif tag == "equivalent_to":
            statements.add(subject, EQUIVALENT, names.iri(plain))
        elif tag in ("name", "is_obsolete"):
            statements.add(subject, LABEL if tag == "name" else DEPRECATED, _text(plain))
        elif quoted and tag == "def":
            statements.add(subject, f"{SKOS}definition", _text(quoted[1]))
        elif quoted and tag == "synonym" and quoted[2] in _SYNONYMS:
            statements.add(subject, OBO_IN_OWL + _SYNONYMS[quoted[2]], _text(quoted[1]))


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
    return Text(_ESCAPE.sub(lambda match: _ESCAPES.get(match[1], match[1]), value))
