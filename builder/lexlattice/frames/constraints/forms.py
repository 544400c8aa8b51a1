"""Do these categories and prepositions fill the slots? See `candidates.form_candidates`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lexlattice.frames.constraint import constraint

if TYPE_CHECKING:
    from pandas import DataFrame, Series

markedness = constraint("forms", against="keep")
faithfulness = constraint("forms", against="drop")


@faithfulness
def observed_form(form: DataFrame) -> int:
    """Whatever was observed should be in the lexicon."""
    return 1


@constraint("forms", against="drop", weight=4)  # parsed text offers no example to fit
def annotated_form(form: DataFrame) -> Series:
    """A treebank shows the form, and labels each of its complements as one."""
    return form["certain"].clip(upper=1)


@markedness
def minor_form(form: DataFrame) -> Series:
    """The slots are mostly filled in other ways: one violation for each power of ten."""
    return -np.log10(form["count"] / form["in_core"])


@markedness
def rare_form(form: DataFrame) -> Series:
    """The form is a small part of the verb's uses."""
    return -np.log10((form["count"] / form["total"] + 0.001).clip(upper=1))


@markedness
def few_examples_of_form(form: DataFrame) -> Series:
    """A handful of examples may all be misparsed."""
    return 1 / (1 + form["count"])


@markedness
def attribute(form: DataFrame) -> Series:
    """An adjective after a verb is often a free predicate: *il partit seul*."""
    return form["attribute"]


@constraint("forms", against="keep", weight=2.5)  # French offers no example to fit
def second_object(form: DataFrame) -> Series:
    """Few verbs take two objects."""
    return form["second_object"]


@markedness
def infinitive(form: DataFrame) -> Series:
    """An infinitive may only give a purpose."""
    return form["infinitival"]


@markedness
def clause(form: DataFrame) -> Series:
    """A clause may belong to an earlier word."""
    return form["clausal"]


@markedness
def adverb(form: DataFrame) -> Series:
    """An adverb of place only stands in for a prepositional phrase."""
    return form["adverbial"]


@markedness
def dispersed_form(form: DataFrame) -> Series:
    """The preposition goes with verbs of every kind, as an adjunct's does."""
    return form["dispersed"] / form["count"]


@markedness
def concentrated_form(form: DataFrame) -> Series:
    """The phrase keeps to a few head nouns, as an idiom's does."""
    return form["concentrated"] / form["count"]
