"""One RDF file: its header, the way its statements are made, and its syntax."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count
from os import PathLike
from pathlib import Path
from typing import IO, Any

from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, Triple, serialize

from lexlattice.export.files import atomic_write
from lexlattice.export.rdf import vocabulary
from lexlattice.export.rdf.names import Names
from lexlattice.export.xml_text import xml_text
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError

SYNTAXES = {
    ".owl": RdfFormat.RDF_XML,
    ".rdf": RdfFormat.RDF_XML,
    ".ttl": RdfFormat.TURTLE,
    ".nt": RdfFormat.N_TRIPLES,
    ".jsonld": RdfFormat.JSON_LD,
}

Node = NamedNode | BlankNode
Properties = Mapping[str, Any]
"""By prefixed name: a node, a literal, a Python scalar, or a list or tuple of them.

None and the empty string state nothing.
"""
Blocks = Iterator[list[Triple]]
"""Triples, a few at a time, so that a large file is never whole in memory."""

_SHOWN_SOURCES = 10
_PLAIN_SETTING = re.compile(r"[\w%-]+|[\d.]+%?")  # so never a path or an address


class Document:
    def __init__(self, dataset: Dataset, suffix: str, base: str | None = None) -> None:
        if suffix not in SYNTAXES:
            raise UsageError(f"The name of an RDF file must end in {', '.join(SYNTAXES)}.")
        self.dataset, self.syntax = dataset, SYNTAXES[suffix]
        self.names = Names(dataset.name, base)
        self.language = dataset.language.replace("_", "-") or "und"
        try:
            Literal("", language=self.language)
        except ValueError:
            raise UsageError(f"'{self.language}' is not a language tag, such as fr.") from None
        self._fit: Callable[[str], str] = xml_text if self.syntax == RdfFormat.RDF_XML else str
        self._terms: dict[str, NamedNode] = {}
        self._blanks = count(1)

    def term(self, name: str) -> NamedNode:
        """A vocabulary term. The file will declare it."""
        if (node := self._terms.get(name)) is None:
            node = self._terms[name] = vocabulary.term(name)
        return node

    def blank(self) -> BlankNode:
        return BlankNode(f"b{next(self._blanks)}")

    def text(self, text: str, language: str = "") -> Literal:
        """Text in the dataset's language, or in another."""
        return Literal(self._fit(text), language=language or self.language)

    def texts(self, texts: Iterable[str]) -> list[Literal]:
        return [self.text(text) for text in dict.fromkeys(texts) if text]

    def describe(self, subject: Node, types: str, properties: Properties) -> list[Triple]:
        """Statements about one subject. `types` holds prefixed names, with spaces between."""
        term = self.term
        triples = [Triple(subject, term("rdf:type"), term(name)) for name in types.split()]
        for name, value in properties.items():
            if value is None or value == "":
                continue
            if not isinstance(value, list | tuple):
                triples.append(Triple(subject, term(name), self._object(value)))
            elif value:
                predicate = term(name)
                triples += [Triple(subject, predicate, self._object(item)) for item in value]
        return triples

    def individual(self, subject: NamedNode, types: str, properties: Properties) -> list[Triple]:
        return self.describe(subject, f"owl:NamedIndividual {types}", properties)

    def annotate(self, subject: Node, name: str, target: Node, notes: Properties) -> list[Triple]:
        """Notes on a statement, in the form that Protégé shows beside it."""
        statement = {
            "owl:annotatedSource": subject,
            "owl:annotatedProperty": self.term(name),
            "owl:annotatedTarget": target,
        }
        return self.describe(self.blank(), "owl:Axiom", {**statement, **notes})

    def collection(self, items: Sequence[Node]) -> tuple[Node, list[Triple]]:
        """The head of an RDF list, and its statements."""
        first, rest = self.term("rdf:first"), self.term("rdf:rest")
        cells: list[Node] = [*(self.blank() for _ in items), self.term("rdf:nil")]
        triples = []
        for cell, item, following in zip(cells, items, cells[1:], strict=False):
            triples += [Triple(cell, first, item), Triple(cell, rest, following)]
        return cells[0], triples

    def header(self, part: str, title: str, description: str) -> list[Triple]:
        """The ontology's own description. It holds no time, key or path, so that runs agree."""
        dataset = self.dataset
        sources = sorted({source.name for source in dataset.sources})
        if len(sources) > _SHOWN_SOURCES:
            sources = [f"{len(sources):,} files, from {sources[0]} to {sources[-1]}"]
        return self.describe(
            self.names(part),
            "owl:Ontology",
            {
                "rdfs:label": self.text(title, "en"),
                "dcterms:title": self.text(title, "en"),
                "dcterms:description": self.text(description, "en"),
                "dcterms:language": dataset.language,
                "dcterms:source": sources,
                "dcterms:rights": sorted(set(dataset.credits)),
                "dcterms:provenance": self.text(_provenance(dataset), "en"),
            },
        )

    def write(self, blocks: Blocks, stream: IO[bytes]) -> int:
        """Write the statements, then declare the terms they used. Returns the number of triples."""
        written = 0

        def counted() -> Blocks:
            nonlocal written
            for block in blocks:
                written += len(block)
                yield block
            block = list(vocabulary.declarations(self._terms.values()))
            written += len(block)
            yield block

        triples = chain.from_iterable(counted())
        serialize(triples, stream, self.syntax, prefixes=vocabulary.prefixes())
        return written

    def _object(self, value: Any) -> Any:
        kind = type(value)
        if kind is NamedNode or kind is Literal or kind is BlankNode:
            return value
        if isinstance(value, str):
            return Literal(self._fit(value))
        return Literal(float(f"{value:.9g}") if isinstance(value, float) else value)


def write_rdf(
    path: str | PathLike[str],
    dataset: Dataset,
    base: str | None,
    state: Callable[[Document], Blocks],
) -> int:
    """Write what `state` says, in the syntax that the file's extension names."""
    document = Document(dataset, Path(path).suffix.lower(), base)
    with atomic_write(path, "wb") as stream:
        return document.write(state(document), stream)


def _provenance(dataset: Dataset) -> str:
    inputs = f" from {', '.join(sorted(dataset.inputs))}" if dataset.inputs else ""
    settings = ", ".join(
        f"{name}={value}"
        for name, value in sorted(dataset.parameters.items())
        if isinstance(value, str | int | float) and _PLAIN_SETTING.fullmatch(str(value))
    )
    made = f"Made by lexlattice {dataset.version}: {dataset.command}{inputs}"
    return f"{made} ({settings})." if settings else f"{made}."
