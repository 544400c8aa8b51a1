"""The words that the is-a method needs. A language without them uses the remaining signals."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from lexlattice import languages
from lexlattice.languages.grammar import Words


class Prompts(NamedTuple):
    """For a masked language model. `{x}` is the word, and `{ax}` has an indefinite article."""

    upward: tuple[str, ...]
    """The blank is the word's genus. These read like the start of a definition."""
    downward: tuple[str, ...]
    """The blank is one of the word's kinds."""
    article: Callable[[str], str] = lambda word: ""


@dataclass(frozen=True)
class TaxonomyWords:
    background: str = ""
    """The public data that is the default background."""
    vague: Words = ()
    """The top of a wordnet, which is too general to be a class."""
    marks: Mapping[str, Words] = field(default_factory=dict)
    """Determiners and adjectives, by what they do to a noun."""
    prepositions: Mapping[str, Words] = field(default_factory=dict)
    not_terms: Mapping[str, Words] = field(default_factory=dict)
    """Stand-ins and quantifiers that parsers tag as nouns, and verbs of grammar."""
    broad_verbs: Words = ()
    """Contexts give a sound parent only among these. With none, any verb may be one."""
    negations: Words = ()
    """Prefixes that make a word's opposite."""
    opposite_prefixes: tuple[tuple[str, str], ...] = ()
    """*In-* and *de-*, of *increase* and *decrease*."""
    poles: tuple[tuple[Words, Words], ...] = ()
    """Each verb of one side is an opposite or a converse of each verb of the other."""
    prompts: Mapping[str, Prompts] = field(default_factory=dict)


def taxonomy_words(tag: str) -> TaxonomyWords:
    return languages.part(tag, "taxonomy", TaxonomyWords())


def pairs(text: str) -> tuple[tuple[Words, Words], ...]:
    """From `a b / c d; e / f`."""
    sides = (entry.split("/") for entry in text.split(";"))
    return tuple((tuple(one.split()), tuple(other.split())) for one, other in sides)
