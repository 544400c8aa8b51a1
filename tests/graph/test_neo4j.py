from contextlib import suppress

import pytest
from neo4j import Transaction
from neo4j.exceptions import Neo4jError

import lexlattice
from support import neo4j_server, samples

THEIRS = """
CREATE (d:Dataset {name: 'lex', key: 'k'}), (v:Verb {lemma: 'melt'}), (:Verb {lemma: 'alone'}),
       (f:Frame {name: 'THEIRS'}), (v)-[:HAS_FRAME {dataset: 'k'}]->(f),
       (:Concept {dataset: 'k', id: 'a'})-[:SUBCONCEPT_OF]->(:Concept {dataset: 'k'}),
       (:Decision {dataset_name: 'lex', subject: 'melt', item: 'SUJ:NP', verdict: 'reject'})
"""
SNAPSHOT = """
MATCH (n) WHERE n.lxid IS NULL OPTIONAL MATCH (n)-[e]->(m)
RETURN labels(n), properties(n), type(e), properties(e), properties(m) ORDER BY elementId(n)
"""


def test_a_users_own_nodes_are_never_read_changed_or_deleted(neo4j, neo4j_db):
    neo4j.run(THEIRS)
    before = neo4j.run(SNAPSHOT)
    with lexlattice.open(neo4j_db) as project:
        assert len(project.list()) == 0
        samples.publish(project)
        samples.publish(project, replace=True)
        project.classes("classes", "lex")
        frames = project.query("frames_of_verb", dataset="lex", verb="melt").column("frame")
        assert frames == samples.FRAMES["melt"]
        assert project.decisions() == []
        project.drop("lex", cascade=True)
    assert neo4j.run(SNAPSHOT) == before


def test_a_word_that_a_user_has_linked_to_stays(neo4j, neo4j_db):
    with lexlattice.open(neo4j_db) as project:
        samples.publish(project)
        neo4j.run("MATCH (v:Verb {lemma: 'melt'}) CREATE (:Note)-[:ABOUT]->(v)")
        project.drop("lex")
    assert neo4j.run("MATCH (v:Verb) RETURN v.lemma AS lemma") == [{"lemma": "melt"}]


def test_a_wrong_password_is_named_but_not_shown(neo4j_db, monkeypatch):
    monkeypatch.setenv("NEO4J_PASSWORD", "not-the-password")
    with pytest.raises(lexlattice.StoreError, match="NEO4J_PASSWORD") as raised:
        lexlattice.open(neo4j_db).list()
    assert "not-the-password" not in str(raised.value)


def test_credentials_in_the_address_are_refused_unseen():
    with pytest.raises(lexlattice.UsageError) as raised:
        lexlattice.open("bolt://neo4j:hunter2@127.0.0.1:1")
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("scheme", ["bolt", "neo4j", "bolt+ssc"])
def test_a_server_that_is_down_is_named(scheme):
    address = f"{scheme}://127.0.0.1:{neo4j_server.free_port()}"
    with pytest.raises(lexlattice.StoreError, match="Cannot reach Neo4j"):
        lexlattice.open(address).list()


def test_the_routing_scheme_works(neo4j_db):
    with lexlattice.open(neo4j_db.replace("bolt://", "neo4j://")) as project:
        samples.publish(project)
        assert project.read("lex").value == samples.lexicon(language="en")


def test_the_browsers_address_is_refused_with_the_right_one():
    with pytest.raises(lexlattice.UsageError, match="bolt://"):
        lexlattice.open("http://127.0.0.1:7474")


@pytest.mark.parametrize(
    ("code", "attempts"),
    [("Neo.TransientError.Transaction.Outdated", 2), ("Neo.ClientError.Statement.TypeError", 1)],
)
def test_only_a_transient_error_is_retried(neo4j_db, monkeypatch, code, attempts):
    run, calls = Transaction.run, []

    def failing_once(transaction, cypher, *parameters):
        calls.append(cypher)
        if len(calls) == 1:
            raise Neo4jError._hydrate_neo4j(code=code, message="failed")
        return run(transaction, cypher, *parameters)

    with lexlattice.open(neo4j_db) as project, project.reading() as store:
        monkeypatch.setattr(Transaction, "run", failing_once)
        with suppress(Neo4jError):
            assert store.connection.run("RETURN 1") == [[1]]
    assert len(calls) == attempts
