"""A field's terms, with their variants and definitions."""

from collections.abc import Iterable, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from lexlattice.export.graphml import Graph
from lexlattice.export.tbx import write_tbx
from lexlattice.graph.mapping import terminology as mapping
from lexlattice.kinds._base import DatasetKind, File, Reference
from lexlattice.kinds.taxonomy import KIND as TAXONOMY
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Taxonomy, Term
from lexlattice.model.terminology import Terminology
from lexlattice.review.terms import TerminologyReviewer

if TYPE_CHECKING:
    from lexlattice.compare.comparison import Comparison
    from lexlattice.export.rdf.document import Document, Statements


_COLUMNS = ("term", "score", "occurrences", "kind", "forms", "synonyms", "definition", "source")


def term_table(terms: Sequence[Term]) -> Table:
    rows = [
        (
            t.label,
            t.score,
            t.occurrences,
            t.part_of_speech,
            t.forms,
            t.labels[1:],
            t.definition,
            t.source,
            t.status,
        )
        for t in terms
    ]
    return Table((*_COLUMNS, "status"), rows)


def _listed(words: Iterable[str]) -> Terminology:
    return Terminology([Term(word, (word,)) for word in sorted(words)])


class TerminologyKind(DatasetKind[Terminology]):
    name, value_type, place = "terminology", Terminology, 20
    title = "terminology"
    description = "The terms of a field, with their synonyms, definitions and sources."
    to_graph, from_graph = staticmethod(mapping.to_graph), staticmethod(mapping.from_graph)
    key_figures, listed = ("terms", "defined"), "terms"
    vocabularies, is_compared = ("skos",), True
    own_formats = MappingProxyType({".tbx": write_tbx})
    reviewer = TerminologyReviewer
    of_word_list = staticmethod(_listed)

    def summary(self, terminology: Terminology) -> dict[str, Any]:
        terms = terminology.terms
        return {"terms": len(terms), "defined": sum(bool(term.definition) for term in terms)}

    def listing(self, terminology: Terminology) -> Table:
        rows = [(t.label, t.occurrences, t.labels[1:], t.definition) for t in terminology.terms]
        return Table(("term", "occurrences", "synonyms", "definition"), rows)

    def files(self, dataset: Dataset) -> Sequence[File]:
        return [File("{}.tsv")]

    def table(self, terminology: Terminology, detail: Detail | None = None) -> Table:
        return term_table(terminology.terms)

    def graph(self, terminology: Terminology, detail: Detail | None = None) -> Graph:
        return TAXONOMY.graph(Taxonomy(terminology.terms, ()))

    def statements(
        self, doc: Document, terminology: Terminology, vocabulary: str, detail: Detail | None = None
    ) -> Statements:
        from lexlattice.export.rdf import skos

        return skos.terminology(doc, terminology)

    def compared(self, terminology: Terminology, reference: Reference) -> Comparison:
        from lexlattice.compare.terms import compare_terms

        if not isinstance(reference.value, Terminology | Taxonomy):
            raise UsageError("The reference for a terminology must be a terminology or a taxonomy.")
        return compare_terms(terminology.terms, reference.value.terms, reference.words)


KIND = TerminologyKind()
