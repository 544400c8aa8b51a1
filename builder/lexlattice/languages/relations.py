"""The words that state a relation, or that weaken one. The defaults rest on the trees alone."""

from dataclasses import dataclass
from functools import cached_property

from lexlattice import languages
from lexlattice.languages.grammar import Words


@dataclass(frozen=True)
class RelationWords:
    """All are lemmas. A wording is a verb and its preposition, with `-` before a passive."""

    universals: Words = ()
    particulars: Words = ()
    """Determiners and adjectives that pick out some of a kind."""
    pointers: Words = ()
    """First words of a phrase that only points into the text: *following option*."""
    generic_definites: bool = False
    """Whether a definite article is the usual way to speak of a whole kind."""
    modals: Words = ()
    """Auxiliaries, verbs and adverbs after which a thing need not be so."""
    futures: Words = ()
    perfects: Words = ()
    """Auxiliaries of the perfect."""
    denials: Words = ()
    """Adverbs and determiners that all but negate."""
    conditions: Words = ()
    alternatives: Words = ()
    instancing: Words = ()
    """Verbs that lead from a description to what it describes."""
    exemplifying: Words = ()
    """Forms that open an example: *such*, *including*."""
    equating: Words = ()
    """Verbs that do as the copula does: *the lens forms the front of the eye*."""
    collections: Words = ()
    """Nouns that stand for their complement: *a pair of lungs*."""

    genitives: Words = ()
    insides: Words = ()
    portions: Words = ()
    """Nouns for a piece of anything."""
    non_parts: Words = ()
    """Nouns for what a thing has that is no part of it."""
    abstract_endings: Words = ()
    abstract_classes: Words = ()
    """Labels of classes whose members are seldom parts."""
    having: Words = ()
    """Wordings whose object may be a part of their subject."""
    grouping: Words = ()
    """Those whose object may as well be a kind of it."""
    comprising: Words = ()
    """Those whose object surely is."""
    composing: Words = ()
    """Those whose subject surely is a part of their object."""
    lying_in: Words = ()
    lacking: Words = ()
    vague_verbs: Words = ()
    """They make no property."""
    vague_fillers: Words = ()
    """Nouns that say little of whatever has, makes or uses them."""
    manners: Words = ()
    """Nouns that pass for an agent: *by default*."""
    comparing: Words = ()
    """Nor do these prepositions: *is classified as*."""
    agent: str = ""

    @cached_property
    def parthood(self) -> frozenset[str]:
        """The wordings that say nothing else."""
        return frozenset(
            self.having + self.grouping + self.comprising + self.composing + self.lacking
        )

    def compounds(self, part: str, whole: str) -> Words:
        """How a term for that part of that whole may be spelled."""
        return tuple(f"{part} {genitive} {whole}" for genitive in self.genitives)

    def present(self, verb: str, forms: Words) -> str:
        """The third person singular, given the active present forms found, commonest first."""
        return verb

    def passive(self, verb: str, forms: Words) -> str:
        """*is secreted*, given the participles found. Empty if the language has no such name."""
        return ""


def relation_words(tag: str) -> RelationWords:
    return languages.part(tag, "relations", RelationWords())


def wordings(text: str) -> Words:
    return tuple(wording.strip() for wording in text.split(","))
