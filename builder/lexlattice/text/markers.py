"""Fixed wordings, such as *also known as*, and the noun phrases on either side of them."""

from collections.abc import Iterable

import numpy as np

from lexlattice.text.labels import Indices
from lexlattice.text.phrases import Phrases
from lexlattice.text.trees import NONE, Trees


def occurrences(trees: Trees, wordings: Iterable[str]) -> tuple[Indices, Indices]:
    """The first and last token of each place where one of the wordings stands."""
    firsts, lasts = [np.empty(0, np.intp)], [np.empty(0, np.intp)]
    for opening, *rest in map(str.split, wordings):
        first = last = np.flatnonzero(trees.form.isin(opening))
        for word in rest:
            kept = trees.form[trees.next[last]].isin(word)
            first, last = first[kept], trees.next[last[kept]]
        firsts.append(first)
        lasts.append(last)
    return np.concatenate(firsts), np.concatenate(lasts)


def noun_after(phrases: Phrases, tokens: Indices) -> Indices:
    """The head of the phrase that follows each token, past an article or a quotation mark."""
    trees, words = phrases.syntax.trees, phrases.words
    skipped = trees.pos.isin("DET") | trees.features.matches("Poss=Yes")
    skipped = (skipped | trees.form.isin('"', "'", "«", "=", ":"))[words.main]
    word = words.next[words.of_token[tokens]]
    for _ in range(2):
        word = np.where(skipped[word], words.next[word], word)
    noun = phrases.head[word]
    return np.where(phrases.start[noun] == word, noun, NONE)


def noun_before(phrases: Phrases, tokens: Indices) -> Indices:
    """The head of the phrase that ends before each token.

    That is *attack* in *the time of the attack*, but *angle* in *the angle of attack*.
    """
    trees, words = phrases.syntax.trees, phrases.words
    word = words.previous[words.of_token[tokens]]
    word = np.where(trees.form.isin('"', "'", "»")[words.main][word], words.previous[word], word)
    noun = phrases.head[word]
    governor = phrases.head[words.head[noun]]
    vague = trees.lemma.isin(*phrases.language.vague_nouns, *phrases.syntax.grammar.kinds)
    bound = (phrases.complement[governor] == noun) & ~vague[words.main[governor]]
    bound &= phrases.syntax.bare[words.main[noun]] & (noun != NONE)
    return np.where(bound, governor, noun)
