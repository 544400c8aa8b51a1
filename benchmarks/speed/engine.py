"""The lattice engine. Beside a peer it has one core, and starts from rows in Python lists.

Answers are compared as a count and an order-free digest of every set and its support.
"""

import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks.harness import Bench, Job, Row, Timing

PEERS = ("pyfim",)

ONE_CORE = {"NUMBA_NUM_THREADS": "1"}
_PATIENCE = 3  # a miner is dropped once it has taken this many times the quickest one's time


def read_rows(path: str, transposed: bool = False) -> list[list[int]]:
    rows = [list(map(int, line.split())) for line in Path(path).read_text().splitlines()]
    if not transposed:
        return rows
    columns = defaultdict(list)
    for number, row in enumerate(rows):
        for item in row:
            columns[item].append(number)
    return list(columns.values())


def digest(sets: Iterable[tuple[Iterable[int], int]], rows: int) -> list[int]:
    """pyfim lists no set that all the rows have, or none, so those are left out."""
    count = total = 0
    for items, support in sets:
        if 0 < support < rows:
            count, total = count + 1, total + hash((frozenset(items), support))
    return [count, total]


def labelled(context: Any, sets: Any, supports: Any) -> Iterator[tuple[tuple[int, ...], int]]:
    for start in range(0, len(sets), 50_000):
        part = range(start, min(start + 50_000, len(sets)))
        yield from zip(
            sets.take(part).all_labelled(context.attributes), supports[part].tolist(), strict=True
        )


def ours(path: str, transposed: bool, method: str, *arguments: float, check: bool = True) -> Job:
    from lexlattice.fca import Context

    rows = read_rows(path, transposed)

    def work() -> Any:
        found = getattr(Context.from_rows(rows), method)(*arguments)
        getattr(found, "stability", None)  # lazy in a part of a lattice
        return found

    def answer(found: Any) -> Any:
        if method in ("concepts", "lattice") and check:
            return digest(labelled(found.context, found.intents, found.extent_sizes), len(rows))
        if method == "minimal_generators":
            return digest(labelled(found.context, found.sets, found.support), len(rows))
        return len(found)

    return Job(work, answer)


def ours_counted(path: str, method: str, *arguments: float) -> Job:
    return ours(path, False, method, *arguments, check=False)


def pyfim(path: str, transposed: bool, miner: str, target: str, min_support: int = 1) -> Job:
    import fim

    rows = read_rows(path, transposed)
    return Job(
        lambda: getattr(fim, miner)(rows, target=target, supp=-min_support, zmin=0),
        lambda found: digest(found, len(rows)),
    )


def quickest_of_pyfim(
    bench: Bench, path: Path, transposed: bool, support: int
) -> tuple[str, Timing]:
    timings: dict[str, Timing] = {}
    for miner in ("eclat", "fpgrowth", "ista", "carpenter", "relim", "sam", "apriori"):
        limit = min(
            (_PATIENCE * (timing.process + 0.3) for timing in timings.values()), default=None
        )
        arguments = path, transposed, miner, "c", support
        with suppress(subprocess.TimeoutExpired, subprocess.CalledProcessError):
            timings[miner] = bench.time(pyfim, *arguments, peer=True, repeats=1, timeout=limit)
    sound = [miner for miner in timings if timings[miner].answer == timings["eclat"].answer]
    best = min(sound, key=lambda miner: timings[miner].seconds)
    # Some miners crash when they are called twice in one process.
    arguments = path, transposed, best, "c", support
    again = (bench.time(pyfim, *arguments, peer=True, repeats=1) for _ in range(bench.repeats - 1))
    return best, min([timings[best], *again], key=lambda timing: timing.seconds)


def first_lattice() -> Job:
    def work() -> None:
        from lexlattice.fca import Context

        lattice = Context.from_rows([[1, 2], [2, 3], [3]]).lattice()
        _ = list(lattice), lattice.object_concepts, lattice.attribute_concepts

    return Job(work)


def large_lattice() -> Job:
    import numpy as np

    from lexlattice.fca import Context

    crosses = np.random.default_rng(0).random((2300, 110)) < 0.2
    return Job(lambda: Context.from_matrix(crosses).lattice(max_concepts=10**7), len)


def refusal(path: str) -> Job:
    from lexlattice.fca import Context
    from lexlattice.model.errors import LimitError

    rows = read_rows(path)

    def work() -> None:
        with suppress(LimitError):
            Context.from_rows(rows).lattice()
            raise AssertionError("The lattice was expected to pass the budget.")

    return Job(work)


def rows(bench: Bench) -> Iterator[Row]:
    def path(name: str) -> Path:
        folder = "data/fimi" if name in ("mushroom", "chess", "retail") else "contexts"
        return bench.shared / folder / f"{name}.dat"

    empty_cache = {"NUMBA_CACHE_DIR": str(bench.work / "numba")}
    first = bench.time(first_lattice, repeats=1, environment=empty_cache)
    yield Row("First lattice, with compilation", replace(first, warm=None), within=15)
    cached = bench.time(first_lattice, repeats=1, environment=empty_cache)
    yield Row("The same, from the cache", replace(cached, warm=None))
    for method in ("lattice", "minimal_generators", "canonical_basis"):
        bench.time(ours_counted, path("small"), method, repeats=1)  # no row pays for compilation
    bench.time(ours_counted, path("pairs-1000"), "most_stable", 10, repeats=1)

    def beside_pyfim(name: str, transposed: bool = False, support: int = 0) -> Iterator[Row]:
        label = name + " transposed" * transposed + f", support {support:,}" * bool(support)
        source = path(name), transposed
        miner, peer = quickest_of_pyfim(bench, *source, max(1, support))
        concepts = bench.time(ours, *source, "concepts", support, environment=ONE_CORE)
        yield Row(f"Concepts: {label}", concepts, f"pyfim {miner}", peer, speedup=6)
        if not support:
            lattice = bench.time(ours, *source, "lattice", environment=ONE_CORE)
            yield Row(f"Concepts, edges and stability: {label}", lattice, "concepts only", peer)

    for name in ("dicovalence-ladl", "mushroom", "zipf-sparse"):
        yield from beside_pyfim(name)
    for name in ("mushroom", "zipf-sparse"):
        found = bench.time(ours, path(name), False, "minimal_generators", environment=ONE_CORE)
        peer = bench.time(pyfim, path(name), False, "fpgrowth", "g", peer=True)
        yield Row(f"Minimal generators: {name}", found, "pyfim fpgrowth", peer, speedup=2)
    for name in ("verbnet", "zipf-lexicon", "mushroom"):
        basis = bench.time(ours_counted, path(name), "canonical_basis")
        yield Row(f"Duquenne-Guigues basis: {name} ({basis.answer:,} implications)", basis)

    yield from beside_pyfim("verbnet", transposed=True)
    yield from beside_pyfim("chess", support=1600)
    yield from beside_pyfim("retail", support=3)
    for work, name, method, *arguments in [
        ("Lattice at support 60", "pairs-1000", "lattice", 60),
        ("The 1,000 most stable concepts", "pairs-1000", "most_stable", 1000),
        ("AOC-poset", "pairs-1000", "aoc_poset"),
    ]:
        timing = bench.time(ours_counted, path(name), method, *arguments, repeats=2)
        yield Row(f"{work}: {name} ({timing.answer:,} concepts)", timing, within=60)
    yield Row(
        "Refusal past the budget: pairs-1000", bench.time(refusal, path("pairs-1000"), repeats=1)
    )
    timing = bench.time(large_lattice, repeats=1)
    yield Row(f"Concepts, edges and stability: random, {timing.answer:,} concepts", timing)
