"""How kernels are compiled, cached and run on threads."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextvars import copy_context
from itertools import pairwise
from typing import Any, TypeVar

import numba
import numpy as np
from numba.core import event

from lexlattice.model import progress

Task = TypeVar("Task")
Result = TypeVar("Result")

Pointer = Any
"""The address of an array item, from `bits.at`. It is indexed with no checks at all."""

# Callers allocate every array, so kernels need no reference counts: they run and compile faster.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Callable[..., Any]) -> Any:
    """Compile a function that Python calls. It releases the GIL and must not allocate.

    numba caches it beside the source or, if that is read-only, in the user's cache folder.
    """
    try:
        return numba.njit(function, cache=True, nogil=True, **_OPTIONS)
    except RuntimeError:  # neither folder can be written
        return numba.njit(function, nogil=True, **_OPTIONS)


def inner(function: Callable[..., Any]) -> Any:
    """Compile a function that only kernels call, to be inlined into them."""
    return numba.njit(function, forceinline=True, no_cpython_wrapper=True, **_OPTIONS)


class _CompilationNotice(event.Listener):
    """numba sends this event only after a miss in its cache."""

    announced = False

    def on_start(self, started: event.Event) -> None:
        ours = started.data["dispatcher"].py_func.__module__.startswith(f"{__package__}.")
        if ours and not self.announced:
            self.announced = True
            progress.notice("Compiling the lattice engine for this machine. This happens once.")

    def on_end(self, ended: event.Event) -> None:
        pass


event.register("numba:compile", _CompilationNotice())


def halt_flag() -> np.ndarray:
    """A cell that long kernels watch, since they cannot see Ctrl-C."""
    return np.zeros(1, np.int64)


def thread_count() -> int:
    """The cores that this process may use, or NUMBA_NUM_THREADS."""
    return int(os.environ.get("NUMBA_NUM_THREADS") or numba.config.NUMBA_DEFAULT_NUM_THREADS)


def on_threads(
    work: Callable[[Task], Result], tasks: Iterable[Task], halt: np.ndarray | None = None
) -> list[Result]:
    """The result of each task, in order. An error or Ctrl-C drops the rest and sets `halt`."""
    tasks = list(tasks)
    if len(tasks) <= 1 and halt is None:
        return [work(task) for task in tasks]
    with ThreadPoolExecutor(thread_count()) as pool:
        try:
            futures = [pool.submit(copy_context().run, work, task) for task in tasks]
            for finished in wait(futures, return_when=FIRST_EXCEPTION).done:
                finished.result()
        except BaseException:
            if halt is not None:
                halt[0] = 1
            pool.shutdown(cancel_futures=True)
            raise
    return [future.result() for future in futures]


def task_ranges(start: int, stop: int) -> list[tuple[int, int]]:
    """Enough parts of a range to keep the threads busy when the parts differ in cost."""
    parts = max(1, min(stop - start, 12 * thread_count()))
    return list(pairwise(start + (stop - start) * part // parts for part in range(parts + 1)))


def in_slices(work: Callable[[int, int], Result], count: int, size: int = 4096) -> list[Result]:
    """Call `work(start, stop)` on threads, for slices that cover `range(count)`."""
    return on_threads(lambda start: work(start, min(start + size, count)), range(0, count, size))
