import random
import signal
import time
from pathlib import Path

import pytest

import lexlattice
from lexlattice.model.decision import Decision
from support import samples, treebanks
from support.interruption import KILLS, Run
from support.snapshots import census, contents

pytestmark = pytest.mark.slow


def table(path, seed, verbs=300):
    rng = random.Random(seed)
    rows = {f"v{seed}-{i}": [f"f{j}" for j in rng.sample(range(14), 4)] for i in range(verbs)}
    return samples.write_table(path, rows)


def call(method, /, *arguments, **options):
    return method, arguments, options


def sweep(project):
    with project.writing() as store:
        store.sweep()


@pytest.fixture
def cycle(tmp_path, embedded):
    """Every writing command, in an order that ends where it began."""
    samples.publish(embedded, "restored")
    embedded.dump(tmp_path / "dump.zip")
    sentence = "dogs=dog/NOUN.pl/2/nsubj chase/VERB.fin/0/root cats=cat/NOUN.pl/2/obj"
    (tmp_path / "trees.conllu").write_text(treebanks.conllu(*[sentence] * 5))
    return [
        call("load", "a", table(tmp_path / "one.tsv", 1)),
        call("classes", "c", "a", top=50),
        call("load", "a", table(tmp_path / "two.tsv", 2), replace=True),
        call("lattice", "c", "a", replace=True),
        call("rules", "r", "a", min_confidence=0.3),
        call("complete", "c", "a", "r", top=5, replace=True),
        call("drop", "r", force=True),
        call("extract", "t", tmp_path / "trees.conllu", lang="en"),
        call("taxonomy", "c", "t", method="joslyn", replace=True),
        call("frames", "c", "t", replace=True),
        call("drop", "c"),
        call("drop", "t"),
        call("record", [Decision("a", f"v2-{i}", "SUJ:NP", "accept") for i in range(9)]),
        call("drop", "a", forget_decisions=True),
        call("restore", tmp_path / "dump.zip"),
        call("drop", "restored"),
    ]


def test_a_killed_command_leaves_the_state_before_or_after(project, cycle):
    samples.publish(project, "earlier")
    states, counts, seconds = [contents(project)], [], []
    for step in cycle:
        run = Run(project.location, step)
        assert run.outcome() == "done"
        states.append(contents(project))
        counts.append(census(project))
        seconds.append(run.seconds)
    rng, kills = random.Random(0), 0
    while kills < KILLS:
        for i, (method, arguments, options) in enumerate(cycle):
            number = signal.SIGINT if rng.random() < 0.2 else signal.SIGKILL
            run = Run(project.location, cycle[i])
            outcome = run.signal_after(rng.uniform(0, seconds[i]), number)
            if "://" in project.location:
                with project.writing():  # waits for a commit that the server is still making
                    pass
            if outcome == "done":
                seconds[i] = run.seconds
            kills += outcome == "died" and number == signal.SIGKILL
            if (state := contents(project)) == states[i + 1]:
                sweep(project)
            else:
                assert state == states[i], (method, outcome)
                getattr(project, method)(*arguments, **options)
                assert contents(project) == states[i + 1], (method, outcome)
            assert census(project) == counts[i], (method, outcome)


def test_two_writers_at_once_both_succeed(project, tmp_path):
    samples.publish(project, "earlier")
    calls = [call("load", n, table(tmp_path / f"{n}.tsv", 1, 3000)) for n in ("a", "b")]
    runs = [Run(project.location, step) for step in calls]
    assert [run.outcome() for run in runs] == ["done", "done"]
    assert project.read("a").value == project.read("b").value
    assert samples.count(project, "(v:Verb)") == 3000 + len(samples.FRAMES)


def test_a_writer_waits_for_a_write_that_outlasts_its_lock(neo4j_db, tmp_path):
    path = table(tmp_path / "a.tsv", 1)
    with lexlattice.open(neo4j_db, patience=0) as project:
        with project.writing() as store:
            connection = store.connection
        with connection._driver.session() as session:
            late = session.begin_transaction(metadata=connection._mark)
            late.run("RETURN 1").consume()
            with pytest.raises(lexlattice.LexlatticeError, match="Another lexlattice command"):
                project.load("a", path)
            late.commit()
        project.patience = 60
        assert project.load("a", path).verbs == 300


@pytest.mark.parametrize("room", [0, 2**19])
def test_a_full_disk_loses_nothing(embedded, tmp_path, room):
    samples.publish(embedded, "earlier")
    before, step = contents(embedded), call("load", "a", table(tmp_path / "a.tsv", 1, 20_000))
    limit = Path(embedded.location).stat().st_size + room
    assert "StoreError" in Run(embedded.location, step, largest_file=limit).outcome()
    assert contents(embedded) == before
    assert embedded.load(*step[1]).verbs == 20_000
    assert samples.count(embedded, "(:Entry)") == 80_000 + len(samples.lexicon().entries)


@pytest.mark.parametrize("limit", [2000, 50 * 1024, 500_000])
def test_a_full_disk_during_a_small_write_leaves_a_store_that_opens(embedded, tmp_path, limit):
    embedded.load("a", table(tmp_path / "a.tsv", 1))
    before = contents(embedded)
    verdicts = [Decision("a", f"v1-{i}", "SUJ:NP", "accept") for i in range(500)]
    replacing = call("load", "a", table(tmp_path / "b.tsv", 2), replace=True)
    run = Run(embedded.location, replacing, largest_file=limit)
    assert "the disk is full" in run.outcome()
    assert (run.exit_code, contents(embedded)) == (0, before)
    sweep(embedded)
    run = Run(embedded.location, call("record", verdicts), largest_file=limit)
    assert "the disk is full" in run.outcome()
    assert run.exit_code == 0
    assert len(embedded.decisions()) in (0, 500)
    embedded.record(verdicts)
    assert len(embedded.decisions()) == 500


def test_neo4j_restarted_in_the_middle_of_a_write(neo4j, neo4j_db, tmp_path):
    with lexlattice.open(neo4j_db) as project:
        samples.publish(project, "earlier")
        before = contents(project), census(project)
        run = Run(neo4j_db, call("load", "a", table(tmp_path / "a.tsv", 1, 40_000)))
        while not samples.count(project, "(v:Verb {lemma: 'v1-0'})"):
            time.sleep(0.05)
        neo4j.crash_and_restart()
        assert "Cannot reach Neo4j" in run.outcome()
    with lexlattice.open(neo4j_db) as project:
        assert contents(project) == before[0]
        sweep(project)
        assert census(project) == before[1]
