"""Is this prepositional phrase an argument? `phrases.phrases` describes the columns."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lexlattice.frames.constraint import constraint

if TYPE_CHECKING:
    from pandas import DataFrame, Series

markedness = constraint("complements", against="keep")
faithfulness = constraint("complements", against="drop")


@markedness
def argument(phrase: DataFrame) -> int:
    """Any phrase is an adjunct until shown otherwise."""
    return 1


@faithfulness
def adjunct(phrase: DataFrame) -> int:
    """Any phrase is an argument until shown otherwise."""
    return 1


@constraint("complements", against="keep", weight=6)  # treebanks offer few examples to fit
def dispersed_preposition(phrase: DataFrame) -> Series:
    """A preposition that goes with all verbs alike introduces adjuncts. *À* itself reaches 0.7."""
    # Thinly spread counts look dispersed whatever the preposition.
    excess = (5 * (phrase["dispersion"] - 0.8)).clip(lower=0)
    return excess * (1 - 5 / phrase["per_verb"]).clip(lower=0)


@markedness
def dispersed_phrase(phrase: DataFrame) -> Series:
    """So does a phrase that goes with any verb: *à la fin*."""
    return phrase["phrase_dispersion"] * phrase["noun"] * _reliability(phrase["phrase_count"])


@markedness
def mobile_preposition(phrase: DataFrame) -> Series:
    """This preposition is often fronted or set off by commas."""
    return (phrase["fronted_preposition"] + 1) / (phrase["preposition_count"] + 3)


@markedness
def mobile_phrase(phrase: DataFrame) -> Series:
    """This phrase is often fronted or set off by commas."""
    return (phrase["fronted_phrase"] + 0.5) / (phrase["phrase_count"] + 3)


@markedness
def displaced(phrase: DataFrame) -> Series:
    """Arguments are neither fronted nor set off by commas."""
    return phrase["displaced"]


@markedness
def set_phrase(phrase: DataFrame) -> Series:
    """The phrase is a known adverbial: *à peine*, *d'un air*."""
    return phrase["formulaic"]


@markedness
def concentrated_head(phrase: DataFrame) -> Series:
    """The verb has this preposition with this noun alone, as an idiom would."""
    return phrase["concentration"]


@faithfulness
def adjacent(phrase: DataFrame) -> Series:
    """The phrase is next to the verb."""
    return phrase["near"]


@faithfulness
def attraction(phrase: DataFrame) -> Series:
    """The verb has this preposition more often than chance would give it."""
    expected = phrase["verb_count"] * phrase["preposition_count"] / phrase["total"]
    return np.log2((phrase["with_preposition"] + 1) / (expected + 2)).clip(lower=0)


@faithfulness
def common_preposition(phrase: DataFrame) -> Series:
    """The commonest prepositions are the grammatical ones."""
    return 10 * phrase["preposition_count"] / phrase["total"]


@faithfulness
def usually_adjacent(phrase: DataFrame) -> Series:
    """The verb keeps this preposition beside it."""
    return (phrase["beside_verb"] + 1) / (phrase["with_preposition"] + 2)


def _reliability(count: Series) -> Series:
    return (count - 1) / (count + 2)
