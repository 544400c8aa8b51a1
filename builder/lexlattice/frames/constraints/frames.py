"""Does the verb have this set of slots? `candidates.frame_candidates` describes the columns."""

import numpy as np
from pandas import DataFrame, Series

from lexlattice.frames.constraint import constraint

markedness = constraint("frames", against="keep")
faithfulness = constraint("frames", against="drop")

_NOISE = 0.002
"""Parsers give any verb any frame about this often."""


@faithfulness
def observed(frame: DataFrame) -> int:
    """Whatever was observed should be in the lexicon."""
    return 1


@markedness
def frequency(frame: DataFrame) -> Series:
    """The frame is a small part of the verb's uses: one violation for each power of ten."""
    return -np.log10((_share(frame, "count") + _NOISE).clip(upper=1))


@markedness
def few_examples(frame: DataFrame) -> Series:
    """A handful of examples may all be misparsed."""
    return 1 / (1 + frame["count"])


@faithfulness
def recurrence(frame: DataFrame) -> Series:
    """A frame that turns up in a small sample is not a rare one."""
    return np.log10(300 / frame["total"].clip(1, 300)) * frame["count"].clip(upper=1)


@markedness
def complex_sentences(frame: DataFrame) -> Series:
    """The examples come from sentences of many clauses, which parse less reliably."""
    return _part(frame, "complex", prior=0.3)


@faithfulness
def common_verb(frame: DataFrame) -> Series:
    """Common verbs have many senses, and so many frames."""
    return np.log10(1 + 10_000 * frame["total"] / (frame["all_verbs"] + 1000))


@markedness
def object_with_other_slot(frame: DataFrame) -> Series:
    """A stray phrase or a true reflexive makes any transitive verb look ditransitive."""
    return frame["object"] & (_slots(frame) > 1)


@markedness
def object_with_reflexive(frame: DataFrame) -> Series:
    """In *se laver les mains*, the reflexive is an ordinary dative."""
    return frame["object"] & frame["reflexive"]


@markedness
def has_object(frame: DataFrame) -> Series:
    """Inverted subjects and adverbial nouns pass for objects."""
    return frame["object"]


@markedness
def two_prepositions(frame: DataFrame) -> Series:
    """Few verbs select two prepositional phrases at once."""
    return _obliques(frame) > 1


@markedness
def no_complement(frame: DataFrame) -> Series:
    """A verb looks intransitive whenever the parser loses its complement."""
    return _slots(frame) == 0


@faithfulness
def object_clitic(frame: DataFrame) -> Series:
    """*Le*, *la* and *les* prove an object."""
    return frame["object"] * _evidence(frame, "object_clitic")


@faithfulness
def passive(frame: DataFrame) -> Series:
    """A passive proves an object."""
    return frame["object"] * _evidence(frame, "passive")


@faithfulness
def subject_alone(frame: DataFrame) -> Series:
    """Nothing follows the verb and its subject is a noun, as in *la porte s'ouvre*."""
    return _evidence(frame, "alone")


@faithfulness
def optional_oblique(frame: DataFrame) -> Series:
    """The same frame is common with, or without, one more prepositional phrase."""
    return _evidence(frame, "toggled_oblique")


@faithfulness
def speech_verb(frame: DataFrame) -> Series:
    """A verb that takes *à* someone can usually stand alone: *il répond*."""
    return (_slots(frame) == 0) * _evidence(frame, "verb_indirect")


@faithfulness
def adverb_of_place(frame: DataFrame) -> Series:
    """*Où*, *là* and *y* stand for a locative argument."""
    return frame["oblique"] * _part(frame, "adverbial", prior=0.1)


@faithfulness
def locative(frame: DataFrame) -> Series:
    """The preposition is spatial."""
    return frame["oblique"] * _part(frame, "locative", prior=0.5)


@faithfulness
def in_infinitives(frame: DataFrame) -> Series:
    """The frame also occurs in the infinitive, where no subject can pass for a complement."""
    return _evidence(frame, "infinitive")


@markedness
def reciprocal(frame: DataFrame) -> Series:
    """With a plural subject, *se* may just mean each other."""
    return frame["reflexive"] * _part(frame, "plural", prior=0.2)


@markedness
def predicative(frame: DataFrame) -> Series:
    """The object of a verb that takes attributes is often an attribute."""
    return frame["object"] * _share(frame, "verb_attribute")


@markedness
def only_infinitives(frame: DataFrame) -> Series:
    """An infinitive after a verb of motion or of seeming is no object."""
    return frame["object"] * _part(frame, "infinitival", prior=0)


def _share(frame: DataFrame, column: str) -> Series:
    return frame[column] / frame["total"]


def _part(frame: DataFrame, column: str, prior: float) -> Series:
    return (frame[column] + 2 * prior) / (frame["count"] + 2)


def _evidence(frame: DataFrame, column: str) -> Series:
    """Powers of ten above the noise, discounted where the verb is rare."""
    return np.log10(1 + frame[column] / (_NOISE * frame["total"] + 0.5))


def _obliques(frame: DataFrame) -> Series:
    return frame[["indirect", "genitive", "oblique"]].sum(axis="columns")


def _slots(frame: DataFrame) -> Series:
    return _obliques(frame) + frame["object"] + frame["reflexive"]
