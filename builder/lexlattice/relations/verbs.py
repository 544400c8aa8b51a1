"""Relations that a verb states: *the pancreas secretes insulin*."""

from collections import Counter
from collections.abc import Sequence

from lexlattice.languages.relations import RelationWords
from lexlattice.model.ontology import Claim, Property
from lexlattice.model.triple import Clause, Use
from lexlattice.relations.evidence import Evidence, Support
from lexlattice.relations.statements import Generality, Statement, denial, firmness

_TYPICAL = 4
_PASSIVE = 0.85
"""A passive often tells a step of some procedure: *paths are separated by commas*."""
_NOT_PRESENT = Clause.PASSIVE | Clause.PAST | Clause.MODAL


class Verbs:
    """The wordings that are fit to be properties, and their names."""

    def __init__(self, said: Sequence[Statement], words: RelationWords) -> None:
        self._words = words
        self._uses: Counter[str] = Counter()
        self._obliques: Counter[str] = Counter()
        self._forms: dict[tuple[str, bool], Counter[str]] = {}
        self._said = [each for each in said if each.verb]
        for each in self._said:
            passive = Clause.PASSIVE in each.clause
            if Clause.UNFINISHED not in each.clause:
                self._uses[each.wording] += each.occurrences
                self._uses[f"{each.verb}/"] += each.occurrences
                if Clause.OBLIQUE in each.clause:
                    self._obliques[each.verb] += each.occurrences
            if passive or not each.clause & _NOT_PRESENT:
                self._forms.setdefault((each.verb, passive), Counter())[each.word] += 1
        self.properties: dict[str, Property] = {}
        self.lemmas: dict[str, str] = {}
        """The verb of each property that takes a direct object."""

    def weigh(self, evidence: Evidence, generality: Generality) -> None:
        for each in self._said:
            subject, object_ = each.subject, each.object
            if not subject.term or not object_.term or Use.WITHIN in subject.use | object_.use:
                continue
            if not (fitness := self._fitness(each)) or not (name := self._name(each)):
                continue
            # In a long text, a verb that is seldom used is not one of its field's.
            rare = self._uses[each.wording] < min(_TYPICAL, len(self._said) / 2000)
            strength = (0.8 if rare else 1) * fitness * firmness(each)
            # "Insulin is secreted by the pancreas" is first of all about insulin.
            about_object = Clause.PASSIVE in each.clause and not each.preposition
            sides = [(subject, False, object_, 0.75 if about_object else 1)]
            if about_object and self.properties[name].inverse:
                sides.append((object_, True, subject, _PASSIVE))
            for holder, inverse, filler, focus in sides:
                claim = Claim(holder.term, name, inverse, filler.term)
                if Clause.NEGATED in each.clause:
                    evidence.deny(claim, denial(each, filler))
                    continue
                weight = strength * focus * generality.fixity(holder.term)
                weight *= generality.holder(holder) * generality.filler(filler)
                reason = f"“{subject.phrase} {name} {object_.phrase}”"
                evidence.add(claim, Support(weight, reason, each.examples))

    def _fitness(self, each: Statement) -> float:
        """A preposition must be one that the verb calls for: *binds to*, but not *binds in*."""
        if each.verb in self._words.vague_verbs or each.wording in self._words.parthood:
            return 0
        if Clause.REFLEXIVE in each.clause:
            return 0
        uses = self._uses[each.wording]
        if not each.preposition:
            # "Converts X" is half a fact, since that verb nearly always has an "into Y" as well.
            needy = self._obliques[each.verb] / (uses + 1) if Clause.OBLIQUE in each.clause else 0
            return (0.85 if Clause.OBLIQUE in each.clause else 1) * (1 - needy**2)
        if each.preposition in self._words.comparing:
            return 0
        share = uses / (self._uses[f"{each.verb}/"] + 2)
        return min(_PASSIVE if Clause.PASSIVE in each.clause else 0.95, 3 * share)

    def _name(self, each: Statement) -> str:
        def forms(passive: bool) -> tuple[str, ...]:
            counts = self._forms.get((each.verb, passive), Counter())
            return tuple(sorted(counts, key=lambda form: (-counts[form], form)))

        words, inverse = self._words, ""
        if not each.preposition:
            name = words.present(each.verb, forms(False))
            if name not in self.properties and (passive := words.passive(each.verb, forms(True))):
                inverse = f"{passive} {words.agent}"
            self.lemmas[name] = each.verb
        elif Clause.PASSIVE in each.clause:
            passive = words.passive(each.verb, forms(True))
            name = passive and f"{passive} {each.preposition}"
        else:
            name = f"{words.present(each.verb, forms(False))} {each.preposition}"
        self.properties.setdefault(name, Property(name, inverse=inverse))
        return name
