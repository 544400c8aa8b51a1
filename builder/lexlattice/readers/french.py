"""What the French lexicons share: prepositions, clitics, realisations and translations."""

import re
from collections.abc import Iterable

from lexlattice.model.frame import CATEGORIES, PSEUDO, Slot

MAX_COMPLEMENTS = 5
"""A construction with more is not mapped, as their alternatives multiply."""

_IMPLIED_PREPOSITIONS = {"A-OBJ": "à", "DE-OBJ": "de"}
_FUNCTIONS = {preposition: function for function, preposition in _IMPLIED_PREPOSITIONS.items()}
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CLITICS = {
    **dict.fromkeys(("se", "s"), Slot.usual("REFL")),
    **{word: Slot.usual(PSEUDO + word.upper()) for word in ("en", "y", "le", "la", "les")},
    "l": Slot.usual(f"{PSEUDO}LE"),
    "lui": Slot("A-OBJ", "CL", "à"),
}


def clitic_slots(text: str) -> list[Slot]:
    """The slots of pronouns such as `s'en`. Other words, such as `ne`, give none."""
    words = re.findall(r"\w+", text)
    return list(dict.fromkeys(_CLITICS[word] for word in words if word in _CLITICS))


def translations(language: str, text: str) -> list[str]:
    """A feature for each item of a list such as `let down, to lower (o.s.)`."""
    items = _BRACKETED.sub("", text).replace(";", ",").split(",")
    bare = (" ".join(item.split()).removeprefix("to ").removeprefix("zich ") for item in items)
    return [f"translation:{language}:{item}" for item in bare if item]


def function_of(preposition: str) -> str:
    return _FUNCTIONS.get(preposition, "P-OBJ")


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
