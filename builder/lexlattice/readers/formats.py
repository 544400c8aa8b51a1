"""Choosing the files to read and the reader for them."""

import gc
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from lexlattice.model.errors import InputError, UsageError
from lexlattice.model.files import is_documentation, read_start, source_of, suffix_of, survey
from lexlattice.readers.reading import Job, Reading, Scale, scales_of
from lexlattice.readers.recognition import FORMAT_OF_SUFFIX, TEXT_FORMATS, format_of, head_of

_TABLES = ("frames", "classes", "cross", "values", "hierarchy", "pairs")
_FAMILIES = dict.fromkeys(_TABLES, "table") | dict.fromkeys(("owl", "skos"), "ontology")
# Modules load on demand, so that a lexicon does not wait for Arrow or an RDF parser.
_MODULES = {
    **{name: name for name in ("dicovalence", "ladl", "lefff", "verbnet", "cxt", "fimi")},
    **{name: name for name in ("conexp", "wordnet", "lmf")},
    "table": "tables.kinds",
    "ontology": "ontologies.syntaxes",
}
_OTHER_NAMES = {
    "verbenet": "verbnet",
    "dat": "fimi",
    "cex": "conexp",
    "wn-lmf": "lmf",
    "rdf": "ontology",
}
_OTHER_NAMES |= dict.fromkeys(("csv", "tsv", "xlsx"), "table")
_LISTING = re.compile(r"(?i)(metadata|manifest)\.")
_ADVICE = "save a table as .xlsx or .csv"

FORMATS = (*_MODULES, *_FAMILIES)
"""What `format` may be. `table` and `ontology` leave the kind to the file's contents."""


def recognise(paths: Sequence[Path]) -> str | None:
    """The format's name, `text` for what `extract` takes, or None."""
    found, named, _ = _survey(paths)
    tables = [file for file, format in found.items() if format == "table"]
    if tables and _holds_prose(tables[0]):
        found |= dict.fromkeys(tables, "text")
    return _chosen(found, named)


def read(
    paths: Sequence[Path],
    format: str | None = None,
    language: str = "",
    scale: Scale = None,
) -> Reading:
    """Read files or folders, all of one format, as one value."""
    found, named, left_out = _survey(paths)
    scales = scales_of(scale)
    papers = {file for file in found if suffix_of(file) == ".pdf"}  # they come with a resource
    data = {file: found[file] for file in found if file not in papers} or found
    named &= data.keys()
    format = _known(format) if format else "values" if scales else _chosen(data, named)
    if scales and format not in ("values", "table"):
        raise UsageError(f"`scale` is for a table of values, not for the format {format}.")
    if format is None or format == "text":
        raise _refusal(next(iter(data)), format)
    family = _FAMILIES.get(format, format)
    if family not in found.values():
        found |= dict.fromkeys(data, family)  # the user knows better than recognition
    files = [file for file in found if found[file] == family or file in named]
    job = Job(files, "values" if scales else format, language, scales)
    try:
        with _collector_paused():
            value = import_module(f"{__package__}.{_MODULES[family]}").read(job)
    except UsageError as error:  # the model's own limits, which know no file
        raise InputError(job.files[0] if len(job.files) == 1 else paths[0], str(error)) from None
    for file, reason in left_out.items():
        if not (is_documentation(file) or file.name.startswith(".")):
            job.notes.add(f"Left out, as {reason}", file.name)
    opened = set(job.files)
    for file in found:
        if file not in opened:
            job.notes.add(f"Files left out, as they are not in the format {family}", file.name)
    if not (getattr(value, "entries", None) or getattr(value, "terms", None)):
        raise InputError(job.files[0], f"it holds no entry in the format {job.format}", 1)
    sources = tuple(source_of(file, job.format) for file in job.files)
    value = replace(value, language=language or value.language)
    return Reading(value, job.format, sources, tuple(job.notes))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Readers make millions of tuples and no cycle, so collecting would only double their time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _survey(paths: Sequence[Path]) -> tuple[dict[Path, str | None], set[Path], dict[Path, str]]:
    """Each file's format, the files given by name, and why others are left out."""
    paths = [Path(path) for path in paths]
    listed = survey(paths)
    found = {file: _family_of(file) for file in listed.files}
    if not found:
        raise UsageError("Name at least one file or folder to read.")
    # `folder/*` may bring in a README.
    named = {path for path in paths if len(found) == 1 or not is_documentation(path)}
    return found, named, listed.left_out


def _family_of(file: Path) -> str | None:
    format = format_of(file)
    return "text" if format in TEXT_FORMATS else format


def _holds_prose(table: Path) -> bool:
    from lexlattice.readers.tables.prose import is_prose
    from lexlattice.readers.tables.sheet import read_sheet

    return is_prose(read_sheet(table))


def _known(format: str) -> str:
    name = _OTHER_NAMES.get(format.lower(), format.lower())
    if name not in FORMATS:
        raise UsageError(f"There is no format {format!r}. Choose among {', '.join(FORMATS)}.")
    return name


def _chosen(found: dict[Path, str | None], named: set[Path]) -> str | None:
    """A file given by name always counts. In a folder, notes and side tables give way."""
    candidates = {file: format for file, format in found.items() if file in named}
    inside = {file: format for file, format in found.items() if file not in named and format}
    counts = Counter(inside.values())
    texts = sum(suffix_of(file) in FORMAT_OF_SUFFIX for file in inside if inside[file] == "text")
    best = set(counts) - {"text", "table"} or set(counts) & {"table"}
    data = [file for file in inside if inside[file] in best and not _LISTING.search(file.name)]
    mostly_text = not best or texts > len(data)
    if mostly_text and set(candidates.values()) <= {"text"}:
        best = {"text"}
    candidates |= {file: format for file, format in inside.items() if format in best}
    examples = {format: file for file, format in reversed(candidates.items())}
    if None in examples and len(examples) > 1:
        raise _refusal(examples[None], None)
    if len(examples) > 1:
        listed = ", ".join(f"{file.name} is {format}" for format, file in examples.items())
        folder = next(iter(candidates)).parent
        raise InputError(folder, f"the formats differ ({listed}): read one format at a time")
    return next(iter(examples), None)


def _refusal(path: Path, format: str | None) -> InputError:
    if head_of(path) is None and (format != "text" or suffix_of(path) == ".txt"):
        return InputError(path, f"it is a binary file, in no format that is read: {_ADVICE}", 1)
    if not read_start(path, 4096).strip():
        return InputError(path, "the file is empty", 1)
    if format == "text":
        advice = "use `lexlattice extract` for text, or else name the format with `format`"
        return InputError(path, f"this looks like text, not a lexicon or an ontology: {advice}", 1)
    return InputError(path, f"the format is not one of {', '.join(_MODULES)}: {_ADVICE}", 1)
