"""Writing a file whole or not at all."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, Literal

from lexlattice.model.errors import LexlatticeError

_BUFFER_BYTES = 2**18
_STORE_MARK = b"LBUG"
_BESIDE_A_STORE = re.compile(r"\.(wal|wal\.checkpoint|shadow|access|writer|new)$")


class OutputError(LexlatticeError):
    """A file that cannot be written. What it held before is untouched."""


@contextmanager
def atomic_write(path: str | os.PathLike[str], mode: Literal["w", "wb"] = "w") -> Iterator[IO[Any]]:
    """A stream whose contents replace `path` once the block ends without an error.

    Text is UTF-8, and line ends are written as given. Missing folders are created.
    """
    target = Path(os.path.realpath(path))  # write through a symbolic link, not over it
    partial = (
        target.with_name(f".lexlattice-{secrets.token_hex(6)}.part") if target.name else target
    )
    text: dict[str, Any] = {"encoding": "utf-8", "newline": ""} if mode == "w" else {}
    try:
        _prepare(target)
        try:
            with partial.open(mode, _BUFFER_BYTES, **text) as stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            with suppress(FileNotFoundError):
                shutil.copymode(target, partial)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror or error}.") from error


def belongs_to_a_store(path: Path) -> bool:
    """Whether it is an embedded database, or one of the logs and locks beside it."""
    name = os.path.realpath(path)
    return any(_is_store(Path(each)) for each in {name, _BESIDE_A_STORE.sub("", name)})


def _is_store(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        return stream.read(len(_STORE_MARK)) == _STORE_MARK


def _prepare(target: Path) -> None:
    if belongs_to_a_store(target):
        raise OSError("it belongs to a database")
    if target.is_dir():
        raise OSError("it is a folder")
    if target.exists() and not target.is_file():
        raise OSError("it is not an ordinary file")
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError("it is read-only")
    nearest = next(folder for folder in target.parents if folder.exists())
    if not nearest.is_dir():
        raise OSError(f"{nearest} is not a folder")
    target.parent.mkdir(parents=True, exist_ok=True)
