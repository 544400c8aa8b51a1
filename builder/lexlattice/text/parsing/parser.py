"""Paragraphs to trees."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from spacy.language import Language
from spacy.tokens import Doc

from lexlattice.languages import part
from lexlattice.text.labels import Indices, Labels, joined, joined_runs
from lexlattice.text.parsing import network
from lexlattice.text.parsing.enclitics import with_enclitics
from lexlattice.text.parsing.morphology import Morphology
from lexlattice.text.parsing.tokens import Tokeniser, Tokens
from lexlattice.text.trees import NONE, Trees, roots

_REMEMBERED_WORDS = 200_000


@dataclass(frozen=True)
class Parse:
    """The model's own output."""

    tokens: Tokens
    tag: Labels
    head: Indices
    relation: Labels


class FastParser:
    """For pipelines that `network` can run, in a language that has its own `Morphology`."""

    def __init__(self, nlp: Language, morphology: Morphology) -> None:
        self.nlp, self.morphology = nlp, morphology
        self._network = network.Network(nlp)
        self._rows: dict[tuple[str, int, bool], int] = {}
        self._embeddings = np.empty((0, self._network.width), np.float32)
        self._tokenise = Tokeniser(nlp)

    def __call__(self, paragraphs: Sequence[str], sources: Sequence[str]) -> Trees:
        return self.annotate(self._with_lost_verbs(self.parse(paragraphs)), sources)

    def parse(self, paragraphs: Sequence[str]) -> Parse:
        tokens = self._tokens(paragraphs)
        rows = self._embedding_rows(tokens)
        return Parse(tokens, *self._network.predict(self._embeddings, rows, tokens.paragraph))

    def _with_lost_verbs(self, parse: Parse) -> Parse:
        """Parses again each paragraph that lost a verb, with a form that can only be a verb."""
        tokens = parse.tokens
        verb = self.morphology.lost_verbs(tokens.word, parse.tag, tokens.paragraph)
        lost = ~verb.isin("")
        if not lost.any():
            return parse
        again = np.flatnonzero(np.isin(tokens.paragraph, tokens.paragraph[lost]))
        word = tokens.word.put(lost, verb[lost])[again]
        norms = [*tokens.norms, *[0] * len(verb.names.arrow)]
        shown = Tokens(word, norms, tokens.space[again], tokens.paragraph[again])
        rows = self._embedding_rows(shown)
        tag, head, relation = self._network.predict(self._embeddings, rows, shown.paragraph)
        heads = parse.head.copy()
        heads[again] = np.where(head == NONE, NONE, again[head])
        return Parse(tokens, parse.tag.put(again, tag), heads, parse.relation.put(again, relation))

    def annotate(self, parse: Parse, sources: Sequence[str]) -> Trees:
        analyses: list[tuple[str, str, str]] = []

        def analyse(word: str, tag: str) -> str:
            lemma, pos, features = self.morphology.analyse(word, tag)
            doubt = self.morphology.doubt(word, lemma) if pos == "VERB" else ""
            analyses.append((lemma, pos, features + doubt))
            return self.morphology.enclitics(word, tag)

        tag = self.morphology.corrected(parse.tokens.word, parse.tag, parse.relation)
        enclitics = parse.tokens.word.combine(tag, analyse)
        columns = (Labels.of(column)[enclitics.codes] for column in zip(*analyses, strict=True))
        lemma, pos, features = columns
        trees = _trees(parse, lemma, pos, features, sources)
        return with_enclitics(trees, enclitics, self.morphology)

    def documents(self, paragraphs: Sequence[str]) -> list[Doc]:
        """The network's input, in a form that spaCy's own components can parse for comparison."""
        tokens = self._tokens(paragraphs)
        norms = (tokens.norms[code] for code in tokens.word.codes)
        rows = list(zip(tokens.word.tolist(), norms, tokens.space.tolist(), strict=True))
        bounds = np.searchsorted(tokens.paragraph, np.arange(len(paragraphs) + 1))
        return [self._shown(rows[start:end]) for start, end in pairwise(bounds)]

    def _tokens(self, paragraphs: Sequence[str]) -> Tokens:
        tokens = self._tokenise([self.morphology.respell(text) for text in paragraphs])
        tokens.space[:-1] &= ~self.morphology.attached(tokens.word)[1:]
        return tokens

    def _embedding_rows(self, tokens: Tokens) -> Indices:
        if len(self._rows) > _REMEMBERED_WORDS:
            self._rows, self._embeddings = {}, self._embeddings[:0]
        variants = pc.dictionary_encode(tokens.word.codes * 2 + tokens.space)
        keys = [
            (tokens.word.names.strings[variant // 2], tokens.norms[variant // 2], variant % 2 == 1)
            for variant in variants.dictionary.to_pylist()
        ]
        if new := [key for key in keys if key not in self._rows]:
            self._rows.update({key: row for row, key in enumerate(new, len(self._rows))})
            size = network.EMBEDDING_BATCH
            new += new[:1] * (-len(new) % size)
            batches = (self._shown(new[start : start + size]) for start in range(0, len(new), size))
            grown = np.concatenate([self._embeddings, *map(self._network.embed, batches)])
            self._embeddings = grown[: len(self._rows)]
        return np.array([self._rows[key] for key in keys])[variants.indices.to_numpy()]

    def _shown(self, tokens: Sequence[tuple[str, int, bool]]) -> Doc:
        """What the network sees for these spellings, normalised forms and following spaces."""
        words = [self.morphology.stand_in(word) for word, _, _ in tokens]
        doc = Doc(self.nlp.vocab, words, [space for _, _, space in tokens])
        norms = [
            norm if word == seen else 0 for (word, norm, _), seen in zip(tokens, words, strict=True)
        ]
        return doc.from_array(["NORM"], np.array(norms, np.uint64))  # type: ignore[arg-type]


class StockParser:
    """For any other pipeline: spaCy runs it, and its own lemmas are used."""

    def __init__(self, nlp: Language) -> None:
        self.nlp = nlp

    def __call__(self, paragraphs: Sequence[str], sources: Sequence[str]) -> Trees:
        rows: list[tuple[str, ...]] = []
        heads, numbers = [], []
        for number, doc in enumerate(self.nlp.pipe(paragraphs, batch_size=64)):
            heads += [NONE if t.head == t else len(rows) + t.head.i for t in doc]
            numbers += [number] * len(doc)
            rows += [
                (t.text, t.lemma_ or t.text, t.pos_, str(t.morph), t.dep_, t.whitespace_)
                for t in doc
            ]
        word, lemma, pos, features, relation, space = map(Labels.of, zip(*rows, strict=True))
        tokens = Tokens(word, [], space.isin(" "), np.array(numbers))
        return _trees(Parse(tokens, pos, np.array(heads), relation), lemma, pos, features, sources)


def parser_for(nlp: Language) -> FastParser | StockParser:
    morphology = part(nlp.lang or "", "morphology", Morphology)
    fast = morphology.suits(nlp) and network.supports(nlp)
    return FastParser(nlp, morphology(nlp)) if fast else StockParser(nlp)


def _trees(
    parse: Parse, lemma: Labels, pos: Labels, features: Labels, sources: Sequence[str]
) -> Trees:
    tokens = parse.tokens
    opens = np.diff(roots(parse.head), prepend=NONE) != 0
    sentence = np.cumsum(opens) - 1
    spaced = joined(tokens.word.arrow(), pc.if_else(tokens.space, " ", ""), by="")
    texts = pc.utf8_rtrim_whitespace(joined_runs(spaced, sentence, sentence[-1] + 1, by=""))
    names = pa.array(sources, pa.string()).take(tokens.paragraph[opens])
    return Trees(
        tokens.word.lower(),
        lemma,
        pos,
        features,
        parse.relation,
        parse.head,
        sentence,
        texts,
        names,
        tokens.word,
        tokens.space,
        tokens.paragraph,
    ).with_blank()
