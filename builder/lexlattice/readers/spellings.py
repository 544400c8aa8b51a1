"""One word typed in several ways in one table."""

import unicodedata
from collections.abc import Iterable

from lexlattice.readers.reading import Notes


def usual_spellings(words: Iterable[str], notes: Notes, *, verbs: bool = False) -> dict[str, str]:
    """Each word's spelling: `Donner`, `DONNER` and `donner.` are `donner` where that occurs too.

    A column of verbs that are all capitalised is lowered as a whole.
    """
    distinct = dict.fromkeys(words)
    all_capitalised = verbs and not any(word.islower() or _is_code(word) for word in distinct)
    spellings = {}
    for word in distinct:
        plain = unicodedata.normalize("NFKC", word).removesuffix(".")
        if plain.istitle() or plain.isupper() or plain == plain.capitalize():
            plain = plain.lower()
        spellings[word] = plain if plain in distinct else word.lower() if all_capitalised else word
        if spellings[word] != word:
            notes.add("Words given their usual spelling", f"{word} as {spellings[word]}")
    return spellings


def _is_code(word: str) -> bool:
    return len(word) == 1 or any(map(str.isdecimal, word))
