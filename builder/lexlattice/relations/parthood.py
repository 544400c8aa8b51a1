"""*Part of* and *has part*, from their many wordings.

"The bones of the skull" says that every skull has some bone. It says that every bone is in a skull
only of a term that has no other place, as in "the acromion of the scapula".
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lexlattice.languages.relations import RelationWords
from lexlattice.model.ontology import PART_OF, Claim
from lexlattice.model.taxonomy import Term
from lexlattice.model.triple import Clause, Use
from lexlattice.relations.evidence import Evidence, Support
from lexlattice.relations.statements import Generality, Lookup, Mention, Statement, denial, firmness
from lexlattice.relations.things import UNKNOWN, thinghood

_SURE, _LIKELY = 0.95, 0.8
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
        terms: Sequence[Term],
        lookup: Lookup,
        words: RelationWords,
        generality: Generality,
    ) -> None:
        wordings = {"", *words.parthood, *words.lying_in}
        self._said = [each for each in said if each.wording in wordings and each.object.term]
        self._words, self._general = words, generality
        self._key = lookup.key
        self._terms = {lookup.key(label): term.id for term in terms for label in term.labels}
        self._thing = thinghood(said, lookup, words)
        labels = {term.id: term.label for term in terms}
        acts = [id_ for id_, label in labels.items() if label in words.abstract_classes]
        self._abstract = set(generality.tree.descendants(*acts))

    def weigh(self, evidence: Evidence) -> None:
        for each in self._said:
            if not (reading := self._reading(each)):
                continue
            part, whole = reading[:2]
            negated, lacking = Clause.NEGATED in each.clause, each.wording in self._words.lacking
            if negated != lacking:
                weight = denial(each, part)
                evidence.deny(Claim(whole.term, PART_OF, True, part.term), weight)
                evidence.deny(Claim(part.term, PART_OF, False, whole.term), weight / 2)
            elif not negated:
                strength = reading.strength * firmness(each)
                strength *= 0.85 if Use.WITHIN in whole.use else 1
                link = each.wording.lstrip("-") if each.verb else each.preposition or "’s"
                reason = f"“{each.subject.phrase} {link} {each.object.phrase}”"
                for claim, weight in self._claims(each, reading):
                    evidence.add(claim, Support(strength * weight, reason, each.examples))

    def _claims(self, each: Statement, reading: _Reading) -> Iterator[tuple[Claim, float]]:
        general, (part, whole, _, about_part, about_whole) = self._general, reading
        if not whole.term:
            return
        if whole.exact and (named := self._named_after(part, whole)):
            part, about_part = named, 1
        elif not part.term:
            return
        elif not each.verb and Use.RESTATED not in part.use:
            # Its complement is what narrows it.
            part = part._replace(use=part.use & ~Use.NARROWED)
        has = about_whole * general.holder(whole) * general.filler(part)
        yield Claim(whole.term, PART_OF, True, part.term), has
        # A part that the sentence is not about belongs there only if it is very specific.
        alone = general.filler(part) * (1 - general.breadth(part.term)) ** 2
        alone *= (0.75 if Use.DEFINITE in part.use else 0.55) + 0.15 * (Use.RESTATED in part.use)
        within = about_part * general.holder(part) + (1 - about_part) * alone
        # Helium is in the Sun, but not all of it.
        stuff = not part.use & (_DETERMINED | Use.PLURAL) and part.term not in general.individuals
        within *= 0.6 if stuff else 1
        within *= general.filler(whole._replace(use=whole.use & ~Use.SOME))
        yield Claim(part.term, PART_OF, False, whole.term), within

    def _named_after(self, part: Mention, whole: Mention) -> Mention | None:
        """The term that the two make, if they make one: *heart wall*, for the wall of the heart."""
        for phrase in self._words.compounds(part.phrase, whole.phrase):
            if term := self._terms.get(self._key(phrase)):
                return Mention(term, True, Use.EVERY, phrase)
        return None

    def _reading(self, each: Statement) -> _Reading | None:
        words, wording, subject, object_ = self._words, each.wording, each.subject, each.object
        first, second = (
            self._thing(m.phrase) * (0.5 if m.term in self._abstract else 1)
            for m in (subject, object_)
        )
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
            strength, first = strength * _SURE / 0.7, min(1, max(first, 0.5) / UNKNOWN)
        elif restated:
            strength *= 1.15 * self._thing(each.word)
        elif Use.PLURAL | Use.DEFINITE in use:
            # What a thing has several of is seldom its size or its colour.
            strength, first = strength * 1.2, min(1, first / UNKNOWN)
        # "A layer of cells" is made of them, and "the layers of the skin" belong to it.
        if not inside and each.preposition and not each.object.use & _DETERMINED:
            strength *= 0.45
        strength *= first * min(1, second / UNKNOWN)
        return _Reading(each.subject, each.object, strength, float(restated), 0.7 if inside else 1)
