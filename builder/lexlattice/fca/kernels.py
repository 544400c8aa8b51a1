"""How kernels are compiled, cached and run on threads."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar, copy_context
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import numba
import numpy as np
from numba.core import event
from numba.core.caching import CompileResultCacheImpl, FunctionCache

from lexlattice.model import progress

Task = TypeVar("Task")
Result = TypeVar("Result")

Pointer = Any
"""The address of an array item, from `bits.at`. It is indexed with no checks at all."""

# Callers allocate every array, so kernels need no reference counts: they run and compile faster.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

_on_a_thread = ContextVar("on_a_thread", default=False)
"""Set within `on_threads`, where the cores are already busy and more threads would only cost."""

_SOURCES = sha256(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py")))))


class _CacheFiles(CompileResultCacheImpl):
    def get_filename_base(self, fullname: str, abiflags: str) -> str:
        # numba checks only the kernel's own file, not those of the functions inlined into it.
        return f"{super().get_filename_base(fullname, abiflags)}.{_SOURCES.hexdigest()[:12]}"


class _Cache(FunctionCache):
    """numba's cache: beside the source or, if that is read-only, in the user's cache folder."""

    _impl_class = _CacheFiles

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # The base class first imports the whole compiler, and SciPy. Our kernels need neither.
        return self._load_overload(sig, target_context)


def kernel(function: Callable[..., Any]) -> Any:
    """Compile a function that Python calls. It releases the GIL and must not allocate."""
    compiled: Any = numba.njit(function, nogil=True, **_OPTIONS)
    with suppress(RuntimeError):  # no cache folder can be written
        compiled._cache = _Cache(function)
    return compiled


def inner(function: Callable[..., Any]) -> Any:
    """Compile a function that only kernels call, to be inlined into them."""
    options: dict[str, Any] = {"forceinline": True, "no_cpython_wrapper": True}
    return numba.njit(function, **options, **_OPTIONS)


class _CompilationNotice(event.Listener):
    """numba sends this event only after a miss in its cache."""

    announced = False

    def on_start(self, started: event.Event) -> None:
        ours = started.data["dispatcher"].py_func.__module__.startswith("lexlattice.")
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
    return numba.config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]


def on_threads[Task, Result](
    work: Callable[[Task], Result], tasks: Iterable[Task], halt: np.ndarray | None = None
) -> list[Result]:
    """The result of each task, in order. An error or Ctrl-C drops the rest and sets `halt`."""
    tasks = list(tasks)
    if _on_a_thread.get() or (len(tasks) <= 1 and halt is None):
        return [work(task) for task in tasks]
    context = copy_context()  # it has the progress handler
    context.run(_on_a_thread.set, True)
    with ThreadPoolExecutor(thread_count()) as pool:
        try:
            return list(pool.map(lambda task: context.copy().run(work, task), tasks))
        except BaseException:
            if halt is not None:
                halt[0] = 1
            raise


def task_ranges(start: int, stop: int) -> list[tuple[int, int]]:
    """Enough parts of a range to keep the threads busy when the parts differ in cost."""
    parts = max(1, min(stop - start, 12 * thread_count()))
    return list(pairwise(start + (stop - start) * part // parts for part in range(parts + 1)))


def in_slices[Result](
    work: Callable[[int, int], Result], count: int, size: int = 4096
) -> list[Result]:
    """Call `work(start, stop)` on threads, for slices that cover `range(count)`."""
    return on_threads(lambda start: work(start, min(start + size, count)), range(0, count, size))
