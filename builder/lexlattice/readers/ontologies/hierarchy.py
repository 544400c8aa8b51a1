"""The asserted hierarchy of an OWL ontology or a SKOS thesaurus. No reasoner is run."""

from itertools import chain
from operator import itemgetter

from lexlattice.model.errors import InputError
from lexlattice.model.taxonomy import Link, Taxonomy
from lexlattice.readers.ontologies.classes import subsumptions
from lexlattice.readers.ontologies.labels import credits_of, local_name, worded_terms
from lexlattice.readers.ontologies.parts import restricted
from lexlattice.readers.ontologies.statements import (
    CLASS,
    DEPRECATED,
    EQUIVALENT,
    IMPORTS,
    OWL,
    RDFS,
    SKOS,
    Pairs,
    Statements,
    is_blank,
    is_nameless,
)
from lexlattice.readers.parthood import with_parts
from lexlattice.readers.reading import Job

_ISO_THESAURUS = "http://purl.org/iso25964/skos-thes#"
_KINDS_OF_BROADER = ("Generic", "Partitive", "Instantial")


def taxonomy_of(statements: Statements, job: Job) -> Taxonomy:
    subsumed = subsumptions(statements)
    classes = _named(statements.typed({CLASS, f"{RDFS}Class"}), subsumed)
    found = {"skos": _concepts(statements), "owl": classes}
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
    kept = list(filter(deprecated.isdisjoint, pairs))
    for side in (1, 0):  # two sorts of strings are quicker than one of pairs
        kept.sort(key=itemgetter(side))
    links = [Link(child, parent) for child, parent in kept if child != parent]
    terms, language = worded_terms(statements, sorted(iris), job)
    return with_parts(
        Taxonomy(terms, links, language=language, credits=credits_of(statements)),
        restricted(statements, subsumed, "part of"),
        {pair[::-1] for pair in restricted(statements, subsumed, "has part")},
    )


def _note_left_out(statements: Statements, iris: set[str], deprecated: set[str], job: Job) -> None:
    for _, address in statements.links[IMPORTS]:
        job.notes.add("Imports, which are never fetched: give their files as well", address)
    for iri in sorted(deprecated & iris):
        job.notes.add("Deprecated terms, left out", local_name(iri))
    for iri in sorted(statements.typed({f"{OWL}NamedIndividual", *iris}) - iris):
        if not is_blank(iri):
            job.notes.add("Individuals, left out", local_name(iri))
    for one, other in sorted({tuple(sorted(pair)) for pair in statements.links[EQUIVALENT]}):
        if one in iris and other in iris:
            pair = f"{local_name(one)} = {local_name(other)}"
            job.notes.add("Equivalent classes, kept as two terms", pair)


def _named(iris: set[str], pairs: Pairs) -> tuple[set[str], Pairs]:
    iris = iris.union(chain.from_iterable(pairs))
    nameless = set(filter(is_nameless, iris))
    return iris - nameless, set(filter(nameless.isdisjoint, pairs))


def _concepts(statements: Statements) -> tuple[set[str], Pairs]:
    def stated(namespace: str, ending: str = "") -> Pairs:
        inverse = statements.links[f"{namespace}narrower{ending}"]
        return {*statements.links[f"{namespace}broader{ending}"], *(pair[::-1] for pair in inverse)}

    pairs = stated(SKOS).union(*(stated(_ISO_THESAURUS, kind) for kind in _KINDS_OF_BROADER))
    placed = {child for child, _ in pairs}
    pairs |= {pair for pair in stated(SKOS, "Transitive") if pair[0] not in placed}
    return _named(statements.typed({f"{SKOS}Concept"}), pairs)
