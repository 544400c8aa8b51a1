"""Many readers or one writer on an embedded database, which does not ensure that itself."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import ReadWriteLock, Timeout

from lexlattice.model import progress
from lexlattice.model.errors import StoreError

_POLL_SECONDS = 0.5  # short waits keep Ctrl-C working


@contextmanager
def locked(database: Path, *, write: bool, patience: float) -> Iterator[None]:
    if not write and not os.access(database.parent, os.W_OK):
        yield  # a read-only folder can hold neither a lock nor a writer's log
        return
    with ExitStack() as stack:
        try:
            lock = stack.enter_context(
                closing(ReadWriteLock(f"{database}.access", is_singleton=False))
            )
            _acquire(lock, database, write, patience)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Cannot lock {database}: {error}") from error
        stack.callback(lock.release)
        if write:
            command = " ".join([Path(sys.argv[0]).name, *sys.argv[1:2]])
            with suppress(OSError):  # a full disk is for the write itself to report
                _note(database).write_text(f"process {os.getpid()} ({command})", encoding="utf-8")
            stack.callback(_note(database).unlink, missing_ok=True)
        yield


def no_room(database: Path | None) -> StoreError:
    return StoreError(
        f"Cannot write to {database}: the disk is full, or past a limit. All earlier work is "
        "safe. Make room, and run the command again."
    )


def _acquire(lock: ReadWriteLock, database: Path, write: bool, patience: float) -> None:
    acquire = lock.acquire_write if write else lock.acquire_read
    deadline, announced = time.monotonic() + patience, False
    while True:
        with suppress(Timeout):
            acquire(timeout=_POLL_SECONDS)
            return
        if time.monotonic() > deadline:
            raise StoreError(f"{database} is held by {_holder(database)}. Try again when it ends.")
        if not announced:
            progress.notice(f"Waiting for {_holder(database)}, which holds {database}.")
            announced = True


def _note(database: Path) -> Path:
    return Path(f"{database}.writer")


def _holder(database: Path) -> str:
    try:
        return _note(database).read_text(encoding="utf-8")
    except FileNotFoundError:
        return "another lexlattice command or explorer that is reading"
