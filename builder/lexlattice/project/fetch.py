"""Public data, by name."""

from dataclasses import dataclass
from pathlib import Path

from lexlattice.downloads import HOST, PublicData, catalogue
from lexlattice.downloads.download import FetchError, download
from lexlattice.export.files import atomic_write
from lexlattice.model import progress
from lexlattice.model.errors import NotFoundError
from lexlattice.model.files import user_path
from lexlattice.model.table import Table
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace


@dataclass(frozen=True)
class Fetched(Result):
    data: Table
    """What was fetched or, where no name was given, all that can be."""


def fetch(
    project: Workspace,
    *names: str,
    output: PathLike = "data",
    mirror: str | None = None,
    replace: bool = False,
) -> Fetched:
    """Download public data into a folder each under `output`. With no name, list what there is."""
    known = catalogue()
    if not names:
        rows = [(d.name, d.about, _megabytes(d), d.licence) for d in known.values()]
        return Fetched(Table(("name", "about", "megabytes", "licence"), rows))
    for name in names:
        if name.lower() not in known:
            raise NotFoundError(f"No public data is named {name!r}. There are: {', '.join(known)}.")
    mirror = HOST if mirror is None else mirror
    parent = user_path(output)
    fetched = [_fetch(known[name.lower()], parent, mirror, replace) for name in names]
    return Fetched(Table.from_records(fetched))


def _megabytes(data: PublicData) -> float:
    return round(sum(file.size for file in data.files) / 1e6, 2)


def _fetch(data: PublicData, parent: Path, host: str, replace: bool) -> dict[str, object]:
    folder = parent / (data.folder or data.name)
    progress.notice(f"{data.name}: made by {data.makers}. Licence: {data.licence}.")
    try:
        downloaded = download(data, folder, host, replace)
    except FetchError as error:
        raise FetchError(f"{error} Run the command again to resume, or give `mirror`.") from None
    if not (folder / "SOURCE.txt").exists():
        with atomic_write(folder / "SOURCE.txt") as stream:
            stream.write(
                f"{data.about}\nMade by: {data.makers}\nLicence: {data.licence}\n"
                f"Repository: github.com/{data.repository}\nCommit: {data.commit}\n"
            )
    return {
        "name": data.name,
        "folder": str(folder),
        "files": len(data.files),
        "downloaded": downloaded,
        "licence": data.licence,
        "makers": data.makers,
    }
