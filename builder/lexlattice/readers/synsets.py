"""What the wordnet formats share."""

from typing import Literal

from lexlattice.model.taxonomy import Link, Taxonomy, Term

PARTS_OF_SPEECH = {"n": "noun", "v": "verb"}
"""The parts of speech that have hypernyms."""


def synset_taxonomy(
    terms: list[Term], links: list[Link], language: str, credits: tuple[str, ...]
) -> Taxonomy:
    parts = {term.part_of_speech for term in terms}
    of: Literal["nouns", "verbs", "concepts"] = (
        "nouns" if parts == {"noun"} else "verbs" if parts == {"verb"} else "concepts"
    )
    return Taxonomy(terms, links, of=of, language=language, credits=credits)
