"""The SYNTAX of a VerbNet or Verbenet frame, a sequence of phrases, as slots."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from xml.etree.ElementTree import Element

from lexlattice import languages
from lexlattice.languages.lexicons import LexiconWords
from lexlattice.model.frame import Frame, Slot
from lexlattice.readers.slots import MAX_COMPLEMENTS, function_of

_CATEGORIES = {"NP": "NP", "VP": "VPinf", "VINF": "VPinf", "ADJ": "AP", "ADV": "ADV"}
_CATEGORIES |= dict.fromkeys(("P", "PIND", "PSUBJ"), "Ssub")
# What a syntactic restriction makes of an NP, first match first.
_RESTRICTED = (
    (re.compile(r"inf\b"), "VPinf"),
    (re.compile(r"_ing\b"), "VPing"),
    (re.compile(r"_comp|_extract|quotation|sentential|Qu P"), "Ssub"),
    (re.compile(r"Adj"), "AP"),
    (re.compile(r"adv_loc"), "ADV"),
)
_DESCRIBED = ((re.compile(r" S_INF$"), "VPinf"), (re.compile(r"(wh\w+ S|S-Quote)$"), "Ssub"))
_FIXED = {
    "IL": Slot.usual("IMPERS"),
    "LUI": Slot("A-OBJ", "CL"),
    "ensemble": Slot("PART", "ADV", "ensemble"),
}
_WORDS = languages.part("en", "lexicons", LexiconWords())
_SMALL_CLAUSES = {"to_be", "np_ppart", "small_clause"}
_PLACES = {"Location", "Destination", "Trajectory"}
_PREDICATES = {"Attribute", "Result"}
_MEASURES = {"Asset", "Value", "Extent", "Duration"}
_SPATIAL = re.compile(r"loc|Loc-Dest|path|dir|spatial|dest.*|gol|at")


def frames_of(phrases: Sequence[Element], primary: str) -> list[Frame]:
    """One frame, or more where `à` or `de` alternates with another preposition.

    There is none where a phrase is of an unknown kind.
    """
    slots: list[Slot] = []
    governed: list[list[Slot]] = []
    governor: Element | None = None
    after_verb = joined = False
    for phrase in phrases:
        word = phrase.get("value", "").partition("[")[0]
        described = primary if phrase is phrases[-1] else ""
        if phrase.tag == "VERB":
            after_verb, joined = True, False
            slots += [Slot.usual("REFL")] if phrase.get("pronominal") == "true" else []
        elif phrase.tag == "PREP" or (phrase.tag == "LEX" and word in _WORDS.prepositions):
            governor = phrase
        elif phrase.tag == "LEX":
            if word in _WORDS.particles:
                slots.append(Slot("PART", "ADV", word))
            elif word in _WORDS.expletives and not after_verb:
                slots.append(Slot.usual("IMPERS"))
            elif word == _WORDS.copula:  # "to be" governs nothing
                governor = None
            joined = word in _WORDS.joiners
        elif phrase.tag in _FIXED:
            slots.append(_FIXED[phrase.tag])
        elif phrase.tag not in _CATEGORIES:
            return []
        elif joined:
            joined = False  # the second half of "NP's NP" is no argument of its own
        elif governor is not None:
            if after_verb or not slots:  # else it belongs to the subject: "the price of oil"
                governed.append(_governed(phrase, governor, described))
            governor = None
        else:
            _add_bare(phrase, _category(phrase, described), primary, after_verb, slots)
    if attribute := _implied_attribute(phrases, primary, slots):
        slots.append(attribute)
    if not (slots and after_verb) or len(governed) > MAX_COMPLEMENTS:
        return []
    return [Frame((*slots, *chosen)) for chosen in product(*governed)]


def _implied_attribute(phrases: Sequence[Element], primary: str, slots: list[Slot]) -> Slot | None:
    """One NP may stand for a small clause, which is an object and its attribute."""
    kinds = {kind for phrase in phrases for kind in _restrictions(phrase)}
    if kinds.isdisjoint(_SMALL_CLAUSES) or any(slot.function == "ATO" for slot in slots):
        return None
    if "np_ppart" in kinds or primary.endswith("ADJ"):
        return Slot("ATO", "AP")
    return Slot("ATO", "NP" if primary.endswith("NP") else "XP")


def _restrictions(phrase: Element) -> list[str]:
    return [found.get("type", "") for found in phrase.iterfind(".//SYNRESTR[@Value='+']")]


def _category(phrase: Element, described: str) -> str:
    """The last phrase of a frame may be a clause by the frame's description alone."""
    text = " ".join([phrase.get("modifier", ""), *_restrictions(phrase)])
    restricted = (category for pattern, category in _RESTRICTED if pattern.search(text))
    named = (category for pattern, category in _DESCRIBED if pattern.search(described))
    return next(restricted, None) or next(named, _CATEGORIES[phrase.tag])


def _governed(phrase: Element, governor: Element, described: str) -> list[Slot]:
    listed = governor.get("value", "")
    words = listed.split("|") if "|" in listed else listed.split()
    kinds = []
    for restriction in governor.iter("SELRESTR"):
        value = restriction.get("Value", "")
        if value in ("+", "Loc-Dest"):
            kinds.append(restriction.get("type", value))
        elif value != "-":
            words += value.split(";")
    prepositions = sorted({word.strip(" ?").replace("_", " ") for word in words} - {""})
    role = phrase.get("value", "")
    if role == "Initial_Location" or any(kind.startswith("src") for kind in kinds):
        functions = {"DE-LOC": prepositions}
    elif role in _PLACES or (role != "Recipient" and any(map(_SPATIAL.fullmatch, kinds))):
        functions = {"LOC": prepositions}
    else:
        functions = {} if prepositions else {"P-OBJ": []}
        for preposition in prepositions:
            functions.setdefault(function_of(preposition), []).append(preposition)
    category = _category(phrase, described).replace("NP", "PP")
    return [Slot(function, category, "|".join(own)) for function, own in functions.items()]


def _add_bare(
    phrase: Element, category: str, primary: str, after_verb: bool, slots: list[Slot]
) -> None:
    role = phrase.get("value", "")
    marker = phrase.get("introduced_by", "")
    preposition = marker if function_of(marker) != "P-OBJ" else ""
    functions = [slot.function for slot in slots]
    predicated = role in _PREDICATES or f" {_WORDS.copula} " in primary
    if category == "NP" and after_verb and role in _PREDICATES and "ADJ" in primary:
        category = "AP"
    if category == "ADV":
        function = "LOC" if phrase.tag == "NP" else "MAN"
    elif not after_verb or not {"SUJ", "IMPERS"} & set(functions):
        function = "SUJ"
    elif category == "AP" or (category == "NP" and predicated and "OBJ" in functions):
        function = "ATO" if "OBJ" in functions else "ATS"
    elif "OBJ" not in functions:
        function = "OBJ"
    elif preposition:
        function = function_of(preposition)
    elif role in _MEASURES:
        function = "QUANT"
    else:  # "give her a book", "tell her that...": the earlier phrase is the indirect object
        first = functions.index("OBJ")
        slots[first], function = replace(slots[first], function="OBJ2"), "OBJ"
    slots.append(Slot(function, category, preposition))
