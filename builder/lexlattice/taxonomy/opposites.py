"""Words that share their contexts because they are opposites or converses: *buy* and *sell*."""

from lexlattice.languages.taxonomy import taxonomy_words
from lexlattice.taxonomy.window import Of

_SHORTEST_STEM = 3


class Opposites:
    def __init__(self, language: str, of: Of) -> None:
        words = taxonomy_words(language)
        swaps = [*(("", prefix) for prefix in words.negations), *words.opposite_prefixes]
        self._swaps = swaps + [swap[::-1] for swap in swaps]
        self._listed: dict[str, set[str]] = {}
        for poles in words.poles if of == "verbs" else ():
            for ours, theirs in (poles, poles[::-1]):
                for word in ours:
                    self._listed.setdefault(word, set()).update(theirs)

    def of(self, word: str) -> set[str]:
        """Some of these may be no words."""
        return self._listed.get(word, set()) | {
            theirs + word.removeprefix(ours)
            for ours, theirs in self._swaps
            if word.startswith(ours) and len(word) - len(ours) >= _SHORTEST_STEM
        }
