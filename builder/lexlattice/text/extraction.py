"""Files to one corpus: documents and shards go out to workers, and their counts add up."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager
from hashlib import sha256
from itertools import chain
from pathlib import Path

from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.text import counts, packing, pieces, shards, workers
from lexlattice.text.documents import Unreadable
from lexlattice.text.inputs import Input, Inputs
from lexlattice.text.kept import KeptParses
from lexlattice.text.pieces import Document, Piece
from lexlattice.text.shards import Counted, Job, TreebankShard
from lexlattice.text.workers import Workers

type Work = Piece | Document | TreebankShard

_SHARDS_PER_PROCESS = 2
"""Starting a process costs about as much as one shard of text."""


class Extraction:
    def __init__(self, inputs: Inputs, job: Job, kept: KeptParses, text_field: str = "") -> None:
        self._inputs, self._job, self._kept, self._text_field = inputs, job, kept, text_field
        self._seen: Counter[str] = Counter()
        self._running: dict[Future[Counted], int] = {}
        self._advance: progress.Advance = lambda steps: None
        self.shards = self.resumed = self.parsed = 0
        self.left_out: dict[Path, str] = {}
        self.notes: set[str] = set()

    def run(self, processes: int | None = None, scheduler: str | None = None) -> Corpus:
        """The counts of all the shards, for `counts.finished`."""
        processes = processes or workers.cores()
        size = sum(file.path.stat().st_size for file in self._inputs.files)
        with progress.task("Reading the text", size) as self._advance:
            coming = chain.from_iterable(map(self._new_work, self._inputs.files))
            first = next(_batches(coming, _SHARDS_PER_PROCESS * processes, overfill=True), [])
            with _workers_for(first, processes, scheduler) as pool:
                ready = self._converted(chain(first, coming), pool)
                return counts.total(self._counted(ready, pool))

    def _new_work(self, file: Input) -> Iterator[Work]:
        """What no earlier run has done."""
        if file.format == "conllu":
            yield from shards.treebank_shards(file)
        elif not file.is_document:
            for piece in pieces.text_pieces(file, shards.TEXT_SHARD, self._text_field):
                piece.key = self._distinct(piece.key)
                yield from self._unless_kept([piece])
        else:
            try:
                content = file.content()
            except Unreadable as reason:
                self.left_out[file.path] = str(reason)
                return
            key = self._distinct(pieces.digest(file.name, file.format, sha256(content).digest()))
            if self._kept.claim_document(key):
                self._advance(len(content))
            else:
                yield Document(file, content, key)

    def _distinct(self, key: str) -> str:
        """Two folders may hold the same file, which then counts twice."""
        self._seen[key] += 1
        return f"{key}-{self._seen[key]}"

    def _unless_kept(self, found: Iterable[Piece]) -> Iterator[Piece]:
        for piece in found:
            if self._kept.claim(piece.key):
                self._advance(piece.bytes_read)
            else:
                yield piece

    def _converted(self, coming: Iterator[Work], pool: Workers) -> Iterator[Piece | TreebankShard]:
        """Pieces come back before they are parsed, so that all the workers share a long PDF."""
        converting: deque[tuple[list[Document], Future[list[list[Piece] | str]]]] = deque()

        def finish_until(left: int) -> Iterator[Piece]:
            while len(converting) > left:
                documents, future = converting.popleft()
                for document, result in zip(documents, future.result(), strict=True):
                    if isinstance(result, str):
                        self.left_out[document.file.path] = result
                        self._advance(len(document.content))
                    else:
                        yield from self._unless_kept(result)

        options = self._job.language, self._job.check_language, shards.TEXT_SHARD
        for batch in _batches(coming):
            yield from (work for work in batch if not isinstance(work, Document))
            if documents := [work for work in batch if isinstance(work, Document)]:
                converting.append((documents, pool.submit(pieces.convert, documents, *options)))
                yield from finish_until(2 * pool.count())
        yield from finish_until(0)

    def _counted(self, ready: Iterator[Piece | TreebankShard], pool: Workers) -> Iterator[Corpus]:
        def start(size: int, count: Callable[..., Counted], *given: object) -> Iterator[Corpus]:
            self.shards += 1
            self._running[pool.submit(count, self._job, *given)] = size
            return self._finish_until(2 * pool.count())  # so the text is never all in memory

        for batch in _batches(ready):
            for shard in (work for work in batch if isinstance(work, TreebankShard)):
                self.parsed += shard.documents
                yield from start(shard.bytes_read, shards.count_treebank, shard)
            if text := [work for work in batch if isinstance(work, Piece)]:
                self.parsed += sum(piece.documents for piece in text)
                yield from start(sum(piece.bytes_read for piece in text), shards.count_text, text)
        for packed, keys in self._kept.claimed():
            self.resumed += 1
            if keys:
                yield from start(0, shards.count_again, packed, keys)
            else:
                self.shards += 1
                self.notes.update(*(entry.notes for entry in packing.entries_of(packed)))
                yield packing.corpus_of(packed)
        yield from self._finish_until(0)

    def _finish_until(self, left: int) -> Iterator[Corpus]:
        while len(self._running) > left:
            for future in wait(self._running, return_when=FIRST_COMPLETED).done:
                counted = future.result()
                if counted.packed:
                    self._kept.save(counted.packed)
                self.notes.update(counted.notes)
                self._advance(self._running.pop(future))
                yield counted.corpus


def _weight(work: Work) -> float:
    """In shards. Until a document is converted, its bytes stand for its characters."""
    if isinstance(work, TreebankShard):
        return len(work.text) / shards.CONLLU_SHARD
    return (work.characters if isinstance(work, Piece) else len(work.content)) / shards.TEXT_SHARD


def _batches[W: Work](
    coming: Iterator[W], most: float = 1, overfill: bool = False
) -> Iterator[list[W]]:
    """With `overfill`, nothing is taken from `coming` beyond the batch that is given."""
    batch, weight = list[W](), 0.0
    for work in coming:
        if batch and not overfill and weight + _weight(work) > most:
            yield batch
            batch, weight = [], 0.0
        batch.append(work)
        if (weight := weight + _weight(work)) >= most:
            yield batch
            batch, weight = [], 0.0
    if batch:
        yield batch


def _workers_for(
    first: list[Work], processes: int, scheduler: str | None
) -> AbstractContextManager[Workers]:
    if scheduler:
        return workers.cluster(scheduler)
    processes = min(processes, int(sum(map(_weight, first)) + 1.5) // _SHARDS_PER_PROCESS)
    return workers.processes(processes) if processes > 1 else workers.in_process()
