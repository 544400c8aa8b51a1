"""Budgets, threads, Ctrl-C and the compilation cache."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

import lexlattice
from lexlattice.fca import Context, enumeration, kernels
from lexlattice.model import progress
from lexlattice.model.errors import LimitError
from support.fca_oracle import random_oracle

EXPLOSIVE = [set(range(60)) - {i} for i in range(60)]


def arrays(context):
    lattice = context.lattice()
    found = (lattice.edges, lattice.stability, lattice.intent_offsets, lattice.intent_attributes)
    return [array.tobytes() for array in (*found, context.minimal_generators().sets.members)]


@pytest.fixture(scope="module")
def context():
    return Context.from_matrix(np.random.default_rng(0).random((300, 50)) < 0.25)


@pytest.mark.parametrize("method", ["concepts", "lattice"])
def test_the_budget_is_exact(method):
    for oracle in (random_oracle(0, 40, 20, 0.4), random_oracle(0, 4, 3, 0.4)):
        find, count = getattr(oracle.context, method), len(oracle.intents)
        assert len(find(max_concepts=count)) == count
        with pytest.raises(LimitError):
            find(max_concepts=count - 1)


def test_the_refusal_names_every_way_out():
    with pytest.raises(LimitError) as refusal:
        Context.from_rows(EXPLOSIVE).lattice(max_concepts=1000)
    for name in ("min_support", "most_stable", "aoc_poset", "max_concepts", "1,000"):
        assert name in str(refusal.value)


def test_too_large_a_matrix_is_refused(monkeypatch):
    monkeypatch.setattr(enumeration, "_MAX_ARENA", 1000)
    rows = [[-1, i, i + 1] for i in range(3000)] + [[i] for i in range(10)]
    with pytest.raises(LimitError, match="GB as bits"):
        Context.from_rows(rows).concepts()


@pytest.mark.parametrize("threads", [1, 7])
def test_threads_and_buffers_do_not_change_the_result(context, threads, monkeypatch):
    expected = arrays(context)
    monkeypatch.setattr(kernels, "thread_count", lambda: threads)
    monkeypatch.setattr(enumeration, "_RUN", 50)
    assert arrays(context) == expected


def test_keys_that_collide_are_drawn_again(context, monkeypatch):
    expected, draw = arrays(context), enumeration.random_keys
    monkeypatch.setattr(
        enumeration, "random_keys", lambda n, seed: draw(n, seed) & (-1 if seed else 3)
    )
    assert arrays(context) == expected


@pytest.mark.parametrize("method", ["concepts", "minimal_generators", "canonical_basis"])
def test_ctrl_c_stops_an_endless_search(method):
    class Interrupter(progress.Handler):
        once = threading.Lock()

        @contextmanager
        def task(self, description, total):
            yield lambda steps: self.once.acquire(False) and os.kill(os.getpid(), signal.SIGINT)

    context = Context.from_matrix(np.random.default_rng(0).random((500, 200)) < 0.5)
    budget = {"max_generators" if "generators" in method else "max_concepts": 30_000_000}
    threads, previous = (
        threading.active_count(),
        signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    try:
        with progress.reporting_to(Interrupter()), pytest.raises(KeyboardInterrupt):
            getattr(context, method)(**budget)
    finally:
        signal.signal(signal.SIGINT, previous)
    for thread in threading.enumerate()[threads:]:
        thread.join(10)
        assert not thread.is_alive()


@pytest.mark.slow
def test_compilation_is_announced_and_cached_outside_a_read_only_install(tmp_path):
    package = tmp_path / "site" / "lexlattice"
    for part in ("fca", "model"):
        source = Path(lexlattice.__file__).parent / part
        shutil.copytree(source, package / part, ignore=shutil.ignore_patterns("__pycache__"))
    (package / "__init__.py").touch()
    (package / "fca" / "__pycache__").touch()  # a file in its way stops even root
    environment = {"PYTHONPATH": str(package.parent), "HOME": str(tmp_path / "home")}

    def compiles():
        script = "from lexlattice.fca import Context; Context.from_rows([[1]])"
        command = [sys.executable, "-c", script]
        run = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
        return run.stderr.count("Compiling")

    assert [compiles(), compiles()] == [1, 0]
    with (package / "fca" / "bits.py").open("a") as inlined:
        inlined.write("# changed\n")
    assert compiles() == 1
