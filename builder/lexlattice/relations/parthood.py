"""*Part of* and *has part*, from their many wordings.

"The bones of the skull" says that every skull has some bone. It says that every bone is in a skull
only of a term that has no other place, as in "the acromion of the scapula".
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from lexlattice.languages.relations import RelationWords
from lexlattice.model.ontology import PART_OF, Claim
from lexlattice.model.triple import Clause, Use
from lexlattice.relations.evidence import Evidence, Support
from lexlattice.relations.statements import Generality, Lookup, Mention, Statement, firmness
from lexlattice.relations.verbs import denial

_SURE, _LIKELY, _UNKNOWN = 0.95, 0.8, 0.85
_DETERMINED = Use.DEFINITE | Use.INDEFINITE | Use.EVERY | Use.SOME


class _Reading(NamedTuple):
    part: Mention
    whole: Mention
    strength: float
    """That the wording means parthood."""
    about_part: float
    about_whole: float
    """How far the sentence is about each."""


class Parthood:
    def __init__(
        self,
        said: Sequence[Statement],
        lookup: Lookup,
        words: RelationWords,
        generality: Generality,
    ) -> None:
        self._said, self._words, self._generality = said, words, generality
        self._head = cache(lambda phrase: lookup.head(phrase).lower())
        self._verbs: Counter[str] = Counter()
        self._nouns: Counter[str] = Counter()
        self._in_structures: Counter[str] = Counter()
        for each in said:
            self._verbs[each.verb] += 1
            for mention in (each.subject, each.object):
                self._nouns[self._head(mention.phrase)] += 1
                if self._is_structural(each):
                    self._in_structures[self._head(mention.phrase)] += 1
        # The ending follows a syllable: "filing" is an act, and "spring" is not.
        endings = "|".join(words.abstract_endings) or "(?!)"
        self._abstract = re.compile(rf"[aeiouyéè].*(?:{endings})$").search
        self._thing: Callable[[str], float] = cache(self._thinghood)

    def _is_structural(self, each: Statement) -> bool:
        words = self._words
        if not each.verb:
            return Use.WITHIN in each.object.use
        return each.wording in (*words.comprising, *words.composing, *words.lying_in)

    def _thinghood(self, noun: str) -> float:
        """How likely a head noun is to name a thing that is or has a part, not an act or trait."""
        words = self._words
        if noun in words.portions:
            return 1
        if noun in words.non_parts:
            return 0.05
        acts = self._abstract(noun) or self._verbs[noun] > self._nouns[noun] / 4
        usual = 0.15 if acts else _UNKNOWN
        seen = self._in_structures[noun] / (0.04 * self._nouns[noun] + 1)
        return usual + (1 - usual) * min(1, seen) * (0.4 if acts else 1)

    def weigh(self, evidence: Evidence) -> None:
        general = self._generality
        for each in self._said:
            if not each.subject.term or not each.object.term:
                continue
            if not (reading := self._reading(each)):
                continue
            part, whole = reading[:2]
            has, within = (
                Claim(whole.term, PART_OF, True, part.term),
                Claim(part.term, PART_OF, False, whole.term),
            )
            if Clause.NEGATED in each.clause or each.wording in self._words.lacking:
                if Clause.NEGATED not in each.clause or each.wording not in self._words.lacking:
                    evidence.deny(has, denial(each, whole, part))
                    evidence.deny(within, denial(each, whole, part) * 0.5)
                continue
            strength = reading.strength * firmness(each.clause)
            strength *= 0.85 if Use.WITHIN in part.use | whole.use else 1
            link = each.wording.lstrip("-") if each.verb else each.preposition or "’s"
            reason = f"“{each.subject.phrase} {link} {each.object.phrase}”"
            if not each.verb and Use.RESTATED not in part.use:
                # Its complement is what narrows it.
                part = part._replace(use=part.use & ~Use.NARROWED)
            # A part that the sentence is not about belongs there only if it is very specific.
            alone = general.filler(part) * (1 - general.breadth(part.term)) ** 2
            alone *= 0.9 if part.use & (Use.DEFINITE | Use.RESTATED) else 0.55
            of_part = reading.about_part * general.holder(part) + (1 - reading.about_part) * alone
            weights = {
                has: reading.about_whole * general.holder(whole) * general.filler(part),
                within: of_part * general.filler(whole._replace(use=whole.use & ~Use.SOME)),
            }
            for claim, weight in weights.items():
                evidence.add(claim, Support(strength * weight, reason, each.examples))

    def _reading(self, each: Statement) -> _Reading | None:
        words, wording, subject, object_ = self._words, each.wording, each.subject, each.object
        first, second = (self._thing(self._head(m.phrase)) for m in (subject, object_))
        if not each.verb:
            return self._of_nouns(each, first, second)
        if Use.WITHIN in object_.use and wording not in (*words.lying_in, *words.composing):
            return None
        if wording in words.grouping:
            # "Amniotes include birds" lists kinds, and "the mouth includes the lips" parts.
            strength = 0.4 if Use.PLURAL in subject.use else _LIKELY
            return _Reading(object_, subject, strength * second * first**0.5, 0, 1)
        if wording in words.comprising:
            return _Reading(object_, subject, _SURE * max(second, 1 - abs(first - second)), 0, 1)
        if wording in words.having or wording in words.lacking:
            return _Reading(object_, subject, 0.9 * second * first**0.5, 0, 1)
        if wording in words.composing:
            return _Reading(subject, object_, _LIKELY * first, 0.5, 1)
        if wording in words.lying_in:
            return _Reading(subject, object_, 0.65 * first * second, 1, 0.6)
        return None

    def _of_nouns(self, each: Statement, first: float, second: float) -> _Reading | None:
        words, use = self._words, each.subject.use
        if each.word in words.collections and each.word not in words.portions:
            return None
        inside, restated = each.preposition in words.insides, Use.RESTATED in use
        strength = 0.5 if inside else 0.55 if not each.preposition else 0.7
        if restated and each.word in words.portions:
            strength, first = strength * _SURE / 0.7, min(1, max(first, 0.5) / _UNKNOWN)
        elif restated:
            strength *= 1.15 * self._thing(each.word)
        elif Use.PLURAL | Use.DEFINITE in use:
            # What a thing has several of is seldom its size or its colour.
            strength, first = strength * 1.2, min(1, first / _UNKNOWN)
        # "A layer of cells" is made of them, and "the layers of the skin" belong to it.
        if not inside and each.preposition and not each.object.use & _DETERMINED:
            strength *= 0.45
        strength *= first * min(1, second / _UNKNOWN)
        return _Reading(each.subject, each.object, strength, float(restated), 0.7 if inside else 1)
