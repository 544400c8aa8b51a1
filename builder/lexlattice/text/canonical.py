"""The one spelling of a phrase: its head in the singular, and in lower case but for acronyms."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa

from lexlattice.languages.terms import TermWords
from lexlattice.text.labels import Indices, Labels, Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.written import Written, runs, spelled

_ACRONYM = r"^.+\p{Lu}|^\p{Lu}\d*$"
_PLURAL_ACRONYM = r"\p{Lu}.*\p{Lu}s$"


@dataclass(frozen=True)
class Canonical:
    syntax: Syntax
    words: Written
    language: TermWords

    def __call__(self, first: Indices, head: Indices, last: Indices) -> pa.Array:
        """Each span of words, with its head and what agrees with that uninflected."""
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
    def _acronym(self) -> Mask:
        """In a sentence with no small letter, capitals say nothing."""
        trees = self.syntax.trees
        mixed = np.zeros(len(trees.texts) + 1, bool)
        mixed[trees.sentence[trees.word.matches(r"\p{Ll}")]] = True
        return trees.word.matches(_ACRONYM) & mixed[trees.sentence]

    @cached_property
    def _spellings(self) -> Labels:
        """For each token its plain spelling, and then for each its uninflected one."""
        trees, ending = self.syntax.trees, self.language.feminine_plural
        plain = trees.word.lower().put(self._acronym, trees.word[self._acronym])
        inflected = self.syntax.plural | trees.features.matches("Case=|Definite=")
        lemma = trees.lemma.lower().map(lambda lemma: lemma.replace("#", ""), where="#")
        if ending:
            regular = self._agreeing & (trees.form.matches(f"{ending}$") | ~trees.pos.isin("ADJ"))
            shortened = trees.form.map(lambda form: form[:-1], where=f"{ending[-1]}$")
            lemma = lemma.put(regular, shortened[regular])
        else:
            inflected |= self._agreeing & trees.pos.isin("ADJ")
        inflected &= ~self._acronym & ~trees.word.isin("")
        singular = plain.map(lambda word: word[:-1], where=_PLURAL_ACRONYM)
        both = Labels(np.tile(plain.codes, 2), plain.names)
        later = np.arange(len(plain), len(both))
        return both.put(later, singular.put(inflected, lemma[inflected])).compact()
