"""Files to pieces: the text that is parsed together, and known again in a later run."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from lexlattice.languages import identify
from lexlattice.text import streams
from lexlattice.text.documents import Unreadable, read_document
from lexlattice.text.inputs import SAMPLE, Input


@dataclass
class Piece:
    """A file, or at most a shard's worth of a long one."""

    passages: list[tuple[str, str]] = field(default_factory=list)
    """Each text with the source that its sentences cite."""
    documents: int = 0
    """How many begin in it."""
    bytes_read: int = 0
    characters: int = 0
    converted: bool = False
    notes: tuple[str, ...] = ()
    key: str = ""
    """Changes with the piece's name or content."""


@dataclass(frozen=True)
class Document:
    """It carries its content, so that a worker needs no access to the files."""

    file: Input
    content: bytes
    key: str


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:32]


def text_pieces(file: Input, size: int, text_field: str) -> Iterator[Piece]:
    def passages() -> Iterator[tuple[str, str, bool, int]]:
        read = 0
        for number, stretch in enumerate(
            streams.stretches(file.path, file.format, size, text_field)
        ):
            source = f"{file.name}#{stretch.id}" if stretch.id else file.name
            for part, text in enumerate(streams.cut(stretch.text, size)):
                opens = not part and bool(stretch.id or not number)
                yield source, text, opens, stretch.bytes_read - read
                read = stretch.bytes_read

    for piece in _packed(passages(), size):
        piece.key = digest(piece.passages, piece.documents)
        yield piece


def convert(
    documents: Sequence[Document], language: str, check: bool, size: int
) -> list[list[Piece] | str]:
    """For each document, its pieces or the reason why it has none. This runs in a worker."""
    results: list[list[Piece] | str] = []
    for document in documents:
        try:
            results.append(_document_pieces(document, language, check, size))
        except Unreadable as reason:
            results.append(str(reason))
    return results


def document_keys(document: str, pieces: int) -> list[str]:
    """Any one of them tells what the others are."""
    return [f"{document}/{number}/{pieces}" for number in range(pieces)]


def _document_pieces(document: Document, language: str, check: bool, size: int) -> list[Piece]:
    name = document.file.name
    prose = read_document(document.content, document.file.format, language)
    whole = " ".join(passage.text for passage in prose.passages)
    middle = whole[max(0, len(whole) - SAMPLE) // 2 :][:SAMPLE]
    if check and (cause := identify.mismatch(middle, language)):
        raise Unreadable(f"{cause} (`check_language=False` reads it)")
    passages = (
        (f"{name}#{place}" if place else name, part, False, 0)
        for place, text in prose.passages
        for part in streams.cut(text, size)
    )
    pieces = list(_packed(passages, size))
    for piece, key in zip(pieces, document_keys(document.key, len(pieces)), strict=True):
        piece.key, piece.converted = key, True
        piece.bytes_read = len(document.content) // len(pieces)
    pieces[0].documents = 1
    pieces[0].notes = tuple(f"{name} has {remark}." for remark in prose.remarks)
    return pieces


def _packed(passages: Iterable[tuple[str, str, bool, int]], size: int) -> Iterator[Piece]:
    """Each passage comes with its source, whether it opens a document, and its bytes on disk."""
    piece = Piece()
    for source, text, opens, bytes_read in passages:
        if piece.passages and piece.characters + len(text) > size:
            yield piece
            piece = Piece()
        piece.passages.append((source, text))
        piece.characters += len(text)
        piece.documents += opens
        piece.bytes_read += bytes_read
    if piece.passages:
        yield piece
