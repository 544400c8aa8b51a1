"""Storing large hierarchies, and one decision on each."""

import random
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from benchmarks.harness import Bench, Job, Row

_SHAPES = {"chain": 10_000, "tree": 300_000, "tree with evidence": 20_000}


def storing(folder: str, shape: str) -> Job:
    import lexlattice
    from lexlattice import kinds
    from lexlattice.model.taxonomy import Link, Taxonomy, Term

    rng, size = random.Random(0), _SHAPES[shape]
    links = []
    for n in range(1, size):
        parent = n - 1 if shape == "chain" else rng.randrange(n)
        why = (f"Sentence {n} says so.",) * ("evidence" in shape)
        links.append(Link(f"t{n}", f"t{parent}", 0.7, why, why))
    value = Taxonomy([Term(f"t{n}", (f"t{n}",)) for n in range(size)], links, "nouns")
    project, summary = lexlattice.open(Path(folder, f"{shape}.db")), kinds.of(value).summary(value)
    return Job(lambda: project.publish("t", value, command="load", summary=summary))


def moving(folder: str, shape: str) -> Job:
    import lexlattice

    project, numbers = lexlattice.open(Path(folder, f"{shape}.db")), count(5000)
    project.reviewer("t")
    return Job(lambda: project.edit("t", "move", f"t{next(numbers)}", "t0"))


def rows(bench: Bench) -> Iterator[Row]:
    for shape, size in _SHAPES.items():
        stored = bench.time(storing, bench.work, shape, repeats=1)
        yield Row(f"Storing a {shape}, {size:,} terms", stored, within=15)
        yield Row("Moving one of its terms", bench.time(moving, bench.work, shape))
