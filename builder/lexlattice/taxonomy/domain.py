"""The classes and individuals of a field, from its terminology."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from lexlattice import languages
from lexlattice.languages.hearst import HearstWords
from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.taxonomy import Taxonomy, Term
from lexlattice.model.terminology import Terminology
from lexlattice.taxonomy.background import Background
from lexlattice.taxonomy.contexts.counts import occurrences
from lexlattice.taxonomy.contexts.ranking import is_large
from lexlattice.taxonomy.forest import Choice, best_first, forest, with_second_parents
from lexlattice.taxonomy.is_a import SOUND, IsA
from lexlattice.taxonomy.terms import typical_terms
from lexlattice.taxonomy.upper import bring_in_upper_classes
from lexlattice.terms.lookup import TermLookup

_WORTH_PROPOSING = 0.4
_SURE_MATCH = 0.7
_VERBS = 400
_IDENTIFIER = re.compile(r"\w+(_|\.)[\w.]+")
"""It names one function, file or setting: *pg_dump*."""


class Domain(NamedTuple):
    classes: Taxonomy
    senses: dict[str, str]
    """The background's class for each term that surely has one."""


def domain_taxonomy(
    corpus: Corpus, terminology: Terminology, background: Background | None = None
) -> Domain:
    """Sound links are `acquired`. A term with none may have one that is `proposed`."""
    own = _own_terms(terminology)
    with progress.task("Weighing is-a links"):
        method = domain_method(corpus, terminology, background)
        choices = method.choices(_WORTH_PROPOSING)
    sound = with_second_parents((c for c in choices if c.score >= SOUND), method.compatible)
    names = {term.id for term in own if term.part_of_speech == "name"}
    sound = [c for c in sound if c.child not in names] + forest(
        c for c in sound if c.child in names
    )
    chosen = _needed(
        [*sound, *_proposals([c for c in choices if c.child not in names], sound)],
        {term.id for term in own},
    )
    links = [
        link._replace(status="acquired" if link.score >= SOUND else "proposed")
        for link in method.explained(sorted(chosen))
    ]
    linked = {id_ for link in links for id_ in link[:2]}
    kept = linked | {term.id for term in own if term.part_of_speech == "noun"}
    senses = {
        id_: sense
        for id_, meanings in (method.knowledge.meanings.items() if method.knowledge else ())
        for sense, chance in meanings.items()
        if id_ in kept and chance >= _SURE_MATCH
    }
    iris = {id_: background.iri(sense) for id_, sense in senses.items()} if background else {}
    terms = [
        term._replace(
            individual=term.part_of_speech == "name", matches=(*filter(None, [iris.get(id_)]),)
        )
        for id_, term in method.terms.items()
        if id_ in kept
    ]
    credits = background.reference.credits if background else ()
    credits = terminology.credits + credits
    return Domain(Taxonomy(terms, links, "nouns", corpus.language, credits), senses)


def domain_verbs(corpus: Corpus, background: Background | None = None) -> Taxonomy:
    """The sound links among the commonest verbs."""
    terms = list(islice(typical_terms(corpus, "verbs"), _VERBS))
    method = IsA(corpus, terms, "verbs", background)
    if is_large(corpus):
        method.consult_contexts(method.terms, method.terms)
    chosen = forest(method.choices(SOUND))
    links = [link._replace(status="acquired") for link in method.explained(sorted(chosen))]
    return Taxonomy(terms, links, "verbs", corpus.language)


def domain_method(corpus: Corpus, terminology: Terminology, background: Background | None) -> IsA:
    """Over the field's own terms, and the genera and upper classes that they may need."""
    own = _own_terms(terminology)
    method = IsA(corpus, [*own, *_genera(corpus, terminology, own)], "nouns", background)
    if is_large(corpus):
        words = [t.id for t in method.terms.values() if t.label.isalpha() and t.label.islower()]
        method.consult_contexts(words, words)
    if method.knowledge:
        bring_in_upper_classes(method.terms, method.knowledge, method.claims.heads)
    return method


def _own_terms(terminology: Terminology) -> list[Term]:
    return [
        term._replace(part_of_speech="name") if _IDENTIFIER.fullmatch(term.label) else term
        for term in terminology.terms
        if term.part_of_speech in ("noun", "name") and term.status != "discarded"
    ]


def _genera(corpus: Corpus, terminology: Terminology, own: Sequence[Term]) -> Iterator[Term]:
    """Ordinary nouns that head a term or its definition: *method*, *opening*."""
    lookup, nouns = TermLookup(corpus, terminology), occurrences(corpus, "nouns")
    phrases = [term.label for term in own] + corpus.hearst["hypernym"].unique().to_pylist()
    heads = Counter(map(lookup.head, phrases))
    unfit = {term.id for term in terminology.terms if term.status == "discarded"}
    unfit.update(languages.part(corpus.language, "hearst", HearstWords()).empty)
    unfit.update(label.lower() for term in own for label in (term.id, *term.labels, *term.forms))
    for head in sorted(heads.keys() & nouns.keys() - unfit):
        yield Term(head, (head,), nouns[head], part_of_speech="noun")


def _proposals(choices: Sequence[Choice], sound: Sequence[Choice]) -> Iterator[Choice]:
    """For each term with no parent, its best one that closes no cycle."""
    parents: dict[str, list[str]] = {}
    for child, parent, _ in sound:
        parents.setdefault(child, []).append(parent)
    tree = Hierarchy(parents)
    for choice in best_first(c for c in choices if _WORTH_PROPOSING <= c.score < SOUND):
        if choice.child not in parents and choice.child not in tree.ancestors(choice.parent):
            parents[choice.child] = [choice.parent]
            yield choice


def _needed(chosen: Sequence[Choice], own: set[str]) -> list[Choice]:
    """Without the borrowed classes that have none of the field's own below them."""
    needed = own.union(Hierarchy.of(choice[:2] for choice in chosen).ancestors(*own))
    return [choice for choice in chosen if choice.child in needed]
