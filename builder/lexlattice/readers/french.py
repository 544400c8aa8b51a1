"""What the French lexicons share: how a function's realisations make one slot."""

from collections.abc import Iterable

from lexlattice.model.frame import Slot

_IMPLIED_PREPOSITIONS = {"A-OBJ": "à", "DE-OBJ": "de"}
_FUNCTIONS = {preposition: function for function, preposition in _IMPLIED_PREPOSITIONS.items()}
_CATEGORY_ORDER = ("NP", "PP", "VPinf", "Ssub", "AP", "ADV", "CL", "XP")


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
        "|".join(sorted(categories, key=_CATEGORY_ORDER.index)) or usual,
        "|".join(sorted(governing or own - {""})),
        optional,
    )
