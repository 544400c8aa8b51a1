"""What each kind of dependent may be, and which of a verb's odds decide between its readings."""

from functools import cache
from typing import NamedTuple

from lexlattice.frames.prepositions import DATIVE, GENITIVE, function_of
from lexlattice.model.frame import Slot
from lexlattice.model.pattern import Dependent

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
            d.category == "NP" and d.form not in ("personal", "partitive") for d in self.dependents
        )


class Reading(NamedTuple):
    slot: Slot | None
    factors: tuple[Factor, ...] = ()
    """The answers that make this reading the right one."""


def readings(dependent: Dependent, clause: Clause, language: str) -> tuple[Reading, ...]:
    clausal = any(d.category in ("VPinf", "Ssub") for d in clause.dependents)
    return _readings(dependent, clause.reflexive, clause.transitive, clausal, language)


@cache
def _readings(
    dependent: Dependent, reflexive: bool, transitive: bool, clausal: bool, language: str
) -> tuple[Reading, ...]:
    category, preposition, form = dependent
    french = language == "fr"
    indirect, genitive = Slot("A-OBJ", "PP", DATIVE), Slot("DE-OBJ", "PP", GENITIVE)

    def either(question: Question, yes: Slot | None, no: Slot | None) -> tuple[Reading, ...]:
        return Reading(yes, ((question, True),)), Reading(no, ((question, False),))

    def optional(question: Question, found: tuple[Reading, ...]) -> tuple[Reading, ...]:
        kept = (r._replace(factors=(*r.factors, (question, True))) for r in found)
        return (*kept, Reading(None, ((question, False),)))

    if category == "NP":
        if form == "personal" and transitive:
            return (Reading(indirect),)
        if form == "personal":
            return either(("dative", clausal), indirect, _OBJECT)
        if form == "partitive":
            if transitive:
                return optional(("even",), (Reading(genitive),))
            return either(("genitive", reflexive), genitive, _OBJECT)
        if form == "bare":
            return (Reading(_OBJECT, ((("idiom", reflexive), False),)),)
        return (Reading(_OBJECT),)
    if category in ("AP", "XP"):
        return (Reading(Slot("ATS", "AP" if category == "AP" else "NP")),)
    if category == "ADV":
        place = Slot("LOC", "ADV")
        if form == "clitic":
            return optional(("even",), either(("place", reflexive, transitive), place, indirect))
        return either(("adverb",), place, None)
    if not preposition:
        if french and category == "VPinf" and (transitive or reflexive):
            return (Reading(Slot("ATS", category)),)
        return (Reading(Slot("OBJ", category)),)

    slot = Slot(function_of(preposition, language), category, preposition)
    if form == "clitic" and preposition == DATIVE:
        return (Reading(slot),)
    if form == "clitic":
        return either(("genitive", reflexive), slot, None if transitive else _OBJECT)
    found = (Reading(slot),)
    argument = ("argument", preposition, form, category != "PP", reflexive, transitive)
    if slot.function == "A-OBJ" and category == "PP":
        found = either(("place", reflexive, transitive), Slot("LOC", "PP", DATIVE), slot)
    elif slot.function in ("A-OBJ", "DE-OBJ") and category != "PP":
        # In "cesser de parler" and "apprendre à lire", the infinitive stands for a direct object.
        if not (transitive or reflexive):
            direct = Slot("OBJ", category, preposition)
            found = either(("oblique", preposition), slot, direct)
        if form == "adjacent":
            return found
    return optional(argument, found)
