"""What naming and weighing a verb's slots needs to know about a language."""

from dataclasses import dataclass
from pathlib import Path

from lexlattice.languages import part
from lexlattice.languages.grammar import Words
from lexlattice.model.pattern import WITH_CASE

_WEIGHTS = Path(__file__).with_name("weights.toml")


@dataclass(frozen=True)
class Valency:
    weights: Path = _WEIGHTS
    """Of the constraints. The default ones rest on no language's own cues."""
    dative: str = ""
    """The preposition of A-OBJ, for which a dative pronoun stands."""
    genitive: str = ""
    """The preposition of DE-OBJ."""
    spatial: Words = ()
    """The prepositions of LOC."""
    enclosing: Words = ()
    """Prepositions that are seldom used of people, so that their nouns are places."""
    second_objects: bool = True
    """Whether a second object, or a bare clause, can follow the first: *tell him that*."""
    partitives: bool = False
    """Whether mass nouns take an article, so that an object with none marks an idiom."""
    false_nouns: Words = ()
    """Pronouns that taggers take for nouns."""
    citation: str = "{} (REFL)"
    """How a dictionary heads a pronominal verb."""

    def function_of(self, preposition: str) -> str:
        preposition = preposition.partition(WITH_CASE)[0]
        if preposition and preposition in (self.dative, self.genitive):
            return "A-OBJ" if preposition == self.dative else "DE-OBJ"
        return "LOC" if preposition in self.spatial else "P-OBJ"

    def pronominal(self, verb: str) -> str:
        return self.elided(self.citation.format(verb))

    def plain(self, typed: str) -> str:
        """The verb of which `typed` is the pronominal form, or else `typed` itself."""
        before, _, after = self.citation.lower().partition("{}")
        return typed.removeprefix(before).removesuffix(after)

    def elided(self, phrase: str) -> str:
        """A function word and the word after it, as they are written together."""
        return phrase


def valency_of(tag: str) -> Valency:
    return part(tag, "valency", Valency())
