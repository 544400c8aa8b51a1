"""RDF export, beside building and serialising an rdflib graph of the same triples.

Our time runs from a model value to a file on disk. rdflib is handed the finished triples as
strings, so it is spared the work of deciding what to say.
"""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.harness import Bench, Job, Row

_RDFLIB_SYNTAX = {".owl": "xml", ".ttl": "turtle"}
_DOUBLE = "http://www.w3.org/2001/XMLSchema#double"
_STRING = "http://www.w3.org/2001/XMLSchema#string"


def digest(path: str) -> list[Any]:
    """The number of triples and a hash of them, whatever their order and their blank nodes."""
    from pyoxigraph import BlankNode, Literal, RdfFormat, parse

    def text(term: Any) -> str:
        if isinstance(term, Literal) and term.datatype.value == _DOUBLE:
            return "number"  # rdflib's Turtle keeps seven digits
        return "_" if isinstance(term, BlankNode) else str(term)

    syntax = RdfFormat.RDF_XML if path.endswith(".owl") else RdfFormat.TURTLE
    lines = sorted(" ".join(map(text, quad.triple)) for quad in parse(path=path, format=syntax))
    return [len(lines), hashlib.sha256("\n".join(lines).encode()).hexdigest()]


def ours(database: str, name: str, model: str, path: str) -> Job:
    import lexlattice
    from lexlattice.project.export import write as export

    with lexlattice.open(database) as project:
        stored = project.read(name)
    return Job(
        lambda: export(stored.value, stored.dataset, Path(path), model), lambda _: digest(path)
    )


def with_rdflib(our_file: str, path: str) -> Job:
    import pyoxigraph
    import rdflib

    def plain(term: Any) -> tuple[Any, ...]:
        if not isinstance(term, pyoxigraph.Literal):
            blank = isinstance(term, pyoxigraph.BlankNode)
            return rdflib.BNode if blank else rdflib.URIRef, term.value
        untyped = term.language or term.datatype.value == _STRING
        return rdflib.Literal, term.value, term.language, None if untyped else term.datatype.value

    xml = our_file.endswith(".owl")
    quads = pyoxigraph.parse(path=our_file, format=pyoxigraph.RdfFormat.RDF_XML if xml else None)
    triples = [tuple(map(plain, quad.triple)) for quad in quads]

    def work() -> None:
        graph = rdflib.Graph()
        terms = {key: key[0](*key[1:]) for key in {key for triple in triples for key in triple}}
        for subject, predicate, target in triples:
            graph.add((terms[subject], terms[predicate], terms[target]))
        graph.serialize(path, format=_RDFLIB_SYNTAX[Path(path).suffix])

    return Job(work, lambda _: digest(path))


def rows(bench: Bench) -> Iterator[Row]:
    database, data = bench.work / "lexlattice.db", bench.shared / "data"
    # In other processes, since a child's peak memory starts from its parent's.
    bench.command("load", "dv", data / "dicovalence/dicovalence_100625_utf8.txt", repeats=1)
    bench.command("classes", "classes", "--from=dv", "--top=15%", repeats=1)
    bench.command("load", "physh", data / "skos-physh/physh_skos_compat.ttl", repeats=1)
    for title, name, model, suffix in (
        ("Dicovalence as OntoLex, Turtle", "dv", "ontolex", ".ttl"),
        ("Dicovalence as OntoLex, RDF/XML", "dv", "ontolex", ".owl"),
        ("Dicovalence classes as OWL, Turtle", "classes", "owl", ".ttl"),
        ("Dicovalence classes as OWL, RDF/XML", "classes", "owl", ".owl"),
        ("PhySH as SKOS, Turtle", "physh", "skos", ".ttl"),
        ("PhySH as SKOS, RDF/XML", "physh", "skos", ".owl"),
    ):
        path = bench.work / f"{name}{suffix}"
        timing = bench.time(ours, database, name, model, path)
        peer = bench.time(with_rdflib, path, path.with_stem("peer"))
        yield Row(f"{title} ({timing.answer[0]:,} triples)", timing, "rdflib", peer, speedup=10)
