"""The terms declared in the top-level `ontology/` folder."""

from collections.abc import Iterable, Iterator
from functools import cache

from pyoxigraph import NamedNode, Triple, parse

from lexlattice.model.resources import resource_folder

_BUILT_IN = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}


@cache
def _read() -> tuple[dict[str, str], dict[object, list[Triple]]]:
    namespaces, statements = dict(_BUILT_IN), dict[object, list[Triple]]()
    for name in ("lexlattice.ttl", "borrowed.ttl"):
        parser = parse(path=resource_folder("ontology") / name)
        for quad in parser:
            statements.setdefault(quad.subject, []).append(quad.triple)
        namespaces |= parser.prefixes
    return namespaces, statements


def prefixes() -> dict[str, str]:
    return _read()[0]


def term(name: str) -> NamedNode:
    """The IRI of a name such as `skos:broader`, which must be built in or declared."""
    namespaces, statements = _read()
    prefix, local = name.split(":")
    node = NamedNode(namespaces[prefix] + local)
    if prefix not in _BUILT_IN and node not in statements:
        raise KeyError(name)
    return node


def declarations(terms: Iterable[NamedNode]) -> Iterator[Triple]:
    """What is declared about these terms, and about the terms that those declarations use."""
    statements = _read()[1]
    wanted: list[object] = sorted((node for node in terms if node in statements), key=str)
    for node in wanted:
        for triple in statements[node]:
            yield triple
            if triple.object in statements and triple.object not in wanted:
                wanted.append(triple.object)
