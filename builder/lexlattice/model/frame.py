"""The one frame model, shared by every lexicon and by acquired frames."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import prod
from typing import Literal, Self, get_args

from lexlattice.model.errors import UsageError

Detail = Literal["core", "function", "category", "preposition", "source"]
"""How much of a frame to keep, from least to most.

core: the set of complements among OBJ, A-OBJ, DE-OBJ, P-OBJ and REFL.
function: every slot's function, with that function's usual category.
category: functions with their real categories, so that OBJ:NP differs from OBJ:Ssub.
preposition: categories, and each slot's preposition.
source: the source's own spelling.
"""

# In printing order, each with its usual category.
FUNCTIONS = {
    "SUJ": "NP",
    "OBJ": "NP",
    "OBJ2": "NP",
    "A-OBJ": "PP",
    "DE-OBJ": "PP",
    "P-OBJ": "PP",
    "LOC": "PP",
    "DE-LOC": "PP",
    "ATO": "XP",
    "ATS": "XP",
    "ATTR": "XP",
    "QUANT": "XP",
    "MAN": "XP",
    "TEMP": "XP",
    "EVAL": "XP",
    "CAUSE": "PP",
    "PX": "XP",
    "PART": "ADV",
    "REFL": "CL",
    "IMPERS": "CL",
}
PSEUDO = "PSEUDO-"
"""Opens the function of a frozen pronoun: PSEUDO-EN in *s'en aller*."""
NO_SLOT = "∅"
"""The frame that is left when every slot is optional and none is filled."""
CATEGORIES = ("NP", "PP", "VPinf", "VPing", "Ssub", "AP", "ADV", "CL", "XP")
MAX_READINGS = 4096
"""The most frames that one frame's options and alternatives may stand for."""

_USUAL_SPELLING = {category.lower(): category for category in CATEGORIES}
_POSITION = {function: position for position, function in enumerate(FUNCTIONS)}
_CORE = {name: name for name in ("OBJ", "A-OBJ", "DE-OBJ", "P-OBJ", "REFL")} | {
    "DE-LOC": "DE-OBJ",
    "LOC": "P-OBJ",
}
_SLOT = re.compile(r"(\()?([\w-]+) ?: ?([\w|]+) ?(?:\[([^\],]+)\])?(?(1)\))")


@dataclass(frozen=True, slots=True)
class Slot:
    """One argument. Alternatives in `category` or `preposition` are joined by `|`.

    A prepositional infinitive is VPinf with a preposition.
    """

    function: str
    category: str
    preposition: str = ""
    optional: bool = False

    @classmethod
    def usual(cls, function: str) -> Self:
        return cls(function, FUNCTIONS.get(function, "CL" if function.startswith(PSEUDO) else "XP"))

    def __str__(self) -> str:
        text = f"{self.function}:{self.category}"
        text += f"[{self.preposition}]" if self.preposition else ""
        return f"({text})" if self.optional else text


@dataclass(frozen=True, slots=True)
class Frame:
    """Slots in a fixed order, or an opaque `label` where the source gives no structure."""

    slots: tuple[Slot, ...] = ()
    label: str = ""

    def __post_init__(self) -> None:
        if prod(len(_readings(slot, "preposition")) for slot in self.slots) > MAX_READINGS:
            raise UsageError(f"a frame's options and alternatives pass the limit of {MAX_READINGS}")
        ordered = sorted(self.slots, key=lambda s: (_POSITION.get(s.function, 99), str(s)))
        object.__setattr__(self, "slots", tuple(ordered))

    def __str__(self) -> str:
        return self.label or ",".join(map(str, self.slots)) or NO_SLOT


@cache
def parse_frame(text: str) -> Frame:
    """The inverse of `str(frame)`. Text that is not in Falk's notation becomes a label."""
    if text == NO_SLOT:
        return Frame()
    slots = [_parse_slot(part.strip()) for part in text.split(",")]
    return Frame(tuple(filter(None, slots))) if all(slots) else Frame(label=text)


def _parse_slot(text: str) -> Slot | None:
    match = _SLOT.fullmatch(text)
    if not match:
        return None
    bracket, function, category, preposition = match.groups("")
    usual = [_USUAL_SPELLING.get(name, "") for name in category.lower().split("|")]
    if function.upper() in FUNCTIONS and all(usual):  # then letter case cannot matter
        return Slot(function.upper(), "|".join(usual), preposition.lower(), bool(bracket))
    return Slot(function, category, preposition, bool(bracket)) if function.isupper() else None


@cache
def project(frame: Frame, detail: Detail) -> tuple[Frame, ...]:
    """The frames this one stands for at a level of detail, with optional slots expanded."""
    if frame.label or detail == "source":
        return (frame,)
    frames = []
    for chosen in product(*(_readings(slot, detail) for slot in frame.slots)):
        slots = [slot for slot in chosen if slot]
        if detail == "core":
            slots = list({Slot.usual("SUJ"), *slots})
        frames.append(Frame(tuple(slots)))
    return tuple(dict.fromkeys(frames))


@cache
def _readings(slot: Slot, detail: Detail) -> tuple[Slot | None, ...]:
    readings: list[Slot | None]
    if detail == "core":
        readings = [Slot.usual(_CORE[slot.function]) if slot.function in _CORE else None]
    elif detail == "function":
        readings = [Slot.usual(slot.function)]
    else:
        readings = [
            Slot(slot.function, category, preposition)
            for category in slot.category.split("|")
            for preposition in (_prepositions(slot, category) if detail == "preposition" else [""])
        ]
    return (*readings, None) if slot.optional else (*readings,)


def _prepositions(slot: Slot, category: str) -> list[str]:
    # In OBJ:NP|VPinf[de], the preposition belongs to the infinitive alone.
    bare = "|" in slot.category and category in ("NP", "Ssub", "AP", "ADV", "CL")
    return [""] if bare else slot.preposition.split("|")


def check_detail(detail: str | None) -> None:
    if detail not in (None, *get_args(Detail)):
        raise UsageError(f"The levels of detail are {', '.join(get_args(Detail))}.")
