"""What was observed in a text, or a table of verbs and their nouns."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from lexlattice.export.graphml import EDGE, Graph
from lexlattice.graph.mapping import corpus as mapping
from lexlattice.kinds._base import DatasetKind
from lexlattice.model.corpus import Corpus
from lexlattice.model.dataset import Dataset
from lexlattice.model.frame import Detail
from lexlattice.model.table import Table

if TYPE_CHECKING:
    from lexlattice.export.rdf.document import Document, Statements
    from lexlattice.export.report.findings import Findings


_PLOTTED_RANKS, _LEADERS = 50, 20


class CorpusKind(DatasetKind[Corpus]):
    name, value_type, place = "corpus", Corpus, 80
    title = "verb and noun pairs"
    description = "Verbs and the nouns they govern, counted in a corpus."
    to_graph, from_graph = staticmethod(mapping.to_graph), staticmethod(mapping.from_graph)
    key_figures = ("tokens", "pairs")
    vocabularies, exported_parts = ("ontolex",), {"tables": ["pairs"]}

    def summary(self, corpus: Corpus) -> dict[str, Any]:
        return {"pairs": len(corpus.pairs)}

    def findings(
        self, dataset: Dataset, corpus: Corpus, read: Callable[[type], Any]
    ) -> list[Findings]:
        from lexlattice.export.report.findings import Findings
        from lexlattice.taxonomy.density import density_plot
        from lexlattice.taxonomy.window import RankedPairs, parse_ranks

        if not len(corpus.pairs):
            return []
        pairs = RankedPairs.of(corpus, "both")
        plot = density_plot(pairs, parse_ranks(_PLOTTED_RANKS), dataset.name)
        return [
            Findings(tables={"commonest words and pairs": pairs.leaders(_LEADERS)}, plots=[plot])
        ]

    def table(self, corpus: Corpus, detail: Detail | None = None) -> Table:
        columns = ("verb", "noun", "count", "relation")
        pairs = corpus.pairs.sort_by([(key, "ascending") for key in ("verb", "noun", "relation")])
        return Table(
            columns, list(zip(*(pairs[name].to_pylist() for name in columns), strict=True))
        )

    def graph(self, corpus: Corpus, detail: Detail | None = None) -> Graph:
        rows = self.table(corpus).rows
        counts = [(("verb", v), ("noun", n), relation, count) for v, n, count, relation in rows]
        return Graph.of_edges(Table((*EDGE, "weight"), counts))

    def statements(
        self, doc: Document, corpus: Corpus, vocabulary: str, detail: Detail | None = None
    ) -> Statements:
        from lexlattice.export.rdf import ontolex

        return ontolex.corpus(doc, corpus)


KIND = CorpusKind()
