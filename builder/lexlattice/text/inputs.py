"""Which of the named files hold text, and in which language."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from lexlattice.languages import identify
from lexlattice.model.errors import InputError, UsageError
from lexlattice.model.files import read_bytes, read_start, survey
from lexlattice.readers.recognition import text_format
from lexlattice.text import conllu, streams
from lexlattice.text.documents import LARGEST, Unreadable, sample_of

SAMPLE = 60_000
"""The characters by which a file's language is told."""

UNKNOWN_FORMAT = (
    "it is in none of the formats that are read (text, PDF, HTML, DOCX, ODT, PPTX, EPUB, "
    "Markdown, reStructuredText, JSON Lines, tables, CoNLL-U)"
)

_GLANCE = 3000
_SAMPLED_DOCUMENTS = 5
_METADATA = re.compile(
    r"((metadata|manifest)(\.txt)?|(.*[-_.])?(metadata|manifest)([-_.].*)?\.(json|[ct]sv|xls|ods).*)",
    re.IGNORECASE,
)
_TREEBANK_NAME = re.compile(r"([a-z]{2,3})_[a-z]+-ud-")


@dataclass(frozen=True)
class Input:
    path: Path
    format: str
    name: str
    """How example sentences cite it."""

    @property
    def is_document(self) -> bool:
        """Whether it must be converted to text, and so is read whole."""
        return self.format in LARGEST

    def content(self) -> bytes:
        try:
            return read_bytes(self.path, LARGEST[self.format])
        except InputError as error:
            raise Unreadable(error.cause) from None


@dataclass(frozen=True)
class Inputs:
    files: list[Input]
    language: str
    left_out: dict[Path, str]
    """Each with the reason. Converting the documents may add more."""


def find_inputs(paths: Sequence[Path], language: str, text_field: str, check: bool) -> Inputs:
    """Reads the start of every text, so that a wrong one is refused before the long work.

    An empty `language` is inferred. It stays empty for a treebank in an unknown language.
    """
    found, named = survey(paths), set(paths)
    files, left_out, spoken = [], found.left_out, dict[Input, str]()
    for path in found.files:
        try:
            file = Input(path, _format(path, path in named), cited_name(path, named))
            sample = "" if file.is_document else _sample(file, path in named, text_field)
        except Unreadable as reason:
            if path in named:
                raise InputError(path, str(reason)) from None
            left_out[path] = str(reason)
            continue
        files.append(file)
        if not file.is_document:
            spoken[file] = _declared(path) or _inferred(file, sample)
    given, language = (
        bool(language),
        language or _elected(Counter(spoken.values()), files, left_out),
    )
    for file, tag in spoken.items():
        if check and language not in ("", tag):
            sample = _sample(file, file.path in named, text_field)
            cause = identify.mismatch(sample, language)
            # In a folder, what is in no language is more likely a list or a program.
            if cause and file.path not in named and not identify.identify(sample):
                left_out[file.path] = cause
            elif cause:
                advice = "Change `lang`" if given else "Extract one language at a time"
                raise InputError(file.path, f"{cause}. {advice}, or pass `check_language=False`.")
    if not (files := [file for file in files if file.path not in left_out]):
        raise nothing_to_read(paths[0], left_out)
    if not language and any(file.format != "conllu" for file in files):
        raise UsageError("Cannot tell which language the text is in. Name it with `lang`.")
    return Inputs(files, language, left_out)


def cited_name(path: Path, named: Container[Path]) -> str:
    """Its path below the folder that was named."""
    folder = next((parent for parent in path.parents if parent in named), path.parent)
    return path.relative_to(folder).as_posix().encode(errors="replace").decode()


def nothing_to_read(path: Path, left_out: Mapping[Path, str]) -> InputError:
    if list(left_out) == [path]:
        return InputError(path, left_out[path])
    examples = {reason: file.name for file, reason in left_out.items()}
    causes = "".join(f". {name}: {reason}" for reason, name in examples.items())
    return InputError(path, f"it holds no words that can be read{causes}")


def _format(path: Path, named: bool) -> str:
    if not named and _METADATA.fullmatch(path.name):
        raise Unreadable("it is named like a list of metadata (name it to read it)")
    try:
        format = text_format(path)
        empty = format not in LARGEST and not read_start(path, 1)
    except InputError as error:
        raise Unreadable(error.cause) from None
    if empty or not format:
        raise Unreadable("it is empty" if empty else UNKNOWN_FORMAT)
    return format


def _sample(file: Input, named: bool, text_field: str) -> str:
    """Some of the words of a file that is no document."""
    try:
        with closing(streams.stretches(file.path, file.format, SAMPLE, text_field)) as stretches:
            texts = (stretch.text for stretch in stretches if stretch.text.strip())
            start = " ".join(_up_to(SAMPLE, texts))
    except InputError as error:
        if named or file.format == "conllu":
            raise
        raise Unreadable(error.cause + f" (line {error.line})" * bool(error.line)) from None
    if not start:
        raise Unreadable("it is empty")
    return conllu.forms(start) if file.format == "conllu" else start


def _up_to(size: int, texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        yield text[:size]
        if (size := size - len(text)) <= SAMPLE // 2:
            return


def _declared(path: Path) -> str:
    return treebank[1] if (treebank := _TREEBANK_NAME.match(path.name)) else ""


def _inferred(file: Input, sample: str) -> str:
    """Catalan can pass for Spanish. Text then stops for want of a model, a treebank would not."""
    found = identify.identify(sample[-_GLANCE:]) or identify.identify(sample) or ""
    return found if file.format != "conllu" or identify.distinctive(found) else ""


def _elected(votes: Counter[str], files: list[Input], left_out: dict[Path, str]) -> str:
    """The language of most files. A few documents, from all through the list, vote for the rest."""
    documents = [file for file in files if file.is_document]
    step = max(1, len(documents) // _SAMPLED_DOCUMENTS)
    heard: list[str] = []
    for file in (file for start in range(step) for file in documents[start::step]):
        try:
            heard += filter(
                None, [identify.identify(sample_of(file.content(), file.format)[:SAMPLE])]
            )
        except Unreadable as reason:
            left_out[file.path] = str(reason)
        if len(heard) == _SAMPLED_DOCUMENTS:
            break
    for tag in heard:
        votes[tag] += len(documents) // len(heard)
    return max(filter(None, votes), key=votes.__getitem__, default="")
