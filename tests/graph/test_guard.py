import pytest

import lexlattice
from lexlattice.graph.guard import read_only
from support import samples


@pytest.mark.parametrize(
    "cypher",
    [
        "CREATE (:Verb {lemma: 'x'})",
        "MATCH (v:Verb) DETACH DELETE v",
        "match (v:Verb) set v.lemma = 'x'",
        "RETURN 1; RETURN 2",
        "COPY (MATCH (v:Verb) RETURN v.lemma) TO 'out.csv'",
        "EXPLAIN COPY Verb FROM 'in.csv'",
        "LOAD FROM 'in.csv' RETURN *",
        "WITH 1 AS as LOAD /* */ CSV FROM 'file:///in.csv' AS row RETURN row",
        "MATCH (v) CALL db.labels() YIELD label RETURN label",
        "CALL read_csv_serial('in.csv') RETURN *",
        "RETURN apoc.cypher.runFirstColumnSingle('RETURN 1', {})",
        "RETURN `apoc.version`()",
        "RETURN 'a\\u0027'",
        "RETURN 1 // one\r; RETURN 2",
        "RETURN 'open",
        "INSTALL httpfs",
        "",
    ],
)
def test_anything_but_one_read_of_the_graph_is_refused(cypher):
    with pytest.raises(lexlattice.UsageError):
        read_only(cypher)


@pytest.mark.parametrize(
    "cypher",
    [
        "MATCH (v:Verb {lemma: 'delete; load'}) RETURN v.lemma AS `load`",
        "MATCH (n {load: $call}) RETURN n.set, n.use AS élan",
        "RETURN 'it\\'s // text'",
    ],
)
def test_keywords_in_text_and_names_are_allowed(cypher):
    assert read_only(f"{cypher}; // done") == cypher


def test_the_database_itself_refuses_a_write(project):
    samples.publish(project)
    with pytest.raises(lexlattice.StoreError), project.reading() as store:
        store.connection.query("MATCH (v:Verb) DETACH DELETE v", {}, 10, None)
    assert samples.count(project, "(:Verb)") == len(samples.FRAMES)


def test_a_query_stops_at_its_time_limit(project):
    samples.publish(project, frames={f"v{i}": ["SUJ:NP"] for i in range(300)})
    endless = (
        "MATCH (a:Verb), (b:Verb), (c:Verb), (d:Verb), (e:Verb) "
        "WHERE a.lemma + b.lemma + c.lemma + d.lemma + e.lemma = 'x' RETURN count(*)"
    )
    with pytest.raises(lexlattice.LimitError, match="limit of"):
        project.query(endless, seconds=0.3)
