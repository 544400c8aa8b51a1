"""Writing a Hasse graph to Neo4j, beside plain UNWIND, MATCH and MERGE batches."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.harness import ROOT, Bench, Job, Row

_BATCH = 10_000
_COUNT = "MATCH (a:Concept)-[:SUBCONCEPT_OF]->(b:Concept) RETURN count(*), sum(a.rank * b.rank)"
_CLEAR = (
    "MATCH (n) WHERE n:Concept OR n:Dataset OR n:LexlatticeKey OR n:Verb OR n:Frame "
    "CALL { WITH n DETACH DELETE n } IN TRANSACTIONS OF 5000 ROWS"
)


def hasse_graph(path: str) -> Any:
    from lexlattice import readers
    from lexlattice.classes.concepts import formal_context, ranked
    from lexlattice.classes.join import join

    incidence = join({"context": readers.read([Path(path)]).value}).incidence
    return ranked(incidence, formal_context(incidence).lattice())


def job(uri: str, work: Any) -> Job:
    import os

    import neo4j

    auth = ("neo4j", os.environ["NEO4J_PASSWORD"])
    session = neo4j.GraphDatabase.driver(uri, auth=auth, notifications_min_severity="OFF").session()

    def reset() -> None:
        session.run(_CLEAR).consume()

    reset()
    session.run("DROP CONSTRAINT plain IF EXISTS").consume()
    return Job(lambda: work(session), lambda _: session.run(_COUNT).values(), reset)


def ours(uri: str, path: str) -> Job:
    import lexlattice

    graph, project = hasse_graph(path), lexlattice.open(uri)
    return job(uri, lambda _: project.publish("hasse", graph, command="lattice"))


def plain_batches(uri: str, path: str) -> Job:
    """The same concepts and edges, keyed by a uniqueness constraint, without reduced labels."""
    from lexlattice.graph.mapping.lattice import to_graph
    from lexlattice.graph.schema.lattice import CONCEPT

    graph = hasse_graph(path)
    nodes, edges = to_graph(graph).tables[CONCEPT].to_pylist(), (graph.edges + 1).tolist()
    statements = [
        (nodes, "UNWIND $rows AS row MERGE (c:Concept {rank: row.rank}) SET c += row"),
        (
            edges,
            "UNWIND $rows AS row MATCH (a:Concept {rank: row[0]}) MATCH (b:Concept {rank: row[1]}) "
            "MERGE (a)-[:SUBCONCEPT_OF]->(b)",
        ),
    ]

    def write(session: Any) -> None:
        unique = "CREATE CONSTRAINT plain IF NOT EXISTS FOR (c:Concept) REQUIRE c.rank IS UNIQUE"
        session.run(unique).consume()
        for rows, cypher in statements:
            for start in range(0, len(rows), _BATCH):
                session.run(cypher, rows=rows[start : start + _BATCH]).consume()

    return job(uri, write)


def rows(bench: Bench) -> Iterator[Row]:
    sys.path.append(str(ROOT / "tests"))
    from support.neo4j_server import running

    path = bench.shared / "contexts/dicovalence-ladl.dat"
    with running(bench.work / "neo4j", ("-Xmx2g", "-XX:+UseParallelGC")) as server:
        environment = {"NEO4J_USERNAME": "neo4j", "NEO4J_PASSWORD": server.password}
        for contender in (ours, plain_batches):  # until the server's JIT compiler has settled
            bench.time(contender, server.uri, path, repeats=2, environment=environment)
        timings = [
            bench.time(c, server.uri, path, environment=environment) for c in (ours, plain_batches)
        ]
    yield Row("Hasse graph to Neo4j: dicovalence-ladl", timings[0], "plain batches", timings[1], 2)
