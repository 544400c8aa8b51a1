"""The sentence that best defines each term: a sum of weighted cues, from syntax and wording."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import chain
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.model.corpus import DEFINING
from lexlattice.terms.candidates import Candidate, Vocabulary
from lexlattice.terms.sentences import Sentence, Sentences
from lexlattice.terms.spelling import columns
from lexlattice.terms.weights import DEFINITION, LEAST_DEFINITION

_CONSIDERED = 8
_RARE = 20
_DEFINING_CUES = ("named", "genus", "explained", "differentiated")
_WEAK_CUES = ("equated", "attribute", "formed", "glossed", "gloss", "described", "apposed")
_STEM = re.compile(r"\b(\w{4,5})\w*")
_DIGIT = re.compile(r"\d")


class Explanation(NamedTuple):
    strength: float
    sentence: int
    cues: str
    lead: str


@cache
def _explains(cues: str, rare: bool) -> bool:
    """To open a paragraph with what a thing does defines it only if the text says little else."""
    held = set(cues.split())
    if "denied" in held:
        return False
    if not held.isdisjoint(_DEFINING_CUES):
        return True
    if not held.isdisjoint(("modal", "passive", "subordinate", "particular", "past")):
        return False
    return not held.isdisjoint(_WEAK_CUES) or (rare and "main" in held and "repeated" not in held)


class Definitions:
    def __init__(self, vocabulary: Vocabulary, sentences: Sentences) -> None:
        self._vocabulary, self._sentences = vocabulary, sentences
        self._found: dict[Candidate, list[Explanation]] = defaultdict(list)
        self._asides = re.compile(rf"\?|\b(?:{'|'.join(vocabulary.language.asides) or '$^'})\b")
        self._stems = cache(lambda text: frozenset(_STEM.findall(text.lower())))
        corpus = vocabulary.corpus
        stated = corpus.hearst.filter(pc.is_in(corpus.hearst["pattern"], pa.array(DEFINING)))
        genus = {(noun, id) for noun, ids in columns(stated, "hyponym", "examples") for id in ids}
        weigh = cache(lambda cues: sum(DEFINITION[cue] for cue in cues.split()))
        rows = vocabulary.among(corpus.explanations, "phrase")
        for phrase, cues, lead, ids in columns(rows, "phrase", "cues", "lead", "examples"):
            for candidate, more in self._about(phrase):
                for id in ids:
                    all_cues = cues + more + " genus" * ((phrase, id) in genus)
                    self._found[candidate].append(Explanation(weigh(all_cues), id, all_cues, lead))

    def _about(self, phrase: str) -> Iterator[tuple[Candidate, str]]:
        """What is said of *the large gluteus maximus* is said of the gluteus maximus."""
        find = self._vocabulary.find
        if candidate := find(phrase):
            yield candidate, ""
            vague = candidate.head_place and candidate.words[0] in self._vocabulary.vague_modifiers
            if vague and candidate.count == 1 and (core := find(phrase.partition(" ")[2])):
                yield core, " core"

    def strength(self, candidate: Candidate) -> float:
        """How clearly the syntax of some sentence introduces it."""
        found = self._found.get(candidate, ())
        return max((e.strength for e in found if _explains(e.cues, rare=True)), default=0)

    def is_introduced(self, candidate: Candidate) -> bool:
        """With words such as *known as*."""
        return any("named" in e.cues for e in self._found.get(candidate, ()))

    def best(self, names: Sequence[Candidate]) -> Sentence | None:
        scored = [
            (sum(DEFINITION[sign] * value for sign, value in signs.items()), sentence)
            for sentence, signs in self.considered(names)
        ]
        score, sentence = max(scored, default=(-math.inf, None))
        return sentence if score >= LEAST_DEFINITION else None

    def considered(self, names: Sequence[Candidate]) -> Iterator[tuple[Sentence, dict[str, float]]]:
        """The likeliest sentences, each with its signs."""
        found = sorted(chain(*(self._found.get(name, ()) for name in names)), reverse=True)
        rare = sum(name.count for name in names) <= _RARE
        found = [explanation for explanation in found if _explains(explanation.cues, rare)]
        if not found:
            return
        uses = {*self._sentences.using(names), *(self._sentences[e.sentence] for e in found)}
        places = Counter(use.source for use in uses)
        shared = Counter(chain(*(self._stems(use.text) for use in uses)))
        own = self._stems(" ".join(name.phrase for name in names))
        first, busiest = min(places), max(places.values())
        for explanation in found[:_CONSIDERED]:
            text, source = self._sentences[explanation.sentence]
            text = f"{explanation.lead} {text}".lstrip()
            stems = self._stems(text) - own
            typical = math.fsum(math.log(shared[s] or 1) * self._rarity.get(s, 0) for s in stems)
            signs = dict.fromkeys(explanation.cues.split(), 1.0) | {
                "first place": source == first,
                "busy place": places[source] / busiest,
                "typical": typical / (len(stems) + 4) / math.log(2 + len(uses)),
                "terse": max(6 - len(stems), 0) / 3,
                "wordy": max(len(stems) - 18, 0) / 5,
                "figures": bool(_DIGIT.search(text)),
                "aside": bool(self._asides.search(text.lower())),
                "unfinished": text[-1] not in '.!。"”»)',
            }
            yield Sentence(text, source), signs

    @cached_property
    def _rarity(self) -> dict[str, float]:
        texts = self._vocabulary.corpus.examples["text"]
        sample = texts[:: len(texts) // 20_000 + 1].to_pylist()
        holding = Counter(chain.from_iterable(map(self._stems, sample)))
        return {stem: math.log(len(sample) / count) for stem, count in holding.items()}
