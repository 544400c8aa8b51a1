"""What the wordnet formats share."""

from typing import Literal

from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.readers.parthood import with_parts

PARTS_OF_SPEECH = {"n": "noun", "v": "verb"}
"""The parts of speech that have hypernyms."""


def synset_taxonomy(
    terms: list[Term],
    links: list[Link],
    parts: set[tuple[str, str]],
    language: str,
    credits: tuple[str, ...],
) -> Taxonomy:
    """A wordnet says which parts a whole has. Not every wheel is part of a car."""
    kinds = {term.part_of_speech for term in terms}
    of: Literal["nouns", "verbs", "concepts"] = (
        "nouns" if kinds == {"noun"} else "verbs" if kinds == {"verb"} else "concepts"
    )
    return with_parts(Taxonomy(terms, links, of, language, credits), set(), parts)
