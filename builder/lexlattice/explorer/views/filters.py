"""What is typed into a filter box: words, the starts of words, and frames."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lexlattice.model.frame import parse_frame
from lexlattice.model.wording import folded


def lowered(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip().casefold()).replace("’", "'")


def has_accents(typed: str) -> bool:
    """Accents count where they are typed, and are forgiven where none is."""
    return lowered(typed) != folded(typed)


def frame_key(text: str) -> str:
    """The same for any order, spacing and letter case of a frame's slots."""
    return folded(str(parse_frame(text.strip())))


class Condition(NamedTuple):
    """It is met by any of the words, or any of the attributes."""

    words: list[int]
    attributes: set[str]


class Filter:
    def __init__(self, words: Sequence[str], attributes: Iterable[str]) -> None:
        self._keys = {True: [*map(lowered, words)], False: [*map(folded, words)]}
        self._attributes = {name: frame_key(name) for name in attributes}

    def conditions(self, typed: str) -> list[Condition]:
        """One for the whole text, if that names something, or else one for each part of it."""
        if not typed.strip():
            return []
        whole = self._condition(typed)
        return [whole] if any(whole) else [*map(self._condition, typed.split())]

    def _condition(self, typed: str) -> Condition:
        """A whole word or frame stands for itself alone."""
        wanted, frame = lowered(typed), frame_key(typed)
        keys = self._keys[has_accents(typed)]
        starting = [i for i, key in enumerate(keys) if key.startswith(wanted)]
        exact = [i for i in starting if keys[i] == wanted]
        exact = [i for i in exact if self._keys[True][i] == wanted] or exact
        named = {name for name, key in self._attributes.items() if key == frame}
        if exact or named:
            return Condition(exact, named)
        part = folded(typed)
        return Condition(starting, {name for name, key in self._attributes.items() if part in key})
