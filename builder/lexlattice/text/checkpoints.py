"""The counts of finished shards, kept until their corpus is stored, so that a run can resume."""

import os
import pickle
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import pyarrow as pa
from platformdirs import user_cache_path

from lexlattice.model.corpus import SCHEMAS, Corpus
from lexlattice.text.shards import Job, Shard

_ABANDONED_AFTER = 30 * 24 * 3600


class Checkpoints:
    """A file for each shard, named by its content: a changed text or model is parsed afresh."""

    def __init__(self, job: Job) -> None:
        self._folder = user_cache_path("lexlattice") / "shards"
        model = Path(job.model, "meta.json")
        self._job = repr((job, model.is_file() and model.stat().st_mtime_ns, SCHEMAS))
        self._used: set[Path] = set()

    def file_for(self, shard: Shard) -> Path | None:
        if shard.treebank:  # as quick to count again as to load
            return None
        file = (
            self._folder
            / sha256(repr((self._job, shard.documents, shard.parts)).encode()).hexdigest()
        )
        self._used.add(file)
        return file

    def load(self, file: Path) -> Corpus | None:
        try:
            with pa.input_stream(file, compression="zstd") as stream:
                corpus: Corpus = pickle.loads(stream.read())
        except OSError, EOFError, pickle.UnpicklingError:
            return None
        return corpus

    def save(self, file: Path, corpus: Corpus) -> None:
        draft = file.with_suffix(f".{os.getpid()}")
        with suppress(OSError):  # a full or read-only cache costs only the chance to resume
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with pa.output_stream(draft, compression="zstd") as stream:
                pickle.dump(corpus, stream, protocol=5)
            draft.replace(file)
        with suppress(OSError):
            draft.unlink()

    def discard(self) -> None:
        """Deletes this run's files, and those that runs long ago left behind."""
        for file in self._folder.glob("*"):
            with suppress(OSError):
                if file in self._used or file.stat().st_mtime < time.time() - _ABANDONED_AFTER:
                    file.unlink()
