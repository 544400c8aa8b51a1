"""How likely each reading of an ambiguous dependent is, judged by the verb's plain cases."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from lexlattice.frames.constraint import Floats
from lexlattice.frames.observations import Observations
from lexlattice.frames.readings import Question
from lexlattice.languages.grammar import Words
from lexlattice.model.pattern import WITH_CASE, Dependent

_FORMS = ("adjacent", "later", "fronted", "detached")
_NEAREST_FIRST = (
    "clitic",
    "personal",
    "relative",
    "bare",
    "partitive",
    "marked",
    "adjacent",
    "later",
)
_MOST_DEPENDENTS = 4
_RAREST_PREPOSITION = 2e-4
_UNSEEN = 0.3
_EXCLUSIVE = 0.8
_PLACES_PRESUMED = 1
_ACCUSATIVE = Dependent("NP", "", "clitic")
_NOUN = Dependent("NP", "", "adjacent")


class Odds:
    """Each kind of question is a method, which gives a probability for every verb.

    `phrases` has a column `argument_odds`. `idiomatic` marks the rows of `heads` in idioms.
    """

    def __init__(self, observed: Observations, phrases: pd.DataFrame, idiomatic: np.ndarray):
        self._observed, self._idiomatic = observed, pd.Series(idiomatic, observed.heads.index)
        self._valency = valency = observed.valency
        self._dative = Dependent("PP", valency.dative, "clitic")
        self._phrases = phrases.assign(
            arguments=phrases["count"] * phrases["argument_odds"] * ~self._idiomatic[phrases.index],
            form=np.select([phrases[form] for form in _FORMS], range(len(_FORMS)), len(_FORMS)),
        )
        totals = np.bincount(phrases["preposition"], phrases["count"])
        usual = np.flatnonzero(totals > _RAREST_PREPOSITION * totals.sum())
        self._prepositions = {observed.prepositions[code]: code for code in usual}
        self._legible = {*self._prepositions, "", valency.dative, valency.genitive}
        self._place_nouns: dict[Words, Floats] = {}
        context = ["preposition", "form", "infinitive", "reflexive", "transitive"]
        self._groups = self._phrases.groupby(context).indices

    def worth_reading(self, dependents: tuple[Dependent, ...]) -> tuple[Dependent, ...]:
        """Less set phrases, what punctuation sets off, and phrases of very rare prepositions."""
        return nearest(
            d
            for d in dependents
            if d.label == "argument"
            or (d.category == "NP" and d.form != "detached")
            or (
                not d.label
                and d.form not in ("detached", "formulaic")
                and d.preposition in self._legible
            )
        )

    def products(self, uses: pd.DataFrame, factors: Sequence[tuple[int, Question, bool]]) -> Floats:
        """For each `verb` and `option` in `uses`, the product of the option's factors."""
        shares = np.ones(len(uses))
        if factors:
            codes: dict[Question, int] = {}
            asked = pd.DataFrame(
                [(option, codes.setdefault(q, len(codes)), yes) for option, q, yes in factors],
                columns=["option", "question", "yes"],
            )
            answers = np.array([self.answer(str(kind), *rest) for kind, *rest in codes])
            rows = uses[["verb", "option"]].assign(row=np.arange(len(uses))).merge(asked)
            odds = answers[rows["question"], rows["verb"]]
            np.multiply.at(shares, rows["row"], np.where(rows["yes"], odds, 1 - odds))
        return shares

    def answer(self, kind: str, *arguments: str | bool) -> Floats:
        odds: Floats = getattr(self, kind)(*arguments)
        return odds

    def even(self) -> Floats:
        return self._always(0.5)

    def adverb(self) -> Floats:
        """An adverb of place is an argument."""
        return self._always(0.5)

    def argument(self, preposition: str, form: str, *context: bool) -> Floats:
        """A phrase is an argument, and neither an adjunct nor part of an idiom."""
        key = (self._prepositions.get(preposition), (*_FORMS, form).index(form), *context)
        rows = self._groups.get(key, [])
        verbs, size = self._phrases["verb"].to_numpy()[rows], len(self._observed.verbs)
        arguments, count = (
            np.bincount(verbs, self._phrases[column].to_numpy()[rows], size)
            for column in ("arguments", "count")
        )
        return np.where(count > 0, arguments / np.maximum(count, 1), _UNSEEN)

    def idiom(self, reflexive: bool) -> Floats:
        """A bare object is part of an idiom."""
        heads = self._observed.heads.drop(self._phrases.index)
        heads = heads[heads["bare"] & (heads["reflexive"] == reflexive)]
        fixed = self._sum(heads, heads["count"] * self._idiomatic[heads.index])
        return fixed / np.maximum(self._sum(heads, heads["count"]), 1)

    def completive(self) -> Floats:
        """A clause at some distance is this verb's, as those beside it are."""
        beside = self._uses(Dependent("Ssub", "", "adjacent"))
        return _share(beside, 0.02 * self._observed.occurrences, 0.7)

    def pronominal(self) -> Floats:
        """*Me* is a reflexive whose subject the parser lost, as with one reflexive in ten."""
        patterns = self._observed.patterns
        lost = 0.1 * self._observed.per_verb(patterns["count"] * patterns["reflexive"])
        return _share(lost, self._uses(_ACCUSATIVE) + self._uses(self._dative), 0)

    def dative(self, clausal: bool) -> Floats:
        """*Me* stands for *lui*, and not for *le*."""
        lui, le = (self._uses(clitic, clausal=clausal) for clitic in (self._dative, _ACCUSATIVE))
        return _share(lui, le, 0.6 if clausal else 0.25)

    def genitive(self, reflexive: bool) -> Floats:
        """*En* stands for a phrase with *de*, and not for an object."""
        phrases = self._uses(Dependent("PP", self._valency.genitive, "adjacent"), reflexive)
        return _share(phrases, self._uses(_NOUN, reflexive), 0.8 if reflexive else 0.15)

    def partitive(self, reflexive: bool, parsed_so: bool) -> Floats:
        """So does *des amis*, of which the parser has an opinion too."""
        odds = self.genitive(reflexive)
        trusted = odds * (20 if parsed_so else 1)
        return trusted / (trusted + 1 - odds)

    def direct(self, preposition: str, reflexive: bool) -> Floats:
        """The preposition only marks an object, since the verb has unmarked ones too."""
        marked = self._uses(Dependent("PP", preposition, "marked"), reflexive)
        plain = self._uses(_NOUN, reflexive) + self._uses(_ACCUSATIVE, reflexive)
        return _share(4 * plain, marked, 0.2 if reflexive else 0.9)

    def oblique(self, preposition: str) -> Floats:
        """The infinitive alternates with a prepositional phrase, as in *rêver de*, *penser à*."""
        phrases, infinitives = (
            self._uses(Dependent(category, preposition, "adjacent")) for category in ("PP", "VPinf")
        )
        return _share(phrases, self._uses(_NOUN) + infinitives / 4, 0.1)

    def place(self, reflexive: bool, transitive: bool) -> Floats:
        """*À* introduces a place: its nouns are places, and the verb takes other places too."""
        rows = self._phrases
        rows = rows[(rows["reflexive"] == reflexive) & (rows["transitive"] == transitive)]
        dative = self._prepositions.get(self._valency.dative)
        with_a = rows[(rows["preposition"] == dative) & ~rows["infinitive"]]
        count = self._sum(with_a, with_a["count"])
        place_nouns = self._places(self._valency.enclosing)
        places = self._sum(with_a, with_a["count"] * place_nouns[with_a["head"]])
        spatial = self._sum(
            rows, rows["count"] * self._among(self._valency.spatial)[rows["preposition"]]
        )
        motion = np.clip(3 * (spatial + 1) / (count + 2), 0, 4)
        return _share(
            places * motion, count - places + self._uses(self._dative) * (not reflexive), 0.3
        )

    def selected(self, preposition: str, reflexive: bool) -> Floats:
        """The verb has this spatial preposition and hardly another, and its nouns are no places:
        *rely on*, but neither *put on* nor *live in*. The answer is yes or no."""
        valency, word = self._valency, preposition.partition(WITH_CASE)[0]
        rows = self._phrases[self._phrases["reflexive"] == reflexive]
        with_it = rows["count"] * self._among((word,))[rows["preposition"]]
        spatial = self._sum(rows, rows["count"] * self._among(valency.spatial)[rows["preposition"]])
        spatial += self._uses(Dependent("ADV", "", "adjacent"), reflexive)
        others = tuple(other for other in valency.enclosing if other != word)
        own, places = (
            self._sum(rows, with_it * n) for n in (1, self._places(others)[rows["head"]])
        )
        doubt = _PLACES_PRESUMED * (word in valency.enclosing)
        return ((own >= _EXCLUSIVE * spatial) & (places + doubt <= 0.4 * own)).astype(float)

    def _places(self, enclosing: Words) -> Floats:
        """For each noun, the odds that it names a place, by how often it has these prepositions."""
        if enclosing not in self._place_nouns:
            heads, nouns = self._observed.heads, self._observed.nouns
            inside = heads["count"] * self._among(enclosing)[heads["preposition"]]
            enclosed, count = (
                np.bincount(heads["head"], n, len(nouns)) for n in (inside, heads["count"])
            )
            share = (enclosed + 0.3) / (count + 3)
            odds = share**2 / (share**2 + 0.15**2)
            self._place_nouns[enclosing] = np.where([bool(noun) for noun in nouns], odds, 0.3)
        return self._place_nouns[enclosing]

    def _among(self, prepositions: Words) -> np.ndarray:
        return np.array(
            [name.partition(WITH_CASE)[0] in prepositions for name in self._observed.prepositions],
            bool,
        )

    def _always(self, odds: float) -> Floats:
        return np.full(len(self._observed.verbs), float(odds))

    def _uses(
        self, wanted: Dependent, reflexive: bool = False, clausal: bool | None = None
    ) -> Floats:
        """Active occurrences with this dependent and no other noun phrase."""
        observed, patterns = self._observed, self._observed.patterns
        plain = [
            any(d[:3] == wanted[:3] for d in found)
            and all(d[:3] == wanted[:3] or d.category != "NP" for d in found)
            and clausal in (None, any(d.category in ("VPinf", "Ssub") for d in found))
            for found in observed.dependents
        ]
        counted = np.array(plain, bool)[patterns["dependents"]] & ~patterns["passive"]
        return observed.per_verb(
            patterns["count"] * (counted & (patterns["reflexive"] == reflexive))
        )

    def _sum(self, rows: pd.DataFrame, values: pd.Series[float]) -> Floats:
        return np.bincount(rows["verb"], values, len(self._observed.verbs)).astype(float)


def nearest(dependents: Iterable[Dependent]) -> tuple[Dependent, ...]:
    """The few dependents that are closest to the verb, since analyses multiply with each."""

    def distance(dependent: Dependent) -> tuple[bool, int]:
        sure = dependent.label == "argument" or dependent.category == "NP"
        return bool(dependent.preposition) and not sure, (*_NEAREST_FIRST, dependent.form).index(
            dependent.form
        )

    return tuple(sorted(sorted(dependents), key=distance)[:_MOST_DEPENDENTS])


def _share(yes: Floats, no: Floats, prior: float) -> Floats:
    return (yes + prior) / (yes + no + 1)
