"""Downloads that are kept only if they match their checksum."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen
from zipfile import BadZipFile, ZipFile

from lexlattice.downloads import PublicData, PublicFile
from lexlattice.export.files import atomic_write
from lexlattice.model import progress
from lexlattice.model.errors import LexlatticeError, UsageError

_CONNECTIONS = 4
_PATIENCE_SECONDS = 60
_MAX_ARCHIVE_BYTES = 64 * 2**20


class FetchError(LexlatticeError):
    """A file that could not be downloaded whole. Nothing of it is saved."""


def download(data: PublicData, folder: Path, host: str, replace: bool) -> int:
    """Save the files that the folder lacks, and return how many those were."""
    parts = urlsplit(host)
    if parts.scheme not in ("http", "https") or "@" in parts.netloc:
        raise UsageError("A mirror is an http:// or https:// address, with no user or password.")
    wanted = [file for file in data.files if _is_wanted(folder / file.name, file, replace)]
    if not wanted:
        return 0
    archive = _get(data.address(host, wanted[0]), _MAX_ARCHIVE_BYTES) if data.archive else b""

    def save(file: PublicFile) -> int:
        address = data.address(host, file)
        if data.archive:
            content = _member(archive, data.place(file), file.size, address)
        else:
            content = _get(address, file.size)
        if hashlib.sha256(content).hexdigest() != file.sha256:
            raise FetchError(f"{file.name} from {address} fails its checksum, and was not saved.")
        with atomic_write(folder / file.name, "wb") as stream:
            stream.write(content)
        return file.size

    total = sum(file.size for file in wanted)
    with (
        progress.task(f"Fetching {data.name}", total) as advance,
        ThreadPoolExecutor(_CONNECTIONS) as pool,
    ):
        for size in pool.map(save, wanted):
            advance(size)
    return len(wanted)


def _is_wanted(path: Path, file: PublicFile, replace: bool) -> bool:
    if not path.is_file():
        return True
    changed = hashlib.sha256(path.read_bytes()).hexdigest() != file.sha256
    if changed and not replace:
        raise UsageError(f"{path} differs from the public file. Pass `replace=True` to renew it.")
    return changed


def _get(address: str, most: int) -> bytes:
    """One byte more than `most` is enough to fail the checksum."""
    try:
        with urlopen(address, timeout=_PATIENCE_SECONDS) as response:
            content: bytes = response.read(most + 1)
            return content
    except (OSError, HTTPException, ValueError) as error:
        raise FetchError(f"Cannot fetch {address}: {getattr(error, 'reason', error)}.") from None


def _member(archive: bytes, name: str, most: int, address: str) -> bytes:
    try:
        with ZipFile(BytesIO(archive)).open(name) as member:
            return member.read(most + 1)
    except BadZipFile, KeyError:
        raise FetchError(f"{address} is not a whole zip file that holds {name}.") from None
