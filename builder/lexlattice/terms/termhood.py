"""How surely a candidate is a term of the field: a sum of weighted signs, on a logistic scale."""

import math
from collections.abc import Mapping
from functools import cache
from itertools import repeat

import pyarrow.compute as pc

from lexlattice.terms.candidates import Candidate, Vocabulary
from lexlattice.terms.definitions import Definitions
from lexlattice.terms.spelling import is_acronym
from lexlattice.terms.synonyms import Aliases
from lexlattice.terms.weights import NAME, PHRASE, WORD

type Signs = dict[str, float]

_FEWEST = 50
_SMALL_CORPUS = 60_000
"""Past so many tokens, a phrase needs more and more to show that it is no accident."""


class Termhood:
    def __init__(self, vocabulary: Vocabulary, definitions: Definitions, aliases: Aliases) -> None:
        self._vocabulary, self._definitions, self._aliases = vocabulary, definitions, aliases
        self._language, self._find = vocabulary.language, vocabulary.find
        self._function_words = {*self._language.linkers, *self._language.articles}
        self._size = math.log(max(vocabulary.corpus.tokens / _SMALL_CORPUS, 1))
        self._zipf = cache(lambda word: vocabulary.general.zipf(word.forms))
        self._keyness = cache(self._find_keyness)
        stated = vocabulary.among(vocabulary.corpus.hearst, "hyponym")
        self._classified = {*map(self._find, pc.unique(stated["hyponym"]).to_pylist())}

    def __call__(self, candidate: Candidate) -> float:
        if candidate.count == 1 and not candidate.roles["whole"]:
            return 0  # a third of all candidates, and never a term
        if not candidate.phrase[0].isalnum():
            return 0  # an option or a path
        weights, signs = self.signs(candidate)
        total = math.sumprod(map(weights.get, signs, repeat(0)), signs.values())
        return min(1 / (1 + math.exp(-total / 2)), 0.999)

    def signs(self, candidate: Candidate) -> tuple[Mapping[str, float], Signs]:
        """The weights that apply to it, and its value for each."""
        roles, count = candidate.roles, candidate.count
        free = roles["whole"] + roles["governor"]
        signs: Signs = {
            "base": 1,
            "corpus size": self._size,
            "frequency": math.log(count),
            "once": count == 1,
            "never whole": not free,
            "governs": roles["governor"] / (count + 1),
            "modifies": roles["modifier"] / (count + 1),
            "narrowed": roles["core"] / (count + 1),
            "defined": max(self._definitions.strength(candidate), 0),
            "introduced": self._definitions.is_introduced(candidate),
            "heading": bool(candidate.headings and candidate.running),
            "only heading": candidate.headings == count,
            "aliased": candidate in self._aliases.named,
            "classified": candidate in self._classified,
        }
        single = len(candidate.words) == 1
        signs |= self._of_word(candidate) if single else self._of_phrase(candidate)
        return NAME if candidate.kind == "name" else WORD if single else PHRASE, signs

    def _of_word(self, word: Candidate) -> Signs:
        vocabulary = self._vocabulary
        return {
            "keyness": self._keyness(word),
            "everyday": max(self._zipf(word) - 3.5, 0),
            "unknown": self._is_unknown(word),
            "vague": word.phrase in vocabulary.vague_nouns
            or word.phrase in vocabulary.vague_modifiers,
            "short": len(word.phrase) < 3 or not word.phrase.replace("-", "").isalpha(),
            "acronym": is_acronym(word.phrase),
            "adjective": word.category == "adjective",
            "verb": word.category == "verb",
        }

    def _of_phrase(self, phrase: Candidate) -> Signs:
        vocabulary, texts = self._vocabulary, phrase.words
        content = [text for text in texts if text not in self._function_words]
        words = [word for text in content if (word := self._find(text))] or [phrase]
        head = self._find(phrase.head) or phrase
        modifiers = [word for word in words if word is not head] or words
        keyness = [self._keyness(word) for word in modifiers]
        adjectives = [word for word in modifiers if word.category == "adjective"]
        return {
            "head keyness": self._keyness(head),
            "modifier keyness": sum(keyness) / len(keyness),
            "least keyness": min(*keyness, self._keyness(head)),
            "cohesion": math.log(phrase.count / max(min(w.count for w in words), phrase.count)),
            "length": max(len(content) - 2, 0),
            "linked": len(content) < len(texts),
            "article": any(text in self._language.articles for text in texts),
            "vague modifier": any(w.phrase in vocabulary.vague_modifiers for w in modifiers)
            or texts[0] in vocabulary.vague_modifiers,
            "vague": phrase.head in vocabulary.vague_nouns,
            "qualified": any(
                not w.phrase.endswith(self._language.classifying_endings) for w in adjectives
            ),
            "gradable": max((w.roles["whole"] / (w.count + 1) for w in adjectives), default=0),
            "participle": any(word.category == "verb" for word in modifiers)
            or any(word.phrase.endswith(self._language.participle_endings) for word in adjectives),
            "verbal head": head.category != "noun",
            "unknown": any(map(self._is_unknown, words)),
            "short": any(len(text) < 3 or text[0].isdigit() for text in content),
            "reference": any(text in self._language.references for text in texts[:-1]),
        }

    def _is_unknown(self, word: Candidate) -> bool:
        """Neither the language nor the field has it: a slip, a symbol or a foreign word."""
        return word.count < 3 and not self._vocabulary.general.knows(word.phrase)

    def _find_keyness(self, word: Candidate) -> float:
        """By how many powers of ten it is commoner here than in the language at large."""
        here = math.log10((word.count - 0.6) / self._vocabulary.corpus.tokens * 1e9)
        return min(max(here - self._zipf(word), -1), 3)


def chosen(scores: Mapping[Candidate, float], tokens: int) -> list[Candidate]:
    """Those that are more likely terms than not, but no more than so much text can hold.

    Vocabulary grows as a power of length (Heaps' law), and a field's terms run out sooner.
    """
    most = _FEWEST + round(min(0.75 * tokens**0.69, 110 * tokens**0.3))
    likely = (candidate for candidate, score in scores.items() if score >= 0.5)
    return sorted(likely, key=lambda candidate: (-scores[candidate], candidate.key))[:most]
