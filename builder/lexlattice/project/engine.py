"""The engine's context, with files as one more source."""

from os import PathLike
from typing import Self

from lexlattice import fca
from lexlattice.model.errors import InputError
from lexlattice.model.files import user_path
from lexlattice.model.frame import Detail


class Context(fca.Context):
    """A formal context: objects, attributes, and which has which. It needs no database."""

    @classmethod
    def from_file(
        cls, path: str | PathLike[str], *, format: str | None = None, detail: Detail | None = None
    ) -> Self:
        """Read a `.cxt`, `.dat`, cross table or any lexicon, with its frames as attributes."""
        from lexlattice import readers
        from lexlattice.model.lexicon import Lexicon

        reading = readers.read([user_path(path)], format)
        if not isinstance(lexicon := reading.value, Lexicon):
            raise InputError(path, f"this is {reading.format}, which is no context or lexicon")
        rows = lexicon.frames_by_verb(detail)
        return cls.from_rows(
            rows, attributes=sorted(set(lexicon.unused_frames).union(*rows.values()))
        )
