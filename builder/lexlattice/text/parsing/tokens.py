"""spaCy's tokenizer, asked once about each distinct run of characters between spaces."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from spacy.language import Language

from lexlattice.text.labels import Indices, Labels, Mask, Names

_REMEMBERED_CHUNKS = 300_000


@dataclass(frozen=True)
class Tokens:
    word: Labels
    """Each code is one spelling with one normalised form, which `norms` gives as spaCy's hash."""
    norms: list[int]
    space: Mask
    paragraph: Indices


class Tokeniser:
    def __init__(self, nlp: Language) -> None:
        self._nlp = nlp
        self._forget()

    def _forget(self) -> None:
        self._chunks: dict[str, list[int]] = {}
        self._numbers: dict[tuple[int, int], int] = {}
        self._words: list[tuple[str, int]] = []

    def __call__(self, paragraphs: Sequence[str]) -> Tokens:
        """The paragraphs must be stripped, not empty, and spaced singly."""
        if len(self._chunks) > _REMEMBERED_CHUNKS:
            self._forget()
        split = pc.split_pattern(pa.array(paragraphs, pa.string()), " ")
        chunks = pc.dictionary_encode(split.flatten())
        distinct = chunks.dictionary.to_pylist()
        self._learn([chunk for chunk in distinct if chunk not in self._chunks])
        expanded = pa.array([self._chunks[chunk] for chunk in distinct]).take(chunks.indices)
        chunk = pc.list_parent_indices(expanded).to_numpy()
        paragraph = pc.list_parent_indices(split).to_numpy()[chunk]
        space = np.append((np.diff(chunk) != 0) & (np.diff(paragraph) == 0), False)
        numbers = pc.dictionary_encode(expanded.flatten())
        words = [self._words[number] for number in numbers.dictionary.to_pylist()]
        word = Labels(numbers.indices.to_numpy(), Names(text for text, _ in words))
        return Tokens(word, [norm for _, norm in words], space, paragraph)

    def _learn(self, chunks: list[str]) -> None:
        strings = self._nlp.vocab.strings
        separator = strings["\n"]
        pieces = (self._chunks.setdefault(chunk, []) for chunk in chunks)
        current = next(pieces, [])
        for orth, norm in (
            self._nlp.tokenizer("\n".join(chunks)).to_array(["ORTH", "NORM"]).tolist()
        ):
            if orth == separator:
                current = next(pieces)
                continue
            number = self._numbers.setdefault((orth, norm), len(self._words))
            if number == len(self._words):
                self._words.append((strings[orth], norm))
            current.append(number)
