"""One RDF file, and the way its statements are made."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import count
from os import PathLike
from pathlib import Path
from typing import IO, Any

from lexlattice.export.files import atomic_write
from lexlattice.export.rdf import vocabulary
from lexlattice.export.rdf.names import Names, Node
from lexlattice.export.rdf.syntaxes import SYNTAXES, Punctuation
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError

Properties = Mapping[str, Any]
"""By prefixed name: a `Node`, a `Text`, a Python scalar, or a list or tuple of one of these.

None and the empty string state nothing.
"""
Statements = Iterator[str]
"""A few at a time, so that a large file is never whole in memory."""

_LANGUAGE_TAG = re.compile(r"[a-z]{2,8}(-[a-z0-9]{1,8})*")


class Text(str):
    """A literal, as the document's syntax writes it."""

    __slots__ = ()


class Document:
    def __init__(self, dataset: Dataset, suffix: str, base: str | None = None) -> None:
        if suffix not in SYNTAXES:
            raise UsageError(f"The name of an RDF file must end in {', '.join(SYNTAXES)}.")
        self.language = dataset.language.replace("_", "-").lower() or "und"
        if not _LANGUAGE_TAG.fullmatch(self.language):
            raise UsageError(f"'{dataset.language}' is not a language tag, such as fr.")
        self.dataset, self.syntax = dataset, SYNTAXES[suffix](vocabulary.prefixes())
        self.names = Names(dataset.name, self.syntax, base)
        self.triples = 0
        self._used: dict[str, Node] = {}
        self._blanks = count(1)
        self._property = cache(self._punctuate_property)
        self._description = cache(self._punctuate_description)

    def term(self, name: str) -> Node:
        """A vocabulary term. The file will declare it."""
        if (node := self._used.get(name)) is None:
            node = self._used[name] = Node(self.syntax.name(name))
        return node

    def blank(self) -> Node:
        return Node(self.syntax.blank(f"b{next(self._blanks)}"))

    def text(self, text: str, language: str = "") -> Text:
        """Text in the dataset's language, or in another."""
        return Text(self.syntax.literal(text, language or self.language))

    def texts(self, texts: Iterable[str]) -> list[Text]:
        return list(map(self.text, dict.fromkeys(filter(None, texts)))) if texts else []

    def describe(self, subject: Node, types: str, properties: Properties) -> str:
        """Statements about one subject. `types` holds prefixed names, with spaces between."""
        around, triples = self._description(types)
        parts = []
        for name, value in properties.items():
            if not value and value != 0:
                continue
            kind = type(value)
            if kind is list or kind is tuple:
                kind = type(value[0])
                before, between, after = self._property(name, kind is Node)
                written = value if kind is Node or kind is Text else map(self._literal, value)
                parts.append(f"{before}{between.join(written)}{after}")
                triples += len(value)
            else:
                before, _, after = self._property(name, kind is Node)
                parts += (
                    before,
                    value if kind is Node or kind is Text else self._literal(value),
                    after,
                )
                triples += 1
        self.triples += triples
        return self.syntax.describe(around, subject, "".join(parts))

    def individual(self, subject: Node, types: str, properties: Properties) -> str:
        return self.describe(subject, f"{types} owl:NamedIndividual", properties)

    def annotate(self, subject: Node, name: str, target: Node, notes: Properties) -> str:
        """Notes on a statement, in the form that Protégé shows beside it."""
        statement = {
            "owl:annotatedSource": subject,
            "owl:annotatedProperty": self.term(name),
            "owl:annotatedTarget": target,
        }
        return self.describe(self.blank(), "owl:Axiom", {**statement, **notes})

    def collection(self, items: Sequence[Node]) -> tuple[Node, str]:
        """The head of an RDF list, and its statements."""
        cells = [*(self.blank() for _ in items), self.term("rdf:nil")]
        return cells[0], "".join(
            self.describe(cell, "", {"rdf:first": item, "rdf:rest": rest})
            for cell, item, rest in zip(cells, items, cells[1:], strict=False)
        )

    def write(self, statements: Statements, stream: IO[str]) -> None:
        """Write the statements, then declare the terms that they used."""
        stream.write(self.syntax.start() + next(statements).removeprefix(self.syntax.separator))
        stream.writelines(statements)
        stream.writelines(self._declarations())
        stream.write(self.syntax.end)

    def _declarations(self) -> Statements:
        declared: set[str] = set()
        while names := sorted(self._used.keys() - declared):
            declared.update(names)
            for name in names:
                if declaration := vocabulary.declaration(name):
                    terms = dict(declaration.terms)
                    kind = terms.pop("rdf:type")
                    properties: dict[str, str] = {
                        **{key: self.text(text, "en") for key, text in declaration.texts.items()},
                        **{key: self.term(other) for key, other in terms.items()},
                    }
                    yield self.describe(self.term(name), kind, properties)

    def _punctuate_property(self, name: str, of_nodes: bool) -> Punctuation:
        self.term(name)
        return self.syntax.property(name, of_nodes)

    def _punctuate_description(self, types: str) -> tuple[Punctuation, int]:
        names = types.split()
        for name in names:
            self.term(name)
        return self.syntax.description(names), len(names)

    def _literal(self, value: object) -> str:
        if isinstance(value, str):
            return self.syntax.literal(value)
        if isinstance(value, bool):
            return self.syntax.literal(str(value).lower(), datatype="xsd:boolean")
        if isinstance(value, float):
            digits = f"{value:.9g}".replace("inf", "INF").replace("nan", "NaN")
            return self.syntax.literal(digits, datatype="xsd:double")
        return self.syntax.literal(str(value), datatype="xsd:integer")


def write_rdf(
    path: str | PathLike[str],
    dataset: Dataset,
    base: str | None,
    state: Callable[[Document], Statements],
) -> int:
    """Write what `state` says, in the syntax that the extension names, and count the triples."""
    document = Document(dataset, Path(path).suffix.lower(), base)
    with atomic_write(path) as stream:
        document.write(state(document), stream)
    return document.triples
