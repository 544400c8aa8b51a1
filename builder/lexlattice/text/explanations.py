"""Sentences that may explain a noun phrase, with the cues that speak for and against each."""

from collections.abc import Iterator

import numpy as np

from lexlattice.text.counts import Found
from lexlattice.text.labels import Labels, Mask, joined_runs
from lexlattice.text.markers import noun_after, occurrences
from lexlattice.text.phrases import Phrases
from lexlattice.text.trees import NONE


def explanations(phrases: Phrases) -> Iterator[Found]:
    trees, words = phrases.syntax.trees, phrases.words
    signs, circumstances = _signs(phrases), _circumstances(phrases)
    nouns = words.main[phrases.independent]
    nouns = nouns[np.logical_or.reduce([*signs.values()])[nouns] & ~trees.heading[nouns]]
    cues = signs | circumstances
    noun, cue = np.nonzero(np.column_stack([mask[nouns] for mask in cues.values()]))
    spelled = joined_runs(Labels.of([*cues])[cue].arrow(), noun, len(nouns), by=" ")
    yield Found(nouns, [phrases.whole[nouns], spelled])


def _signs(phrases: Phrases) -> dict[str, Mask]:
    """Any of these makes a sentence worth considering."""
    syntax, language = phrases.syntax, phrases.language
    trees = syntax.trees
    first = trees.inherited(trees.position, trees.bears("conj"), 1)
    subject, verb = trees.bears("nsubj", "nsubj:pass")[first], trees.head[first]
    named = np.zeros(len(first), bool)
    named[phrases.words.main[noun_after(phrases, occurrences(trees, language.naming)[1])]] = True
    named[NONE] = False
    attribute = trees.bears("xcomp") & phrases.noun
    copula = (
        trees.lemma.isin(*syntax.grammar.copulas) | trees.has_child(attribute) & ~syntax.passive
    )
    before, after = trees.form[trees.previous[phrases.first]], trees.form[trees.next[phrases.last]]
    return {
        "named": named | named[first],
        "subject": subject,
        "equated": subject & (copula & trees.has_child(attribute))[verb],
        "explained": subject & trees.lemma.isin(*language.defining_verbs)[verb],
        "attribute": attribute & copula[trees.head],
        "apposition": trees.bears("appos"),
        "apposed": trees.has_child(trees.bears("appos")),
        "glossed": after.isin("(", "--", "—", ":"),
        "gloss": before.isin("(")
        | before.isin(*language.alternatives)
        & trees.form.isin(",")[trees.previous[trees.previous[phrases.first]]],
        "described": after.isin(",") & trees.has_child(trees.bears("acl", "acl:relcl")),
    }


def _circumstances(phrases: Phrases) -> dict[str, Mask]:
    syntax = phrases.syntax
    trees = syntax.trees
    subject, verb = trees.bears("nsubj", "nsubj:pass"), trees.head
    opening = np.searchsorted(trees.sentence[:-1], trees.sentence)
    past = trees.features.matches("Tense=(Past|Imp).*VerbForm=Fin")
    modal = trees.bears("aux") & ~trees.lemma.isin(*syntax.grammar.copulas)
    return {
        "early": phrases.first - opening <= 1,
        "set-off": trees.form.isin(",", ".", ";")[trees.next[phrases.last]],
        "indefinite": trees.form.isin(*syntax.grammar.indefinites)[syntax.determiner],
        "listed": trees.bears("conj") | trees.has_child(trees.bears("conj")),
        "past": subject & (past | past[syntax.auxiliary])[verb],
        "modal": subject & trees.has_child(modal)[verb],
        "denied": subject & syntax.negated[verb],
        "resuming": trees.form.isin(*phrases.language.demonstratives)[opening],
        "after-heading": trees.heading[opening - 1],
    }
