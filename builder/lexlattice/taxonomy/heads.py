"""The head of a multi-word term, also of one that the corpus never uses."""

from collections import Counter
from collections.abc import Container

import pyarrow.compute as pc

from lexlattice.model.corpus import Corpus
from lexlattice.taxonomy.counts import where
from lexlattice.taxonomy.window import Of


class Heads:
    def __init__(self, corpus: Corpus, of: Of) -> None:
        terms = where(corpus.terms, "category", of.removesuffix("s"))
        terms = terms.filter(pc.not_equal(terms["term"], terms["head"])).sort_by("count")
        self.seen = dict(zip(terms["term"].to_pylist(), terms["head"].to_pylist(), strict=True))
        leading = [term.split() for term, head in self.seen.items() if term.startswith(f"{head} ")]
        self._head_first = of == "verbs" or 2 * len(leading) > len(self.seen)
        joiners = Counter(words[1] for words in leading if len(words) > 2)
        self._joiners = {word for word, _ in joiners.most_common(2)}

    def of(self, term: str) -> str:
        """`apple tree` gives `tree`, and `point of view` gives `point`."""
        words = term.split()
        if term in self.seen or len(words) < 2:
            return self.seen.get(term, term)
        joined = (words[i - 1] for i in range(1, len(words) - 1) if words[i] in self._joiners)
        return words[0] if self._head_first else next(joined, words[-1])

    def broader(self, term: str, known: Container[str]) -> str | None:
        """The longest known part of a term that holds its head."""
        words, head = term.split(), self.of(term)
        if len(words) < 2 or head not in words:
            return head if head != term and head in known else None
        at = words.index(head)
        spans = [(a, b) for a in range(at + 1) for b in range(at + 1, len(words) + 1)]
        parts = (" ".join(words[a:b]) for a, b in sorted(spans, key=lambda s: s[0] - s[1]))
        return next((part for part in parts if part != term and part in known), None)
