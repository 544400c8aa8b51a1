"""The whole `build` of a textbook, beside spaCy's stock pipeline only parsing it."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Bench, Job, Row, Timing

_BOOK = "data/textbooks/anatomy/text"


def stock_spacy(folder: str) -> Job:
    import spacy

    from lexlattice.text.parsing import models

    nlp = spacy.load(models.locate(models.choose(None, "en")))
    texts = (file.read_text(encoding="utf-8") for file in sorted(Path(folder).iterdir()))
    paragraphs = [paragraph for text in texts for paragraph in text.split("\n\n")]
    return Job(lambda: sum(map(len, nlp.pipe(paragraphs, n_process=2))))


def rows(bench: Bench) -> Iterator[Row]:
    book, background = bench.shared / _BOOK, bench.shared / "data/wordnet-3.0"
    timings = []
    for _ in range(bench.repeats):
        shutil.rmtree(bench.work / "run", ignore_errors=True)
        options = ("-o", "run/out", "--db", "run/store.db", "--background", background)
        timings.append(bench.command("build", book, *options, repeats=1))
    parsing = min(bench.time(stock_spacy, book, repeats=1).process for _ in range(bench.repeats))
    ours = min(timings, key=lambda timing: timing.seconds)
    yield Row("`build`, anatomy textbook", ours, "spaCy, two processes", Timing(process=parsing))
