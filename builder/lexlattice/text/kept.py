"""The shards of earlier runs, by which a stopped run resumes and a repeated one parses little."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from lexlattice.model.errors import LimitError
from lexlattice.text import packing
from lexlattice.text.pieces import digest, document_keys
from lexlattice.text.shards import Job

_CODE = ("text", "languages", "model")


class KeptParses:
    """A file for each shard, named by how it was parsed and by its own digest."""

    def __init__(self, folder: Path, job: Job) -> None:
        self._folder, self._prefix = folder, _fingerprint(job)
        self._file_of: dict[str, Path] = {}
        self._sizes: Counter[Path] = Counter()
        self._claimed: dict[Path, set[str]] = {}
        self._used: set[Path] = set()
        for file in sorted(folder.glob(f"{self._prefix}-*")):
            with suppress(OSError):
                if file == self._file_for(data := file.read_bytes()):  # or else it is damaged
                    keys = [entry.key for entry in packing.entries_of(data)]
                    self._file_of |= dict.fromkeys(keys, file)
                    self._sizes[file] = len(keys)
        parts = (key.split("/") for key in self._file_of if "/" in key)
        self._pieces_in = {document: int(pieces) for document, _, pieces in parts}

    def claim(self, key: str) -> bool:
        """Whether the piece is kept. If so, `claimed` will give it, and once only."""
        if file := self._file_of.pop(key, None):
            self._claimed.setdefault(file, set()).add(key)
        return file is not None

    def claim_document(self, key: str) -> bool:
        """Whether all its pieces are kept, so that it need not even be converted."""
        keys = document_keys(key, self._pieces_in.get(key, 0))
        return bool(keys) and all(k in self._file_of for k in keys) and all(map(self.claim, keys))

    def claimed(self) -> Iterator[tuple[bytes, set[str] | None]]:
        """Each shard that is needed, with the keys of its wanted pieces unless that is all."""
        for file, keys in self._claimed.items():
            whole = len(keys) == self._sizes[file]
            self._used |= {file} if whole else set()
            try:
                yield file.read_bytes(), None if whole else keys
            except FileNotFoundError:
                raise LimitError(
                    "Another command changed this corpus meanwhile. Run this one again."
                ) from None

    def save(self, data: bytes) -> None:
        file, draft = self._file_for(data), self._folder / f"draft-{os.getpid()}"
        with suppress(OSError):  # a full or read-only disk costs only a later run's time
            self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder.mkdir(mode=0o700, exist_ok=True)
            (self._folder / ".gitignore").write_text("*\n")
            draft.write_bytes(data)
            draft.replace(file)
            self._used.add(file)
        with suppress(OSError):
            draft.unlink()

    def discard_unused(self) -> None:
        """So that nothing stays of a document that has left the corpus."""
        for file in set(self._folder.glob("[!.]*")) - self._used:
            with suppress(OSError):
                file.unlink()

    def _file_for(self, data: bytes) -> Path:
        return self._folder / f"{self._prefix}-{sha256(data).hexdigest()[:32]}"


def _fingerprint(job: Job) -> str:
    """Changes with the model or with our code, which may change between two releases."""
    model, package = Path(job.model, "meta.json"), Path(__file__).parents[1]
    code = [file.read_bytes() for part in _CODE for file in sorted((package / part).rglob("*.py"))]
    return digest(job, model.is_file() and model.stat().st_mtime_ns, code)[:16]
