"""A dataset's statements under its header, as a file or as an rdflib graph."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from pyoxigraph import serialize

from lexlattice.export.rdf.document import Document, Statements, write_rdf
from lexlattice.export.rdf.header import header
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

    def write(self, path: Path) -> int:
        """Returns the number of triples."""
        return write_rdf(path, self.dataset, self.base, self._statements)

    def to_rdflib(self) -> rdflib.Graph:
        import rdflib

        document = Document(self.dataset, ".nt", self.base)
        text = serialize(document.stated(self._statements), format=document.syntax)
        graph = rdflib.Graph().parse(data=text, format="nt")
        for prefix, namespace in prefixes().items():
            graph.bind(prefix, namespace)
        return graph

    def _statements(self, doc: Document) -> Statements:
        title = f"{self.dataset.name}: {self.title}"
        yield header(doc, self.vocabulary, title, self.description)
        yield from self.state(doc)
