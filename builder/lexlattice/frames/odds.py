"""How likely each reading of an ambiguous dependent is, judged by the verb's plain cases."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import numpy as np
import pandas as pd

from lexlattice.frames.constraint import Floats
from lexlattice.frames.observations import Observations
from lexlattice.frames.prepositions import DATIVE, GENITIVE, SPATIAL
from lexlattice.frames.readings import Question
from lexlattice.model.pattern import Dependent

_FORMS = ("adjacent", "later", "fronted", "detached")
_RAREST_PREPOSITION = 2e-4
_UNSEEN = 0.3
_MOST_DEPENDENTS = 4
_NEAREST_FIRST = ("clitic", "personal", "relative", "bare", "partitive", "adjacent", "later")


class Odds:
    """Each question is a method, which gives a probability for every verb.

    `phrases` has a column `argument_odds`. `idiomatic` marks the rows of `heads` in idioms.
    """

    def __init__(
        self, observed: Observations, phrases: pd.DataFrame, idiomatic: np.ndarray
    ) -> None:
        self._observed, self._idiomatic = observed, pd.Series(idiomatic, observed.heads.index)
        self._phrases = phrases.assign(
            arguments=phrases["count"] * phrases["argument_odds"] * ~self._idiomatic[phrases.index],
            form=np.select([phrases[form] for form in _FORMS], range(len(_FORMS)), len(_FORMS)),
        )
        totals = np.bincount(phrases["preposition"], phrases["count"])
        usual = np.flatnonzero(totals > _RAREST_PREPOSITION * totals.sum())
        self._prepositions = {observed.prepositions[code]: code for code in usual}
        self._groups = self._phrases.groupby(
            ["preposition", "form", "infinitive", "reflexive", "transitive"]
        ).indices
        self._columns = {c: self._phrases[c].to_numpy() for c in ("verb", "count", "arguments")}

    def worth_reading(self, dependents: tuple[Dependent, ...]) -> tuple[Dependent, ...]:
        """Less what punctuation sets off, and the phrases of very rare prepositions."""
        return nearest(
            d
            for d in dependents
            if d.form != "detached"
            and (d.preposition in self._prepositions or d.preposition in ("", DATIVE, GENITIVE))
        )

    def products(
        self,
        verbs: "pd.Series[int]",
        options: "pd.Series[int]",
        factors: Sequence[tuple[int, Question, bool]],
    ) -> Floats:
        """For each verb and option, the product of the option's factors."""
        questions = {question: None for _, question, _ in factors}
        codes = {question: code for code, question in enumerate(questions)}
        answers = np.array([self.answer(str(kind), *rest) for kind, *rest in questions])
        asked = pd.DataFrame(
            [(option, codes[question], yes) for option, question, yes in factors],
            columns=["option", "question", "yes"],
        ).astype(int)
        rows = (
            pd.DataFrame({"verb": verbs, "option": options}).reset_index(names="row").merge(asked)
        )
        shares = np.ones(len(verbs))
        if len(rows):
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
        """An argument, and neither an adjunct nor part of an idiom."""
        position = (*_FORMS, form).index(form)
        rows = self._groups.get((self._prepositions.get(preposition), position, *context), [])
        verbs, size = self._columns["verb"][rows], len(self._observed.verbs)
        arguments, count = (
            np.bincount(verbs, self._columns[c][rows], size) for c in ("arguments", "count")
        )
        return np.where(count > 0, arguments / np.maximum(count, 1), _UNSEEN)

    def idiom(self, reflexive: bool) -> Floats:
        """A bare object is part of an idiom."""
        heads = self._observed.heads.drop(self._phrases.index)
        heads = heads[heads["bare"] & (heads["reflexive"] == reflexive)]
        fixed = self._sum(heads, heads["count"] * self._idiomatic[heads.index])
        return fixed / np.maximum(self._sum(heads, heads["count"]), 1)

    def dative(self, clausal: bool) -> Floats:
        """*Me* stands for *lui*, and not for *le*."""

        def alone(clitic: Dependent) -> Floats:
            return self._uses(
                lambda found: (
                    clitic in found
                    and all(d == clitic or d.category != "NP" for d in found)
                    and any(d.category in ("VPinf", "Ssub") for d in found) == clausal
                )
            )

        indirect = alone(Dependent("PP", DATIVE, "clitic"))
        return _share(indirect, alone(Dependent("NP", "", "clitic")), 0.6 if clausal else 0.25)

    def genitive(self, reflexive: bool) -> Floats:
        """*Des amis* and *en* stand for a phrase with *de*, and not for an object."""
        return _share(
            self._adjacent("PP", GENITIVE, reflexive),
            self._adjacent("NP", "", reflexive),
            0.8 if reflexive else 0.15,
        )

    def oblique(self, preposition: str) -> Floats:
        """The infinitive alternates with a prepositional phrase, as in *rêver de*, *penser à*."""
        nominal = self._adjacent("PP", preposition, False)
        return _share(
            nominal,
            self._adjacent("NP", "", False) + self._adjacent("VPinf", preposition, False) / 4,
            0.1,
        )

    def place(self, reflexive: bool, transitive: bool) -> Floats:
        """*À* introduces a place, judged by how often its nouns follow spatial prepositions."""
        rows = self._phrases[self._phrases["preposition"] == self._prepositions.get(DATIVE)]
        rows = rows[
            ~rows["infinitive"]
            & (rows["reflexive"] == reflexive)
            & (rows["transitive"] == transitive)
        ]
        places = self._sum(rows, rows["arguments"] * self._spatial[rows["head"]])
        others = self._sum(rows, rows["arguments"]) - places
        if not reflexive:
            others += self._uses(lambda found: Dependent("PP", DATIVE, "clitic") in found)
        return _share(places, others, 0.3)

    @cached_property
    def _spatial(self) -> Floats:
        """For each noun, the odds that it names a place."""
        observed, heads = self._observed, self._observed.heads
        spatial = SPATIAL[observed.language] - {
            "sur",
            "chez",
            "devant",
            "parmi",
            "entre",
            "auprès de",
            "près de",
        }
        inside = np.array([name in spatial for name in observed.prepositions], bool)[
            heads["preposition"]
        ]
        share = (np.bincount(heads["head"], heads["count"] * inside) + 0.3) / (
            np.bincount(heads["head"], heads["count"]) + 3
        )
        odds: Floats = share**2 / (share**2 + 0.15**2)
        odds[[name == "" for name in observed.nouns]] = 0.3
        return odds

    def _always(self, odds: float) -> Floats:
        return np.full(len(self._observed.verbs), odds)

    def _adjacent(self, category: str, preposition: str, reflexive: bool) -> Floats:
        wanted = Dependent(category, preposition, "adjacent")
        return self._uses(
            lambda found: wanted in found and all(d == wanted or d.category != "NP" for d in found),
            reflexive,
        )

    def _uses(
        self, test: Callable[[tuple[Dependent, ...]], bool], reflexive: bool = False
    ) -> Floats:
        observed, patterns = self._observed, self._observed.patterns
        passes = np.array([test(found) for found in observed.dependents], bool)[
            patterns["dependents"]
        ]
        passes &= observed.informative & ~patterns["passive"] & (patterns["reflexive"] == reflexive)
        return observed.per_verb(patterns["count"] * passes)

    def _sum(self, rows: pd.DataFrame, values: "pd.Series[float]") -> Floats:
        return np.bincount(rows["verb"], values, len(self._observed.verbs))


def nearest(dependents: Iterable[Dependent]) -> tuple[Dependent, ...]:
    """The few dependents that are closest to the verb, since analyses multiply with each."""
    order = sorted(
        dependents, key=lambda d: (bool(d.preposition), (*_NEAREST_FIRST, d.form).index(d.form), d)
    )
    return tuple(order[:_MOST_DEPENDENTS])


def _share(yes: Floats, no: Floats, prior: float) -> Floats:
    return (yes + prior) / (yes + no + 1)
