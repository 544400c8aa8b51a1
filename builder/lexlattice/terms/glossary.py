"""From candidates to entries: which are kept, which are one term, and what is said of each."""

from collections.abc import Iterable

import numpy as np

from lexlattice.model.corpus import Corpus
from lexlattice.model.taxonomy import Term
from lexlattice.model.terminology import Terminology
from lexlattice.terms.candidates import Candidate, candidates
from lexlattice.terms.definitions import definitions
from lexlattice.terms.general import CREDIT, General
from lexlattice.terms.labels import Labeller
from lexlattice.terms.spelling import Spelling, columns
from lexlattice.terms.synonyms import Aliases
from lexlattice.terms.termhood import Termhood

TABLES = ("phrases", "aliases", "explanations", "conjuncts", "hearst", "examples")
"""Those of a corpus that are read."""


def terminology(
    corpus: Corpus, include: Iterable[str] = (), exclude: Iterable[str] = ()
) -> Terminology:
    return Glossary(corpus).terminology()


class Glossary:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.spelling, self.general = Spelling(corpus), General(corpus.language)
        self.known = candidates(corpus, self.spelling, np.ones(len(corpus.phrases), bool))
        self.aliases = Aliases(corpus, self.known, self.spelling, self.general)
        self.definitions = definitions(corpus, self.spelling)
        defined = {k: max(0, max(d.score for d in v) - 1.7) for k, v in self.definitions.items()}
        aliased = {c.key for pair in self.aliases.synonyms() for c in pair}
        aliased |= {c.key for s, ls in self.aliases.expansions().items() for c in (s, *ls)}
        self.termhood = Termhood(corpus, self.known, self.spelling, self.general, defined, aliased)
        self.label = Labeller(self.known, self.spelling, self.general, corpus.language)

    def kind(self, candidate: Candidate) -> str:
        return (
            "name"
            if candidate.category == "noun" and candidate.capitalised > 0.8
            else candidate.category
        )

    def terminology(self) -> Terminology:
        scores = {c: self.termhood(c, self.kind(c)) for c in self.known.values()}
        ranked = sorted(scores, key=lambda c: (-scores[c], c.key))
        ranked = ranked[: round(0.72 * self.corpus.tokens**0.69)]
        groups = {c: [c] for c in ranked}
        for first, second in (
            self.aliases.synonyms()
            + self.aliases.plurals()
            + [(ls[0], s) for s, ls in self.aliases.expansions().items() if len(ls) == 1]
        ):
            a, b = groups.get(first), groups.get(second)
            if (a or b) and a is not b:
                merged = (a or [first]) + (b or [second])
                groups |= dict.fromkeys(merged, merged)
        sentences = {i: (t, s) for i, t, s in columns(self.corpus.examples, "id", "text", "source")}
        terms = {}
        for group in {id(g): g for g in groups.values()}.values():
            labels = tuple(dict.fromkeys(map(self.label, group)))
            found = [d for c in group for d in self.definitions.get(c.key, ())]
            text, source = sentences[max(found).sentence] if found else ("", "")
            forms = tuple(sorted({form for c in group for form in c.forms}))
            terms[labels[0]] = Term(
                labels[0],
                labels,
                sum(c.count for c in group),
                text,
                self.kind(group[0]),
                round(max(scores[c] for c in group), 3),
                forms,
                source,
            )
        return Terminology(
            sorted(terms.values(), key=lambda t: (-t.score, t.id)), self.corpus.language, (CREDIT,)
        )
