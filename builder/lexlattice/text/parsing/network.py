"""Runs the weights of a spaCy CNN pipeline directly, for the same tags and trees in less time.

A word's embedding does not depend on its context, so it is computed once. The rest is a few
matrix products over blocks that fit in the cache, with no Python object for any token.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from spacy.language import Language
from spacy.tokens import Doc

from lexlattice.text.labels import Indices, Labels, Names
from lexlattice.text.parsing import kernels

_BLOCK = 512
EMBEDDING_BATCH = 128
"""Batches of one size round alike, so a word's vector never depends on its companions."""
_MOVES = {"S": kernels.SHIFT, "D": kernels.REDUCE, "L": kernels.LEFT, "R": kernels.RIGHT}


def supports(nlp: Language) -> bool:
    """Whether the pipeline is built like spaCy's sm, md and lg models."""
    if not {"tok2vec", "parser", _tagger(nlp)} <= {*nlp.pipe_names}:
        return False
    encoder, parser = (nlp.get_pipe_config(name)["model"] for name in ("tok2vec", "parser"))
    listeners = [parser, *(nlp.get_pipe_config(name)["model"] for name in _taggers(nlp))]
    return bool(
        encoder.get("embed", {}).get("@architectures") == "spacy.MultiHashEmbed.v2"
        and encoder["encode"]["@architectures"] == "spacy.MaxoutWindowEncoder.v2"
        and encoder["encode"]["window_size"] == 1
        and all("Listener" in m["tok2vec"]["@architectures"] for m in listeners)
        and parser["@architectures"] == "spacy.TransitionBasedParser.v2"
        and (parser["maxout_pieces"], parser["use_upper"]) == (2, True)
        and parser["hidden_width"] % 4 == 0
        and not parser["extra_state_tokens"]
    )


def _tagger(nlp: Language) -> str:
    return "morphologizer" if "morphologizer" in nlp.pipe_names else "tagger"


def _taggers(nlp: Language) -> list[str]:
    """The components that give each token one label. A learned lemmatizer's is an edit."""
    learned = nlp.pipe_factories.get("lemmatizer") == "trainable_lemmatizer"
    return [_tagger(nlp), *["lemmatizer"] * learned]


def _layers(model: Any, name: str) -> list[Any]:
    return [layer for layer in model.walk(order="dfs_pre") if layer.name == name]


def _parameters(layer: Any, *names: str) -> list[np.ndarray]:
    return [layer.get_param(name) for name in names]


class Network:
    def __init__(self, nlp: Language) -> None:
        self._read_encoder(nlp.get_pipe("tok2vec"))
        self._read_parser(nlp.get_pipe("parser"))
        taggers: list[Any] = [nlp.get_pipe(name) for name in _taggers(nlp)]
        self._taggers = [_parameters(t.model.get_ref("softmax"), "W", "b") for t in taggers]
        self._tags = [Names([*map(str, tagger.labels)]) for tagger in taggers]

    def _read_encoder(self, encoder: Any) -> None:
        self._embed, encode = encoder.model.get_ref("embed"), encoder.model.get_ref("encode")
        self.width: int = encode.get_dim("nO")
        self._gap: int = encode.attrs["pad"]
        self._convolutions = []
        for maxout, norm in zip(
            _layers(encode, "maxout"), _layers(encode, "layernorm"), strict=True
        ):
            weights, bias = _parameters(maxout, "W", "b")
            by_piece = weights.transpose(2, 1, 0).reshape(weights.shape[2], -1).copy()
            self._convolutions.append((by_piece, bias.T.copy(), *_parameters(norm, "G", "b")))

    def _read_parser(self, parser: Any) -> None:
        model = parser.model
        self._projection = _parameters(_layers(model.get_ref("tok2vec"), "linear")[0], "W", "b")
        weights, bias, empty = _parameters(model.get_ref("lower"), "W", "b", "pad")
        self._features = weights.transpose(3, 0, 2, 1).reshape(weights.shape[3], -1).copy()
        self._empty_slot, self._bias = empty[0].transpose(0, 2, 1).ravel(), bias.T.ravel()
        weights, bias = _parameters(model.get_ref("upper"), "W", "b")
        output = np.vstack([weights.T, bias])
        output[-1, sorted(model.attrs["unseen_classes"])] = -1e30
        self._output = np.pad(output, [(0, 0), (0, -len(bias) % 32)])  # whole vector registers
        actions = [parser.moves.get_class_name(i) for i in range(parser.moves.n_moves)]
        self._moves = np.array([_MOVES.get(action[0], kernels.BREAK) for action in actions])
        self._relations = Names([*(action[2:] for action in actions), "ROOT"])

    def embed(self, words: Doc) -> np.ndarray:
        """A vector for each of EMBEDDING_BATCH words."""
        vectors: np.ndarray = self._embed.predict([words])[0]
        return vectors

    def predict(
        self, embeddings: np.ndarray, rows: Indices, paragraph: Indices
    ) -> tuple[Labels, Indices, Labels]:
        """Tag, head and relation of tokens given by embedding row and ascending paragraph.

        A learned lemmatizer's edit follows the tag, after a space.
        """
        head, actions, *tags = np.empty((2 + len(self._taggers), len(rows)), np.int32)
        bounds = np.append(np.flatnonzero(np.diff(paragraph, prepend=-1)), len(rows))
        cuts = np.unique(np.searchsorted(bounds, [*range(0, len(rows), _BLOCK), len(rows)]))
        for first, last in pairwise(cuts):
            block = slice(bounds[first], bounds[last])
            local = bounds[first : last + 1] - block.start
            vectors = self._encode(embeddings[rows[block]], local)
            for codes, (weights, bias) in zip(tags, self._taggers, strict=True):
                codes[block] = (vectors @ weights.T + bias).argmax(axis=1)
            heads, actions[block] = self._parse(vectors, local)
            head[block] = np.where(heads < 0, -1, heads + block.start)
        actions[head < 0] = len(self._moves)
        relation = _deprojectivise(head, Labels(actions, self._relations), bounds)
        tag, *edits = map(Labels, tags, self._tags, strict=True)
        return tag.combine(edits[0], "{} {}".format) if edits else tag, head, relation

    def _encode(self, embedded: np.ndarray, bounds: Indices) -> np.ndarray:
        # Rows of zeros keep each paragraph out of its neighbours' windows.
        gaps = np.repeat(np.arange(1, len(bounds)), np.diff(bounds)) * self._gap
        places = np.arange(len(embedded)) + gaps
        padded = np.zeros((places[-1] + self._gap + 3, self.width), np.float32)
        vectors = padded[1:-1]
        vectors[places] = embedded
        windows = sliding_window_view(padded.ravel(), 3 * self.width)[:: self.width]
        for weights, bias, gain, shift in self._convolutions:
            pieces = (windows.copy() @ weights).reshape(len(vectors), *bias.shape)
            kernels.add_normalised_maxout(pieces, bias, gain, shift, vectors)
        return vectors[places]

    def _parse(self, vectors: np.ndarray, bounds: Indices) -> tuple[np.ndarray, np.ndarray]:
        features = np.empty((len(vectors) + 1, len(self._empty_slot)), np.float32)
        projected = vectors @ self._projection[0].T + self._projection[1]
        np.matmul(projected, self._features, out=features[:-1])
        features[-1] = self._empty_slot
        by_slot = features.reshape(len(features), -1, len(self._bias))
        return kernels.parse_paragraphs(
            by_slot, self._bias, self._output, self._moves, bounds[:-1], bounds[1:]
        )


def _deprojectivise(head: Indices, relation: Labels, bounds: Indices) -> Labels:
    """Moves each `X||Y` arc down to the nearest `Y` below its head (Nivre and Nilsson, 2005)."""
    names, codes = relation.names.strings, relation.codes
    plain = relation.map(lambda name: name.partition("||")[0])
    for token in np.flatnonzero(relation.matches(r"\|\|")):
        wanted = names[codes[token]].partition("||")[2]
        start, end = bounds[np.searchsorted(bounds, token, side="right") - 1 :][:2]
        queue = [head[token]]
        for node in queue:
            children = [c for c in start + np.flatnonzero(head[start:end] == node) if c != token]
            found = [
                c
                for c in children
                if (plain.names.strings if c < token else names)[codes[c]] == wanted
            ]
            if found:
                head[token] = found[0]
                break
            queue += children
    return plain
