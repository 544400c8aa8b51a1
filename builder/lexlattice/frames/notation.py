"""ASSCI's notation for frames, and frames as a linguist types them."""

import re

from lexlattice.languages.valency import valency_of
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import CATEGORIES, FUNCTIONS, PSEUDO, Frame, Slot, parse_frame
from lexlattice.model.words import normalise

INTRANSITIVE, REFLEXIVE = "INTRANS", "REFL"
_CONSTITUENTS = {
    "NP": "SN",
    "PP": "SN",
    "VPinf": "SINF",
    "VPing": "SINF",
    "AP": "SA",
    "Ssub": "COMPL",
}
_TYPED_SLOT = re.compile(r"(\()?([\w-]+)(?: ?: ?([\w|]+))? ?(?:\[([^\],]+)\])?(?(1)\))")
_ASSCI = re.compile(r"SP\[([^\],]+)\+(SN|SINF|COMPL)\]|\b(SN|SINF|SA|COMPL|INTRANS|REFL)\b")
_PLAIN = {
    "SN": Slot("OBJ", "NP"),
    "SINF": Slot("OBJ", "VPinf"),
    "COMPL": Slot("OBJ", "Ssub"),
    "SA": Slot("ATS", "AP"),
    REFLEXIVE: Slot.usual("REFL"),
}


def in_assci(frame: Frame) -> str:
    """Such as `SN SP[à+SN]`. A pronominal verb's frame opens with `REFL`."""
    parts = [
        f"SP[{slot.preposition}+{name}]" if slot.preposition else name
        for slot in sorted(frame.slots, key=lambda slot: slot.function == "P-OBJ")
        if slot.function != "SUJ" and (name := _CONSTITUENTS.get(slot.category))
    ]
    return " ".join([REFLEXIVE] * is_pronominal(frame) + (parts or [INTRANSITIVE]))


def is_pronominal(frame: Frame) -> bool:
    return Slot.usual("REFL") in frame.slots


def read_frame(typed: str, language: str) -> Frame:
    """Falk's notation in any letter case, where a usual category may be left out, or ASSCI's."""
    text = normalise(typed)
    if text and not _ASSCI.sub("", text).strip():
        return _from_assci(text, language)
    if not parse_frame(text).slots and not parse_frame(text).label and text:
        return Frame()
    return Frame(tuple(_slot(part.strip(), typed) for part in text.split(",")))


def _slot(text: str, typed: str) -> Slot:
    match = _TYPED_SLOT.fullmatch(text)
    function = match[2].upper() if match else ""
    if match and (function in FUNCTIONS or function.startswith(PSEUDO)):
        known = {category.lower(): category for category in CATEGORIES}
        names = (match[3] or Slot.usual(function).category).lower().split("|")
        if all(name in known for name in names):
            category = "|".join(known[name] for name in names)
            return Slot(function, category, (match[4] or "").strip().lower(), bool(match[1]))
    raise UsageError(
        f"{typed!r} is not a frame, because of {text!r}. Write one as in "
        f"SUJ:NP,OBJ:NP,P-OBJ:PP[avec], with the functions {', '.join(FUNCTIONS)} "
        f"and the categories {', '.join(CATEGORIES)}."
    )


def _from_assci(text: str, language: str) -> Frame:
    slots = [Slot.usual("SUJ")]
    for typed, complement, plain in _ASSCI.findall(text):
        if preposition := typed.lower():
            category = {"SN": "PP", "SINF": "VPinf", "COMPL": "Ssub"}[complement]
            slots.append(Slot(valency_of(language).function_of(preposition), category, preposition))
        elif plain == "SA" and _PLAIN["SN"] in slots:
            slots.append(Slot("ATO", "AP"))
        elif plain != INTRANSITIVE:
            slots.append(_PLAIN[plain])
    return Frame(tuple(slots))
