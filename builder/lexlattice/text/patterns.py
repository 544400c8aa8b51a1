"""ASSCI's pattern extractor: the dependents of each occurrence of a verb.

`dependents` lists `category:preposition:form` items in sorted order, joined by `|`. `marks` lists
facts about the occurrence, joined by spaces.
"""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from lexlattice.text.counts import Found
from lexlattice.text.labels import Indices, Labels, Mask, joined, joined_runs
from lexlattice.text.syntax import Syntax

_LONG_SENTENCE = 30


def verb_patterns(syntax: Syntax) -> Iterator[Found]:
    trees = syntax.trees
    category = _categories(syntax)
    tokens = np.flatnonzero(~category.isin(""))
    form = Labels.choose(
        {
            "clitic": trees.pos.isin("PRON")
            & (syntax.referent == trees.position)
            & (trees.position < trees.head),
            "relative": syntax.referent != trees.position,
            "fronted": trees.position < trees.head,
        },
        "after",
    )
    items = joined(
        *(column[tokens].arrow() for column in (category, syntax.preposition, form)), by=":"
    )
    verbs = np.flatnonzero(syntax.verb)
    rows = pa.table({"verb": np.searchsorted(verbs, trees.head[tokens]), "item": items})
    rows = rows.sort_by([("verb", "ascending"), ("item", "ascending")])
    dependents = joined_runs(
        rows["item"].combine_chunks(), rows["verb"].to_numpy(), len(verbs), by="|"
    )
    lengths = np.bincount(trees.sentence[:-1])
    marks = {
        "complex": lengths[trees.sentence] > _LONG_SENTENCE,
        "nonfinite": ~syntax.finite,
        "passive": syntax.passive,
        "reflexive": syntax.reflexive,
    }
    yield Found(verbs, [syntax.verb_lemma[verbs], dependents, _marks(marks, verbs)])


def complement_heads(syntax: Syntax) -> Iterator[Found]:
    trees = syntax.trees
    nouns = np.flatnonzero(_categories(syntax).isin("NP", "PP") & syntax.common_noun)
    marks = _marks({"bare": syntax.bare, "reflexive": syntax.reflexive[trees.head]}, nouns)
    verb = syntax.verb_lemma[trees.head[nouns]]
    yield Found(nouns, [verb, syntax.preposition[nouns], trees.lemma[nouns], marks])


def _categories(syntax: Syntax) -> Labels:
    trees = syntax.trees
    dependent = syntax.verb[trees.head] & ~syntax.reflexive_form
    marked = ~syntax.preposition.isin("")
    cases = {
        "VPinf": syntax.verb
        & ~syntax.finite
        & (trees.bears("xcomp", "ccomp") | marked & trees.bears("advcl")),
        "Ssub": trees.bears("ccomp"),
        "PP": (marked & trees.bears("obl", "obj")) | trees.bears("iobj"),
        "NP": trees.bears("obj"),
        "AP": trees.bears("xcomp"),
    }
    return Labels.choose({name: mask & dependent for name, mask in cases.items()})


def _marks(marks: dict[str, Mask], tokens: Indices) -> Labels:
    """The names of the marks that hold for each token, joined by spaces."""
    bits = sum(mask[tokens].astype(np.int64) << bit for bit, mask in enumerate(marks.values()))
    distinct, codes = np.unique(bits, return_inverse=True)
    names = [
        " ".join(name for bit, name in enumerate(marks) if value >> bit & 1) for value in distinct
    ]
    return Labels.of(names)[codes]
