"""The engine's context, with what lies outside the engine: files, scaling and drawing."""

from os import PathLike
from typing import TYPE_CHECKING, Self

from lexlattice import fca
from lexlattice.fca.labels import distinct_labels
from lexlattice.model.errors import InputError, UsageError
from lexlattice.model.files import user_path
from lexlattice.model.frame import Detail

if TYPE_CHECKING:
    import pandas

    from lexlattice.readers import Scale


class Context(fca.Context):
    """A formal context: objects, attributes, and which has which. It needs no database."""

    @classmethod
    def from_file(
        cls,
        path: str | PathLike[str],
        *,
        format: str | None = None,
        detail: Detail | None = None,
        scale: Scale = None,
    ) -> Self:
        """Read a `.cxt`, `.dat`, table or any lexicon, with its frames as attributes."""
        from lexlattice import readers
        from lexlattice.model.lexicon import Lexicon

        reading = readers.read([user_path(path)], format, scale=scale)
        if not isinstance(lexicon := reading.value, Lexicon):
            raise InputError(path, f"this is {reading.format}, which is no context or lexicon")
        rows = lexicon.frames_by_verb(detail)
        return cls.from_rows(
            rows, attributes=sorted(set(lexicon.unused_frames).union(*rows.values()))
        )

    @classmethod
    def from_dataframe(cls, frame: pandas.DataFrame, scale: Scale = None) -> Self:
        """From a table indexed by object. One of booleans and numbers alone is a cross table.

        With categories, or with `scale`, each column of values is scaled into attributes.
        """
        from lexlattice.readers.tables.data_frames import has_categories, scaled_frame

        if not scale and not has_categories(frame):
            return super().from_dataframe(frame)
        attributes = scaled_frame(frame, scale)
        if not attributes:
            raise UsageError("No column of the table holds marks, categories or numbers.")
        columns = fca.Context.from_rows(attributes, attributes=range(len(frame)))
        objects = distinct_labels(frame.index, len(frame), "object")
        return cls(columns.rows, objects, tuple(attributes))

    def html_of(self, lattice: fca.Lattice) -> str:
        from html import escape

        from lexlattice.classes.concepts import ranked
        from lexlattice.model.incidence import Incidence
        from lexlattice.project.draw import notebook_view
        from lexlattice.readers.contexts import distinct_names
        from lexlattice.readers.reading import Notes

        objects, attributes = (
            distinct_names(map(str, labels), Notes()) for labels in (self.objects, self.attributes)
        )
        rows = map(frozenset, self.rows.all_labelled(tuple(attributes)))
        incidence = Incidence(dict(zip(objects, rows, strict=True)), tuple(attributes))
        return (
            f"<p>{escape(repr(lattice))}</p>{notebook_view(ranked(incidence, lattice), 'lattice')}"
        )
