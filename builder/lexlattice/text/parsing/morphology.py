"""What a model needs done to real text before parsing, and to its tags afterwards."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from spacy.language import Language

from lexlattice.text.labels import Indices, Labels, Mask


class Morphology:
    """A language's `morphology.py` names its own subclass `MORPHOLOGY`."""

    def __init__(self, nlp: Language) -> None:
        self.lemmatizer: Any = nlp.get_pipe("lemmatizer")

    @staticmethod
    def suits(nlp: Language) -> bool:
        """Whether the pipeline has what it reads."""
        return False

    def respell(self, text: str) -> str:
        return text

    def attached(self, word: Labels) -> Mask:
        """The tokens that `respell` set apart from the word before."""
        return word.isin()

    def stand_in(self, word: str) -> str:
        """The word that the network is shown in this one's place."""
        return word

    def corrected(self, word: Labels, tag: Labels, relation: Labels) -> Labels:
        """The tags, less the mistakes that a word's neighbour gives away."""
        return tag

    def analyse(self, word: str, tag: str) -> tuple[str, str, str]:
        """Lemma, part of speech and features."""
        raise NotImplementedError

    def doubt(self, word: str, lemma: str) -> str:
        """A feature for a word tagged as a verb, if there is cause to doubt the tag."""
        return ""

    def enclitics(self, word: str, tag: str) -> str:
        """The pronouns that are written as part of this verb, joined by spaces."""
        return ""

    def pronoun(self, enclitic: str) -> tuple[str, str]:
        """Its relation and features."""
        raise NotImplementedError

    def lost_verbs(self, word: Labels, tag: Labels, paragraph: Indices) -> Labels:
        """For verbs that were taken for nouns, a form that cannot be. Empty for other tokens."""
        return Labels.of([""])[np.zeros(len(word), int)]


class ListedMorphology(Morphology):
    """Reads the word lists that ship inside a model."""

    def __init__(self, nlp: Language) -> None:
        super().__init__(nlp)
        lookups, kinds = self.lemmatizer.lookups, ("verb", "noun", "adj")
        self.known = {kind: set(lookups.get_table("lemma_index")[kind]) for kind in kinds}
        self.irregular = {kind: lookups.get_table("lemma_exc")[kind] for kind in kinds}

    @staticmethod
    def suits(nlp: Language) -> bool:
        return "lemma_index" in getattr(dict(nlp.pipeline).get("lemmatizer"), "lookups", ())

    def listed(self, lemma: str) -> str:
        """As the word lists spell it."""
        return lemma

    def doubt(self, word: str, lemma: str) -> str:
        nominal = word in self.known["noun"] or word in self.known["adj"] or not word.islower()
        if self.listed(lemma) in self.known["verb"]:
            return "|Doubt=Form" if nominal else ""
        # An ending, as in "upregulates", speaks for a verb that the lists lack.
        plain = nominal or word == lemma or word.removesuffix("s") in self.known["noun"]
        return "|Doubt=Lemma" if plain else "|Doubt=Form"

    def by_rule(self, form: str, kind: str, rules: Iterable[Sequence[str]]) -> str | None:
        """The first known word that a change of ending gives."""
        for old, new in rules:
            if form.endswith(old) and (lemma := form[: -len(old)] + new) in self.known[kind]:
                return lemma
        return None


def endings(rules: str) -> list[list[str]]:
    """`ies>y s>` as pairs of an ending and its replacement."""
    return [rule.split(">") for rule in rules.split()]


def name_case(word: str) -> str:
    """ALICE in a heading is Alice; NATO and the USA stay as they are."""
    return word.title() if re.fullmatch(r"\w{5,}", word) and word.isupper() else word
