"""The same counts from one process or several, a resumed run, and Dask with a worker lost."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import psutil
import pytest

import lexlattice
from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.project.parses import parses_folder
from lexlattice.text import shards
from support.documents import GUIDE, MAKERS
from support.treebanks import model_folder, story

pytestmark = pytest.mark.slow

SHARD = 8_000
KEPT = "?" * 16 + "-*"
UNGUARDED_SCRIPT = f"""
import sys
import lexlattice
from lexlattice.text import shards
shards.TEXT_SHARD = {SHARD}
database, text, model = sys.argv[1:]
lexlattice.open(database).extract("story", text, model=model, workers=2)
"""


@pytest.fixture(scope="module")
def model():
    return model_folder("en")


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("text") / "texts").mkdir()
    (folder / "story.txt").write_text(story(4000))
    for format in ("pdf", "html"):
        (folder / f"guide.{format}").write_bytes(MAKERS[format](GUIDE))
    return folder


@pytest.fixture(scope="module")
def expected(text, model):
    with lexlattice.open(text.with_name("whole.db")) as project:
        assert project.extract("story", text, model=model).shards == 1
        return project.read("story", Corpus).value


@pytest.fixture
def parses(embedded, monkeypatch, expected):
    monkeypatch.setattr(shards, "TEXT_SHARD", SHARD)
    return parses_folder(embedded, "story")


def wait_for(condition):
    deadline = time.monotonic() + 180
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def started(*arguments):
    with subprocess.Popen([sys.executable, *map(str, arguments)]) as process:
        try:
            yield process
        finally:
            process.kill()


class OnProgress(progress.Handler):
    def __init__(self, callback):
        self.callback = callback

    @contextmanager
    def task(self, description, total):
        yield self.callback


def test_a_killed_script_leaves_no_worker_and_resumes(
    embedded, tmp_path, text, model, expected, parses
):
    script = tmp_path / "script.py"
    script.write_text(UNGUARDED_SCRIPT)
    with started(script, embedded.location, text, model) as run:
        wait_for(lambda: run.poll() is not None or len(list(parses.glob(KEPT))) >= 3)
        children = psutil.Process(run.pid).children()
    assert len(children) >= 2
    wait_for(lambda: not any(map(_alive, children)))
    assert not embedded.datasets()

    damaged, *whole = parses.glob(KEPT)
    damaged.write_bytes(damaged.read_bytes()[:100])
    result = embedded.extract("story", text, model=model, workers=1)
    assert 2 <= result.resumed_shards == len(whole) < result.shards
    assert embedded.read("story", Corpus).value == expected
    assert len(list(parses.glob(KEPT))) == result.shards


def test_workers_stop_on_a_machine_without_pgrep(
    embedded, tmp_path, text, model, expected, monkeypatch
):
    monkeypatch.setenv("PATH", str(tmp_path))
    script = tmp_path / "script.py"
    script.write_text(UNGUARDED_SCRIPT)
    with started(script, embedded.location, text, model) as run:
        assert run.wait(300) == 0
    assert embedded.read("story", Corpus).value == expected


def _alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_changed_text_is_parsed_afresh(embedded, tmp_path, model, parses):
    def interrupt(steps):
        raise KeyboardInterrupt

    path = tmp_path / "story.txt"
    path.write_text(story(300, seed=1))
    with progress.reporting_to(OnProgress(interrupt)), pytest.raises(KeyboardInterrupt):
        embedded.extract("story", path, model=model, workers=1)
    assert len(list(parses.glob(KEPT))) == 1
    path.write_text(story(300, seed=2))
    assert embedded.extract("story", path, model=model, workers=1).resumed_shards == 0


def test_dask_with_a_worker_killed_in_mid_run(embedded, tmp_path, text, model, expected, parses):
    from distributed import Client

    file = tmp_path / "scheduler.json"
    loopback = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]
    loopback += ["--scheduler-file", file]
    with ExitStack() as stack:
        stack.enter_context(started("-m", "distributed.cli.dask_scheduler", "--port", 0, *loopback))
        worker = ["-m", "distributed.cli.dask_worker", "--no-nanny", "--nthreads", 1, *loopback]
        workers = [
            stack.enter_context(started(*worker, "--local-directory", tmp_path)) for _ in range(2)
        ]
        client = stack.enter_context(Client(scheduler_file=os.fspath(file), timeout=180))
        client.wait_for_workers(2, timeout=180)
        pids, killed = client.run(os.getpid), []

        def kill_a_busy_worker(steps):
            busy = [] if killed else [at for at, tasks in client.processing().items() if tasks]
            if busy:
                killed.extend(process for process in workers if process.pid == pids[busy[0]])
                killed[0].kill()

        with progress.reporting_to(OnProgress(kill_a_busy_worker)):
            address = json.loads(file.read_text())["address"]
            result = embedded.extract("story", text, model=model, scheduler=address)
        assert (len(killed), len(client.nthreads())) == (1, 1)
    assert result.shards > 20
    assert embedded.read("story", Corpus).value == expected


def test_a_scheduler_address_that_makes_no_sense(embedded, text, model):
    with pytest.raises(UsageError, match="Cannot reach a Dask scheduler"):
        embedded.extract("story", text, model=model, scheduler="nonsense://127.0.0.1")
