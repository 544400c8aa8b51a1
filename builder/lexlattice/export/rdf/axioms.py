"""An OWL file as a set of axioms, the same whichever program saved it and in whichever syntax.

Each part of an axiom is Turtle, with blank nodes written in place and in a fixed order.
"""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from pyoxigraph import Literal, RdfFormat, Triple, parse

from lexlattice.export.rdf import vocabulary


def token(name: str) -> str:
    return str(vocabulary.iri(name))


def tokens(names: str) -> tuple[str, ...]:
    return tuple(map(token, names.split()))


ONTOLOGY = "<urn:lexlattice:ontology>"
"""The subject of the header, whatever the ontology's IRI."""
TYPE, LABEL, SUBCLASS_OF = tokens("rdf:type rdfs:label rdfs:subClassOf")
STAMP = token("ll:exportStamp")

_FIRST, _REST, _NIL = tokens("rdf:first rdf:rest rdf:nil")
_AXIOM, _THING, _EXAMPLE, _HEADER = tokens("owl:Axiom owl:Thing skos:example owl:Ontology")
_ANNOTATED = tokens("owl:annotatedSource owl:annotatedProperty owl:annotatedTarget")
_VERSIONING = tokens("owl:versionIRI owl:versionInfo owl:priorVersion")
_UNORDERED = tokens(
    "owl:intersectionOf owl:unionOf owl:oneOf owl:members owl:distinctMembers "
    "owl:disjointUnionOf owl:hasKey owl:withRestrictions"
)
_SYMMETRIC = tokens(
    "owl:disjointWith owl:equivalentClass owl:inverseOf owl:sameAs owl:differentFrom "
    "owl:equivalentProperty owl:propertyDisjointWith"
)
_OURS = token("ll:")[:-1]
_GIVEN = tuple(name[:-1] for name in tokens("ll: owl: rdf: rdfs: xsd:"))
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|<[^>]*>')


class Axiom(NamedTuple):
    subject: str
    predicate: str = ""
    """Empty where the subject is a blank node that says it all."""
    target: str = ""
    notes: str = ""
    """With these, it stands for the annotations on the axiom."""

    def turtle(self) -> str:
        if not self.notes:
            return f"{' '.join(filter(None, self))} ."
        about = " ; ".join(map(" ".join, zip(_ANNOTATED, self, strict=False)))
        return f"[ a {_AXIOM} ; {about} ; {self.notes} ] ."

    def iris(self) -> list[str]:
        return iris_in(" ".join(self))

    def renamed(self, rename: Callable[[str], str]) -> Axiom:
        return Axiom(*(renamed(part, rename) for part in self))

    def either_way(self) -> Self:
        """The same for an axiom and its mirror image."""
        if self.predicate in _SYMMETRIC and self.target < self.subject:
            return self._replace(subject=self.target, target=self.subject)
        return self


def iris_in(turtle: str) -> list[str]:
    return [found for found in _TOKEN.findall(turtle) if found[0] == "<"]


def renamed(turtle: str, rename: Callable[[str], str]) -> str:
    return _TOKEN.sub(lambda found: rename(found[0]) if found[0][0] == "<" else found[0], turtle)


def triples_of(turtle: str) -> list[Triple]:
    return [quad.triple for quad in parse(turtle, RdfFormat.TURTLE, lenient=True)]


def literal(target: str) -> Literal | None:
    node = triples_of(f"{TYPE} {TYPE} {target} .")[0].object if target[:1] == '"' else None
    return node if isinstance(node, Literal) else None


def digest(axioms: Iterable[Axiom]) -> str:
    lines = sorted({" ".join(axiom.either_way()) for axiom in axioms})
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:24]


class Axioms:
    """Scores, evidence and versions are left out: each export makes them anew."""

    def __init__(self, triples: Sequence[Triple]) -> None:
        self._about: dict[str, list[tuple[str, str, int]]] = {}
        inner, self.iri, self.stamp = set(), "", ""
        for number, triple in enumerate(triples):
            subject, predicate, target = map(str, triple)
            self._about.setdefault(subject, []).append((predicate, target, number))
            if target[0] == "_":
                inner.add(target)
            elif predicate == STAMP:
                self.stamp = target.split('"')[1]
            elif target == _HEADER and predicate == TYPE:
                self.iri = self.iri or subject
        self.places: dict[Axiom, list[int]] = {}
        """For each axiom, where its triples are."""
        for subject in (node for node in self._about if node not in inner):
            is_blank = subject[0] == "_" and subject != self.iri
            for axiom, numbers in (self._blank if is_blank else self._named)(subject):
                self.places.setdefault(axiom, []).extend(numbers)

    def _named(self, subject: str) -> Iterator[tuple[Axiom, list[int]]]:
        if subject.startswith(_GIVEN):
            return
        name = ONTOLOGY if subject == self.iri else subject
        for predicate, target, number in self._about[subject]:
            if predicate.startswith(_OURS) or (name == ONTOLOGY and predicate in _VERSIONING):
                continue
            if predicate in (TYPE, SUBCLASS_OF) and (target == _THING or target.startswith(_OURS)):
                continue
            numbers = [number]
            yield Axiom(name, predicate, self._text(target, numbers, predicate)), numbers

    def _blank(self, node: str) -> Iterator[tuple[Axiom, list[int]]]:
        said = {predicate: target for predicate, target, _ in self._about[node]}
        numbers: list[int] = []
        if said.get(TYPE) != _AXIOM or not all(part in said for part in _ANNOTATED):
            yield Axiom(self._text(node, numbers)), numbers
            return
        ours = [predicate for predicate in said if predicate.startswith(_OURS)]
        left_out = (TYPE, *_ANNOTATED, *ours, _EXAMPLE if ours else "")
        if notes := self._pairs(node, numbers, left_out):
            subject, predicate, target = (said[part] for part in _ANNOTATED)
            parts = self._text(subject, numbers), predicate, self._text(target, numbers, predicate)
            yield Axiom(*parts, notes), numbers

    def _text(self, node: str, numbers: list[int], predicate: str = "") -> str:
        if node == self.iri:
            return ONTOLOGY
        if node[0] != "_":
            return node
        items: list[str] = []
        while _FIRST in (cell := {p: target for p, target, _ in self._about.get(node, ())}):
            if len(items) > len(self._about):
                raise RecursionError
            numbers += (number for *_, number in self._about[node])
            items.append(self._text(cell[_FIRST], numbers))
            node = cell.get(_REST, _NIL)
        if items:
            return f"( {' '.join(sorted(items) if predicate in _UNORDERED else items)} )"
        return f"[ {self._pairs(node, numbers)} ]"

    def _pairs(self, node: str, numbers: list[int], left_out: Sequence[str] = ()) -> str:
        said = self._about.get(node, ())
        numbers += (number for *_, number in said)
        pairs = {f"{p} {self._text(o, numbers, p)}" for p, o, _ in said if p not in left_out}
        return " ; ".join(sorted(pairs))
