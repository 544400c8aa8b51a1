"""The one is-a method, which weighs what the text, the background and distribution say.

The text's signs for a link go through a logistic model. The three witnesses are then taken as
independent: a link is wrong only if all of them are.
"""

from collections.abc import Iterable, Mapping, Sequence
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
from lexlattice.taxonomy.knowledge import Knowledge
from lexlattice.taxonomy.meanings import SenseChoice
from lexlattice.taxonomy.opposites import Opposites
from lexlattice.taxonomy.siblings import Siblings
from lexlattice.taxonomy.terms import corpus_spelling
from lexlattice.taxonomy.weights import weighed
from lexlattice.taxonomy.window import Of
from lexlattice.terms.lookup import TermLookup

TABLES = tuple(name for name in SCHEMAS if name not in ("patterns", "heads"))
"""The corpus tables that the method and the choice of terms read."""
SOUND = 0.6
"""A link that scores less is never an axiom."""
_LEAST_SCORE = 0.0001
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
        self.corpus, self.of = corpus, of
        self.terms = {term.id: term for term in terms}
        self.claims = Claims()
        if of == "nouns":
            self.lookup = TermLookup(corpus, Terminology(terms, corpus.language))
            self.claims.gather(corpus, self.terms, self.lookup)
        self._known = {link[:2]: 1.0 for link in known}
        self._opposites = cache(Opposites(corpus.language, of).of)
        self._siblings: Siblings | None = None
        self.ranking: Ranking | None = None
        self._words: dict[str, str] = {}
        self._above: dict[str, list[str]] = {}
        self._by_contexts: dict[Pair, float] = {}
        self.knowledge: Knowledge | None = None
        if background:
            senses = SenseChoice(corpus, background, self.terms, self.by_text(), self.claims.heads)
            self.knowledge = Knowledge(background, self.terms, senses)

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

    def _weighed(self, general: Mapping[Pair, float], least: float) -> list[Choice]:
        """The links that score `least` or more, given the chances that the background gives."""
        text = self.by_text()
        choices = []
        for pair in dict.fromkeys([*text, *general, *self._by_contexts]):
            doubt = 1 - general.get(pair, 0)
            chance = 1 - (1 - text.get(pair, 0)) * (1 - self._by_contexts.get(pair, 0))
            if 1 - (1 - chance) * doubt < least or not self._may_link(*pair):
                continue
            if self.knowledge and chance:
                odds = self.knowledge.credence(*pair)
                chance = odds * chance / (1 - chance + odds * chance)
            if (score := round(1 - (1 - chance) * doubt, 4)) >= least:
                choices.append(Choice(*pair, score))
        return choices

    def choices(self, least: float = 0) -> list[Choice]:
        """Each link that scores `least`, once terms with a sound parent have voted for siblings."""
        general = self.knowledge.links() if self.knowledge else {}
        if self.of == "nouns":
            first = self._weighed(general, SOUND)
            best = {c: p for c, p, _ in forest([*first, *(Choice(*k, 1) for k in self._known)])}
            above = {c: [p, *filter(None, [best.get(p)])] for c, p in best.items()}
            self._siblings = Siblings(self.corpus, self.terms, self.lookup)
            for child, parent, likeness, share in self._siblings.votes(above):
                self.claims.add_vote(child, parent, likeness, share)
            self._above = above
        return self._weighed(general, max(least, _LEAST_SCORE))

    def compatible(self, one: str, other: str) -> bool:
        """Whether the background lets something be both."""
        return not self.knowledge or self.knowledge.apart(one, other) < 0.5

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
            known = self.knowledge.reasons(child, parent) if self.knowledge else []
            reasons[:0] = [*(claim.reasons if claim else ()), *known]
            reasons += self._of_siblings(child, parent) if claim else ()
            examples[:0] = [texts[id_] for id_ in (claim.sentences if claim else [])[:_SENTENCES]]
            examples = list(dict.fromkeys(examples or self.terms[child].examples[:1]))
            links.append(Link(*choice, tuple(reasons), tuple(examples)))
        return links

    def _may_link(self, child: str, parent: str) -> bool:
        labels = (self.terms[id_].label.lower() for id_ in (child, parent))
        opposite = next(labels) in self._opposites(next(labels))
        return child != parent and not opposite and self.terms[parent].part_of_speech != "name"

    def by_text(self) -> dict[Pair, float]:
        logits = [weighed("links", claim.signs) for claim in self.claims.values()]
        return dict(zip(self.claims, expit(logits).tolist(), strict=True))

    def _of_siblings(self, child: str, parent: str) -> list[str]:
        reasons = []
        for likeness in Siblings.LIKENESSES if self._siblings else ():
            if self._siblings and likeness in self.claims[child, parent].signs:
                like = self._siblings.like(child, likeness)
                kinds = islice((t for t in like if parent in self._above.get(t, ())), _NAMED)
                named = ", ".join(self.terms[id_].label for id_ in kinds)
                reasons.append(f"{likeness} its other kinds: {named}")
        return reasons
