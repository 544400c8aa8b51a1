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
    signs = _signs(phrases)
    nouns = phrases.words.main[phrases.independent]
    nouns = nouns[np.logical_or.reduce([*signs.values()])[nouns] & ~trees.heading[nouns]]
    cues = {name: mask[nouns] for name, mask in (signs | _circumstances(phrases, opening)).items()}
    cues["repeated"] = _repeated(phrases)[nouns]
    noun, cue = np.nonzero(np.column_stack([*cues.values()]))
    spelled = joined_runs(Labels.of([*cues])[cue].arrow(), noun, len(nouns), by=" ")
    # "This is called osmosis" explains nothing without the sentence before it.
    leans = cues["named"] & cues["resuming"]
    leans &= trees.paragraph[opening[nouns] - 1] == trees.paragraph[nouns]
    lead = pc.if_else(leans, trees.texts.take((trees.sentence[nouns] - 1).clip(0)), "")
    yield Found(nouns, [phrases.whole[nouns], spelled, lead])


def _signs(phrases: Phrases) -> dict[str, Mask]:
    """Any of these makes a sentence worth considering."""
    syntax, language, trees = phrases.syntax, phrases.language, phrases.syntax.trees
    first = trees.inherited(trees.position, trees.bears("conj"), 1)
    subject, verb = trees.bears("nsubj", "nsubj:pass")[first], trees.head[first]
    named = np.zeros(len(first), bool)
    named[phrases.words.main[noun_after(phrases, occurrences(trees, language.naming)[1])]] = True
    attribute = trees.bears("xcomp") & phrases.noun
    copula = trees.lemma.isin(*syntax.grammar.copulas) | ~syntax.passive & trees.pos.isin("AUX")
    defining = trees.lemma.isin(*language.defining_verbs)[verb]
    described = trees.has_child(trees.bears("acl", "acl:relcl"))
    before, after = trees.previous[phrases.first], trees.form[trees.next[phrases.last]]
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
        "glossed": after.isin("(", "--", "—", ":"),
        "gloss": (trees.form.isin("(") | alternative)[before],
        "described": after.isin(",") & described,
    }


def _circumstances(phrases: Phrases, opening: Indices) -> dict[str, Mask]:
    syntax, trees = phrases.syntax, phrases.syntax.trees
    subject, verb = trees.bears("nsubj", "nsubj:pass"), trees.head
    past = trees.features.matches("Tense=(Past|Imp).*VerbForm=Fin")
    modal = trees.bears("aux") & ~trees.lemma.isin(*syntax.grammar.copulas)
    pointing = trees.form.isin(*phrases.language.demonstratives)
    return {
        "early": phrases.first - opening <= 1,
        "main": subject & (trees.sentence[trees.head[verb]] == NONE),
        "set-off": trees.form.isin(",", ".", ";")[trees.next[phrases.last]],
        "indefinite": trees.form.isin(*syntax.grammar.indefinites)[syntax.determiner],
        "particular": pointing[syntax.determiner] | trees.has_child(trees.bears("nummod")),
        "listed": trees.bears("conj") | trees.has_child(trees.bears("conj")),
        "past": subject & (past | past[syntax.auxiliary])[verb],
        "modal": subject & trees.has_child(modal)[verb],
        "denied": subject & syntax.negated[verb],
        "resuming": pointing[opening],
        "after-heading": trees.heading[opening - 1] & (trees.sentence[opening - 1] != NONE),
    }


def _repeated(phrases: Phrases) -> Mask:
    """A paragraph explains a term where it first uses it."""
    whole, paragraph = phrases.whole, phrases.syntax.trees.paragraph
    nouns = phrases.words.main[phrases.independent]
    mention = paragraph[nouns].astype(np.int64) * len(whole.names.arrow) + whole.codes[nouns]
    repeated = np.ones(len(whole), bool)
    repeated[nouns[np.unique(mention, return_index=True)[1]]] = False
    return repeated
