"""The `background` of a step: a dataset, a file, or public data kept in the user's cache."""

import os
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from filelock import FileLock
from platformdirs import user_cache_path

from lexlattice import downloads
from lexlattice.downloads.download import FetchError, download
from lexlattice.languages.taxonomy import taxonomy_words
from lexlattice.model import progress
from lexlattice.model.dataset import Dataset, Source
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.files import user_path
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.project.compare import read_reference
from lexlattice.project.workspace import PathLike, Stored, Workspace
from lexlattice.readers.wordnet_index import SenseOrder
from lexlattice.taxonomy.background import Background
from lexlattice.taxonomy.window import Of

NONE = "none"
_ALIASES = {"wordnet": "wordnet-3.0"}

type _Reading = tuple[Stored[Any], tuple[str, ...]]
_LAST_READ: WeakKeyDictionary[Workspace, tuple[object, _Reading]] = WeakKeyDictionary()


class Chosen(NamedTuple):
    dataset: Dataset | None = None
    reference: Taxonomy | None = None
    notes: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.dataset.name if self.dataset else NONE

    @property
    def inputs(self) -> list[Dataset]:
        """The background, if it is a stored dataset."""
        return [self.dataset] if self.dataset and self.dataset.key else []

    @property
    def sources(self) -> list[Source]:
        return [*self.dataset.sources] if self.dataset else []

    def of(self, words: Of) -> Background | None:
        return self.indexed(words) if self.reference else None

    def indexed(self, words: Of) -> Background:
        assert self.dataset and self.reference
        files = (Path(s.path) for s in self.dataset.sources if s.format == "wordnet")
        order = SenseOrder(file for file in files if file.suffix == f".{words[:-1]}")
        return Background(self.reference, self.name, words, order)


def choose_background(project: Workspace, given: PathLike | None, language: str) -> Chosen:
    """With none given, that of `LEXLATTICE_BACKGROUND` or of the language, if it can be had."""
    wanted = given or os.environ.get("LEXLATTICE_BACKGROUND") or taxonomy_words(language).background
    if not wanted or str(wanted).lower() == NONE:
        return Chosen()
    if public := check_background(project, wanted):
        try:
            wanted = _cached(public)
        except (FetchError, OSError) as error:
            advice = "Give `background` the path of a copy."
            if given:
                raise UsageError(f"{error} {advice}") from None
            return Chosen(notes=(f"Built with no background. {error} {advice}",))
    stored, notes = _read(project, wanted)
    if not isinstance(stored.value, Taxonomy):
        raise UsageError(f"{wanted} is a {stored.dataset.kind}, and a background is a taxonomy.")
    ours, theirs = (tag.partition("-")[0].lower() for tag in (language, stored.value.language))
    if ours and theirs and ours != theirs:
        mismatch = f"{stored.dataset.name} is in the language {theirs!r}, and the text in {ours!r}."
        if given:
            raise UsageError(f"The background {mismatch}")
        return Chosen(notes=(f"Built with no background: {mismatch}",))
    # A wordnet's folder also holds adjectives and indexes, which are no loss.
    is_wordnet = any(source.format == "wordnet" for source in stored.dataset.sources)
    return Chosen(stored.dataset, stored.value, () if is_wordnet else notes)


def check_background(project: Workspace, given: PathLike | None) -> downloads.PublicData | None:
    """Refuses a name that means nothing. Gives the public data that it names, if it names that."""
    name = str(given or NONE)
    if name.lower() == NONE or name in project.datasets() or user_path(name).exists():
        return None
    if public := downloads.catalogue().get(_ALIASES.get(name.lower(), name.lower())):
        return public
    raise NotFoundError(
        f"The background {name!r} is no file and no dataset. Give the path or the name of a "
        "wordnet or an ontology, or 'wordnet', or 'none'."
    )


def _read(project: Workspace, wanted: PathLike) -> _Reading:
    """The steps of one build share a reading of the same unchanged files."""
    path = user_path(wanted)
    if wanted in project.datasets():
        return read_reference(project, wanted)
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    state = [(file.resolve(), file.stat().st_mtime_ns, file.stat().st_size) for file in files]
    if project not in _LAST_READ or _LAST_READ[project][0] != state:
        _LAST_READ[project] = state, read_reference(project, wanted)
    return _LAST_READ[project][1]


def _cached(data: downloads.PublicData) -> Path:
    folder = user_cache_path("lexlattice", ensure_exists=True) / data.name
    with FileLock(f"{folder}.lock"):
        if not all((folder / file.name).is_file() for file in data.files):
            progress.notice(
                f"Fetching {data.name} into {folder.parent} (once). "
                f"Made by {data.makers}. Licence: {data.licence}."
            )
            download(data, folder, os.environ.get("LEXLATTICE_MIRROR") or downloads.HOST, True)
    return folder
