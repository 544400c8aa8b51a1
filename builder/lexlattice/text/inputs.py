"""Which of the named files hold text, in which format and in which language."""

import mimetypes
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from lexlattice.languages import identify
from lexlattice.model.errors import InputError, UsageError
from lexlattice.model.files import input_files, suffix_of
from lexlattice.text import streams

Format = Literal["text", "jsonl", "conllu"]

_FORMATS: dict[str, Format] = {
    **dict.fromkeys((".txt", ".text", ".md"), "text"),
    **dict.fromkeys((".jsonl", ".ndjson"), "jsonl"),
    **dict.fromkeys((".conllu", ".conll"), "conllu"),
}
_NOT_TEXT = {*mimetypes.MimeTypes().types_map[True]} | {
    *(".docx", ".odt", ".epub", ".rtf", ".xlsx", ".yaml", ".yml", ".toml", ".cff", ".ini", ".log"),
    *(".db", ".lock", ".owl", ".ttl", ".bz2", ".xz"),
}
_LANGUAGE_SUFFIXES = {".pl", ".ms", ".tr", ".ps", ".sh", ".ro"}  # corpus.pl is Polish, not Perl
_METADATA = re.compile(r"(.*[-_.])?(metadata|manifest)([-_.].*)?", re.IGNORECASE)
_CONLLU_LINE = re.compile(r"^1(\t[^\t\n]*){9}$", re.MULTILINE)
_CONLLU_FORM = re.compile(r"^\d+\t([^\t\n]*)", re.MULTILINE)
_TREEBANK_NAME = re.compile(r"([a-z]{2,3})_[a-z]+-ud-")
_SAMPLE = 60_000


@dataclass(frozen=True)
class Input:
    path: Path
    format: Format
    name: str
    """How example sentences cite it: its path below the folder that was named."""


@dataclass(frozen=True)
class Inputs:
    files: list[Input]
    language: str
    skipped: list[Path]
    """Files of the named folders that hold no text."""


def find_inputs(paths: Sequence[Path], language: str, text_field: str, check: bool) -> Inputs:
    """Reads the start of every file, so that a wrong one is refused before the long work.

    An empty `language` is inferred. It stays empty for a treebank in an unknown language.
    """
    files, skipped, given, named = [], [], bool(language), set(paths)
    for path in input_files(paths):
        try:
            format_, sample = _examine(path, path in named, text_field)
        except _NoText as reason:
            if path in named:
                raise InputError(path, str(reason)) from None
            skipped.append(path)
            continue
        folder = next((parent for parent in path.parents if parent in named), path.parent)
        files.append(Input(path, format_, path.relative_to(folder).as_posix()))
        treebank = _TREEBANK_NAME.match(path.name)
        declared = treebank[1] if treebank else ""
        language = language or declared or _inferred(format_, sample)
        if (
            check
            and language not in ("", declared)
            and (cause := identify.mismatch(sample, language))
        ):
            advice = "Change `lang`" if given else "Extract one language at a time"
            raise InputError(path, f"{cause}. {advice}, or pass `check_language=False`.")
    if not files:
        raise InputError(paths[0], "it holds no text, JSON Lines or CoNLL-U file with any words")
    if not language and any(file.format != "conllu" for file in files):
        raise UsageError("Cannot tell which language the text is in. Name it with `lang`.")
    return Inputs(files, language, skipped)


class _NoText(Exception):
    pass


def _examine(path: Path, named: bool, text_field: str) -> tuple[Format, str]:
    """A file's format, and some of its words."""
    suffix = suffix_of(path)
    declared = _FORMATS.get(suffix)
    if not named and _METADATA.fullmatch(path.name):
        raise _NoText
    if named and suffix == ".json":
        declared = "jsonl"
    elif not declared and suffix in _NOT_TEXT - _LANGUAGE_SUFFIXES:
        raise _NoText(
            f"extract reads plain text, JSON Lines and CoNLL-U, not {suffix} files. "
            "Save it as text, or use `load` for a table of pairs"
        )
    try:
        with closing(streams.blocks(path, _SAMPLE)) as blocks:
            start = next((block.text for block in blocks if block.text.strip()), "")
    except InputError:
        if declared or named:
            raise
        raise _NoText from None
    if not start:
        raise _NoText("it is empty")
    if declared == "conllu" or _CONLLU_LINE.search(start):
        return "conllu", " ".join(_CONLLU_FORM.findall(start))
    if declared == "jsonl" or start.lstrip().startswith('{"'):
        with closing(streams.records(path, text_field)) as records:
            return "jsonl", " ".join(_up_to(_SAMPLE, (record.text for record in records)))
    return "text", start


def _up_to(size: int, texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        yield text[:size]
        if (size := size - len(text)) <= 0:
            return


def _inferred(format_: Format, sample: str) -> str:
    """Catalan can pass for Spanish. Text then stops for want of a model, a treebank would not."""
    found = identify.identify(sample) or ""
    return found if format_ != "conllu" or found in ("en", "fr") else ""
