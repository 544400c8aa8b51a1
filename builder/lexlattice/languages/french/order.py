"""What comes before a French word, past its clitics."""

import numpy as np

from lexlattice.languages.french.clitics import OBJECT_CLITICS
from lexlattice.text.labels import Indices, Mask
from lexlattice.text.syntax import Syntax
from lexlattice.text.trees import NONE, Trees


def preceding(syntax: Syntax) -> Indices:
    """The token before, past adverbs and clitics other than a subject before its verb."""
    trees = syntax.trees
    light = trees.pos.isin("ADV") & ~trees.features.matches("PronType=(Rel|Int)")
    light |= trees.form.isin(*syntax.grammar.negations) | trees.form.matches("^-[a-z]")
    light |= trees.pos.isin("PRON") & trees.form.isin(*OBJECT_CLITICS)
    found = _last(trees, ~light | trees.form.isin("où"))
    return np.where(trees.sentence[found] == trees.sentence, found, NONE)


def last_break(trees: Trees) -> Indices:
    """The last verb, pause, conjunction or relative pronoun before each token."""
    breaks = trees.pos.isin("VERB", "AUX", "PUNCT", "CCONJ", "SCONJ") | (trees.previous == NONE)
    breaks |= trees.features.matches("PronType=Rel") | trees.form.isin("que", "qu'", "comme")
    return _last(trees, breaks)


def _last(trees: Trees, wanted: Mask) -> Indices:
    latest = np.maximum.accumulate(np.where(wanted, trees.position, NONE))
    return np.where(trees.previous == NONE, NONE, latest[trees.previous])
