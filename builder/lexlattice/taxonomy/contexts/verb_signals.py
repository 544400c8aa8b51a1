"""Signals for verbs alone. A narrower verb keeps the frames of the broader, and often its stem."""

from collections import Counter

import numpy as np
from scipy.sparse import csr_array

from lexlattice.model.corpus import OBJECT, SUBJECT
from lexlattice.taxonomy.contexts.counts import Counts, Floats, Indices, where
from lexlattice.taxonomy.contexts.space import padded_unit_rows, unit_rows
from lexlattice.taxonomy.contexts.weighting import weighted

_PRIOR_USES = 5


class VerbSignals:
    def __init__(self, counts: Counts, candidates: Indices) -> None:
        self._counts, self._candidates = counts, candidates
        self._words = np.array(counts.words)
        pairs, links = counts.corpus.pairs, counts.corpus.verb_links
        self._fillers: dict[str, csr_array] = {}
        for relation, table, partner in (
            (OBJECT, pairs, "noun"),
            (SUBJECT, pairs, "noun"),
            ("adverb", links, "other"),
        ):
            seen = counts.contexts(where(table, "relation", relation), "verb", partner).counts
            self._fillers[relation] = padded_unit_rows(weighted(seen, "ppmi"))
        roles = (pairs, "verb"), (links, "verb"), (links, "other")
        uses = np.hstack([counts.contexts(*r, "relation", None).counts.toarray() for r in roles])
        usual = (uses.sum(axis=0) + 1) / (uses + 1 / len(uses)).sum()
        totals = uses.sum(axis=1, keepdims=True) + _PRIOR_USES
        self._frames = (uses + _PRIOR_USES * usual) / totals
        self._variety = -(self._frames * np.log(self._frames)).sum(axis=1)
        self._oddities = unit_rows(np.sqrt(self._frames) - np.sqrt(usual))
        self._transitivity = counts.blocks["noun"].occurrences(relations=[OBJECT]) / totals[:, 0]

    def of(self, children: Indices) -> dict[str, Floats]:
        candidates, frames = self._candidates, self._frames
        frequency = np.log1p(self._counts.frequency)
        places = np.char.find(self._words[children, None], self._words[candidates])
        return {
            f"likeness of {relation}s": np.sqrt((unit[children] @ unit[candidates].T).toarray())
            for relation, unit in self._fillers.items()
        } | {
            "likeness of frames": self._oddities[children] @ self._oddities[candidates].T,
            # Minus the Kullback-Leibler divergence.
            "inclusion of frames": frames[children] @ np.log(frames[candidates]).T
            + self._variety[children, None],
            "part of its name": (places >= 0).astype(np.float32),
            "commoner": frequency[candidates] - frequency[children, None],
        }

    def generality(self) -> dict[str, Floats]:
        """For every word."""
        words = self._counts.words
        phrases = Counter(word.split()[0] for word in words if " " in word)
        return {
            "variety of frames": self._variety,
            "transitivity": self._transitivity,
            "particles": np.log1p([phrases[word] for word in words], dtype=np.float32),
            "length": np.log([len(word) for word in words], dtype=np.float32),
        }
