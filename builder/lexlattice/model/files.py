"""Finding input files and turning them into text."""

import gzip
import hashlib
import math
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BufferedIOBase
from itertools import islice
from pathlib import Path

from lexlattice.model.dataset import Source
from lexlattice.model.errors import InputError

MAX_FILE_BYTES = 512 * 2**20
"""The most that is read into memory from one file, after decompression."""

PARSES = ".parses"
"""Ends the name of the folder, beside an embedded database, that holds its corpora's parses."""

_CODECS = {"utf_8": "utf-8-sig", "utf_16": "utf-16", "cp1252": "cp1252"}
"""In order of preference."""

_DATABASE_ENDINGS = ("", ".access", ".writer", ".wal", ".wal.checkpoint", ".shadow")
"""An embedded database, its lock and its logs. By default they are in the current folder."""

_UTF8_LETTER = re.compile(rb"\xc3[\x80-\xbf]|(?:[\xce-\xd1][\x80-\xbf]){2}|\xe2\x80[\x90-\xa6]")
_DOCUMENTATION = re.compile(
    r"((?i:readme([-_.]\w{2,8})?|licen[cs]e|copying|changelog)|NOTICE|CITATION|SOURCE"
    r"|(LICEN[CS]E|COPYING)[-_.][A-Za-z]+(-?[\d.]+)?)(?i:\.(txt|md|rst|html|bib|cff))?(\.gz)?"
)
"""In lower case, `notice.txt` and `source.txt` are as likely to be what the user wants read."""


@dataclass
class Survey:
    files: list[Path] = field(default_factory=list)
    """Each once, in a fixed order."""
    left_out: dict[Path, str] = field(default_factory=dict)
    """What else the folders hold, each with a reason such as `it is hidden`."""


def user_path(path: str | os.PathLike[str]) -> Path:
    """A path as a user gave it. As in a shell, a `~name` that is no user's stays as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib's raises)


def is_documentation(path: Path) -> bool:
    return _DOCUMENTATION.fullmatch(path.name) is not None


def input_files(paths: Iterable[Path]) -> list[Path]:
    return survey(paths).files


def survey(paths: Iterable[Path]) -> Survey:
    """The named files, and those in the named folders, to any depth and through links."""
    files: dict[Path, Path] = {}
    left_out: dict[Path, str] = {}
    for path in paths:
        if not path.exists():
            raise InputError(path, "there is no such file or folder")
        if not (path.is_dir() or path.is_file()):
            raise InputError(path, "it is a pipe or a device: save its contents to a file first")
        found = _folder_survey(path) if path.is_dir() else Survey([path])
        if not found.files:
            others = "".join(f"; {f.name}: {why}" for f, why in islice(found.left_out.items(), 5))
            raise InputError(path, f"the folder holds no data file{others}")
        for file in found.files:
            files.setdefault(file.resolve(), file)
        left_out |= found.left_out
    return Survey(
        [*files.values()], {f: why for f, why in left_out.items() if f.resolve() not in files}
    )


def _folder_survey(top: Path) -> Survey:
    found, visited = Survey(), set()

    def unreadable(error: OSError) -> None:
        found.left_out[Path(error.filename)] = f"it cannot be opened ({error.strerror})"

    for folder, folders, names in top.walk(on_error=unreadable, follow_symlinks=True):
        entries, ours = sorted([*folders, *names]), _database_names(folder, names)
        folders.clear()
        if (real := folder.resolve()) in visited:
            continue
        visited.add(real)
        for path in (folder / name for name in entries if name not in ours):
            if path.name.startswith((".", "~$", "__MACOSX")):
                found.left_out[path] = "it is hidden"
            elif path.is_dir():
                folders += [] if path.suffix == PARSES else [path.name]
            elif not path.is_file():
                found.left_out[path] = "it is a broken link, a pipe or a device"
            elif is_documentation(path):
                found.left_out[path] = "it is named like a README or licence (name it to read it)"
            else:
                found.files.append(path)
    return Survey(sorted(found.files), dict(sorted(found.left_out.items())))


def _database_names(folder: Path, names: list[str]) -> set[str]:
    stems = (name.removesuffix(".access") for name in names if name.endswith(".access"))
    databases = [stem for stem in stems if _is_database(folder / stem)]
    return {stem + ending for stem in databases for ending in _DATABASE_ENDINGS}


def _is_database(path: Path) -> bool:
    return path.is_file() and read_start(path, 4) == b"LBUG"


def suffix_of(path: Path) -> str:
    """The extension in lower case, looking through `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


@contextmanager
def opened(path: Path) -> Iterator[BufferedIOBase]:
    """The file's bytes as a stream, decompressed if the name ends in `.gz`."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as stream:
            yield stream
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(path, f"the gzip file is damaged or cut short ({error})") from None
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from None


def read_start(path: Path, size: int) -> bytes:
    with opened(path) as stream:
        return stream.read(size)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    with opened(path) as stream:
        stream.seek(limit)  # measures a gzip file without holding it in memory
        if stream.read(1):
            raise InputError(path, f"it is over the limit of {limit >> 20} MB for such a file")
        stream.seek(0)
        return stream.read()


def encoding_of(data: bytes, path: Path) -> str:
    """The codec for UTF-8, UTF-16 or Windows-1252. It drops a byte-order mark."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=list(_CODECS), threshold=math.inf)
    possible = {name for match in matches for name in match.could_be_from_charset}
    codec = next((_CODECS[name] for name in _CODECS if name in possible), None)
    # One bad byte must not turn every accent of a UTF-8 file into two signs.
    if codec is None or (codec == "cp1252" and _UTF8_LETTER.search(data)):
        line = data.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1
        raise InputError(path, "it is damaged, or not text in UTF-8, UTF-16 or Windows-1252", line)
    return codec


def decode(data: bytes, path: Path) -> str:
    """The text, with every line ending in a line feed."""
    text = data.decode(encoding_of(data, path)).replace("\r\n", "\n").replace("\r", "\n")
    if (at := text.find("\0")) >= 0:
        raise InputError(path, "it holds a NUL byte: is it binary?", text.count("\n", 0, at) + 1)
    return text


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), path)


def source_of(path: Path, format: str) -> Source:
    with path.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    return Source(path.name, str(path.resolve()), digest, format)
