"""Every command as users call it: a whole process, on the embedded database."""

import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Bench, Row

_DICOVALENCE = "data/dicovalence/dicovalence_100625_utf8.txt"
_EARLIER_DATASETS = 20


def synthetic_lexicon(path: Path, verbs: int) -> Path:
    """Frames with Zipf's distribution, about three to a verb."""
    rng, frames = random.Random(0), range(1, 171)
    weights = [1 / rank**1.2 for rank in frames]
    lines = (
        f"v{verb}\tf{frame}\n"
        for verb in range(verbs)
        for frame in set(rng.choices(frames, weights, k=rng.randint(1, 6)))
    )
    path.write_text("verb\tframe\n" + "".join(lines))
    return path


def rows(bench: Bench) -> Iterator[Row]:
    data = bench.shared / "data"

    def timed(work: str, command: str, *more: object, within: float | None = None) -> Row:
        return Row(work, bench.command(*command.split(), *more), within=within)

    def written(work: str, command: str, *more: object, within: float | None = None) -> Row:
        """Each run makes a new dataset, in a copy of the store as it was."""
        store = bench.work / "lexlattice.db"
        before, timings = store.read_bytes() if store.exists() else b"", []
        for _ in range(bench.repeats):
            store.write_bytes(before)
            timings.append(bench.command(*command.split(), *more, repeats=1))
        return Row(work, min(timings, key=lambda timing: timing.seconds), within=within)

    small = synthetic_lexicon(bench.work / "small.tsv", 8)
    yield timed("`--help`", "--help", within=0.5)
    yield written("`load` Dicovalence", "load dv", bench.shared / _DICOVALENCE)
    yield written("`load` LADL", "load ladl", data / "ladl")
    joint = "--from dv --from ladl"
    yield written("`classes --top 500`, both", f"classes stable {joint} --top 500", within=3)
    yield written("`classes`, both", f"classes diverse {joint}", within=3)
    yield written("`classes --top 15%`, Dicovalence", "classes dvc --from dv --top 15%")
    yield written("`rules`, Dicovalence", "rules dvr --from dv")
    yield written("`complete` LADL", "complete full --from ladl --rules dvr")
    yield timed("`export` 305 classes to OWL", "export dvc -o dvc.owl")
    yield timed("`draw` 305 classes", "draw dvc -o dvc.svg")
    yield timed("`compare` with Verbenet", "compare diverse --reference verbenet")
    yield written("`classes --replace`, both", f"classes diverse {joint} --replace")
    yield written("`drop` 57,307 concepts", "drop stable")
    yield written("`build`, 20-line table", "build -o out", small)
    for name, verbs in (("usual", 4_000), ("tenfold", 40_000)):
        table = synthetic_lexicon(bench.work / f"{name}.tsv", verbs)
        yield written(f"`load`, {verbs:,} verbs", f"load {name}", table)
        yield written(f"`classes`, {verbs:,} verbs", f"classes {name}-classes --from {name}")
    again = "classes tenfold-classes --from tenfold --replace"
    yield written("`classes --replace`, 40,000 verbs", again)
    yield written("`load` WordNet", "load wordnet", data / "wordnet-3.0")
    for number in range(_EARLIER_DATASETS):
        bench.command("load", f"copy{number}", bench.work / "usual.tsv", repeats=1)
    yield timed("`list`, 30 datasets", "list", within=0.5)
    query = "query classes_of_verb -p dataset=dvc -p verb=rougir"
    yield timed("A saved query, 30 datasets", query, within=0.5)
    yield written("`classes --top 15%`, 30 datasets", "classes again --from dv --top 15%")
    yield timed("`dump`, 30 datasets", "dump all.zip")
