"""Sentences that may explain a noun phrase, with the cues that speak for and against each."""

from collections.abc import Iterator

import numpy as np
import pyarrow.compute as pc

from lexlattice.text.counts import Found
from lexlattice.text.labels import Indices, Labels, Mask, joined_runs
from lexlattice.text.markers import noun_after, occurrences
from lexlattice.text.phrases import Phrases
from lexlattice.text.trees import NONE


def explanations(phrases: Phrases) -> Iterator[Found]:
    trees = phrases.syntax.trees
    opening = np.searchsorted(trees.sentence[:-1], trees.sentence)
    naming = occurrences(trees, phrases.language.naming)[1]
    signs = _signs(phrases, naming)
    nouns = phrases.words.main[phrases.independent]
    nouns = nouns[np.logical_or.reduce([*signs.values()])[nouns] & ~trees.heading[nouns]]
    cues = {name: mask[nouns] for name, mask in (signs | _circumstances(phrases, opening)).items()}
    cues["repeated"] = _repeated(phrases)[nouns]
    noun, cue = np.nonzero(np.column_stack([*cues.values()]))
    spelled = joined_runs(Labels.of([*cues])[cue].arrow(), noun, len(nouns), by=" ")
    # "This is called osmosis" explains nothing without the sentence before it.
    leans = (cues["named"] | cues["attribute"]) & cues["resuming"]
    leans &= trees.paragraph[opening[nouns] - 1] == trees.paragraph[nouns]
    lead = pc.if_else(leans, trees.texts.take((trees.sentence[nouns] - 1).clip(0)), "")
    yield Found(nouns, [phrases.whole[nouns], spelled, lead])

    adjectives = trees.next[naming]
    adjectives = adjectives[(phrases.syntax.adjective & ~trees.bears("amod"))[adjectives]]
    yield Found(adjectives, [trees.lemma[adjectives], "named set-off", ""])


def _signs(phrases: Phrases, naming: Indices) -> dict[str, Mask]:
    """Any of these makes a sentence worth considering."""
    syntax, language, trees = phrases.syntax, phrases.language, phrases.syntax.trees
    first = trees.inherited(trees.position, trees.bears("conj"), 1)
    subject, verb = trees.bears("nsubj", "nsubj:pass")[first], trees.head[first]
    named = np.zeros(len(first), bool)
    named[phrases.words.main[noun_after(phrases, naming)]] = True
    attribute = trees.bears("xcomp") & phrases.noun
    copula = trees.lemma.isin(*syntax.grammar.copulas) | ~syntax.passive & trees.pos.isin("AUX")
    defining = trees.lemma.isin(*language.defining_verbs)[verb]
    described = trees.has_child(trees.bears("acl", "acl:relcl"))
    before, after = trees.previous[phrases.first], trees.next[phrases.last]
    aside = trees.form.matches(r"^\PL") | trees.form.isin(*language.references, *language.asides)
    alternative = trees.form.isin(*language.alternatives) & trees.form.isin(",")[trees.previous]
    return {
        "named": named | named[first],
        "subject": subject,
        "equated": subject & (copula & trees.has_child(attribute))[verb],
        "differentiated": subject & (copula & trees.has_child(attribute & described))[verb],
        "explained": subject & defining,
        "formed": trees.bears("obj")[first] & defining,
        "attribute": attribute[first] & copula[verb],
        "apposition": trees.bears("appos")[first],
        "apposed": trees.has_child(trees.bears("appos")),
        "glossed": trees.form.isin("(", "--", "—", ":")[after]
        & ~aside[trees.next[after]]
        & (trees.next[after] != NONE),
        "gloss": (trees.form.isin("(") | alternative)[before],
        "described": trees.form.isin(",")[after] & described,
    }


def _circumstances(phrases: Phrases, opening: Indices) -> dict[str, Mask]:
    syntax, trees = phrases.syntax, phrases.syntax.trees
    subject, verb = trees.bears("nsubj", "nsubj:pass"), trees.head
    argument = subject | trees.bears("xcomp")
    defining = trees.lemma.isin(*phrases.language.defining_verbs)
    past = trees.features.matches("Tense=(Past|Imp).*VerbForm=Fin")
    modal = trees.bears("aux") & ~trees.lemma.isin(*syntax.grammar.copulas)
    pointing = trees.form.isin(*phrases.language.demonstratives)
    return {
        "early": phrases.first - opening <= 1,
        "main": subject & (trees.sentence[trees.head[verb]] == NONE),
        "set-off": trees.form.isin(",", ".", ";")[trees.next[phrases.last]],
        "indefinite": trees.form.isin(*syntax.grammar.indefinites)[syntax.determiner],
        "subordinate": argument & trees.bears("advcl")[verb],
        "particular": pointing[syntax.determiner] | trees.has_child(trees.bears("nummod")),
        "listed": trees.bears("conj") | trees.has_child(trees.bears("conj")),
        "past": subject & (past | past[syntax.auxiliary])[verb],
        "passive": subject & (syntax.passive & ~defining)[verb],
        "modal": argument & (trees.has_child(modal) & ~defining)[verb],
        "denied": argument & syntax.negated[verb],
        "resuming": pointing[opening],
        "after-heading": trees.heading[opening - 1] & (trees.sentence[opening - 1] != NONE),
    }


def _repeated(phrases: Phrases) -> Mask:
    """A paragraph explains a term where it first uses it."""
    whole, nouns = phrases.whole, phrases.words.main[phrases.independent]
    paragraph = phrases.syntax.trees.paragraph[nouns].astype(np.int64)
    mention = paragraph * len(whole.names.arrow) + whole.codes[nouns]
    repeated = np.ones(len(whole), bool)
    repeated[nouns[np.unique(mention, return_index=True)[1]]] = False
    return repeated
