"""Finding input files and turning them into text."""

import gzip
import hashlib
import re
import zlib
from collections.abc import Iterable
from pathlib import Path

from lexlattice.model.dataset import Source
from lexlattice.model.errors import InputError

MAX_FILE_BYTES = 512 * 2**20
"""The most that is read into memory from one file, after decompression."""

_DOCUMENTATION = re.compile(
    r"(readme|licen[cs]e|copying|notice|changelog|citation)([-_. ].*)?|source(\.txt)?|.*\.pdf",
    re.IGNORECASE,
)


def input_files(paths: Iterable[Path]) -> list[Path]:
    """Each file once, in a fixed order. A folder's documentation and hidden files are left out."""
    files: dict[Path, Path] = {}
    for path in paths:
        if not path.exists():
            raise InputError(path, "there is no such file or folder")
        found = _folder_files(path) if path.is_dir() else [path]
        if not found:
            raise InputError(path, "the folder holds no data file")
        for file in found:
            files.setdefault(file.resolve(), file)
    return list(files.values())


def _folder_files(folder: Path) -> list[Path]:
    def hidden(file: Path) -> bool:
        parts = file.relative_to(folder).parts
        return any(part.startswith((".", "~$", "__MACOSX")) for part in parts)

    return [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file() and not hidden(file) and not _DOCUMENTATION.fullmatch(file.name)
    ]


def suffix_of(path: Path) -> str:
    """The extension in lower case, looking through `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_start(path: Path, size: int) -> bytes:
    """At most `size` bytes, decompressed if the name ends in `.gz`."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as stream:
            return stream.read(size)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(path, f"the gzip file is damaged or cut short ({error})") from None
    except OSError as error:
        raise InputError(path, error.strerror or str(error)) from None


def read_bytes(path: Path) -> bytes:
    data = read_start(path, MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise InputError(path, f"it is over the limit of {MAX_FILE_BYTES >> 20} MB a file")
    return data


def decode(data: bytes, path: Path) -> str:
    """UTF-8, UTF-16 or Windows-1252 as text, with every line ending in a line feed."""
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    text = None if best is None else str(best)
    if text is None or "\0" in text:
        raise InputError(path, "it is binary, not text in UTF-8, UTF-16 or Windows-1252", 1)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def source_of(path: Path, format: str) -> Source:
    with path.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    return Source(path.name, str(path.resolve()), digest, format)
