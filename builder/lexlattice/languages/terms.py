"""What finding terms needs to know about a language. The defaults suit any UD treebank."""

from dataclasses import dataclass

from lexlattice import languages
from lexlattice.languages.grammar import Words


@dataclass(frozen=True)
class TermWords:
    head_first: bool = False
    """Where to take the head from, in a phrase that the corpus does not hold."""
    linkers: Words = ()
    """The prepositions that join two nouns into a term, as written. By default, any does."""
    name_linkers: Words = ()
    """Those that also join the parts of a name: *Convention against Corruption*."""
    articles: Words = ()
    """Definite ones, as written. A phrase that holds one is seldom a term."""
    feminine_plural: str = ""
    """The ending of the plural adjectives whose singular is not their lemma, but a letter less."""
    citation_endings: Words = ()
    """Those that an adjective can have in a dictionary, where it has others in other cases."""
    plurals: tuple[tuple[str, str], ...] = ()
    """A plural's ending and its singular's, for the plurals that a tagger overlooks."""
    singulars: Words = ()
    """Endings that only look like those."""
    learned_plurals: tuple[tuple[str, str], ...] = ()
    """The same for Latin and Greek, whose endings also pair unrelated words: *silica, silicon*."""
    vague_modifiers: Words = ()
    """Lemmas of adjectives that judge or place a thing, and seldom name a kind of it."""
    classifying_endings: Words = ("",)
    """Those of adjectives that name a kind, as *renal* does and *bright* does not."""
    participle_endings: Words = ()
    """An adjective with one tells what happened to a thing, more often than its kind."""
    vague_nouns: Words = ()
    """Nouns that any field uses, and that count, sort or point at another noun."""
    references: Words = ()
    """Nouns that a text calls its own parts by: *figure*, *chapter*."""
    naming: Words = ()
    """The words before a term that is being introduced: *known as*."""
    renaming: Words = ()
    """The words between a term and its synonym: *also called*."""
    alternatives: Words = ()
    """They give a synonym only between commas or in brackets: *or*."""
    number_notes: Words = ()
    """The words for plural and for singular, as in *ganglion (plural = ganglia)*."""
    demonstratives: Words = ()
    """A phrase or a sentence that opens with one leans on the sentence before."""
    asides: Words = ()
    """A sentence that holds one addresses its reader, or adds to something said before."""
    defining_verbs: Words = ()
    """Lemmas of verbs whose clause explains their subject."""


def term_words(language: str) -> TermWords:
    return languages.part(language, "terms", TermWords())


def phrases(text: str) -> Words:
    return tuple(phrase.strip() for phrase in text.split(","))


def endings(text: str) -> tuple[tuple[str, str], ...]:
    """`ies>y s>` as pairs of an ending and its replacement."""
    return tuple((old, new) for old, _, new in (rule.partition(">") for rule in text.split()))
