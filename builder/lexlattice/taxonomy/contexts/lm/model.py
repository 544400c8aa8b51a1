"""A masked language model from a folder or a hub, with its answers cached on disk."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from lexlattice.model import progress
from lexlattice.model.errors import InputError, UsageError
from lexlattice.taxonomy.contexts.lm.encoder import FAMILIES, Encoder, Floats

try:
    from huggingface_hub import snapshot_download
    from safetensors import SafetensorError
    from safetensors.numpy import load_file
    from tokenizers import Tokenizer
except ImportError as error:
    raise UsageError(
        'A language model needs the lm extra. In the checkout, run: pip install ".[lm]"'
    ) from error

BLANK = "___"
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_BATCH_TOKENS = 512
_LONGEST_PROMPT = 128


def _folder(name: str) -> Path:
    if Path(name).is_dir():
        return Path(name)
    try:
        return Path(snapshot_download(name, allow_patterns=list(_FILES)))
    except (OSError, ValueError) as error:
        cause = str(error).strip().splitlines()[0]
        raise UsageError(f"{name} is neither a folder nor a model on the hub: {cause}") from error


class MaskedModel:
    def __init__(self, name: str, cache: Path | None = None) -> None:
        folder = _folder(name)
        config_file, tokenizer_file, weights_file = (folder / file for file in _FILES)
        if missing := [file for file in _FILES if not (folder / file).is_file()]:
            raise InputError(name, f"the model lacks {' and '.join(missing)}")
        try:
            config = json.loads(config_file.read_bytes())
            if config["model_type"] not in FAMILIES:
                raise ValueError(f"its type is {config['model_type']}")
            self._encoder = Encoder(config, load_file(weights_file))
            tokenizer = Tokenizer.from_file(str(tokenizer_file))
            tokenizer.padding = tokenizer.truncation = None
            self._tokenizer = tokenizer.compile()
        except (KeyError, TypeError, ValueError, SafetensorError) as error:
            cause = f"not a masked language model of type {', '.join(FAMILIES)} ({error})"
            raise InputError(name, cause) from error
        self._mask = "[MASK]" if config["model_type"] == "bert" else "<mask>"
        with weights_file.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
        self._cache = (cache or user_cache_path("lexlattice") / "prompts") / f"{digest}.sqlite"

    def states(self, prompts: Sequence[str]) -> Floats:
        """The model's state at the `BLANK` of each prompt: (prompts, hidden)."""
        self._cache.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._cache, timeout=60)) as cache:
            cache.execute("CREATE TABLE IF NOT EXISTS states (prompt TEXT PRIMARY KEY, state BLOB)")
            known = {
                prompt: row[0]
                for prompt in set(prompts)
                for row in cache.execute("SELECT state FROM states WHERE prompt = ?", (prompt,))
            }
            for answers in self._answers(sorted(set(prompts) - known.keys())):
                with cache:
                    cache.executemany("INSERT OR IGNORE INTO states VALUES (?, ?)", answers)
                known.update(answers)
        stored = np.frombuffer(b"".join(known[prompt] for prompt in prompts), np.float16)
        return stored.reshape(len(prompts), -1).astype(np.float32)

    def fillers(self, words: Sequence[str]) -> tuple[Floats, Floats]:
        """Each word's vector and bias, averaged over its pieces."""
        encoded = self._tokenizer.encode_batch([f" {w}" for w in words], add_special_tokens=False)
        pieces = [encoding.ids or [0] for encoding in encoded]
        vectors = np.array([self._encoder.word_vectors[ids].mean(0) for ids in pieces])
        biases = np.array([self._encoder.word_biases[ids].mean() for ids in pieces])
        return vectors, biases

    def _answers(self, prompts: Sequence[str]) -> Iterator[list[tuple[str, bytes]]]:
        if not prompts:
            return
        encoded = self._tokenizer.encode_batch([p.replace(BLANK, self._mask) for p in prompts])
        ids = {prompt: encoding.ids for prompt, encoding in zip(prompts, encoded, strict=True)}
        mask = self._tokenizer.token_to_id(self._mask)
        by_length = sorted(prompts, key=lambda prompt: len(ids[prompt]))
        if len(ids[by_length[-1]]) > _LONGEST_PROMPT:
            raise UsageError(f"A term is too long for the language model: {by_length[-1][:80]}")
        with progress.task("Asking the language model", len(prompts)) as advance:
            for length, group in groupby(by_length, lambda prompt: len(ids[prompt])):
                alike, size = list(group), _BATCH_TOKENS // length
                for batch in (alike[i : i + size] for i in range(0, len(alike), size)):
                    tokens = np.array([ids[prompt] for prompt in batch])
                    states = self._encoder.predict(tokens, (tokens == mask).argmax(1))
                    yield list(zip(batch, map(bytes, states.astype(np.float16)), strict=True))
                    advance(len(batch))
