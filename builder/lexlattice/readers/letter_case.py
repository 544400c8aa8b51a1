"""Words that a typist or a spreadsheet capitalised."""

from collections.abc import Iterable

from lexlattice.readers.reading import Notes


def usual_case(words: Iterable[str], notes: Notes, *, verbs: bool = False) -> dict[str, str]:
    """Each word's spelling: `Donner` and `DONNER` are `donner` where that occurs too.

    A column of verbs with no verb in lower case is lowered as a whole.
    """
    distinct = dict.fromkeys(words)
    all_capitalised = verbs and not any(word.islower() for word in distinct)
    spellings = {}
    for word in distinct:
        typed = word.istitle() or word.isupper() or word == word.capitalize()
        lowered = typed and (all_capitalised or word.lower() in distinct)
        spellings[word] = word.lower() if lowered else word
        if spellings[word] != word:
            notes.add("Words put in lower case", word)
    return spellings
