"""The sentences that a corpus keeps, as evidence for terms."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pyarrow.compute as pc

from lexlattice.model.citation import cited
from lexlattice.model.corpus import Corpus
from lexlattice.terms.candidates import Candidate
from lexlattice.terms.spelling import columns

_EXAMPLES = 5


class Sentence(NamedTuple):
    text: str
    source: str

    @property
    def cited(self) -> str:
        return cited(self.text, self.source)


class Sentences:
    def __init__(self, corpus: Corpus) -> None:
        rows = columns(corpus.examples, "id", "text", "source")
        self._by_id = {id: Sentence(text, source) for id, text, source in rows}
        examples = corpus.phrases["examples"].combine_chunks()
        self._offsets, self._ids = examples.offsets.to_numpy(), examples.values.to_numpy()
        self._in_heading = pc.equal(corpus.phrases["place"], "heading").to_numpy()

    def __getitem__(self, id: int) -> Sentence:
        return self._by_id[id]

    def using(self, names: Iterable[Candidate]) -> list[Sentence]:
        """The most readable first, and headings last."""
        found = {
            (bool(self._in_heading[row]), id)
            for name in names
            for row in name.rows
            for id in self._ids[self._offsets[row] : self._offsets[row + 1]].tolist()
        }
        return [self._by_id[id] for _, id in sorted(found)]

    def showing(self, names: Sequence[Candidate]) -> list[Sentence]:
        """A few, from as many places as there are."""
        seen: Counter[str] = Counter()

        def turn(sentence: Sentence) -> int:
            seen[sentence.source] += 1
            return seen[sentence.source]

        return sorted(self.using(names), key=turn)[:_EXAMPLES]
