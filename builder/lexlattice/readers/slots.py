"""What the readers of lexicons share: prepositions, clitics, realisations and translations."""

import re
from collections.abc import Iterable

from lexlattice import languages
from lexlattice.languages.lexicons import LexiconWords
from lexlattice.model.frame import CATEGORIES, Slot

MAX_COMPLEMENTS = 5
"""A construction with more is not mapped, as their alternatives multiply."""

_WORDS = languages.part("fr", "lexicons", LexiconWords())
"""Dicovalence, LADL, Lefff and Verbenet describe this language."""
_IMPLIED_PREPOSITIONS = {function: word for word, function in _WORDS.functions.items()}
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def clitic_slots(text: str) -> list[Slot]:
    """The slots of pronouns such as `s'en`. Other words, such as `ne`, give none."""
    words = re.findall(r"\w+", text)
    return list(dict.fromkeys(_WORDS.clitics[word] for word in words if word in _WORDS.clitics))


def translations(language: str, text: str) -> list[str]:
    """A feature for each item of a list such as `let down, to lower (o.s.)`."""
    items = _BRACKETED.sub("", text).replace(";", ",").split(",")
    marker = languages.part(language, "lexicons", LexiconWords()).before_infinitive
    bare = (" ".join(item.split()).removeprefix(marker) for item in items)
    return [f"translation:{language}:{item}" for item in bare if item]


def function_of(preposition: str) -> str:
    return _WORDS.functions.get(preposition, "P-OBJ")


def realised_slot(
    function: str,
    realisations: Iterable[tuple[str, str]],
    prepositions: Iterable[str] = (),
    optional: bool = False,
) -> Slot:
    """`realisations` are (category, own preposition); `prepositions` govern all of them."""
    usual = Slot.usual(function).category
    governing = {preposition.strip() for preposition in prepositions} - {""}
    if function in _IMPLIED_PREPOSITIONS:
        governing.add(_IMPLIED_PREPOSITIONS[function])
    categories, own = set(), set()
    for category, preposition in realisations:
        prepositional = category == "NP" and (governing or preposition or usual == "PP")
        categories.add("PP" if prepositional else category)
        own.add(preposition)
    return Slot(
        function,
        "|".join(sorted(categories, key=CATEGORIES.index)) or usual,
        "|".join(sorted(governing or own - {""})),
        optional,
    )
