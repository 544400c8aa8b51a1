"""A lexicon's slots, with their typical nouns summed up through a taxonomy."""

from collections import defaultdict
from dataclasses import replace

from lexlattice.frames.fillers import fillers
from lexlattice.model.corpus import Corpus
from lexlattice.model.lexicon import Lexicon
from lexlattice.taxonomy.background import Background


def with_fillers(lexicon: Lexicon, corpus: Corpus, nouns: Background | None) -> Lexicon:
    classes = (lambda noun: _classes(nouns, noun)) if nouns else None
    return replace(lexicon, fillers=fillers(corpus, lexicon.entries, classes))


def _classes(nouns: Background, noun: str) -> dict[tuple[str, str], float]:
    """Each sense counts half as much as the one before it."""
    senses = nouns.senses(noun)
    shares: dict[str, float] = defaultdict(float)
    for rank, sense in enumerate(senses, 1):
        for upper in (sense, *nouns.above(sense)):
            shares[upper] += 2.0**-rank / (1 - 2.0 ** -len(senses))
    return {(upper, nouns.terms[upper].label): share for upper, share in shares.items()}
