"""The unit of work: some text, and the functions that turn it into counts.

They run alike in this process, in a worker process and on a Dask worker.
"""

import threading
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
from threadpoolctl import threadpool_limits

from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.version import __version__
from lexlattice.text import conllu, packing, streams
from lexlattice.text.inputs import Input
from lexlattice.text.observe import observe
from lexlattice.text.packing import Entry
from lexlattice.text.paragraphs import paragraphs
from lexlattice.text.pieces import Piece
from lexlattice.text.trees import Trees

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
    check_language: bool = True
    version: str = __version__

    def check_version(self) -> None:
        if self.version != __version__:
            raise UsageError(f"A worker has lexlattice {__version__}, and needs {self.version}.")


@dataclass(frozen=True)
class Counted:
    corpus: Corpus
    notes: tuple[str, ...] = ()
    packed: bytes = b""
    """The shard as a later run can take it up. A treebank is as quick to count again."""


@dataclass(frozen=True)
class TreebankShard:
    file: Input
    text: str
    line: int
    columns: tuple[str, ...] | None
    documents: int
    bytes_read: int


def treebank_shards(file: Input) -> Iterator[TreebankShard]:
    read, columns = 0, None
    for block in streams.blocks(file.path, CONLLU_SHARD):
        columns = columns or conllu.columns_of(block.text)
        opened = block.text.count("# newdoc") or int(block.line == 1)
        yield TreebankShard(file, block.text, block.line, columns, opened, block.bytes_read - read)
        read = block.bytes_read


def count_treebank(job: Job, shard: TreebankShard) -> Counted:
    job.check_version()
    trees = conllu.read_trees(
        shard.text, shard.file.path, shard.line, shard.file.name, shard.columns
    )
    return Counted(_observed(job, trees, shard.documents), trees.notes if trees else ())


def count_text(job: Job, pieces: Sequence[Piece]) -> Counted:
    job.check_version()
    found = [
        (paragraph, source, number)
        for number, piece in enumerate(pieces)
        for source, text in piece.passages
        for paragraph in paragraphs(text, piece.converted)
    ]
    trees, sentences = None, [0] * len(pieces)
    if found:
        texts, sources, numbers = zip(*found, strict=True)
        parse = _parser(job.model)
        with threadpool_limits(1):  # the matrices are too small to share out
            trees = parse(texts, sources)
        opening = np.flatnonzero(np.diff(trees.sentence[:-1], prepend=-1))
        piece = np.array(numbers)[trees.paragraph[opening]]
        sentences = np.bincount(piece, minlength=len(pieces)).tolist()
    entries = [
        Entry(p.key, n, p.documents, p.notes) for p, n in zip(pieces, sentences, strict=True)
    ]
    return _counted(job, trees, entries)


def count_again(job: Job, packed: bytes, keys: Collection[str]) -> Counted:
    """Counts cannot be taken apart, so a shard that lost some pieces is counted from its trees."""
    job.check_version()
    entries = packing.entries_of(packed)
    wanted = np.repeat([e.key in keys for e in entries], [e.sentences for e in entries])
    trees = packing.trees_of(packed, wanted) if wanted.any() else None
    return _counted(job, trees, [entry for entry in entries if entry.key in keys])


def _counted(job: Job, trees: Trees | None, entries: list[Entry]) -> Counted:
    corpus = _observed(job, trees, sum(entry.documents for entry in entries))
    notes = tuple(note for entry in entries for note in entry.notes)
    return Counted(corpus, notes, packing.packed(entries, corpus, trees))


def _observed(job: Job, trees: Trees | None, documents: int) -> Corpus:
    corpus = observe(trees, job.language) if trees else Corpus(job.language)
    return replace(corpus, documents=documents)


def _parser(model: str) -> FastParser | StockParser:
    """Each thread keeps the last one that it used."""
    from lexlattice.text.parsing import models, parser

    if getattr(_thread, "model", None) != model:
        _thread.parser, _thread.model = parser.parser_for(models.load(model)), model
    found: FastParser | StockParser = _thread.parser
    return found
