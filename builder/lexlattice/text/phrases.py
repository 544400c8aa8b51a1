"""Noun phrases, without their determiners: *red blood cell*, *corpus callosum*, *angle of attack*.

A phrase is a run of adjacent words under one noun, and may go on into a complement. Parsers often
get the inside of a run wrong and its edges right, so only the edges are trusted.

A phrase's canonical spelling has its head in the singular, and is in lower case but for acronyms.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa

from lexlattice.languages.terms import TermWords, term_words
from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE
from lexlattice.text.written import Written, runs, spelled

_MOST_MODIFIERS = 5
"""On either side of a head."""
_ARGUMENTS = ("nsubj", "nsubj:pass", "obj", "obl", "obl:agent", "nmod", "appos", "conj", "xcomp")
_LABEL = r"^(\d{1,2}[A-Za-z]?|\p{Lu}\d{0,2}|[IVX]{2,4})$"
_ACRONYM = r"^.+\p{Lu}|^\p{Lu}\d*$"


def noun_phrases(syntax: Syntax) -> Phrases:
    return Phrases(syntax, Written(syntax.trees), term_words(syntax.grammar.language))


@dataclass(frozen=True)
class Phrases:
    syntax: Syntax
    words: Written
    language: TermWords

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

    @cached_property
    def nominal(self) -> Mask:
        """Nouns, and what a parser only took for something else: *teres major*, *mRNA*."""
        trees, words = self.syntax.trees, self.words
        argument = trees.bears(*_ARGUMENTS)
        like_a_noun = trees.has_child(trees.bears("compound")) & trees.pos.isin("ADJ", "X")
        like_a_noun |= trees.word.matches(r"^\pL.*\p{Lu}") & trees.pos.isin("ADJ", "X", "NUM")
        like_a_noun |= (
            trees.has_child(trees.bears("det")) & trees.pos.isin("ADJ", "X", "VERB")
        ) & ~self.syntax.finite
        tagged = trees.pos.isin("NOUN", "PROPN") | (trees.pos.isin("X") & ~trees.bears("punct"))
        nominal = (tagged | (argument & like_a_noun)) & ~self._quantifier
        nominal = nominal[words.main] & words.any(
            trees.word.matches(r"\pL\pL|[^\x00-\x{2FFF}]|\pL\d")
        )
        nominal |= (
            tagged[words.main] & (words.first < words.last) & words.any(trees.word.matches(r"\pL"))
        )
        return nominal & self.clean & ~self.label

    @cached_property
    def clean(self) -> Mask:
        """Words with no sign of a formula, an address or code in them."""
        odd = self.syntax.trees.word.matches(
            r"[^\pL\pM\pN'’./&+_\x{200C}\x{200D}-]|^[.]|.[/].|.{40}"
        )
        return ~self.words.any(odd)

    @cached_property
    def _quantifier(self) -> Mask:
        trees = self.syntax.trees
        return trees.lemma.isin(*self.syntax.grammar.quantifiers) & ~trees.pos.isin("NOUN", "PROPN")

    @cached_property
    def label(self) -> Mask:
        """A letter or a small number that tells kinds apart: *vitamin D*, *type 2*, *T cell*."""
        trees, words = self.syntax.trees, self.words
        short = trees.word.matches(_LABEL) & ~trees.pos.isin("DET", "PRON", "ADP", "AUX", "VERB")
        follows = (
            trees.pos.isin("NOUN", "PROPN")[trees.previous] & ~self.syntax.plural[trees.previous]
        )
        counts = trees.bears("nummod") & (trees.head > trees.position)
        counts &= ~trees.bears("compound", "nmod")[trees.previous] | self.syntax.plural[trees.head]
        letter = trees.word.matches(r"^\pL$")
        label = short & ((follows & ~counts) | letter)
        return label[words.main] & (words.first == words.last)

    @cached_property
    def _modifier(self) -> Mask:
        trees, words, syntax = self.syntax.trees, self.words, self.syntax
        plain = trees.pos.isin("ADJ", "VERB") & ~self._quantifier
        plain &= ~trees.form.isin(*(wording.split()[0] for wording in self.language.naming))
        plain &= ~trees.features.matches("Degree=Sup|PronType")
        compound = words.first < words.last
        graded = np.zeros(len(compound), bool)
        graded[words.head[trees.bears("advmod", "obl", "obj")[words.main]]] = True
        # "un pas allongé", but not "the data used".
        agreeing = trees.bears("acl") & syntax.past_participle & trees.features.matches("Gender=")
        attached = (trees.bears("amod", "compound", "conj", "flat", "nmod") | agreeing)[words.main]
        lettered = words.any(trees.word.matches(r"\pL\pL|[^\x00-\x{2FFF}]"))
        return (plain[words.main] | compound) & attached & ~graded & lettered & self.clean

    @cached_property
    def _run(self) -> tuple[Indices, Indices, Indices]:
        """The first and last word of each word's run, and the word that all of it depends on."""
        trees, words = self.syntax.trees, self.words
        member = self.nominal | self._modifier | self.label
        before = words.position < words.head
        marked = trees.has_child(trees.bears("case") & ~trees.pos.isin("PART"))[words.main]
        inner = trees.bears("amod", "compound", "flat", "nummod")[words.main] | self.label
        inner |= trees.bears("nmod")[words.main] & before & ~marked
        inner |= trees.bears("nmod:poss")[words.main] & (words.first < words.last)
        inner |= trees.bears("acl")[words.main] & ~self.nominal
        inner |= trees.bears("conj")[words.main] & (inner & before)[words.head]
        inner &= member & (self.nominal | self._modifier | self.label)[words.head]
        top = words.position
        for _ in range(_MOST_MODIFIERS + 1):
            top = np.where(inner[top], words.head[top], top)
        joins = member & member[words.previous] & (top == top[words.previous])
        joins |= self.label & self.nominal[words.previous]
        # In "neurons axons" the first noun ends a phrase, whatever the parser says.
        joins &= ~(
            self.nominal
            & (self.syntax.plural[words.main] & before)[words.previous]
            & self.syntax.plural[words.main]
        )
        run = np.cumsum(~joins) - 1
        starts = np.flatnonzero(~joins)
        return starts[run], np.append(starts[1:] - 1, len(joins) - 1)[run], top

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
        written = trees.word.lower()[words.first]
        capital = trees.word.matches(r"^\p{Lu}")[words.first]
        after = words.next[self.end]
        linked = (
            written.isin(*language.linkers)
            if language.linkers
            else trees.pos.isin("ADP")[words.main]
        )[after]
        named = written.isin(*language.name_linkers)[after] & capital
        word = np.where(linked | named, words.next[after], after)
        definite = trees.lemma.isin(*self.syntax.grammar.definites) | trees.features.matches(
            "Definite=Def"
        )
        article = (definite & trees.pos.isin("DET"))[words.main][word]
        word = np.where(article, words.next[word], word)
        noun = self.head[word]
        governor = words.head[noun]
        kept = (self.head == words.position) & (noun != NONE) & (self.start[noun] == word)
        kept &= (
            trees.bears("nmod")[words.main][noun]
            & (governor >= self.start)
            & (governor <= self.end)
        )
        kept &= ~named | capital[word]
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

    # Spelling.

    def as_written(self, first: Indices, last: Indices) -> pa.Array:
        trees = self.syntax.trees
        tokens, origin = runs(self.words.first[first], self.words.last[last])
        return spelled(trees.word[tokens], trees.space[tokens], origin)

    def canonical(self, first: Indices, head: Indices, last: Indices) -> pa.Array:
        """The spelling of each span of words, with its head and what agrees with it uninflected."""
        trees, words = self.syntax.trees, self.words
        tokens, origin = runs(words.first[first], words.last[last])
        noun = words.main[head][origin]
        agrees = (tokens == noun) | (self._agreeing[tokens] & (trees.head[tokens] == noun))
        pieces = self._spellings[tokens + len(trees.head) * agrees]
        return spelled(pieces, trees.space[tokens], origin)

    @cached_property
    def _agreeing(self) -> Mask:
        trees = self.syntax.trees
        return trees.bears("amod", "acl") & trees.features.matches("Number=|Case=|Gender=")

    @cached_property
    def _spellings(self) -> Labels:
        """For each token its plain spelling, and then for each its uninflected one."""
        trees, ending = self.syntax.trees, self.language.feminine_plural
        shouted = np.ones(len(trees.texts) + 1, bool)
        shouted[trees.sentence[trees.word.matches(r"\p{Ll}")]] = False
        acronym = trees.word.matches(_ACRONYM) & ~shouted[trees.sentence]
        plain = trees.word.lower().put(acronym, trees.word[acronym])

        inflected = self.syntax.plural | trees.features.matches("Case=|Definite=")
        lemma = trees.lemma.lower().map(lambda lemma: lemma.replace("#", ""), where="#")
        if ending:
            regular = trees.form.matches(f"{ending}$") | ~trees.pos.isin("ADJ")
            regular &= self._agreeing
            lemma = lemma.put(
                regular, trees.form.map(lambda form: form.removesuffix(ending[-1]))[regular]
            )
        else:
            inflected |= self._agreeing & trees.pos.isin("ADJ")
        inflected &= ~acronym & ~trees.word.isin("")
        singular = plain.map(lambda word: word[:-1], where=r"\p{Lu}.*\p{Lu}s$").put(
            inflected, lemma[inflected]
        )
        size = len(plain)
        both = Labels(np.tile(plain.codes, 2), plain.names)
        return both.put(np.arange(size, 2 * size), singular).compact()
