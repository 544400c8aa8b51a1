"""Finding the word that was meant."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from lexlattice.model.errors import UsageError
from lexlattice.model.wording import folded

_ALIKE = 0.74  # two swapped letters in a word of four


class UnfamiliarError(UsageError):
    """An addition that looks like a slip. `new=True` confirms it."""

    def __init__(self, doubt: str, suggestions: Collection[str] = ()) -> None:
        super().__init__(doubt, suggestions)
        self.doubt, self.suggestions = doubt, tuple(suggestions)

    def __str__(self) -> str:
        return f"{self.doubt}{did_you_mean(self.suggestions)} To add it, pass `new=True`."


def did_you_mean(words: Collection[str]) -> str:
    return f" Did you mean {' or '.join(map(repr, words))}?" if words else ""


def near(typed: str, words: Iterable[str]) -> list[str]:
    """The words that differ from `typed` by accents, or by a slip or two."""
    wanted = folded(typed)
    letters, slips = set(wanted), 1 + (len(wanted) > 7)
    sized = ((folded(word), word) for word in words if abs(len(word) - len(wanted)) <= slips)
    alike = {
        key: word for key, word in sized if len(letters.symmetric_difference(key)) <= 2 * slips
    }
    cutoff = max(_ALIKE, 1 - slips / max(1, len(wanted)) - 0.01)
    return [alike[key] for key in get_close_matches(wanted, alike, cutoff=cutoff)]


def refuse_slip(what: str, typed: str, words: Iterable[str]) -> None:
    if close := near(typed, words):
        raise UnfamiliarError(f"There is no {what} {typed!r}.", close)


def forgiving(words: Iterable[str]) -> dict[str, str]:
    """Letter case is forgiven, but accents tell words apart: pécher, pêcher."""
    listed = list(words)
    return {word.casefold(): word for word in reversed(listed)} | {word: word for word in listed}
