"""The terms declared in the top-level `ontology/` folder."""

from functools import cache
from typing import NamedTuple

from pyoxigraph import Literal, parse

from lexlattice.model.resources import resource_folder

_BUILT_IN = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}


class Declaration(NamedTuple):
    """A term's properties. Every term is given by its prefixed name."""

    terms: dict[str, str]
    texts: dict[str, str]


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
        terms, texts = declarations.setdefault(prefixed(subject.value), Declaration({}, {}))
        if isinstance(target, Literal):
            texts[prefixed(predicate.value)] = target.value
        else:
            terms[prefixed(predicate.value)] = prefixed(target.value)
    return dict(sorted(namespaces.items())), declarations


def prefixes() -> dict[str, str]:
    return _read()[0]


def declaration(name: str) -> Declaration | None:
    """None for a term that is built in. Any other term must be declared."""
    return None if name.partition(":")[0] in _BUILT_IN else _read()[1][name]
