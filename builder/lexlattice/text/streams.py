"""Files of any size, read a piece at a time."""

import io
import json
import os
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from lexlattice.model.errors import InputError
from lexlattice.model.files import encoding_of, opened, read_start
from lexlattice.model.wording import folded
from lexlattice.readers.tables.lines import HEADER_WITHIN, Sheet
from lexlattice.readers.tables.prose import prose_columns
from lexlattice.readers.tables.sheet import read_sheet
from lexlattice.text.paragraphs import last_break

LONGEST_RECORD = 64_000_000
"""Characters in one line of JSON Lines."""

_ENCODING_SAMPLE = 2**20
_TEXT_FIELDS = ("text", "content", "body")


@dataclass(frozen=True)
class Stretch:
    text: str
    line: int
    """Where it starts in the file."""
    bytes_read: int
    """How much of the file, as it is on disk, has been read by now."""
    id: str = ""


@contextmanager
def _text_stream(path: Path) -> Iterator[io.TextIOWrapper]:
    sample = read_start(path, _ENCODING_SAMPLE + 1)
    if len(sample) > _ENCODING_SAMPLE:  # cut it between two characters, in any of the encodings
        cuts = range(_ENCODING_SAMPLE, 0, -2)
        sample = sample[: next((cut for cut in cuts if sample[cut] in b" \n"), _ENCODING_SAMPLE)]
    encoding = encoding_of(sample, path)
    try:
        with opened(path) as binary:
            yield io.TextIOWrapper(binary, encoding)  # type: ignore[arg-type]
    except UnicodeDecodeError:
        with opened(path) as binary:
            lines = enumerate(io.TextIOWrapper(binary, encoding, errors="replace"), 1)  # type: ignore[type-var]
            line = next((number for number, text in lines if "\ufffd" in text), None)
        raise InputError(path, "it is damaged here, or changes its encoding", line) from None


def _stretch(path: Path, text: str, line: int, stream: io.TextIOWrapper) -> Stretch:
    if (at := text.find("\0")) >= 0:
        raise InputError(path, "it holds a NUL byte: is it binary?", line + text.count("\n", 0, at))
    return Stretch(text, line, os.lseek(stream.fileno(), 0, os.SEEK_CUR))


def stretches(path: Path, format: str, size: int, text_field: str) -> Generator[Stretch]:
    """The blocks of a text or a treebank, or the records of JSON Lines or a table."""
    by_record = {"jsonl": records, "table": rows}.get(format)
    return by_record(path, text_field) if by_record else blocks(path, size)


def blocks(path: Path, size: int) -> Generator[Stretch]:
    """Stretches of at most `size` characters, which end with a paragraph, a line or a sentence."""
    with _text_stream(path) as stream:
        text, line = "", 1
        while text := text + stream.read(size - len(text)):
            end = len(text) if len(text) < size else _block_end(text)
            yield _stretch(path, text[:end], line, stream)
            text, line = text[end:], line + text.count("\n", 0, end)


def cut(text: str, size: int) -> Iterator[str]:
    """The same, for a text in memory."""
    start = 0
    while len(text) - start > size:
        end = start + _block_end(text[start : start + size])
        yield text[start:end]
        start = end
    yield text[start:]


def _block_end(text: str) -> int:
    for ending in ("\n\n", "\n \n", "\n\t\n", "\n"):
        if (at := text.rfind(ending, len(text) // 2)) >= 0:
            return at + len(ending)
    return last_break(text)


def records(path: Path, text_field: str) -> Generator[Stretch]:
    """The text of each value in JSON Lines or a JSON array: a string, or an object with a text."""
    for number, (value, line, read) in enumerate(_json_values(path), 1):
        try:
            text, name = _text_and_id(value, text_field)
        except ValueError as error:
            raise InputError(
                path, f"{error}" if line else f"record {number}: {error}", line
            ) from None
        # JSON can escape half a surrogate pair, which is not text.
        text, name = (s.encode(errors="replace").decode() for s in (text, name))
        yield Stretch(text, line or 1, read, name or str(line or number))


def _json_values(path: Path) -> Iterator[tuple[object, int | None, int]]:
    """Each with its line, if it has one to itself, and the bytes read so far."""
    with _text_stream(path) as stream:
        for number, line in enumerate(iter(lambda: stream.readline(LONGEST_RECORD + 1), ""), 1):
            array = number == 1 and line.lstrip().startswith("[")
            line += stream.read(LONGEST_RECORD) if array else ""
            if len(line) >= LONGEST_RECORD:
                raise InputError(path, f"it is over {LONGEST_RECORD:,} characters long", number)
            if line.strip():
                read = _stretch(path, line, number, stream).bytes_read
                try:
                    value = json.loads(line)
                except json.JSONDecodeError as error:
                    cause = f"JSON Lines needs one value a line ({error.msg}, column {error.colno})"
                    raise InputError(path, cause, error.lineno if array else number) from None
                except (ValueError, RecursionError) as error:
                    raise InputError(path, str(error), number) from None
                yield from ((v, None, read) for v in value) if array else [(value, number, read)]


def _text_and_id(record: object, text_field: str) -> tuple[str, str]:
    if isinstance(record, str):
        return record, ""
    if not isinstance(record, dict):
        raise ValueError("each line must hold one JSON object or string")
    fields = {key.strip().lower(): value for key, value in record.items()}
    for name in [text_field.lower()] if text_field else _TEXT_FIELDS:
        if name in fields:
            if not isinstance(fields[name], str | None):
                raise ValueError(f"the field {name!r} is not a string")
            return fields[name] or "", str(fields.get("id") or "")[:200]
    raise ValueError(
        f"the object has no field {text_field or 'text'!r}. "
        f"Name one of its fields with `text_field`: {', '.join(record)}"
    )


def rows(path: Path, text_field: str) -> Generator[Stretch]:
    """The text of each row of a table: its columns of prose, or the one that is named."""
    sheet = read_sheet(path)
    top, columns = _text_columns(sheet, text_field)
    header = [folded(cell) for cell in sheet.lines[top].cells] if top >= 0 else []
    body, size = sheet.lines[top + 1 :], path.stat().st_size
    for done, line in enumerate(body, 1):
        if text := "\n\n".join(filter(None, map(line.cell, columns))):
            name = line.cell(header.index("id"))[:200] if "id" in header else ""
            yield Stretch(text, line.number, size * done // len(body), name or str(line.number))


def _text_columns(sheet: Sheet, text_field: str) -> tuple[int, list[int]]:
    """The position of the header among the lines, and those of the columns to read."""
    top, columns = prose_columns(sheet)
    if text_field:
        for at, line in enumerate(sheet.lines[:HEADER_WITHIN]):
            if folded(text_field) in (header := [folded(cell) for cell in line.cells]):
                return at, [header.index(folded(text_field))]
        names = ", ".join(cell[:40] for cell in sheet.lines[max(top, 0)].cells)
        raise InputError(sheet.path, f"it has no column {text_field!r}, only {names}")
    if not columns:
        raise InputError(
            sheet.path, "it has no column of prose (name one with `text_field`, or use `load`)"
        )
    return top, columns
