"""The unit of work: some text, and the function that turns it into counts."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from threadpoolctl import threadpool_limits

from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.version import __version__
from lexlattice.text import conllu, streams
from lexlattice.text.inputs import Input
from lexlattice.text.observe import observe
from lexlattice.text.paragraphs import paragraphs

if TYPE_CHECKING:
    from lexlattice.text.parsing.parser import FastParser, StockParser

TEXT_SHARD = 1_000_000
CONLLU_SHARD = 16_000_000
"""In characters. Either is about 220,000 tokens."""

_thread = threading.local()


@dataclass(frozen=True)
class Job:
    language: str
    model: str
    version: str = __version__


@dataclass
class Shard:
    """It carries its text, so that a worker needs no access to the files."""

    parts: list[tuple[str, str]] = field(default_factory=list)
    """Each text with the name of its source."""
    treebank: tuple[Input, int] | None = None
    """For a part in CoNLL-U, which has a shard to itself: its file and first line."""
    documents: int = 0
    bytes_read: int = 0
    characters: int = 0


def shards(files: Sequence[Input], text_field: str) -> Iterator[Shard]:
    """The same files always give the same shards. Small documents share one."""
    shard = Shard()
    for file in files:
        read = 0
        for number, (source, piece) in enumerate(_pieces(file, text_field)):
            if file.format == "conllu":
                opened = piece.text.count("# newdoc") or int(number == 0)
                yield Shard(
                    [(source, piece.text)],
                    (file, piece.line),
                    opened,
                    piece.bytes_read - read,
                    len(piece.text),
                )
            else:
                if shard.parts and shard.characters + len(piece.text) > TEXT_SHARD:
                    yield shard
                    shard = Shard()
                shard.parts.append((source, piece.text))
                shard.characters += len(piece.text)
                shard.documents += bool(piece.id) or (number == 0)
                shard.bytes_read += piece.bytes_read - read
            read = piece.bytes_read
    if shard.parts:
        yield shard


def _pieces(file: Input, text_field: str) -> Iterator[tuple[str, streams.Piece]]:
    if file.format != "jsonl":
        size = CONLLU_SHARD if file.format == "conllu" else TEXT_SHARD
        yield from ((file.name, piece) for piece in streams.blocks(file.path, size))
        return
    for record in streams.records(file.path, text_field):
        for number, text in enumerate(streams.cut(record.text, TEXT_SHARD)):
            yield (
                f"{file.name}#{record.id}",
                replace(record, text=text, id="" if number else record.id),
            )


def count(job: Job, shard: Shard) -> Corpus:
    """Runs alike in this process, in a worker process and on a Dask worker."""
    if job.version != __version__:
        raise UsageError(f"A worker has lexlattice {__version__}, and needs {job.version}.")
    if shard.treebank:
        file, line = shard.treebank
        trees = conllu.read_trees(shard.parts[0][1], file.path, line, file.name)
    else:
        found = [(text, source) for source, part in shard.parts for text in paragraphs(part)]
        parse = _parser(job.model)
        with threadpool_limits(1):  # the matrices are too small to share out
            trees = parse(*zip(*found, strict=True)) if found else None
    counted = observe(trees, job.language) if trees else Corpus(job.language)
    return replace(counted, documents=shard.documents)


def _parser(model: str) -> FastParser | StockParser:
    """Each thread keeps the last one that it used."""
    from lexlattice.text.parsing import models, parser

    if getattr(_thread, "model", None) != model:
        _thread.parser, _thread.model = parser.parser_for(models.load(model)), model
    found: FastParser | StockParser = _thread.parser
    return found
