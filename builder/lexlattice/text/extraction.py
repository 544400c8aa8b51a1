"""Files to one corpus: shards go out to workers, and their counts add up."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager
from itertools import chain, islice
from pathlib import Path

from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.text import counts, shards, workers
from lexlattice.text.checkpoints import Checkpoints
from lexlattice.text.inputs import Inputs
from lexlattice.text.shards import Job, Shard
from lexlattice.text.workers import Workers

_SHARDS_PER_PROCESS = 2
"""Starting a process costs about as much as one shard of text."""


class Extraction:
    def __init__(self, inputs: Inputs, job: Job, text_field: str = "") -> None:
        self._inputs, self._job, self._text_field = inputs, job, text_field
        self.checkpoints = Checkpoints(job)
        self.shards = self.resumed = 0

    def run(self, processes: int | None = None, scheduler: str | None = None) -> Corpus:
        """The counts of all the shards, for `counts.finished`."""
        processes = processes or workers.cores()
        coming = shards.shards(self._inputs.files, self._text_field)
        first = list(islice(coming, _SHARDS_PER_PROCESS * processes))
        size = sum(file.path.stat().st_size for file in self._inputs.files)
        with (
            _workers_for(first, processes, scheduler) as pool,
            progress.task("Reading the text", size) as advance,
        ):
            return counts.total(self._counted(chain(first, coming), pool, advance))

    def _counted(
        self, coming: Iterator[Shard], pool: Workers, advance: progress.Advance
    ) -> Iterator[Corpus]:
        running: dict[Future[Corpus], tuple[Path | None, int]] = {}

        def finish_until(left: int) -> Iterator[Corpus]:
            while len(running) > left:
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    file, size = running.pop(future)
                    if file:
                        self.checkpoints.save(file, future.result())
                    advance(size)
                    yield future.result()

        for shard in coming:
            self.shards += 1
            file = self.checkpoints.file_for(shard)
            if file and (finished := self.checkpoints.load(file)):
                self.resumed += 1
                advance(shard.bytes_read)
                yield finished
            else:
                running[pool.submit(shards.count, self._job, shard)] = file, shard.bytes_read
                yield from finish_until(2 * pool.count())  # so the text is never all in memory
        yield from finish_until(0)


def _workers_for(
    first: list[Shard], processes: int, scheduler: str | None
) -> AbstractContextManager[Workers]:
    if scheduler:
        return workers.cluster(scheduler)
    # CoNLL-U is counted so fast that only several full shards of it are worth a process.
    work = sum(s.characters / shards.CONLLU_SHARD if s.treebank else 1 for s in first)
    processes = min(processes, int(work + 1) // _SHARDS_PER_PROCESS)
    return workers.processes(processes) if processes > 1 else workers.in_process()
