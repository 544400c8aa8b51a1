"""The one is-a method, which weighs what the text, the background and distribution say.

The text's signs for a link go through a logistic model. The three witnesses are then taken as
independent: a link is wrong only if all of them are.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice

from scipy.special import expit

from lexlattice.model import progress
from lexlattice.model.corpus import SCHEMAS, Corpus
from lexlattice.model.taxonomy import Link, Term
from lexlattice.model.terminology import Terminology
from lexlattice.taxonomy.background import Background
from lexlattice.taxonomy.claims import Claims, Pair
from lexlattice.taxonomy.contexts.counts import occurrences
from lexlattice.taxonomy.contexts.evidence import shared_contexts
from lexlattice.taxonomy.contexts.ranking import Ranking
from lexlattice.taxonomy.contexts.weighting import Weighting
from lexlattice.taxonomy.forest import Choice, forest
from lexlattice.taxonomy.meanings import Meanings, SenseSigns
from lexlattice.taxonomy.opposites import Opposites
from lexlattice.taxonomy.siblings import Siblings
from lexlattice.taxonomy.terms import corpus_spelling
from lexlattice.taxonomy.weights import fitted
from lexlattice.taxonomy.window import Of
from lexlattice.terms.lookup import TermLookup

TABLES = tuple(name for name in SCHEMAS if name not in ("patterns", "heads"))
"""The corpus tables that the method and the choice of terms read."""
SOUND = 0.5
"""A link that scores less is never an axiom."""
_PER_STEP = 0.96
"""The chance that a step up the background holds as the field would see it."""
_SURE_SENSE = 0.5
_OTHER_SENSE, _UNRELATED = 0.1, 0.4
"""What is left of a link's odds if the background has it only in a sense of the parent that the
text does not use, or has the two in different branches."""
_FELT = 0.1
"""Contexts are cited if they give this share of a score."""
_NAMED, _SENTENCES = 3, 2


class IsA:
    def __init__(
        self,
        corpus: Corpus,
        terms: Sequence[Term],
        of: Of = "nouns",
        background: Background | None = None,
        known: Iterable[Link] = (),
    ) -> None:
        """Weighs links among `terms`. Those in `known` are taken as true."""
        self.corpus, self.of, self.background = corpus, of, background
        self.terms = {term.id: term for term in terms}
        self.lookup = TermLookup(corpus, Terminology(terms, corpus.language))
        self.claims = Claims(corpus, self.terms if of == "nouns" else {}, self.lookup)
        self._known = {link[:2]: 1.0 for link in known}
        self._opposites = cache(Opposites(corpus.language, of).of)
        self._siblings: Siblings | None = None
        self.ranking: Ranking | None = None
        self._words: dict[str, str] = {}
        self._above: dict[str, list[str]] = {}
        self._by_contexts: dict[Pair, float] = {}
        self.meanings: Meanings = {}
        if background:
            signs = SenseSigns(corpus, background, self.terms, self._by_text())
            self.meanings = signs.meanings()

    def consult_contexts(
        self,
        children: Iterable[str],
        parents: Iterable[str],
        weighting: Weighting = "ppmi",
        language_model: str | None = None,
    ) -> None:
        """Lets distribution speak too, for links between these terms."""
        known = occurrences(self.corpus, self.of)
        self._words = {id_: corpus_spelling(t.label, known) for id_, t in self.terms.items()}
        below, above = ({self._words[id_]: id_ for id_ in ids} for ids in (children, parents))
        head = cache(self.lookup.head) if self.of == "nouns" else lambda verb: verb.split()[0]
        with progress.task(f"Weighing the contexts of {self.of}"):
            ranking = Ranking(
                self.corpus, self.of, [*below], [*above], weighting, language_model, head
            )
        self.ranking = ranking
        self._by_contexts = {(below[c], above[p]): score for c, p, score in ranking.choices()}

    def bring_in(self, term: Term, sense: str) -> None:
        self.terms[term.id], self.meanings[term.id] = term, {sense: 1.0}

    def first_choices(self) -> list[Choice]:
        """Every link that some witness speaks for."""
        text, general = self._by_text(), self._by_background()
        choices = []
        for pair in dict.fromkeys([*text, *general, *self._by_contexts]):
            if not self._may_link(*pair):
                continue
            chance = 1 - (1 - text.get(pair, 0)) * (1 - self._by_contexts.get(pair, 0))
            odds = self._credence(*pair) if self.meanings else 1
            chance = odds * chance / (1 - chance + odds * chance)
            if score := round(1 - (1 - chance) * (1 - general.get(pair, 0)), 4):
                choices.append(Choice(*pair, score))
        return choices

    def choices(self) -> list[Choice]:
        """The same, once the terms that have a sound parent have spoken for their siblings."""
        if self.of == "nouns":
            first = [choice for choice in self.first_choices() if choice.score >= SOUND]
            best = {c: p for c, p, _ in forest([*first, *(Choice(*k, 1) for k in self._known)])}
            above = {c: [p, *filter(None, [best.get(p)])] for c, p in best.items()}
            self._siblings = Siblings(self.corpus, self.terms, self.lookup)
            for child, parent, likeness, share in self._siblings.votes(above):
                claim = self.claims[child, parent]
                claim.signs[likeness] = share
                claim.signs["siblings alone, and a head"] = float(
                    child in self.claims.heads and not claim.reasons
                )
            self._above = above
        return self.first_choices()

    def compatible(self, one: str, other: str) -> bool:
        """Whether the background lets something be both."""
        return self._apart(one, other) < _SURE_SENSE

    def explained(self, choices: Sequence[Choice]) -> list[Link]:
        """Links with their reasons, and sentences that state them or else use the child."""
        claims = [self.claims.get(choice[:2]) for choice in choices]
        wanted = {id_ for claim in claims if claim for id_ in claim.sentences[:_SENTENCES]}
        texts = self.corpus.cited(wanted)
        felt = [c[:2] for c in choices if self._by_contexts.get(c[:2], 0) >= _FELT * c.score]
        words = [(self._words[child], self._words[parent]) for child, parent in felt]
        shared = dict(
            zip(felt, shared_contexts(self.ranking, words) if self.ranking else (), strict=True)
        )
        links = []
        for choice, claim in zip(choices, claims, strict=True):
            child, parent, _ = choice
            reasons, examples = shared.get((child, parent), ([], []))
            reasons[:0] = [*(claim.reasons if claim else ()), *self._in_background(child, parent)]
            reasons += self._of_siblings(child, parent) if claim else ()
            examples[:0] = [texts[id_] for id_ in (claim.sentences if claim else [])[:_SENTENCES]]
            examples = list(dict.fromkeys(examples or self.terms[child].examples[:1]))
            links.append(Link(*choice, tuple(reasons), tuple(examples)))
        return links

    def _may_link(self, child: str, parent: str) -> bool:
        labels = (self.terms[id_].label.lower() for id_ in (child, parent))
        opposite = next(labels) in self._opposites(next(labels))
        return child != parent and not opposite and self.terms[parent].part_of_speech != "name"

    def _by_text(self) -> dict[Pair, float]:
        weights = fitted("weights")["links"]
        sums = [
            sum(weights.get(name, 0) * value for name, value in claim.signs.items())
            for claim in self.claims.values()
        ]
        return dict(
            zip(self.claims, expit([s + weights["any"] for s in sums]).tolist(), strict=True)
        )

    def _by_background(self) -> dict[Pair, float]:
        if not self.background:
            return {}
        holders: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for id_, senses in self.meanings.items():
            for sense, chance in senses.items():
                holders[sense].append((id_, min(1, chance / _SURE_SENSE)))
        chances: dict[Pair, float] = defaultdict(float)
        for child, senses in self.meanings.items():
            for sense, chance in senses.items():
                reached: dict[str, float] = {}
                for upper, steps in self.background.above(sense).items():
                    for parent, fit in holders.get(upper, ()):
                        reached[parent] = max(reached.get(parent, 0), fit * _PER_STEP**steps)
                for parent, fit in reached.items():
                    chances[child, parent] += chance * fit
        return chances

    def _credence(self, child: str, parent: str) -> float:
        """What the background leaves of the odds of a link that the text suggests."""
        assert self.background
        used = self.meanings.get(parent, {})
        if not used:
            return 1
        senses = set(self.background.senses(self.terms[parent].label))
        elsewhere = reverse = 0.0
        for sense, chance in self.meanings.get(child, {}).items():
            if met := senses & self.background.above(sense).keys():
                elsewhere += chance * (1 - min(1, sum(used.get(s, 0) for s in met) / _SURE_SENSE))
            reverse += chance * sum(c for s, c in used.items() if sense in self.background.above(s))
        against = min(1, elsewhere * sum(used.values()) + reverse)
        return _OTHER_SENSE**against * _UNRELATED ** self._apart(child, parent)

    def _apart(self, one: str, other: str) -> float:
        """The chance that the background has both, with no ancestor in common."""
        if not self.background:
            return 0
        above = self.background.above
        return sum(
            chance * theirs
            for a, chance in self.meanings.get(one, {}).items()
            for b, theirs in self.meanings.get(other, {}).items()
            if (above(a).keys() | {a}).isdisjoint(above(b).keys() | {b})
        )

    def _in_background(self, child: str, parent: str) -> list[str]:
        if background := self.background:
            for sense in self.meanings.get(child, ()):
                for upper in background.above(sense).keys() & self.meanings.get(parent, {}).keys():
                    path = background.hierarchy.path_up(sense, upper) or []
                    way = " < ".join(background.terms[step].label for step in path)
                    meant = background.terms[sense].definition
                    return [
                        f"{background.name} has {way}" + (f", in the sense: {meant}" * bool(meant))
                    ]
        return []

    def _of_siblings(self, child: str, parent: str) -> list[str]:
        reasons = []
        for likeness in Siblings.LIKENESSES if self._siblings else ():
            if self._siblings and likeness in self.claims[child, parent].signs:
                like = self._siblings.like(child, likeness)
                kinds = islice((t for t in like if parent in self._above.get(t, ())), _NAMED)
                named = ", ".join(self.terms[id_].label for id_ in kinds)
                reasons.append(f"{likeness} its other kinds: {named}")
        return reasons
