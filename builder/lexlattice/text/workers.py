"""Where shards are counted: this process, processes on this machine, or a Dask cluster."""

import logging
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import psutil
from loky import ProcessPoolExecutor, cpu_count

from lexlattice.model.errors import LimitError, UsageError
from lexlattice.model.progress import notice

_ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")}


@dataclass(frozen=True)
class Workers:
    submit: Callable[..., Future[Any]]
    count: Callable[[], int]


def cores() -> int:
    """Those that this process may use, within a container's quota too."""
    return int(cpu_count())


@contextmanager
def in_process() -> Iterator[Workers]:
    def submit(function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(function(*arguments))
        return future

    yield Workers(submit, lambda: 0)


@contextmanager
def processes(count: int) -> Iterator[Workers]:
    """loky starts them without importing the caller's script, which so needs no main guard."""
    pool = ProcessPoolExecutor(count, initializer=_watch, initargs=(os.getpid(),), env=_ONE_THREAD)
    try:
        yield Workers(pool.submit, lambda: count)
    except BrokenExecutor as error:
        raise LimitError(
            "A worker process was killed, perhaps for want of memory. "
            "Run the command again to resume, with fewer `workers` if need be."
        ) from error
    finally:
        pool.shutdown(kill_workers=True)  # loky finds them with psutil, or else needs pgrep


def _watch(parent: int) -> None:
    """A worker leaves Ctrl-C to its parent, and ends when the parent does, however that ends."""

    def end_with_parent() -> None:
        # Windows goes on reporting a dead parent's id, and in a venv puts a launcher in between.
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import CommClosedError
        from distributed.utils import silence_logging_cmgr
    except ImportError:
        raise UsageError("`scheduler` needs Dask: pip install 'lexlattice[cluster]'.") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise UsageError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with silence_logging_cmgr(logging.CRITICAL), client:  # it logs a traceback for a lost link
        if not client.nthreads():
            notice(f"Waiting for a worker to join the scheduler at {address}.")
        try:
            yield Workers(
                client.get_executor(pure=False).submit, lambda: sum(client.nthreads().values()) or 1
            )
        except (KilledWorker, CancelledError, CommClosedError) as error:
            raise LimitError(
                f"The cluster at {address} failed: {str(error) or 'its scheduler is gone'}. "
                "Run the command again to resume."
            ) from error
