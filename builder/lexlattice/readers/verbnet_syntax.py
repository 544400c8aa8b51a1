"""The SYNTAX of a VerbNet or Verbenet frame, a sequence of phrases, as slots."""

import re
from collections.abc import Sequence
from dataclasses import replace
from xml.etree.ElementTree import Element

from lexlattice.model.frame import Frame, Slot
from lexlattice.readers.french import function_of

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
_FIXED = {
    "IL": Slot.usual("IMPERS"),
    "LUI": Slot("A-OBJ", "CL"),
    "ensemble": Slot("PART", "ADV", "ensemble"),
}
_PARTICLES = {"together", "apart", "down", "up", "out"}
_LEXICAL_PREPOSITIONS = {"at", "as", "of", "like", "to"}
_PLACES = {"Location", "Destination", "Trajectory"}
_PREDICATES = {"Attribute", "Result"}
_MEASURES = {"Asset", "Value", "Extent", "Duration"}
_SPATIAL = re.compile(r"loc|Loc-Dest|path|dir|spatial|dest.*|gol|at")


def frame_of(phrases: Sequence[Element], primary: str) -> Frame | None:
    """None where a phrase is of an unknown kind."""
    slots: list[Slot] = []
    governor: Element | None = None
    after_verb = joined = False
    for phrase in phrases:
        word = phrase.get("value", "").partition("[")[0]
        if phrase.tag == "VERB":
            after_verb = True
            slots += [Slot.usual("REFL")] if phrase.get("pronominal") == "true" else []
        elif phrase.tag == "PREP" or (phrase.tag == "LEX" and word in _LEXICAL_PREPOSITIONS):
            governor = phrase
        elif phrase.tag == "LEX":
            if word in _PARTICLES:
                slots.append(Slot("PART", "ADV", word))
            elif word in ("it", "there") and not after_verb:
                slots.append(Slot.usual("IMPERS"))
            joined = word in ("'s", "and")
        elif phrase.tag in _FIXED:
            slots.append(_FIXED[phrase.tag])
        elif phrase.tag not in _CATEGORIES:
            return None
        elif joined:
            joined = False  # the second half of "NP's NP" is no argument of its own
        elif governor is not None:
            slots.append(_governed(phrase, governor))
            governor = None
        else:
            _add_bare(phrase, primary, after_verb, slots)
    return Frame(tuple(slots)) if slots and after_verb else None


def _category(phrase: Element) -> str:
    restrictions = [r.get("type", "") for r in phrase.iterfind(".//SYNRESTR[@Value='+']")]
    text = " ".join([phrase.get("modifier", ""), *restrictions])
    restricted = (category for pattern, category in _RESTRICTED if pattern.search(text))
    return next(restricted, _CATEGORIES[phrase.tag])


def _governed(phrase: Element, governor: Element) -> Slot:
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
        function = "DE-LOC"
    elif role in _PLACES or any(map(_SPATIAL.fullmatch, kinds)):
        function = "LOC"
    else:
        functions = {function_of(preposition) for preposition in prepositions}
        function = min(functions, default="P-OBJ")  # à before de before the others
    return Slot(function, _category(phrase).replace("NP", "PP"), "|".join(prepositions))


def _add_bare(phrase: Element, primary: str, after_verb: bool, slots: list[Slot]) -> None:
    category, role = _category(phrase), phrase.get("value", "")
    marker = phrase.get("introduced_by", "")
    preposition = marker if marker in ("à", "de") else ""
    functions = [slot.function for slot in slots]
    if category == "NP" and after_verb and role in _PREDICATES and "ADJ" in primary:
        category = "AP"
    if category == "ADV":
        function = "LOC" if phrase.tag == "NP" else "MAN"
    elif not after_verb or not {"SUJ", "IMPERS"} & set(functions):
        function = "SUJ"
    elif category == "AP" or (category == "NP" and role in _PREDICATES and "OBJ" in functions):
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
