"""Times a piece of work in a fresh process, beside a peer, and checks that their answers agree.

A contender is a top-level function that takes JSON values, does its untimed setup, and returns a
`Job`. This module imports only the standard library, because the peers' environment loads it.
"""

import json
import os
import resource
import subprocess
import sys
import time
import venv
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # in the unit of ru_maxrss


@dataclass(frozen=True)
class Job:
    work: Callable[[], Any]
    """What is timed."""
    answer: Callable[[Any], Any] = lambda result: None
    """Turns the work's result into a JSON value, to compare with the peer's."""
    reset: Callable[[], Any] = lambda: None
    """Untimed, between two runs of the work."""


@dataclass(frozen=True)
class Timing:
    warm: float | None = None
    """The best time of the work alone, in seconds."""
    process: float | None = None
    """From the start of the process to the end of the work's first run."""
    peak_mb: float | None = None
    answer: Any = None

    @property
    def seconds(self) -> float:
        return self.warm or self.process or 0.0


@dataclass(frozen=True)
class Row:
    work: str
    ours: Timing
    peer_name: str = ""
    peer: Timing | None = None
    speedup: float | None = None
    """Target: the least ratio of the peer's time to ours."""
    within: float | None = None
    """Target: the most seconds."""

    @property
    def agrees(self) -> bool | None:
        """None when there is nothing to compare."""
        if self.peer is None or self.peer.answer is None:
            return None
        return self.ours.answer == self.peer.answer

    @property
    def ratio(self) -> float | None:
        return self.peer.seconds / self.ours.seconds if self.peer else None


@dataclass(frozen=True)
class Bench:
    shared: Path
    """The folder with `data/` and `contexts/`."""
    work: Path
    """An empty folder, removed after the topic."""
    repeats: int = 3
    peers: Path = ROOT / ".venv-peers"

    def install(self, requirements: Sequence[str]) -> None:
        record = self.peers / "requirements.txt"
        installed = set(record.read_text().splitlines()) if record.exists() else set()
        if set(requirements) <= installed:
            return
        if not installed:
            venv.create(self.peers, with_pip=True)
        wanted = sorted(installed.union(requirements))
        subprocess.run(
            [self.peers / "bin/python", "-m", "pip", "install", "-q", *wanted], check=True
        )
        record.write_text("\n".join(wanted))

    def time(
        self,
        contender: Callable[..., Job],
        *arguments: Any,
        peer: bool = False,
        repeats: int | None = None,
        environment: dict[str, str] | None = None,
        timeout: float | None = None,
    ) -> Timing:
        """Run a contender here or, with `peer`, in the peers' environment. Paths arrive as text."""
        call = [contender.__module__, contender.__name__, arguments, repeats or self.repeats]
        python = self.peers / "bin/python" if peer else sys.executable
        finished = subprocess.run(
            [python, "-m", __name__, json.dumps([*call, time.time()], default=str)],
            cwd=ROOT,
            env=os.environ | (environment or {}),
            stdout=subprocess.PIPE,
            check=True,
            timeout=timeout,
        )
        return Timing(**json.loads(finished.stdout.splitlines()[-1]))

    def command(self, *arguments: Any, repeats: int | None = None) -> Timing:
        """Run `lexlattice` in the work folder, as a whole process. The answer is what it prints."""
        command = [Path(sys.executable).with_name("lexlattice"), *map(str, arguments)]
        timings = []
        for _ in range(repeats or self.repeats):
            start = time.perf_counter()
            with subprocess.Popen(command, cwd=self.work, stdout=subprocess.PIPE) as process:
                printed = process.stdout.read().decode()
                _, status, usage = os.wait4(process.pid, 0)
            if status:
                raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
            seconds = time.perf_counter() - start
            timings.append(Timing(None, seconds, usage.ru_maxrss / _MEGABYTE, printed))
        return min(timings, key=lambda timing: timing.seconds)


def _contend(module: str, name: str, arguments: list[Any], repeats: int, started: float) -> Timing:
    job = getattr(import_module(module), name)(*arguments)
    times = []
    for repeat in range(repeats):
        if repeat:
            job.reset()
        start = time.perf_counter()
        result = job.work()
        times.append(time.perf_counter() - start)
        if repeat == 0:
            process = time.time() - started
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _MEGABYTE
            answer = job.answer(result)
        del result
    return Timing(min(times), process, peak, answer)


if __name__ == "__main__":
    print("\n" + json.dumps(vars(_contend(*json.loads(sys.argv[1])))))
