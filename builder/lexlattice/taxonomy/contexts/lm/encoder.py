"""The forward pass of a BERT-family masked language model (Devlin et al. 2019), in NumPy.

Prompts are a dozen tokens long, so matrix products are all the work, and a deep-learning runtime
would add gigabytes to the install for no gain.
"""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

FAMILIES = ("bert", "roberta", "xlm-roberta", "camembert")

_RENAMED = {
    r"^(bert|roberta)\.": "",
    r"\.gamma$": ".weight",
    r"\.beta$": ".bias",
    r"^(cls\.predictions(\.transform)?|lm_head)\.": "head.",
    r"\.layer_norm\.": ".LayerNorm.",
}


def _common_name(name: str) -> str:
    for pattern, replacement in _RENAMED.items():
        name = re.sub(pattern, replacement, name)
    return name


def _gelu(x: Floats) -> Floats:
    gate = x * x
    gate *= 0.0356774081
    gate += 0.7978845608
    gate *= x
    np.tanh(gate, out=gate)
    gate += 1
    gate *= x
    gate *= 0.5
    return gate


class Encoder:
    def __init__(self, config: Mapping[str, Any], weights: Mapping[str, NDArray[Any]]) -> None:
        self._config = config
        self._weights = {
            _common_name(name): array.astype(np.float32, copy=False)
            for name, array in weights.items()
        }
        self.word_vectors: Floats = self._weights["embeddings.word_embeddings.weight"]
        self.word_biases: Floats = self._weights["head.bias"]
        # RoBERTa and its kin number positions from after the padding index.
        self._first_position = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1

    def predict(self, tokens: NDArray[np.intp], blanks: NDArray[np.intp]) -> Floats:
        """For (n, length) token ids, the (n, hidden) state at each row's blank position.

        A word's logit is the product of that state with its vector, plus its bias.
        """
        count, length = tokens.shape
        positions = self._weights["embeddings.position_embeddings.weight"][self._first_position :]
        states = self.word_vectors[tokens] + positions[:length]
        states += self._weights["embeddings.token_type_embeddings.weight"][0]
        states = self._normalised(states, "embeddings")
        last = self._config["num_hidden_layers"] - 1
        for layer in range(last + 1):
            queries = states[np.arange(count), blanks, None] if layer == last else states
            states = self._layer(queries, states, f"encoder.layer.{layer}")
        return self._normalised(_gelu(self._dense(states[:, 0], "head.dense")), "head")

    def _layer(self, queries: Floats, states: Floats, name: str) -> Floats:
        def by_head(x: Floats, part: str) -> Floats:
            shape = (*x.shape[:2], self._config["num_attention_heads"], -1)
            return self._dense(x, f"{name}.attention.self.{part}").reshape(shape).swapaxes(1, 2)

        keys = by_head(states, "key")
        attention = by_head(queries, "query") @ keys.swapaxes(2, 3) * keys.shape[-1] ** -0.5
        attention = np.exp(attention - attention.max(-1, keepdims=True))
        attention /= attention.sum(-1, keepdims=True)
        mixed = (attention @ by_head(states, "value")).swapaxes(1, 2).reshape(queries.shape)
        mixed = queries + self._dense(mixed, f"{name}.attention.output.dense")
        mixed = self._normalised(mixed, f"{name}.attention.output")
        wide = _gelu(self._dense(mixed, f"{name}.intermediate.dense"))
        return self._normalised(mixed + self._dense(wide, f"{name}.output.dense"), f"{name}.output")

    def _dense(self, x: Floats, name: str) -> Floats:
        product = x.reshape(-1, x.shape[-1]) @ self._weights[f"{name}.weight"].T
        product += self._weights[f"{name}.bias"]
        return product.reshape(*x.shape[:-1], -1)

    def _normalised(self, x: Floats, name: str) -> Floats:
        x -= x.mean(-1, keepdims=True)
        x /= np.sqrt((x * x).mean(-1, keepdims=True) + self._config.get("layer_norm_eps", 1e-12))
        x *= self._weights[f"{name}.LayerNorm.weight"]
        x += self._weights[f"{name}.LayerNorm.bias"]
        return x
