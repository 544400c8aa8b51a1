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
from lexlattice.text.paragraphs import last_break

LONGEST_RECORD = 64_000_000
"""Characters in one line of JSON Lines."""

_ENCODING_SAMPLE = 2**20
_TEXT_FIELDS = ("text", "content", "body")


@dataclass(frozen=True)
class Piece:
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


def _piece(path: Path, text: str, line: int, stream: io.TextIOWrapper) -> Piece:
    if (at := text.find("\0")) >= 0:
        raise InputError(path, "it holds a NUL byte: is it binary?", line + text.count("\n", 0, at))
    return Piece(text, line, os.lseek(stream.fileno(), 0, os.SEEK_CUR))


def blocks(path: Path, size: int) -> Generator[Piece]:
    """Pieces of at most `size` characters, which end with a paragraph, a line or a sentence."""
    with _text_stream(path) as stream:
        text, line = "", 1
        while text := text + stream.read(size - len(text)):
            end = len(text) if len(text) < size else _block_end(text)
            yield _piece(path, text[:end], line, stream)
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


def records(path: Path, text_field: str) -> Generator[Piece]:
    """The text of each line of JSON Lines: a string, or an object with a text field."""
    with _text_stream(path) as stream:
        for number, line in enumerate(iter(lambda: stream.readline(LONGEST_RECORD + 1), ""), 1):
            if len(line) > LONGEST_RECORD:
                raise InputError(path, f"it is over {LONGEST_RECORD:,} characters long", number)
            if line.strip():
                read = _piece(path, line, number, stream).bytes_read
                try:
                    text, name = _text_and_id(json.loads(line), text_field)
                except json.JSONDecodeError as error:
                    cause = f"JSON Lines needs one value a line ({error.msg}, column {error.colno})"
                    raise InputError(path, cause, number) from None
                except (ValueError, RecursionError) as error:
                    raise InputError(path, str(error), number) from None
                # JSON can escape half a surrogate pair, which is not text.
                text, name = (s.encode(errors="replace").decode() for s in (text, name))
                yield Piece(text, number, read, name or str(number))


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
