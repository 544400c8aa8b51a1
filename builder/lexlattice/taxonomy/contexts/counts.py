"""A corpus's tables as sparse matrices over one vocabulary of nouns or verbs."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csr_array

from lexlattice.model.corpus import Corpus
from lexlattice.taxonomy.window import Of

Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]
Indices = NDArray[np.intp]

_RELIABILITY = {
    "and other": 1.0,
    "such as": 1.0,
    "kind of": 0.8,
    "including": 0.6,
    "is a": 0.5,
    "called": 0.5,
    "especially": 0.4,
    "apposition": 0.2,
    "like": 0.2,
}


class Contexts(NamedTuple):
    """Words by contexts. A context is a partner and its relation, joined by a tab."""

    counts: csr_array
    names: pa.Array

    def types(self) -> Floats:
        return np.diff(self.counts.indptr).astype(np.float32)

    def occurrences(self, *, partners: Sequence[str] = (), relations: Sequence[str] = ()) -> Floats:
        """For each word, how often it has one of these partners or one of these relations."""
        fields = pc.split_pattern(self.names, "\t")
        partner, relation = (
            pc.is_in(pc.list_element(fields, field), pa.array(wanted, pa.string()))
            for field, wanted in enumerate((partners, relations))
        )
        return self.counts @ np.asarray(pc.or_(partner, relation), np.float32)


def occurrences(corpus: Corpus, of: Of) -> dict[str, int]:
    """The corpus's nouns or verbs, multi-word ones included, from the commonest down."""
    terms = where(corpus.terms, "category", of.removesuffix("s"))
    totals = terms.group_by("term").aggregate([("count", "sum")])
    totals = totals.sort_by([("count_sum", "descending"), ("term", "ascending")])
    return dict(zip(totals["term"].to_pylist(), totals["count_sum"].to_pylist(), strict=True))


def where(table: pa.Table, column: str, *values: str) -> pa.Table:
    return table.filter(pc.is_in(table[column], pa.array(values, pa.string())))


class Counts:
    def __init__(
        self,
        corpus: Corpus,
        of: Of,
        words: Sequence[str],
        frequency: Floats,
        head: Callable[[str], str],
    ) -> None:
        self._head = head
        self.corpus, self.of, self.words, self.frequency = corpus, of, words, frequency
        self.position = {word: i for i, word in enumerate(words)}
        self._words = pa.array(words, pa.string())

    @cached_property
    def blocks(self) -> dict[str, Contexts]:
        """Each kind of context. Pronouns are not merged, so that `man` stays a noun."""
        corpus = self.corpus
        if self.of == "verbs":
            return {
                "noun": self.contexts(corpus.pairs, "verb", "noun"),
                "dependent": self.contexts(corpus.verb_links, "verb", "other"),
                "governor": self.contexts(corpus.verb_links, "other", "verb"),
            }
        return {
            "verb": self.contexts(corpus.literal_pairs(), "noun", "verb"),
            "adjective": self.contexts(corpus.adjectives, "noun", "adjective", None),
            "dependent": self.contexts(corpus.links, "noun", "other"),
            "governor": self.contexts(corpus.links, "other", "noun"),
        }

    @cached_property
    def coordination(self) -> csr_array:
        word = self.of.removesuffix("s")
        links = self.corpus.links if self.of == "nouns" else self.corpus.verb_links
        matrix = self.between(where(links, "relation", "coordination"), word, "other")
        return matrix + matrix.T

    @cached_property
    def hyponyms(self) -> csr_array:
        """Heads of hyponyms by heads of hypernyms, weighted by each pattern's reliability."""
        matches = where(self.corpus.hearst, "pattern", *_RELIABILITY)
        patterns = pc.index_in(matches["pattern"], pa.array(list(_RELIABILITY)))
        count = pc.multiply(matches["count"], pa.array(list(_RELIABILITY.values())).take(patterns))
        below, above = (
            pa.array(map(self._head, matches[side].to_pylist()), pa.string())
            for side in ("hyponym", "hypernym")
        )
        rows = pa.table({"below": below, "above": above, "count": count})
        return self.between(rows.filter(pc.not_equal(below, above)), "below", "above")

    def contexts(
        self, table: pa.Table, word: str, partner: str, relation: str | None = "relation"
    ) -> Contexts:
        table = table.filter(pc.is_in(table[word], self._words))
        keys = pc.binary_join_element_wise(
            table[partner], table[relation] if relation else "", "\t"
        )
        names = pc.unique(keys).sort()
        columns = pc.index_in(keys, names).to_numpy()
        return Contexts(self._matrix(table, word, columns, len(names)), names)

    def between(self, table: pa.Table, row: str, column: str) -> csr_array:
        """Words by words."""
        table = table.filter(pc.and_(*(pc.is_in(table[c], self._words) for c in (row, column))))
        columns = pc.index_in(table[column], self._words).to_numpy()
        return self._matrix(table, row, columns, len(self.words))

    def _matrix(self, table: pa.Table, word: str, columns: Indices, width: int) -> csr_array:
        rows = pc.index_in(table[word], self._words).to_numpy()
        counts = table["count"].to_numpy().astype(np.float32)
        return csr_array((counts, (rows, columns)), shape=(len(self.words), width))
