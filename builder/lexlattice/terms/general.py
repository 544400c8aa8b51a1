"""How common words are in the language at large, from wordfreq (Speer, 2022)."""

import math
import re
from collections.abc import Iterable
from functools import cache

CREDIT = "Word frequencies: wordfreq, by Robyn Speer, CC BY-SA 4.0."
_RAREST = 1.5
"""On the Zipf scale, for a word that the lists lack."""


class General:
    def __init__(self, language: str) -> None:
        self._frequencies = _frequencies(language.partition("-")[0])

    def __bool__(self) -> bool:
        return bool(self._frequencies)

    def zipf(self, forms: Iterable[str]) -> float:
        """The logarithm of how often a billion words hold one of these forms of a word."""
        frequency = sum(map(self._frequency, {form.casefold() for form in forms}))
        return max(math.log10(frequency * 1e9), _RAREST) if frequency else _RAREST

    def knows(self, word: str) -> bool:
        return not self or self._frequency(word.casefold()) > 0

    def _frequency(self, form: str) -> float:
        """The lists split at hyphens. A compound is far rarer than the rarest of its parts."""
        parts = [self._frequencies.get(part, 0) for part in re.split("[-/]", form)]
        return min(parts) / 30 ** (len(parts) - 1)


@cache
def _frequencies(language: str) -> dict[str, float]:
    import wordfreq

    known = language in wordfreq.available_languages()
    return wordfreq.get_frequency_dict(language) if known else {}
