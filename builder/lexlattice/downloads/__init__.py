"""The public data that `fetch` knows: where each file is, and what it must hold."""

import csv
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

HOST = "https://raw.githubusercontent.com"


class PublicFile(NamedTuple):
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class PublicData:
    name: str
    about: str
    makers: str
    licence: str
    repository: str
    commit: str
    files: tuple[PublicFile, ...]
    path: str = ""
    archive: str = ""
    """A zip file in the repository. `path` then leads to the files inside it."""
    folder: str = ""
    """Where the files are saved, if not under `name`."""

    def place(self, file: PublicFile) -> str:
        return f"{self.path}/{file.name}".lstrip("/")

    def address(self, host: str, file: PublicFile) -> str:
        path = quote(self.archive or self.place(file))
        return f"{host.rstrip('/')}/{self.repository}/{self.commit}/{path}"


def catalogue() -> dict[str, PublicData]:
    here = Path(__file__).parent
    entries = tomllib.loads((here / "catalogue.toml").read_text(encoding="utf-8"))
    _, *rows = csv.reader((here / "files.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    files: dict[str, list[PublicFile]] = {name: [] for name in entries}
    for name, file, size, sha256 in rows:
        files[name].append(PublicFile(file, int(size), sha256))
    return {name: PublicData(name, files=(*files[name],), **entries[name]) for name in entries}
