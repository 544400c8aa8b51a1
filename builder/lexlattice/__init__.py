"""Ontologies from documents, and verb classes from text and valency lexicons.

`open` gives a project with a method for each command. `Context` is the engine alone.
"""

from os import PathLike
from typing import TYPE_CHECKING, Any

from lexlattice.model.errors import (
    InputError,
    LexlatticeError,
    LimitError,
    NotFoundError,
    StoreError,
    UsageError,
)
from lexlattice.model.version import __version__

if TYPE_CHECKING:
    from lexlattice.project.api import Project
    from lexlattice.project.engine import Context
    from lexlattice.review.edits import Edit
    from lexlattice.review.history import ConflictError
    from lexlattice.review.spelling import UnfamiliarError

__all__ = [
    "ConflictError",
    "Context",
    "Edit",
    "InputError",
    "LexlatticeError",
    "LimitError",
    "NotFoundError",
    "Project",
    "StoreError",
    "UnfamiliarError",
    "UsageError",
    "__version__",
    "open",
]
_LAZY = {
    "Project": "lexlattice.project.api",
    "Context": "lexlattice.project.engine",
    "Edit": "lexlattice.review.edits",
    "ConflictError": "lexlattice.review.history",
    "UnfamiliarError": "lexlattice.review.spelling",
}


def open(db: str | PathLike[str] | None = None, *, patience: float = 300) -> Project:
    """Open an embedded database by its path, or Neo4j by a `bolt://` or `neo4j://` address.

    The default is `LEXLATTICE_DB`, or else `./lexlattice.db`. `patience` is how many seconds
    to wait for another process that is writing.
    """
    project: Project = __getattr__("Project")(db, patience=patience)
    return project


def __getattr__(name: str) -> Any:
    from importlib import import_module

    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
