"""Which written words can stand in a noun phrase, and as what."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lexlattice.languages.terms import TermWords
from lexlattice.text.labels import Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.written import Written

_ARGUMENTS = ("nsubj", "nsubj:pass", "obj", "obl", "obl:agent", "nmod", "appos", "conj", "xcomp")
_LABEL = r"^(\d{1,2}[A-Za-z]?|\p{Lu}\d{0,2}|[IVX]{2,4})$"
_WORD = r"\pL[\pL\pM\d]|[\p{Han}\p{Hangul}]"
_CODE = r"[^\pL\pM\pN'’./&+_\x{200C}\x{200D}-]|^[.]|./.|\pL\pL[.]\pL|.{40}"


@dataclass(frozen=True)
class WordClasses:
    """Each mask has a value for each of `words`."""

    syntax: Syntax
    words: Written
    language: TermWords

    @cached_property
    def sound(self) -> Mask:
        """Words of two letters or more, with no sign of a formula, an address or code in them."""
        word, words = self.syntax.trees.word, self.words
        lettered = words.any(word.matches(_WORD))
        lettered |= (words.first < words.last) & words.any(word.matches(r"\p{Lu}"))
        return lettered & ~words.any(word.matches(_CODE))

    @cached_property
    def nominal(self) -> Mask:
        """Nouns, and what a parser only took for something else: *teres major*, *mRNA*."""
        trees = self.syntax.trees
        unsure = trees.pos.isin("ADJ", "X")
        mistaken = unsure & trees.has_child(trees.bears("compound", "det"))
        mistaken |= (unsure | trees.pos.isin("NUM")) & trees.word.matches(r"^\pL.*\p{Lu}")
        mistaken |= (
            trees.pos.isin("VERB") & trees.has_child(trees.bears("det")) & ~self.syntax.finite
        )
        mistaken &= trees.bears(*_ARGUMENTS) & ~trees.lemma.isin(*self.syntax.grammar.quantifiers)
        tagged = trees.pos.isin("NOUN", "PROPN", "X") & ~trees.bears("punct")
        mistaken |= unsure & trees.bears("conj") & (mistaken & trees.bears("nsubj"))[trees.head]
        nominal = (tagged | mistaken)[self.words.main] | (self.glossed & unsure[self.words.main])
        return nominal & self.sound & ~self.label & ~self.verbal

    @cached_property
    def verbal(self) -> Mask:
        """What has a subject and an object is a verb, whatever its tag."""
        trees = self.syntax.trees
        clause = trees.has_child(trees.bears("nsubj")) & trees.has_child(trees.bears("obj"))
        return (clause & trees.pos.isin("NOUN"))[self.words.main]

    @cached_property
    def glossed(self) -> Mask:
        """A lone word before its gloss, which modifies nothing: *an erythrocyte, or red cell,*"""
        trees, words = self.syntax.trees, self.words
        form, acronym = trees.form[words.main], trees.word.matches(r".\p{Lu}")[words.main]
        alternative = form.isin(",") & form.isin(*self.language.alternatives)[words.next]
        gloss = alternative[words.next] | (acronym & form.isin("(")[words.next])
        return gloss & trees.pos.isin("DET")[words.main[words.previous]]

    @cached_property
    def label(self) -> Mask:
        """A letter or a small number that tells kinds apart: *vitamin D*, *type 2*, *T cell*."""
        trees, words, plural = self.syntax.trees, self.words, self.syntax.plural
        grammatical = trees.pos.isin("DET", "ADP", "AUX", "VERB")
        grammatical |= trees.pos.isin("PRON") & trees.pos.isin("VERB", "AUX", "ADV")[trees.next]
        follows = (trees.pos.isin("NOUN", "PROPN") & ~plural)[trees.previous]
        counts = trees.bears("nummod") & (trees.head > trees.position)
        counts &= ~trees.bears("compound", "nmod")[trees.previous]
        letter = trees.word.matches(r"^\pL$") & ~trees.pos.isin("PRON")
        label = trees.word.matches(_LABEL) & ~grammatical & ((follows & ~counts) | letter)
        return label[words.main] & (words.first == words.last)

    @cached_property
    def modifier(self) -> Mask:
        """Adjectives and participles, unless they count, or are graded: *very large*."""
        trees, words, language = self.syntax.trees, self.words, self.language
        counting = {*self.syntax.grammar.quantifiers} - {*language.vague_modifiers}
        plain = trees.pos.isin("ADJ", "VERB") & ~trees.features.matches("Degree=Sup|PronType")
        plain &= ~trees.lemma.isin(*counting) | trees.form.isin(*language.vague_modifiers)
        plain &= ~trees.form.isin(*(wording.split()[0] for wording in language.naming))
        graded = np.zeros(len(words.first), bool)
        graded[words.head[trees.bears("advmod", "obl", "obj", "aux", "aux:pass")[words.main]]] = (
            True
        )
        attached = trees.bears("amod", "compound", "conj", "flat", "nmod")[words.main]
        fit = plain[words.main] | (words.first < words.last)
        return fit & (attached | self.trailing | self.hyphenated) & ~graded & self.sound

    @cached_property
    def hyphenated(self) -> Mask:
        """Such a word modifies the noun after it, whatever its parts are: *write-ahead log*."""
        words = self.words
        compound = words.any(self.syntax.trees.form.isin("-")) & (words.first < words.last)
        modifies = self.syntax.trees.bears("advmod", "amod", "compound")[words.main]
        return compound & modifies & self.nominal[words.next] & ~self.nominal

    @cached_property
    def trailing(self) -> Mask:
        """A participle that agrees with the noun before it: *trot rassemblé*, not *data used*."""
        trees = self.syntax.trees
        agreeing = self.syntax.past_participle & trees.features.matches("Gender=")
        return agreeing[self.words.main] & self.nominal[self.words.previous]
