"""What the first release stored. Every later release must open it whole: never regenerate it."""

import gzip
import json
from pathlib import Path

import pytest

import lexlattice
from lexlattice.model.taxonomy import Term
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


def test_its_decisions_are_in_the_graph_and_its_archive_does_not_revive_them(stored):
    def frames():
        return stored.query("commonest_frames", dataset="acquired", limit=99).rows

    assert stored.dataset("acquired").revision
    decided = frames()
    while stored.decisions("acquired"):
        stored.undo("acquired")
    assert frames() != decided
    stored.restore(FIXTURES / "dump.zip")
    assert not stored.decisions("acquired")


def test_its_terms_can_be_edited_and_stand_beside_new_ones(stored):
    stored.edit("nouns", "move", "saw", "hammer")
    stored.publish("copy", value := stored.read("nouns").value, command="load")
    assert stored.read("copy").value == value
    found = stored.query("broader_terms", dataset="nouns", term="saw")
    assert found.column("broader") == ["hammer", "tool"]


def test_a_neo4j_store_migrates_and_the_users_nodes_stay(neo4j, neo4j_db):
    provenance = {"command": "load", "sources": [], "credits": [], "attributes": {"of": "nouns"}}
    neo4j.run(
        """CREATE (:LexlatticeStore {lxid: 'store', format: 1, tables: '0123456789abcdef'}),
        (:LexlatticeKey {lxid: '00000000'}), (:Term {ancestors: ['mine']}),
        (:Dataset {lxid: 't', name: 't', key: '00000000', kind: 'taxonomy', language: 'en',
                   version: '0.1.0', created: '2026', provenance: $provenance}),
        (:Decision {lxid: 'a', dataset_name: 't', subject: 'brain', item: 'region',
                    verdict: 'reject', note: 'no', decided: '2026-01-01T00:00:00.000+00:00'}),
        (:Decision {lxid: 'b', dataset_name: 't', subject: 'brain', item: 'organ',
                    verdict: 'accept', note: '', decided: '2026-01-01T00:00:01.000+00:00'})
        WITH 1 AS once UNWIND [0, 1] AS n WITH n, ['brain', 'region'][n] AS id
        CREATE (:Noun {lxid: id, lemma: id})-[:DENOTES]->(t:Term {lxid: n, dataset: '00000000',
            id: id, label: id, labels: [id], definition: '', part_of_speech: '', ancestors: []})
        WITH collect(t) AS both WITH both[0] AS a, both[1] AS b
        CREATE (a)-[:BROADER {score: 0.5, evidence: [], examples: [], status: 'acquired'}]->(b)""",
        provenance=json.dumps(provenance),
    )
    with lexlattice.open(neo4j_db) as project:
        assert project.read("t").value.terms[0] == Term("brain", ("brain",))
        assert [decision.note for decision in project.decisions()] == ["no", ""]
    links = neo4j.run("MATCH (a)-[:BROADER]->(b) RETURN a.id AS child, b.id AS parent")
    assert links == [{"child": "brain", "parent": "organ"}]
    left = neo4j.run("MATCH (t:Term) WHERE t.ancestors IS NOT NULL RETURN t.ancestors AS left")
    assert left == [{"left": ["mine"]}]
