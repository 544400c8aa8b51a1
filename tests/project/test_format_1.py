"""What the first release stored. Every later release must open it whole: never regenerate it."""

import gzip
from pathlib import Path

import pytest

import lexlattice
from support import samples
from support.snapshots import contents

FIXTURES = Path(__file__).parents[1] / "fixtures/format-1"


@pytest.fixture
def stored(tmp_path):
    (tmp_path / "old.db").write_bytes(gzip.decompress((FIXTURES / "store.db.gz").read_bytes()))
    return lexlattice.open(tmp_path / "old.db")


def test_every_kind_of_dataset_reads_as_it_was_written(stored, tmp_path):
    assert stored.read("lexicon").value.frames_by_verb()["blêmir"] == {"SUJ:NP"}
    assert ("roll", "slide") in [c.verbs for c in stored.read("classes").value.classes]
    lattice = stored.read("lattice").value
    assert (len(lattice), len(lattice.edges)) == (8, 10)
    assert [rule.lift for rule in stored.read("rules").value.rules] == [2.25, 1.5]
    assert len(stored.read("story").value.pairs) == 20
    links = {link.child: link.parent for link in stored.read("nouns").value.links}
    assert links == {"apple": "fruit", "hammer": "tool", "saw": "tool", "dog": "animal"}
    assert stored.read("acquired").value.frames_by_verb()["sleep"] == {"SUJ:NP"}
    assert len(stored.show("acquired", verb="give").frames) == 1
    assert [decision.note for decision in stored.decisions()] == ["an adjunct", ""]
    assert stored.query("uncovered_verbs").rows == []


def test_it_can_still_be_written_to(stored):
    before = contents(stored)
    samples.publish(stored, "new")
    assert stored.classes("more", "lexicon").concepts == 8
    stored.drop("new", "more")
    assert contents(stored) == before


def test_its_archive_restores_to_the_same(stored, project):
    project.restore(FIXTURES / "dump.zip")
    assert contents(project) == contents(stored)
