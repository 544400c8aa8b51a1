"""Does the verb have this set of slots? `candidates.frame_candidates` describes the columns."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from lexlattice.frames.constraint import constraint

if TYPE_CHECKING:
    from pandas import DataFrame, Series

markedness = constraint("frames", against="keep")
faithfulness = constraint("frames", against="drop")

_NOISE = 0.002
"""Parsers give any verb any frame about this often."""


# How much evidence there is, and how good.


@faithfulness
def observed(frame: DataFrame) -> int:
    """Whatever was observed should be in the lexicon."""
    return 1


@markedness
def frequency(frame: DataFrame) -> Series:
    """The frame is a small part of the verb's uses: one violation for each power of ten."""
    return -np.log10((_share(frame, "count") + _NOISE).clip(upper=1))


@markedness
def beneath_noise(frame: DataFrame) -> Series:
    """Misparsed sentences alone would give the frame so small a share of a common verb's uses."""
    return np.log10(2.5 * _NOISE / _share(frame, "count").clip(_NOISE / 20, 2.5 * _NOISE))


@markedness
def few_examples(frame: DataFrame) -> Series:
    """A handful of examples may all be misparsed."""
    return 1 / (1 + frame["count"])


@faithfulness
def small_sample(frame: DataFrame) -> Series:
    """A frame that turns up in a small sample is not a rare one."""
    return np.log10(300 / frame["total"].clip(1, 300)) * frame["count"].clip(upper=1)


@faithfulness
def common_verb(frame: DataFrame) -> Series:
    """Common verbs have many senses, and so many frames."""
    return np.log10(1 + 10_000 * frame["total"] / (frame["all_verbs"] + 10_000))


@markedness
def sentence_complexity(frame: DataFrame) -> Series:
    """The examples come from sentences of many clauses, which parse less reliably."""
    return _part(frame, "complex", prior=0.3)


@faithfulness
def in_infinitives(frame: DataFrame) -> Series:
    """The frame occurs in the infinitive, where no subject can pass for a complement."""
    return _evidence(frame, "infinitive")


@faithfulness
def subject_alone(frame: DataFrame) -> Series:
    """Nothing follows the verb and its subject is a noun, as in *la porte s'ouvre*."""
    return _evidence(frame, "alone")


@constraint("frames", against="drop", weight=4)  # parsed text offers no example to fit
def annotated(frame: DataFrame) -> Series:
    """A treebank shows the frame, so no parser's slip lies behind it."""
    return _evidence(frame, "annotated")


# The shape of the frame.


@markedness
def no_complement(frame: DataFrame) -> Series:
    """A verb looks intransitive whenever the parser loses its complement."""
    return _bare(frame)


@markedness
def has_object(frame: DataFrame) -> Series:
    """Inverted subjects and adverbial nouns pass for objects."""
    return frame["object"]


@markedness
def has_indirect(frame: DataFrame) -> Series:
    """Almost any verb can take a beneficiary, or a time with *à*."""
    return frame["indirect"]


@markedness
def has_genitive(frame: DataFrame) -> Series:
    """A phrase with *de* often completes a noun, or gives a cause."""
    return frame["genitive"]


@markedness
def two_prepositions(frame: DataFrame) -> Series:
    """Few verbs select two prepositional phrases at once."""
    return _prepositions(frame) > 1


# Objects.


@faithfulness
def object_pronoun(frame: DataFrame) -> Series:
    """An object clitic or relative proves an object: *le*, *que*."""
    return frame["object"] * _evidence(frame, "object_pronoun")


@faithfulness
def passive(frame: DataFrame) -> Series:
    """A passive proves an object."""
    return frame["object"] * _evidence(frame, "passive")


@markedness
def never_pronominalised(frame: DataFrame) -> Series:
    """The verb has many uses, and hardly an object pronoun among them."""
    return frame["object"] / (1 + (frame["verb_object_pronoun"] + 2) / (0.03 * frame["total"] + 1))


@markedness
def only_infinitives(frame: DataFrame) -> Series:
    """An infinitive after a verb of motion or of seeming is no object."""
    return frame["object"] * _part(frame, "infinitival")


@faithfulness
def addressee(frame: DataFrame) -> Series:
    """A verb that takes *à* someone can usually stand alone: *il répond*."""
    return _bare(frame) * _evidence(frame, "verb_indirect")


@faithfulness
def understood_clause(frame: DataFrame) -> Series:
    """A verb of saying may leave out what is said: *il lui avoue*."""
    alone = frame["indirect"] & ~frame["object"] & ~frame["reflexive"]
    return alone * _evidence(frame, "verb_clausal")


# Prepositional phrases.


@markedness
def preposition_dispersion(frame: DataFrame) -> Series:
    """The preposition goes with verbs of every kind, as an adjunct's does."""
    return _part(frame, "dispersed")


@markedness
def head_concentration(frame: DataFrame) -> Series:
    """The phrase keeps to a few head nouns, as an idiom's does."""
    return _part(frame, "concentrated")


@markedness
def mostly_without(frame: DataFrame) -> Series:
    """The verb mostly does without the phrase."""
    return frame["shorter"] / (frame["shorter"] + frame["count"] + 1)


@faithfulness
def optional_oblique(frame: DataFrame) -> Series:
    """The same frame is common with, or without, one more prepositional phrase."""
    return _evidence(frame, "toggled_oblique")


@faithfulness
def adverb_of_place(frame: DataFrame) -> Series:
    """*Où*, *là* and *there* stand for a locative argument."""
    return frame["oblique"] * _part(frame, "adverbial", prior=0.1)


@markedness
def verb_of_motion(frame: DataFrame) -> Series:
    """With a verb that takes places, *à* introduces one more place."""
    return frame["indirect"] * _share(frame, "verb_locative")


@faithfulness
def indirect_infinitive(frame: DataFrame) -> Series:
    """An infinitive beside or within the *à* phrase shows control: *l'aider à finir*."""
    return frame["indirect"] * _evidence(frame, "infinitival")


@markedness
def complementiser(frame: DataFrame) -> Series:
    """Before an infinitive, *de* may be no preposition: *se permettre de rire*."""
    return frame["genitive"] * _part(frame, "infinitival")


@faithfulness
def genitive_pronoun(frame: DataFrame) -> Series:
    """*En* and *dont* stand for an argument."""
    return frame["genitive"] * _evidence(frame, "genitive_pronoun")


# Pronominal verbs.


@markedness
def dative_reflexive(frame: DataFrame) -> Series:
    """In *se laver les mains*, the reflexive is an ordinary dative."""
    return frame["object"] & frame["reflexive"]


@markedness
def reciprocal(frame: DataFrame) -> Series:
    """With a plural subject, *se* may just mean each other."""
    return frame["reflexive"] * _part(frame, "plural", prior=0.2)


@markedness
def true_reflexive(frame: DataFrame) -> Series:
    """Where *me* and *vous* are common objects, *se* is just one more."""
    return frame["reflexive"] * 5 * _share(frame, "verb_personal_pronoun")


@faithfulness
def active_twin(frame: DataFrame) -> Series:
    """The transitive verb has the same phrase: *approcher X de*, *s'approcher de*."""
    return (_prepositions(frame) > 0) * _evidence(frame, "active_twin")


def _share(frame: DataFrame, column: str) -> Series:
    return frame[column] / frame["total"]


def _part(frame: DataFrame, column: str, prior: float = 0) -> Series:
    return (frame[column] + 2 * prior) / (frame["count"] + 2)


def _evidence(frame: DataFrame, column: str) -> Series:
    """Powers of ten above the noise, discounted where the verb is rare."""
    return np.log10(1 + frame[column] / (_NOISE * frame["total"] + 0.5))


def _prepositions(frame: DataFrame) -> Series:
    return frame[["indirect", "genitive", "oblique"]].sum(axis="columns")


def _bare(frame: DataFrame) -> Series:
    return (_prepositions(frame) == 0) & ~frame["object"] & ~frame["reflexive"]
