"""The terms of a field."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexlattice.model.abridged import abridged
from lexlattice.model.taxonomy import Term


@dataclass(frozen=True)
class Terminology:
    terms: Sequence[Term]
    """Best first."""
    language: str = ""
    credits: tuple[str, ...] = ()

    __repr__ = abridged
