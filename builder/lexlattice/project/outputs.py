"""The one check on every output: it may not replace a store, an input or unrecorded work."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import lexlattice.project as steps
from lexlattice.export.files import belongs_to_a_store
from lexlattice.model.errors import UsageError
from lexlattice.model.files import user_path

if TYPE_CHECKING:
    from lexlattice.project.workspace import PathLike, Workspace


def checked(
    project: Workspace,
    path: PathLike,
    inputs: Iterable[PathLike],
    holds_unrecorded_verdicts: Callable[[Path], bool],
) -> Path:
    """`path`, if it may be written. Every file behind a dataset counts as one of the `inputs`."""
    target = user_path(path)
    try:
        if belongs_to_a_store(target) or target.resolve() == Path(project.location).resolve():
            raise UsageError(f"{path} belongs to a database. Write to another file.")
        if not target.is_file():
            return target
        sources = (source.path for d in project.datasets().values() for source in d.sources)
        if any(_is_same(target, other) for other in (*inputs, *sources)):
            raise UsageError(f"{path} is an input. Write to another file.")
        if steps.round_trip.holds_unread_edits(project, target):
            raise UsageError(
                f"{path} holds edits that were not read back. Read them with "
                "`read_review`, or write to another file."
            )
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from error
    if holds_unrecorded_verdicts(target):
        raise UsageError(
            f"{path} holds verdicts that are not recorded. Read them with `read`, "
            "or write to another file."
        )
    return target


def _is_same(target: Path, other: PathLike) -> bool:
    try:
        return target.samefile(user_path(other))
    except OSError, ValueError:  # a source that has gone, or is on another machine
        return False
