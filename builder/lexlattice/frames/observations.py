"""A corpus's patterns and heads as data frames, with a Boolean column for each mark."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from lexlattice.frames.marking import settled
from lexlattice.languages.valency import Valency, valency_of
from lexlattice.model.corpus import Corpus
from lexlattice.model.pattern import Dependent, read_dependents

PATTERN_MARKS = (
    *("reflexive", "obscured", "passive", "participle", "infinitive", "complex", "alone"),
    *("plural", "unsure", "annotated"),
)
HEAD_MARKS = (
    *("adjacent", "later", "detached", "fronted", "bare", "pronoun", "infinitive"),
    *("reflexive", "transitive", "argument", "adjunct", "formulaic"),
)


@dataclass(frozen=True)
class Observations:
    """`verb`, `dependents`, `preposition` and `head` are positions in the lists of their names."""

    valency: Valency
    verbs: list[str]
    dependents: list[tuple[Dependent, ...]]
    prepositions: list[str]
    nouns: list[str]
    patterns: pd.DataFrame
    """Its index is the row in the corpus's table, which holds the examples."""
    heads: pd.DataFrame

    @classmethod
    def of(cls, corpus: Corpus) -> Self:
        corpus, valency = settled(corpus, valency_of(corpus.language))
        # `min_count` can drop all the patterns of a verb and keep some of its heads.
        both = [*corpus.patterns["verb"].chunks, *corpus.heads["verb"].chunks]
        codes, verbs = _encoded(pa.chunked_array(both, pa.string()))
        verb, head_verb = np.split(codes, [len(corpus.patterns)])
        dependents, texts = _encoded(corpus.patterns["dependents"])
        patterns = _frame(corpus.patterns, PATTERN_MARKS, verb=verb, dependents=dependents)
        preposition, prepositions = _encoded(corpus.heads["preposition"])
        head, nouns = _encoded(corpus.heads["head"])
        heads = _frame(corpus.heads, HEAD_MARKS, verb=head_verb, preposition=preposition, head=head)
        parsed = [read_dependents(text) for text in texts]
        return cls(valency, verbs, parsed, prepositions, nouns, patterns, heads)

    def thinned(self, rate: float) -> Self:
        """What a corpus of that fraction of the size might have shown."""
        random = np.random.default_rng(0)

        def sample(rows: pd.DataFrame) -> pd.DataFrame:
            counts = random.binomial(rows["count"].astype(int), rate).astype(float)
            return rows.assign(count=counts)[counts > 0]

        return replace(self, patterns=sample(self.patterns), heads=sample(self.heads))

    def per_verb(self, counts: pd.Series[float]) -> NDArray[np.float64]:
        """Sums a column that is aligned with `patterns`."""
        return np.bincount(self.patterns["verb"], counts, len(self.verbs)).astype(float)

    @property
    def occurrences(self) -> NDArray[np.float64]:
        return self.per_verb(self.patterns["count"])

    @property
    def informative(self) -> pd.Series[bool]:
        """Causatives, quotatives and gaps hide or displace arguments, so they show no frame."""
        return ~self.patterns["obscured"]


def _encoded(column: pa.ChunkedArray) -> tuple[NDArray[np.int32], list[str]]:
    """Codes in alphabetical order, so that no result depends on the order of rows."""
    names = pc.unique(column).sort()
    return pc.index_in(column, names).to_numpy(), names.to_pylist()


def _frame(table: pa.Table, marks: tuple[str, ...], **codes: NDArray[np.int32]) -> pd.DataFrame:
    code, texts = _encoded(table["marks"])
    sets = [set(text.split()) for text in texts]
    flags = {mark: np.array([mark in held for held in sets], bool)[code] for mark in marks}
    return pd.DataFrame({**codes, "count": table["count"].to_numpy().astype(float), **flags})
