"""The terms declared in the top-level `ontology/` folder."""

from functools import cache

from pyoxigraph import Literal, NamedNode, parse

from lexlattice.model.resources import resource_folder

_BUILT_IN = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}

type Declaration = dict[str, str | Literal]
"""A term's properties. Every term is given by its prefixed name."""


@cache
def _read() -> tuple[dict[str, str], dict[str, Declaration]]:
    namespaces, quads = dict(_BUILT_IN), []
    for file in ("lexlattice.ttl", "borrowed.ttl"):
        parser = parse(path=resource_folder("ontology") / file)
        quads += list(parser)
        namespaces |= parser.prefixes

    def prefixed(iri: str) -> str:
        names = (f"{p}:{iri.removeprefix(n)}" for p, n in namespaces.items() if iri.startswith(n))
        return next(names, iri)

    declarations: dict[str, Declaration] = {}
    for subject, predicate, target in (quad.triple for quad in quads):
        value = target if isinstance(target, Literal) else prefixed(target.value)
        declarations.setdefault(prefixed(subject.value), {})[prefixed(predicate.value)] = value
    return dict(sorted(namespaces.items())), declarations


def prefixes() -> dict[str, str]:
    return _read()[0]


def iri(name: str) -> NamedNode:
    prefix, local = name.split(":")
    return NamedNode((_BUILT_IN.get(prefix) or prefixes()[prefix]) + local)


def declaration(name: str) -> Declaration:
    """Empty for a term that is built in. Any other term must be declared."""
    return {} if name.partition(":")[0] in _BUILT_IN else _read()[1][name]


@cache
def language() -> str | None:
    """The language in which the vocabulary is worded."""
    label = declaration("ll:status")["rdfs:label"]
    return label.language if isinstance(label, Literal) else None
