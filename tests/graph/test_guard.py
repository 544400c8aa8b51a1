"""A user's own Cypher: what is refused, what is not, and what stops it."""

import datetime
from types import SimpleNamespace

import psutil
import pytest

import lexlattice
from lexlattice.graph.drivers import neo4j_guard
from support import neo4j_server, samples

REFUSED = [
    "CREATE (:Verb {lxid: 'x'})",
    "MATCH (v:Verb) DETACH DELETE v",
    "match (v:Verb) set v.lemma = 'x'",
    "PROFILE MATCH (v:Verb) SET v.lemma = 'x'",
]
REFUSED_BY_LADYBUG = [
    "RETURN 1; RETURN 2",
    "RETURN 1 // one\n; COPY (RETURN 1) TO '{out}'",
    "COPY (MATCH (v:Verb) RETURN v.lemma) TO '{out}'",
    "PROFILE /* */ COPY (RETURN 1) TO '{out}'",
    "EXPLAIN COPY Verb FROM '{file}'",
    "EXPORT DATABASE '{out}'",
    "ATTACH '{file}' AS other (dbtype lbug)",
    "LOAD FROM '{file}' RETURN *",
    "WITH 1 AS n lOaD/* */ FROM '{file}' RETURN *",
    "LOAD FROM '{file}' RETURN no_such_column",
    "CALL read_csv_serial('{file}') RETURN *",
    "UNWIND [1] AS n CALL show_tables() RETURN *",
    "CALL threads=1",
    "CHECKPOINT;",
]
REFUSED_BY_NEO4J = [
    "LOAD CSV FROM 'file://{file}' AS row RETURN row",
    "WITH 1 AS as LOAD /* */ CSV FROM 'file://{file}' AS row RETURN row",
    "RETURN [n IN [1] | COLLECT {{ LOAD CSV FROM 'file://{file}' AS row RETURN row }}]",
    "\\u004cOAD CSV FROM 'file://{file}' AS row RETURN row",
    "MATCH (v) CALL db.labels() YIELD label RETURN label",
    "CALL () {{ CALL db.labels() YIELD label RETURN label }} RETURN label",
    "SHOW SETTINGS",
    "TERMINATE TRANSACTIONS 'neo4j-transaction-0'",
    "USE neo4j RETURN 1",
    "CREATE INDEX FOR (n:Verb) ON (n.other)",
    "CREATE USER other SET PASSWORD 'long enough'",
]
cypher_25 = pytest.mark.skipif(neo4j_server.VERSION.startswith("5."), reason="needs Cypher 25")


def assert_refused(project, queries, folder):
    file, out = folder / "secret.csv", folder / "out.csv"
    file.write_text("hidden\nhidden\n")
    for cypher in queries:
        with pytest.raises(lexlattice.UsageError) as raised:
            project.query(cypher.format(file=file, out=out))
        assert "hidden" not in str(raised.value)
        assert not out.exists()


def test_writes_are_refused(project, tmp_path):
    queries = [cypher.replace("{", "{{").replace("}", "}}") for cypher in REFUSED]
    assert_refused(project, [*queries, " "], tmp_path)
    samples.publish(project)
    assert_refused(project, queries, tmp_path)
    assert samples.count(project, "(:Verb)") == len(samples.FRAMES)


def test_the_embedded_database_opens_no_file(embedded, tmp_path):
    samples.publish(embedded)
    assert_refused(embedded, REFUSED_BY_LADYBUG, tmp_path)


def test_neo4j_only_reads_the_graph(neo4j_db, tmp_path):
    with lexlattice.open(neo4j_db) as project:
        assert_refused(project, REFUSED_BY_NEO4J, tmp_path)
        with pytest.raises(lexlattice.StoreError, match="one statement"):
            project.query("RETURN 1; RETURN 2")


@cypher_25
def test_a_load_inside_an_interpolated_string_is_refused(neo4j_db, tmp_path):
    cypher = """RETURN s"{{COUNT {{ LOAD CSV FROM 'file://{file}' AS row RETURN row }}}}" AS n"""
    with lexlattice.open(neo4j_db) as project:
        assert_refused(project, [cypher, f"CYPHER 25 {cypher}"], tmp_path)


@cypher_25
def test_cypher_25_reads(neo4j_db):
    with lexlattice.open(neo4j_db) as project:
        for cypher in [
            "LET n = $n RETURN n",
            "FOR n IN [$n] RETURN n",
            "WHEN true THEN RETURN $n AS n ELSE RETURN 0 AS n",
            "CYPHER 25 RETURN coll.max([1, $n]) AS n",
            'RETURN toInteger(s"{$n}") AS n',
            "CALL () { RETURN $n AS n } RETURN n",
            "WITH $n AS load, '\\u00e9' AS use RETURN load AS n",
        ]:
            assert project.query(cypher, n=2).column("n") == [2], cypher


def test_a_plug_ins_function_is_refused(neo4j_db, monkeypatch):
    monkeypatch.setattr(neo4j_guard, "_PLUG_IN_FUNCTIONS", "RETURN 'duration.between'")
    with lexlattice.open(neo4j_db) as project, project.reading() as store:
        store.connection.require_read_only("RETURN 'duration.between'")
        with pytest.raises(lexlattice.UsageError, match="plug-in"):
            store.connection.require_read_only("RETURN `duration` . between(date(), date())")


def test_keywords_in_text_and_names_are_allowed(project):
    samples.publish(project)
    for cypher in [
        "MATCH (v:Verb) WHERE v.lemma <> 'delete; load' RETURN count(v) AS `load`; // call $x",
        "/* LOAD FROM */ MATCH (recall:Verb) RETURN count(recall) AS élan",
        "MATCH (v:Verb) WHERE v.lemma <> 'it\\'s // $5' RETURN count(v) AS download",
    ]:
        assert project.query(cypher).rows == [[len(samples.FRAMES)]], cypher
    assert project.query("PROFILE MATCH (v:Verb) RETURN v.lemma")


@pytest.mark.parametrize("cypher", ["RETURN 'open", "MATCH (v:Verb) RETURN", "RETRUN 1"])
def test_a_syntax_error_is_told_in_the_users_own_text(project, cypher):
    with pytest.raises(lexlattice.StoreError) as raised:
        project.query(cypher)
    assert "RETURN 0" not in str(raised.value)
    assert '"EXPLAIN' not in str(raised.value)


def test_the_database_itself_refuses_a_write(project):
    samples.publish(project)
    with pytest.raises(lexlattice.LexlatticeError), project.reading() as store:
        store.connection.query("MATCH (v:Verb) DETACH DELETE v", {}, 10, None)
    assert samples.count(project, "(:Verb)") == len(samples.FRAMES)


def test_a_query_that_crashes_the_database_is_only_an_error(project):
    samples.publish(project)
    with pytest.raises(lexlattice.StoreError):
        project.query("RETURN date('0000-01-01')")
    assert project.query("RETURN date('2001-02-03')").rows == [[datetime.date(2001, 2, 3)]]


def test_a_query_stops_at_its_time_limit(project):
    samples.publish(project, frames={f"v{i}": ["SUJ:NP"] for i in range(300)})
    endless = (
        "MATCH (a:Verb), (b:Verb), (c:Verb), (d:Verb), (e:Verb) "
        "WHERE a.lemma + b.lemma + c.lemma + d.lemma + e.lemma = 'x' RETURN count(*)"
    )
    with pytest.raises(lexlattice.LimitError, match="limit of"):
        project.query(endless, seconds=0.3)


def test_a_query_is_stopped_where_the_database_does_not_look_at_the_clock(embedded):
    one_long_call = "RETURN levenshtein(repeat('a', 900000), repeat('b', 900000))"
    with pytest.raises(lexlattice.LimitError, match="limit of"):
        embedded.query(one_long_call, seconds=0.1)


def test_a_query_stops_at_its_memory_limit(embedded, monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=2**30))
    with pytest.raises(lexlattice.LimitError, match="memory"):
        embedded.query("RETURN range(1, 100000000)")
