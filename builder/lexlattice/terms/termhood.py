"""How surely a candidate is a term of the field: a sum of weighted signs, on a logistic scale."""

import math
from collections.abc import Mapping
from functools import cache

from lexlattice.terms.candidates import Candidate, Vocabulary
from lexlattice.terms.definitions import Definitions
from lexlattice.terms.synonyms import Aliases

WEIGHTS = {
    "word": -3.2,
    "phrase": -3.4,
    "name": -1.0,
    "adjective": -4.2,
    "verb": -4.6,
    "word keyness": 1.2,
    "word frequency": 0.5,
    "phrase keyness": 1.0,
    "head keyness": 0.3,
    "phrase frequency": 1.1,
    "fragment": -2.0,
    "length": -0.7,
    "linked": -0.8,
    "article": -1.2,
    "vague modifier": -1.8,
    "vague noun": -1.5,
    "numbered": -1.5,
    "short": -1.5,
    "defined": 0.5,
    "heading": 0.7,
    "aliased": 1.0,
    "participle": -0.6,
}


class Termhood:
    def __init__(self, vocabulary: Vocabulary, definitions: Definitions, aliases: Aliases) -> None:
        self._word, self._general = vocabulary.find, vocabulary.general
        self._definitions, self._aliases, self._tokens = (
            definitions,
            aliases,
            vocabulary.corpus.tokens,
        )
        self._language = language = vocabulary.language
        self._vague_modifiers, self._vague_nouns = (
            set(language.vague_modifiers),
            set(language.vague_nouns),
        )
        self._keyness = cache(self._find_keyness)

    def __call__(self, candidate: Candidate) -> float:
        total = sum(WEIGHTS[sign] * value for sign, value in self.signs(candidate).items())
        return min(1 / (1 + math.exp(-total)), 0.999)

    def signs(self, candidate: Candidate) -> dict[str, float]:
        single, kind = len(candidate.words) == 1, candidate.kind
        signs = self._of_word(candidate) if single else self._of_phrase(candidate)
        signs[("word" if single else "phrase") if kind == "noun" else kind] = 1
        signs["defined"] = max(self._definitions.strength(candidate) - 1.7, 0)
        signs["heading"] = bool(candidate.headings and candidate.running)
        signs["aliased"] = candidate in self._aliases.named
        return signs

    def _of_word(self, word: Candidate) -> dict[str, float]:
        return {
            "word keyness": self._keyness(word),
            "word frequency": math.log(word.count),
            "vague noun": word.phrase in self._vague_nouns,
            "vague modifier": word.phrase in self._vague_modifiers,
            "fragment": word.category == "noun"
            and word.roles["whole"] + word.roles["governor"] == 0,
            "short": len(word.phrase) < 3 or any(map(str.isdigit, word.phrase)),
        }

    def _of_phrase(self, phrase: Candidate) -> dict[str, float]:
        known = [(text, self._word(text)) for text in phrase.words]
        links = [text for text, word in known if text in self._language.linkers]
        content = [word for text, word in known if word and text not in links]
        keyness = [self._keyness(word) for word in content] or [0]
        head = self._word(phrase.head)
        modifiers = [word for word in content if word is not head]
        free = phrase.roles["whole"] + phrase.roles["governor"]
        return {
            "phrase keyness": sum(keyness) / len(keyness),
            "head keyness": self._keyness(head) if head else 0,
            "phrase frequency": math.log(max(1, free + (phrase.count - free) / 2)),
            "fragment": not free,
            "length": max(len(content) - 2, 0),
            "linked": len(links),
            "article": any(text in self._language.articles for text in phrase.words),
            "vague modifier": any(word.phrase in self._vague_modifiers for word in modifiers)
            or phrase.words[0] in self._vague_modifiers,
            "vague noun": phrase.head in self._vague_nouns,
            "participle": any(word.category == "verb" for word in modifiers),
            "numbered": any(text[0].isdigit() for text in phrase.words),
        }

    def _find_keyness(self, word: Candidate) -> float:
        """By how many powers of ten it is commoner here than in the language at large."""
        here = math.log10((word.count - 0.6) / self._tokens * 1e9)
        return min(max(here - self._general.zipf(word.forms), -1), 3)


def chosen(scores: Mapping[Candidate, float], tokens: int) -> list[Candidate]:
    ranked = sorted(scores, key=lambda candidate: (-scores[candidate], candidate.key))
    return ranked[: round(0.72 * tokens**0.69)]
