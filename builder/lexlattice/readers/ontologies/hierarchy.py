"""The asserted hierarchy of an OWL ontology or a SKOS thesaurus. No reasoner is run."""

from collections.abc import Iterator

from lexlattice.model.errors import InputError
from lexlattice.model.taxonomy import Link, Taxonomy
from lexlattice.readers.ontologies.labels import credits_of, local_name, worded_terms
from lexlattice.readers.ontologies.statements import (
    CLASS,
    DEPRECATED,
    EQUIVALENT,
    IMPORTS,
    OWL,
    RDF,
    RDFS,
    SKOS,
    SUBCLASS_OF,
    Statements,
)
from lexlattice.readers.reading import Job

_Pairs = set[tuple[str, str]]

_ISO_THESAURUS = "http://purl.org/iso25964/skos-thes#"
_KINDS_OF_BROADER = ("Generic", "Partitive", "Instantial")
_NO_TERMS = ("_:", OWL, RDF, RDFS, SKOS)
"""Blank nodes, and the vocabularies' own classes such as owl:Thing."""


def taxonomy_of(statements: Statements, job: Job) -> Taxonomy:
    found = {"skos": _concepts(statements), "owl": _classes(statements)}
    if job.format not in found:
        job.format = max(found, key=lambda kind: (len(found[kind][1]), len(found[kind][0])))
    iris, pairs = found.pop(job.format)
    if not iris:
        raise InputError(job.files[0], "it holds no named OWL class or SKOS concept to read", 1)
    for kind, (others, _) in found.items():
        for iri in sorted(others - iris):
            job.notes.add(
                f"{kind.upper()} terms, left out: see `load(format={kind!r})`", local_name(iri)
            )
    deprecated = {iri for iri, text in statements.texts[DEPRECATED] if text.value in ("true", "1")}
    _note_left_out(statements, iris, deprecated, job)
    iris -= deprecated
    links = [Link(c, p) for c, p in sorted(pairs) if c != p and c in iris and p in iris]
    terms, language = worded_terms(statements, sorted(iris), job)
    return Taxonomy(terms, links, language=language, credits=credits_of(statements))


def _note_left_out(statements: Statements, iris: set[str], deprecated: set[str], job: Job) -> None:
    for _, address in statements.links[IMPORTS]:
        job.notes.add("Imports, which are never fetched: give their files as well", address)
    for iri in sorted(deprecated & iris):
        job.notes.add("Deprecated terms, left out", local_name(iri))
    for iri in sorted(statements.typed(f"{OWL}NamedIndividual", *iris) - iris):
        if not iri.startswith("_:"):
            job.notes.add("Individuals, left out", local_name(iri))
    for one, other in sorted({tuple(sorted(pair)) for pair in statements.links[EQUIVALENT]}):
        if one in iris and other in iris:
            pair = f"{local_name(one)} = {local_name(other)}"
            job.notes.add("Equivalent classes, kept as two terms", pair)


def _named(iris: set[str], pairs: _Pairs) -> tuple[set[str], _Pairs]:
    iris = iris | {iri for pair in pairs for iri in pair}
    iris = {iri for iri in iris if iri and not iri.startswith(_NO_TERMS)}
    return iris, {(child, parent) for child, parent in pairs if child in iris and parent in iris}


def _concepts(statements: Statements) -> tuple[set[str], _Pairs]:
    def stated(namespace: str, ending: str = "") -> _Pairs:
        inverse = statements.links[f"{namespace}narrower{ending}"]
        return {*statements.links[f"{namespace}broader{ending}"], *(pair[::-1] for pair in inverse)}

    pairs = stated(SKOS).union(*(stated(_ISO_THESAURUS, kind) for kind in _KINDS_OF_BROADER))
    placed = {child for child, _ in pairs}
    pairs |= {pair for pair in stated(SKOS, "Transitive") if pair[0] not in placed}
    return _named(statements.typed(f"{SKOS}Concept"), pairs)


def _classes(statements: Statements) -> tuple[set[str], _Pairs]:
    """As in Protégé's tree, a class is also below each named class in its defining intersection."""
    links = statements.links
    intersections = dict(links[f"{OWL}intersectionOf"])
    first, rest = dict(links[f"{RDF}first"]), dict(links[f"{RDF}rest"])

    def conjuncts(expression: str) -> Iterator[str]:
        pending, seen = [intersections.get(expression)], set()
        while pending:
            if (cell := pending.pop()) in first and cell not in seen:
                seen.add(cell)
                yield first[cell]
                pending.append(rest.get(cell))
                if first[cell].startswith("_:"):
                    pending.append(intersections.get(first[cell]))

    axioms = links[SUBCLASS_OF] + links[EQUIVALENT]
    defined = [(child, upper) for child, upper in axioms if upper.startswith("_:")]
    defined += [(iri, iri) for iri in intersections if not iri.startswith("_:")]
    pairs = {(child, parent) for child, upper in defined for parent in conjuncts(upper)}
    return _named(statements.typed(CLASS, f"{RDFS}Class"), pairs.union(links[SUBCLASS_OF]))
