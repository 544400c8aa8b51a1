"""What each kind of dependent may be, and which of a verb's odds decide between its readings."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from lexlattice.languages.valency import Valency
from lexlattice.model.frame import Slot
from lexlattice.model.pattern import DATIVE, Dependent

_OBJECT = Slot("OBJ", "NP")

Question = tuple[str | bool, ...]
"""A kind of odds, with its arguments. See `odds.Odds`."""
Factor = tuple[Question, bool]


class Clause(NamedTuple):
    dependents: tuple[Dependent, ...]
    reflexive: bool
    passive: bool

    @property
    def transitive(self) -> bool:
        """Whether it surely has a nominal object."""
        return self.passive or any(
            d[:2] == ("NP", "") and d.form not in ("personal", "partitive") for d in self.dependents
        )


class Reading(NamedTuple):
    slot: Slot | None
    factors: tuple[Factor, ...] = ()
    """The answers that make this reading the right one."""


Readings = tuple[Reading, ...]


def readings(dependent: Dependent, clause: Clause, valency: Valency) -> Readings:
    clausal = any(d.category in ("VPinf", "Ssub") for d in clause.dependents)
    return _readings(dependent, clause.reflexive, clause.transitive, clausal, valency)


@cache
def _readings(
    dependent: Dependent, reflexive: bool, transitive: bool, clausal: bool, valency: Valency
) -> Readings:
    category, preposition, form, label = dependent
    indirect, genitive = Slot("A-OBJ", "PP", valency.dative), Slot("DE-OBJ", "PP", valency.genitive)

    if category == "NP" and preposition:
        return (Reading(Slot("A-OBJ" if preposition == DATIVE else "OBJ", "NP", preposition)),)
    if form == "partitive" and transitive:
        return _optional(
            ("argument", valency.genitive, "adjacent", False, reflexive, True), (Reading(genitive),)
        )
    if form == "partitive":
        return _either(("partitive", reflexive, category == "PP"), genitive, _OBJECT)
    if category == "NP":
        if form == "personal" and transitive:
            return (Reading(indirect),)
        if form == "personal":
            found = _either(("dative", clausal), indirect, _OBJECT)
            return (
                Reading(Slot.usual("REFL"), ((("pronominal",), True),)),
                *_given(("pronominal",), False, found),
            )
        if form == "bare":
            return (Reading(_OBJECT, ((("idiom", reflexive), False),)),)
        return (Reading(_OBJECT),)
    if category in ("AP", "XP"):
        return (Reading(Slot("ATS", "AP" if category == "AP" else "NP")),)
    if category == "ADV":
        place = Slot("LOC", "ADV")
        if form == "clitic":
            found = _either(("place", reflexive, transitive), place, indirect)
            return found if label else _optional(("even",), found)
        return (Reading(place),) if label else _either(("adverb",), place, None)
    if category == "Ssub" and form != "adjacent" and not label:
        return _either(("completive",), Slot("OBJ", category), None)
    if not preposition:
        if not valency.second_objects and category == "VPinf" and (transitive or reflexive):
            return (Reading(Slot("ATS", category)),)
        return (Reading(Slot("OBJ", category)),)

    slot = governed(category, preposition, valency)
    if form == "marked":
        return _either(("direct", preposition, reflexive), _OBJECT, slot)
    if form == "clitic" and preposition == valency.dative:
        return (Reading(slot),)
    if form == "clitic" and not label:
        return _either(("genitive", reflexive), slot, None if transitive else _OBJECT)
    found = (Reading(slot),)
    argument = ("argument", preposition, form, category != "PP", reflexive, transitive)
    if slot.function == "A-OBJ" and category == "PP":
        found = _either(("place", reflexive, transitive), replace(slot, function="LOC"), slot)
    elif slot.function == "LOC":
        found = _either(("selected", preposition, reflexive), replace(slot, function="P-OBJ"), slot)
    elif slot.function in ("A-OBJ", "DE-OBJ") and category != "PP":
        # In "cesser de parler" and "apprendre à lire", the infinitive stands for a direct object.
        if not (transitive or reflexive):
            direct = Slot("OBJ", category, preposition)
            found = _either(("oblique", preposition), slot, direct)
        if form == "adjacent":
            return found
    return found if label == "argument" else _optional(argument, found)


def governed(category: str, preposition: str, valency: Valency) -> Slot:
    """The slot that a preposition opens. Only a noun can name a place."""
    function = valency.function_of(preposition)
    return Slot(
        "P-OBJ" if function == "LOC" and category != "PP" else function, category, preposition
    )


def _either(question: Question, yes: Slot | None, no: Slot | None) -> Readings:
    return Reading(yes, ((question, True),)), Reading(no, ((question, False),))


def _given(question: Question, answer: bool, found: Readings) -> Readings:
    return tuple(Reading(slot, (*factors, (question, answer))) for slot, factors in found)


def _optional(question: Question, found: Readings) -> Readings:
    return (*_given(question, True, found), Reading(None, ((question, False),)))
