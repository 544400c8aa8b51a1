"""Choosing the reader for some paths."""

from dataclasses import replace
from importlib import import_module

from lexlattice.model.errors import InputError
from lexlattice.model.files import decode, input_files, read_start, source_of
from lexlattice.readers.reading import Notes, Reading

FORMATS = ("dicovalence", "verbnet")


def _format_of(path):  # type: ignore[no-untyped-def]
    head = read_start(path, 65536)
    return "dicovalence" if b"VAL$" in head else "verbnet" if b"<VNCLASS" in head else None


def recognise(paths):  # type: ignore[no-untyped-def]
    return next(filter(None, map(_format_of, input_files(paths))), "text")


def read(paths, format=None, language=""):  # type: ignore[no-untyped-def]
    format = format or recognise(paths)
    if format not in FORMATS:
        raise InputError(paths[0], "the format is not recognised")
    files = [f for f in input_files(paths) if _format_of(f) == format]
    notes = Notes()
    value = import_module(f"lexlattice.readers.{format}").read(files, notes)
    value = replace(value, language=language or value.language)
    return Reading(value, format, tuple(source_of(f, format) for f in files), tuple(notes))
