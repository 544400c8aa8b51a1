"""Where a corpus's parses are kept between runs, and when they go.

They hold the user's sentences, so they stay beside the database and go with their corpus.
"""

import shutil
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from lexlattice.model.files import PARSES
from lexlattice.project.workspace import Workspace

_ABANDONED_AFTER = 30 * 24 * 3600


def parses_folder(project: Workspace, name: str) -> Path:
    return _home(project) / _file_name(name)


def forget_parses(project: Workspace, name: str) -> None:
    _remove(parses_folder(project, name))


def forget_abandoned(project: Workspace) -> None:
    """Those of runs that never finished, and of corpora that another machine dropped."""
    living = {parses_folder(project, name) for name in project.datasets()}
    for folder in set(_home(project).glob("*")) - living:
        with suppress(OSError):
            if folder.stat().st_mtime < time.time() - _ABANDONED_AFTER:
                _remove(folder)


def _home(project: Workspace) -> Path:
    if "://" in project.location:  # a server has no place beside it
        return user_cache_path("lexlattice") / "parses" / _file_name(project.location)
    return Path(project.location + PARSES)


def _file_name(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        folder.parent.rmdir()  # only if it is empty
