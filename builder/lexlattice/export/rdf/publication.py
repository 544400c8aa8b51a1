"""A dataset's statements under its header, as a file or as an rdflib graph."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from pyoxigraph import Triple, serialize

from lexlattice.export.files import atomic_write
from lexlattice.export.rdf.document import Document, Statements
from lexlattice.export.rdf.header import header
from lexlattice.export.rdf.lasting import LastingFile
from lexlattice.export.rdf.syntaxes import SYNTAXES
from lexlattice.export.rdf.vocabulary import prefixes
from lexlattice.model.dataset import Dataset

if TYPE_CHECKING:
    import rdflib

RDF_SUFFIXES = tuple(SYNTAXES)


@dataclass(frozen=True)
class Publication:
    dataset: Dataset
    vocabulary: str
    """`owl`, `skos` or `ontolex`."""
    title: str
    description: str
    state: Callable[[Document], Statements]
    base: str | None = None
    file: LastingFile | None = None

    def write(self, path: Path) -> int:
        """Returns the number of triples."""
        document = Document(self.dataset, path.suffix.lower(), self.base)
        with atomic_write(path, "wb") as stream:
            serialize(self._triples(document), stream, document.syntax, prefixes=prefixes())
        return document.triples

    def as_text(self) -> bytes | None:
        """In N-Triples."""
        document = Document(self.dataset, ".nt", self.base)
        return serialize(self._triples(document), format=document.syntax)

    def to_rdflib(self) -> rdflib.Graph:
        import rdflib

        graph = rdflib.Graph().parse(data=self.as_text(), format="nt")
        for prefix, namespace in prefixes().items():
            graph.bind(prefix, namespace)
        return graph

    def _triples(self, doc: Document) -> Iterable[Triple]:
        if self.file:
            return self.file.triples(doc, self._statements)
        return doc.stated(self._statements)

    def _statements(self, doc: Document) -> Statements:
        title = f"{self.dataset.name}: {self.title}"
        yield header(doc, self.vocabulary, title, self.description)
        yield from self.state(doc)
