"""The marks on a row of a corpus's `triples`, which say how far the sentence commits itself."""

from enum import IntFlag, auto
from functools import cache
from typing import Self


class _Marks(IntFlag):
    def spelled(self) -> str:
        return " ".join(str(mark.name).lower() for mark in self)

    @classmethod
    @cache
    def read(cls, text: str) -> Self:
        return cls(sum(cls[name.upper()] for name in text.split()))


class Clause(_Marks):
    NEGATED = auto()
    MODAL = auto()
    """*may*, *must*, *sometimes*."""
    PAST = auto()
    """Or only going on now."""
    FUTURE = auto()
    PASSIVE = auto()
    """The noun that the clause is about undergoes the verb."""
    SUPPOSED = auto()
    """Under *if*, in a question, or reported."""
    LIMITED = auto()
    """It holds under a condition, or in a setting: *in some species*, *when it is cold*."""
    SUBORDINATE = auto()
    ATTACHED = auto()
    """A relative or a participle, whose noun the parser had to guess."""
    UNFINISHED = auto()
    """The verb has a further complement, without which it means little: *allows X to move*."""
    OBLIQUE = auto()
    """A prepositional phrase or an infinitive follows the object."""
    REFLEXIVE = auto()
    DISTANT = auto()
    """The two nouns are far apart, where a parser is often wrong."""


class Use(_Marks):
    """How a noun is used. One with no mark is a bare singular."""

    PLURAL = auto()
    EVERY = auto()
    INDEFINITE = auto()
    DEFINITE = auto()
    SOME = auto()
    """Only some of its kind: *these cells*, *many cells*, *its cells*."""
    COUNTED = auto()
    NARROWED = auto()
    """By words that are not in its phrase: *cells that divide*."""
    ALTERNATIVE = auto()
    """One side of an *or*."""
    RESTATED = auto()
    """The words were said of another noun for it: *insulin is a hormone that lowers...*"""
    WITHIN = auto()
    """The words were said of a part of it: *in the wall of the heart*."""
