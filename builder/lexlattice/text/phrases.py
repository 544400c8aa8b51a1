"""Noun phrases, without their determiners: *red blood cell*, *corpus callosum*, *angle of attack*.

A phrase is a run of adjacent words under one noun, and may go on into a complement. Parsers often
get the inside of a run wrong and its edges right, so only the edges are trusted.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexlattice.languages.terms import TermWords, term_words
from lexlattice.text.canonical import Canonical
from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE
from lexlattice.text.word_classes import WordClasses
from lexlattice.text.written import Written

_MOST_MODIFIERS = 5
"""On either side of a head."""


def noun_phrases(syntax: Syntax) -> Phrases:
    given = syntax, Written(syntax.trees), term_words(syntax.grammar.language)
    return Phrases(*given, WordClasses(*given), Canonical(*given))


@dataclass(frozen=True)
class Phrases:
    syntax: Syntax
    words: Written
    language: TermWords
    classes: WordClasses
    canonical: Canonical

    # For each token.

    @cached_property
    def noun(self) -> Mask:
        """The tokens that have a phrase."""
        noun: Mask = self.nominal[self._noun_of_token]
        return noun

    @cached_property
    def first(self) -> Indices:
        first: Indices = self.words.first[self.start[self._noun_of_token]]
        return first

    @cached_property
    def last(self) -> Indices:
        last: Indices = self.words.last[self.whole_end[self._noun_of_token]]
        return last

    @cached_property
    def whole(self) -> Labels:
        """With its complement, if it has one: *bone of the skull*."""
        return self._of_tokens(self.whole_end)

    @cached_property
    def base(self) -> Labels:
        return self._of_tokens(self.end)

    @cached_property
    def _noun_of_token(self) -> Indices:
        """A noun before the head of its run has a phrase of its own: *blood* in *blood cell*."""
        position = self.words.position
        noun = np.where(self.nominal & (position >= self.head), self.head, position)
        return np.where(self.nominal, noun, NONE)[self.words.of_token]

    def _of_tokens(self, end: Indices) -> Labels:
        nouns = np.flatnonzero(self.nominal & (self.words.position <= self.head))
        found = Labels.of(self.canonical(self.start[nouns], nouns, end[nouns]))
        blank = Labels.choose({"": np.ones(len(self.nominal), bool)})
        return blank.put(nouns, found)[self._noun_of_token]

    # For each written word.

    @property
    def nominal(self) -> Mask:
        return self.classes.nominal

    @cached_property
    def _run(self) -> tuple[Indices, Indices, Indices]:
        """The first and last word of each word's run, and the word that all of it depends on."""
        words, classes, top = self.words, self.classes, self._tops()
        joins = self._member & self._member[words.previous] & (top == top[words.previous])
        joins |= (classes.label | classes.trailing & classes.modifier) & self.nominal[
            words.previous
        ]
        joins |= (classes.hyphenated & classes.modifier)[words.previous]
        # In "neurons axons" the first noun ends a phrase, whatever the parser says.
        plural = self.nominal & self.syntax.plural[words.main]
        joins &= ~(plural & (plural & (words.position < words.head))[words.previous])
        # Nor does an adjective go with a noun that it does not agree with.
        counted = self.syntax.trees.features.matches("Number=")[words.main]
        number = self.syntax.plural[words.main]
        differs = counted & counted[words.previous] & (number != number[words.previous])
        joins &= ~(differs & ~self.nominal & self.nominal[words.previous])
        run, starts = np.cumsum(~joins) - 1, np.flatnonzero(~joins)
        return starts[run], np.append(starts[1:] - 1, len(joins) - 1)[run], top

    @cached_property
    def _member(self) -> Mask:
        return self.nominal | self.classes.modifier | self.classes.label

    def _tops(self) -> Indices:
        trees, words = self.syntax.trees, self.words
        relation, before = trees.relation[words.main], words.position < words.head
        marked = trees.has_child(trees.bears("case") & ~trees.pos.isin("PART"))[words.main]
        inner = relation.isin("amod", "compound", "flat", "nummod") | self.classes.label
        inner |= relation.isin("nmod") & before & ~marked
        inner |= relation.isin("nmod:poss") & (words.first < words.last)
        inner |= relation.isin("acl") & ~self.nominal
        inner |= relation.isin("conj") & (inner & before)[words.head]
        inner &= self._member & self._member[words.head] & ~self.classes.glossed
        # A verb that is taken for a noun draws the last word of its subject away from the rest.
        subject = self._member & self.classes.verbal[words.head] & before
        top = words.position
        for _ in range(_MOST_MODIFIERS + 1):
            top = np.where(inner[top], words.head[top], top)
        return np.where(subject[top], words.head[top] - 1, top)

    @cached_property
    def head(self) -> Indices:
        """The noun that heads each word's run."""
        start, _, top = self._run
        nouns = np.flatnonzero(self.nominal)
        head = np.full(len(start), NONE)
        head[start[nouns]] = nouns
        tops = nouns[top[nouns] == nouns]
        head[start[tops]] = tops
        return head[start]

    @cached_property
    def independent(self) -> Mask:
        """Heads, but not *sodium* in *sodium and potassium ions*."""
        _, end, top = self._run
        return self.nominal & (self.head == self.words.position) & (top <= end)

    @cached_property
    def start(self) -> Indices:
        position = self.words.position
        start = np.maximum(self._run[0], position - _MOST_MODIFIERS)
        return np.where(self.nominal, start, NONE)

    @cached_property
    def end(self) -> Indices:
        """The last word of each noun's phrase, before any complement."""
        position = self.words.position
        end = np.minimum(self._run[1], position + _MOST_MODIFIERS)
        return np.where(self.nominal, np.where(position >= self.head, end, position), NONE)

    @cached_property
    def _link(self) -> tuple[Indices, Mask]:
        """The noun of each noun's complement, and whether an article comes with it."""
        trees, words, language = self.syntax.trees, self.words, self.language
        written = trees.word[words.first]
        capital, after = written.matches(r"^\p{Lu}"), words.next[self.end]
        named = written.lower().isin(*language.name_linkers)[after] & capital
        linker = trees.pos.isin("ADP")[words.main]
        if language.linkers:
            linker = written.lower().isin(*language.linkers)
        word = np.where(linker[after] | named, words.next[after], after)
        definite = trees.lemma.isin(*self.syntax.grammar.definites)
        definite |= trees.features.matches("Definite=Def")
        article = (definite & trees.pos.isin("DET"))[words.main[word]]
        word = np.where(article, words.next[word], word)
        noun = self.head[word]
        kept = (self.head == words.position) & (noun != NONE) & (self.start[noun] == word)
        kept &= trees.bears("nmod")[words.main[noun]] & (~named | capital[word])
        kept &= (words.head[noun] >= self.start) & (words.head[noun] <= self.end)
        return np.where(kept, noun, NONE), article

    @property
    def complement(self) -> Indices:
        return self._link[0]

    @cached_property
    def whole_end(self) -> Indices:
        """A complement keeps its own, if that has no article: *law of conservation of mass*."""
        complement, article = self._link
        second = np.where(article[complement], NONE, complement[complement])
        return np.maximum.reduce([self.end, self.end[complement], self.end[second]])
