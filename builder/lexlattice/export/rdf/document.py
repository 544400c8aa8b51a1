"""One RDF file, and the way its statements are made."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count
from os import PathLike
from pathlib import Path
from typing import Any

from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, Triple, serialize

from lexlattice.export.files import atomic_write
from lexlattice.export.rdf import vocabulary
from lexlattice.export.rdf.names import Names, Node
from lexlattice.export.rdf.syntaxes import SYNTAXES
from lexlattice.export.xml_text import xml_text
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError

type Properties = Mapping[Any, Any]
"""By prefixed name or IRI: a node, a literal, a Python scalar, or a list or tuple of these.

None and the empty string state nothing.
"""
type Statements = Iterator[list[Triple]]
"""A few at a time, so that a large file is never whole in memory."""
type State = Callable[[Document], Statements]

_LANGUAGE_TAG = re.compile(r"[a-z]{2,8}(-[a-z0-9]{1,8})*")
_DOUBLE = vocabulary.iri("xsd:double")


class Document:
    def __init__(self, dataset: Dataset, suffix: str, base: str | None = None) -> None:
        if suffix not in SYNTAXES:
            raise UsageError(f"The name of an RDF file must end in {', '.join(SYNTAXES)}.")
        self.language = dataset.language.replace("_", "-").lower() or "und"
        if not _LANGUAGE_TAG.fullmatch(self.language):
            raise UsageError(f"'{dataset.language}' is not a language tag.")
        self.dataset, self.syntax = dataset, SYNTAXES[suffix]
        self.names = Names(dataset.name, base)
        self.triples = 0
        self.annotations: set[str] = set()
        """Borrowed properties that this file uses on classes, where OWL 2 DL allows no others."""
        self.labels: set[str] = set()
        """Those of the dataset's own entities, which no borrowed term may repeat."""
        self._used: dict[str, NamedNode] = {}
        self._blanks = count(1)
        # pyoxigraph writes control characters into XML as they are, which no parser accepts.
        self._fit: Callable[[str], str] = xml_text if self.syntax == RdfFormat.RDF_XML else str

    def term(self, name: str) -> NamedNode:
        """A vocabulary term. The file will declare it."""
        if (node := self._used.get(name)) is None:
            node = self._used[name] = vocabulary.iri(name)
        return node

    def blank(self) -> BlankNode:
        return BlankNode(f"n{next(self._blanks)}")

    def text(self, text: str) -> Literal | None:
        """Text in the dataset's language."""
        return Literal(self._fit(text), language=self.language) if text else None

    def texts(self, texts: Iterable[str]) -> list[Literal | None]:
        return list(map(self.text, dict.fromkeys(filter(None, texts))))

    def own_text(self, text: str) -> Literal:
        """Text that lexlattice words itself, whatever the dataset's language."""
        return Literal(self._fit(text), language=vocabulary.language())

    def describe(self, subject: Node, types: str, properties: Properties) -> list[Triple]:
        """Statements about one subject. `types` holds prefixed names, with spaces between."""
        term = self.term
        triples = [Triple(subject, term("rdf:type"), term(name)) for name in types.split()]
        for name, value in properties.items():
            if value or value == 0:
                predicate = term(name) if type(name) is str else name
                for each in value if type(value) in (list, tuple) else (value,):
                    triples.append(Triple(subject, predicate, self._object(each)))
        return triples

    def individual(self, subject: Node, types: str, properties: Properties) -> list[Triple]:
        return self.describe(subject, f"{types} owl:NamedIndividual", properties)

    def annotate(
        self, subject: Node, name: str | NamedNode, target: Node | Literal, notes: Properties
    ) -> list[Triple]:
        """Notes on a statement, in the form that Protégé shows beside it."""
        if not notes:
            return []
        statement = {
            "owl:annotatedSource": subject,
            "owl:annotatedProperty": self.term(name) if isinstance(name, str) else name,
            "owl:annotatedTarget": target,
        }
        return self.describe(self.blank(), "owl:Axiom", {**statement, **notes})

    def restriction(
        self, property_: NamedNode, filler: NamedNode, how: str = "owl:someValuesFrom"
    ) -> tuple[Node, list[Triple]]:
        """A class expression, and its statements."""
        node = self.blank()
        return node, self.describe(
            node, "owl:Restriction", {"owl:onProperty": property_, how: filler}
        )

    def intersection(self, operands: Sequence[Node]) -> tuple[Node, list[Triple]]:
        if len(operands) == 1:
            return operands[0], []
        node = self.blank()
        cells: list[Node] = [*(self.blank() for _ in operands), self.term("rdf:nil")]
        triples = self.describe(node, "owl:Class", {"owl:intersectionOf": cells[0]})
        for cell, item, rest in zip(cells, operands, cells[1:], strict=False):
            triples += self.describe(cell, "", {"rdf:first": item, "rdf:rest": rest})
        return node, triples

    def stated(self, state: State) -> Iterator[Triple]:
        """What `state` says, then the declarations of the terms that it used."""
        for triples in chain(state(self), self._declarations()):
            self.triples += len(triples)
            yield from triples

    def _declarations(self) -> Statements:
        declared: set[str] = set()
        while names := sorted(self._used.keys() - declared):
            declared.update(names)
            for name in names:
                properties = {
                    key: self.term(value) if isinstance(value, str) else value
                    for key, value in vocabulary.declaration(name).items()
                }
                if (label := properties.get("rdfs:label")) and label.value in self.labels:
                    properties["rdfs:label"] = self.own_text(f"{label.value} ({name})")
                if name in self.annotations:
                    properties["rdf:type"] = self.term("owl:AnnotationProperty")
                yield self.describe(self.term(name), "", properties)

    def _object(self, value: Any) -> Any:
        if isinstance(value, str):
            return Literal(self._fit(value))
        if isinstance(value, float):
            digits = f"{value:.9g}".replace("inf", "INF").replace("nan", "NaN")
            return Literal(digits, datatype=_DOUBLE)
        return value if type(value) in (NamedNode, BlankNode, Literal) else _whole(value)


def _whole(value: Any) -> Literal:
    return Literal(value if isinstance(value, bool) else int(value))


def write_rdf(path: str | PathLike[str], dataset: Dataset, base: str | None, state: State) -> int:
    """Write what `state` says, in the syntax that the extension names, and count the triples."""
    document = Document(dataset, Path(path).suffix.lower(), base)
    with atomic_write(path, "wb") as stream:
        serialize(document.stated(state), stream, document.syntax, prefixes=vocabulary.prefixes())
    return document.triples
