"""The embedded database drops a large dataset by copying what stays."""

import random
import shutil

import pytest

import lexlattice
from lexlattice.graph.drivers import ladybug_tables
from lexlattice.graph.drivers.ladybug import LadybugConnection
from lexlattice.model.corpus import Corpus
from support import samples
from support.interruption import KILLS, Run
from support.snapshots import census, contents


def corpus(seed, pairs=25_000):
    cells = random.Random(seed).sample(range(300 * 300), pairs)
    return Corpus.from_rows((f"v{cell // 300}", f"n{cell % 300}", "object", 1) for cell in cells)


def state(project):
    return contents(project), census(project), samples.count(project, "()-[]->()")


@pytest.fixture
def kept(embedded):
    """The store's state before the dataset `large` is added to it."""
    samples.publish(embedded, "lexicon")
    embedded.classes("classes", "lexicon")
    embedded.publish("corpus", corpus(0), command="load")
    before = state(embedded)
    embedded.publish("large", corpus(1), command="load")
    return before


def test_every_kind_of_relationship_can_be_rewritten(embedded, kept, monkeypatch):
    monkeypatch.setattr(ladybug_tables, "_FEWEST_TO_REWRITE", 1)
    embedded.classes("classes", "lexicon", replace=True)
    embedded.drop("large")
    assert state(embedded) == kept


@pytest.mark.parametrize("statement", ["COPY", "BEGIN", "ALTER", "COMMIT"])
def test_an_interrupted_rewrite_is_finished_later(embedded, kept, monkeypatch, statement):
    run = LadybugConnection.run

    def interrupted(self, cypher, **parameters):
        if cypher.startswith(statement):
            raise KeyboardInterrupt
        return run(self, cypher, **parameters)

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(LadybugConnection, "run", interrupted)
        embedded.drop("large")
    assert contents(embedded) == kept[0]
    with embedded.writing() as store:
        store.sweep()
    assert state(embedded) == kept


@pytest.mark.slow
def test_a_killed_rewrite_loses_nothing(embedded, kept, tmp_path):
    def dropping(name):
        shutil.copyfile(embedded.location, tmp_path / name)
        return Run(str(tmp_path / name), ("drop", ["large"], {}))

    whole, rng = dropping("whole.db"), random.Random(0)
    assert whole.outcome() == "done"
    for number in range(KILLS // 5):
        dropping(f"{number}.db").signal_after(rng.uniform(0, whole.seconds))
        project = lexlattice.open(tmp_path / f"{number}.db")
        with project.writing() as store:
            store.unpublish("large")
            store.sweep()
        assert state(project) == kept
