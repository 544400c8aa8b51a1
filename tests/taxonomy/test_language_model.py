"""A tiny model with random weights stands in for a pretrained one, so nothing is downloaded."""

import json
import math
from dataclasses import replace
from functools import reduce

import numpy as np
import pytest
from safetensors.numpy import save_file

from lexlattice.model.errors import InputError, UsageError
from lexlattice.taxonomy.contexts.lm import model as masked
from lexlattice.taxonomy.contexts.lm.encoder import Encoder
from lexlattice.taxonomy.scored import scored_taxonomy
from support.taxonomy_corpora import three_kinds

WORDS = ["[UNK]", "[MASK]", "a", "is", "kind", "of", "yeti", "monster", "ghost", "dog"]
CONFIG = {"model_type": "bert", "num_hidden_layers": 2, "num_attention_heads": 2}
HIDDEN = 8


def random_weights():
    shapes = {
        "bert.embeddings.word_embeddings.weight": (len(WORDS), HIDDEN),
        "bert.embeddings.position_embeddings.weight": (32, HIDDEN),
        "bert.embeddings.token_type_embeddings.weight": (2, HIDDEN),
        "cls.predictions.bias": (len(WORDS),),
    }
    dense, norms = ["cls.predictions.transform"], ["bert.embeddings", "cls.predictions.transform"]
    for layer in ("bert.encoder.layer.0", "bert.encoder.layer.1"):
        dense += [f"{layer}.{part}" for part in ("attention.output", "intermediate", "output")]
        norms += [f"{layer}.attention.output", f"{layer}.output"]
    dense = [f"{name}.dense" for name in dense] + [
        f"bert.encoder.layer.{layer}.attention.self.{part}"
        for layer in (0, 1)
        for part in ("query", "key", "value")
    ]
    for name in dense:
        shapes |= {f"{name}.weight": (HIDDEN, HIDDEN), f"{name}.bias": (HIDDEN,)}
    for name in norms:
        shapes |= {f"{name}.LayerNorm.gamma": (HIDDEN,), f"{name}.LayerNorm.beta": (HIDDEN,)}
    chance = np.random.default_rng(0)
    return {name: chance.normal(0, 0.5, shape).astype(np.float32) for name, shape in shapes.items()}


def plain_forward_pass(w, tokens, blank):
    """One token and one head at a time, with the exact GELU."""

    def dense(x, name):
        return w[f"{name}.weight"] @ x + w[f"{name}.bias"]

    def norm(x, name):
        return (x - x.mean()) / x.std() * w[f"{name}.LayerNorm.gamma"] + w[f"{name}.LayerNorm.beta"]

    def gelu(x):
        return np.array([v * (1 + math.erf(v / math.sqrt(2))) / 2 for v in x])

    word, position, kind = (
        w[f"bert.embeddings.{name}_embeddings.weight"]
        for name in ("word", "position", "token_type")
    )
    xs = [norm(word[t] + position[i] + kind[0], "bert.embeddings") for i, t in enumerate(tokens)]
    for layer in ("bert.encoder.layer.0", "bert.encoder.layer.1"):
        q, k, v = (
            [dense(x, f"{layer}.attention.self.{part}") for x in xs]
            for part in ("query", "key", "value")
        )
        for i, x in enumerate(xs):
            mixed = np.zeros(HIDDEN)
            for head in (slice(0, 4), slice(4, 8)):
                says = [math.exp(q[i][head] @ key[head] / 2) for key in k]
                mixed[head] = sum(s * u[head] for s, u in zip(says, v, strict=True)) / sum(says)
            output = f"{layer}.attention.output"
            x = norm(x + dense(mixed, f"{output}.dense"), output)
            wide = gelu(dense(x, f"{layer}.intermediate.dense"))
            xs[i] = norm(x + dense(wide, f"{layer}.output.dense"), f"{layer}.output")
    head = "cls.predictions.transform"
    return norm(gelu(dense(xs[blank], f"{head}.dense")), head)


def write_model(folder, weights, config=CONFIG):
    folder.mkdir()
    flags = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
    tokenizer = {
        "version": "1.0",
        "added_tokens": [{"id": 1, "content": "[MASK]", "special": True, **flags}],
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {word: i for i, word in enumerate(WORDS)},
        },
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    (folder / "config.json").write_text(json.dumps(config))
    save_file(weights, folder / "model.safetensors")
    return str(folder)


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(masked, "user_cache_path", lambda name: tmp_path / "cache")


def test_the_forward_pass_agrees_with_a_plain_one():
    weights, chance = random_weights(), np.random.default_rng(1)
    tokens, blanks = chance.integers(len(WORDS), size=(5, 7)), chance.integers(7, size=5)
    expected = [plain_forward_pass(weights, *row) for row in zip(tokens, blanks, strict=True)]
    assert Encoder(CONFIG, weights).predict(tokens, blanks) == pytest.approx(
        np.array(expected), abs=5e-3
    )


def test_answers_are_cached_for_their_own_model(tmp_path, monkeypatch):
    prompts, weights = (
        ["a dog is a ___", "___ is a kind of ghost", "a dog is a ___"],
        random_weights(),
    )
    folder = write_model(tmp_path / "one", weights)
    first = masked.MaskedModel(folder).states(prompts)
    assert first[0] == pytest.approx(plain_forward_pass(weights, [2, 9, 3, 2, 1], 4), abs=5e-3)
    weights["cls.predictions.transform.LayerNorm.beta"] += 1
    other = masked.MaskedModel(write_model(tmp_path / "two", weights))
    assert other.states(prompts) == pytest.approx(first + 1, abs=5e-3)
    monkeypatch.delattr(Encoder, "predict")
    assert (masked.MaskedModel(folder).states(prompts) == first).all()


def test_a_model_places_terms_that_the_corpus_lacks(tmp_path):
    weights, listed = random_weights(), ["yeti", "monster", "ghost"]
    weights["cls.predictions.bias"][WORDS.index("monster")] = 30
    assert not scored_taxonomy(three_kinds(), "nouns", listed).links
    folder = write_model(tmp_path / "model", weights)
    links = scored_taxonomy(three_kinds(), "nouns", listed, language_model=folder).links
    assert [link[:2] for link in links] == [("ghost", "monster"), ("yeti", "monster")]
    assert links[0].evidence == ("language model prompts",)


def test_unusable_models_are_named(tmp_path):
    with pytest.raises(InputError, match="lacks config"):
        masked.MaskedModel(str(tmp_path))
    with pytest.raises(InputError, match="its type is gpt2"):
        masked.MaskedModel(write_model(tmp_path / "gpt", random_weights(), {"model_type": "gpt2"}))
    with pytest.raises(UsageError, match="neither a folder nor"):
        masked.MaskedModel(str(tmp_path / "absent"))
    with pytest.raises(UsageError, match="prompts for en and fr"):
        scored_taxonomy(replace(three_kinds(), language="de"), "nouns", language_model="any")


@pytest.mark.parametrize("family", ["roberta", "xlm-roberta"])
def test_roberta_differs_only_in_names_and_in_where_positions_start(family):
    weights, tokens, blanks = random_weights(), np.array([[2, 9, 3, 1]]), np.array([3])
    names = {
        "bert.": "roberta.",
        "cls.predictions.transform.LayerNorm": "lm_head.layer_norm",
        "cls.predictions.transform": "lm_head",
        "cls.predictions": "lm_head",
        ".gamma": ".weight",
        ".beta": ".bias",
    }
    theirs = {
        reduce(lambda n, pair: n.replace(*pair), names.items(), k): v for k, v in weights.items()
    }
    positions = "roberta.embeddings.position_embeddings.weight"
    theirs[positions] = np.vstack([np.ones((2, HIDDEN), np.float32), theirs[positions]])
    found = Encoder(CONFIG | {"model_type": family, "pad_token_id": 1}, theirs).predict(
        tokens, blanks
    )
    assert found[0] == pytest.approx(plain_forward_pass(weights, tokens[0], 3), abs=5e-3)
