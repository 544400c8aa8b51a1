"""OWL axioms as a tree, which OWL/XML and the functional syntax both give."""

from collections.abc import Iterator
from itertools import permutations
from urllib.parse import urljoin
from xml.etree.ElementTree import Element

from lexlattice.readers.ontologies.statements import (
    CLASS,
    EQUIVALENT,
    HEADER,
    IMPORTS,
    ONTOLOGY,
    OWL,
    PREFIXES,
    SUBCLASS_OF,
    TYPE,
    Statements,
    Text,
    expanded,
)

XML = "{http://www.w3.org/XML/1998/namespace}"

_ENTITIES = {"Class", "NamedIndividual", "AnnotationProperty", "IRI", "AbbreviatedIRI"}


def add(root: Element, statements: Statements) -> None:
    names = _Names(root)
    statements.add(HEADER, TYPE, ONTOLOGY)
    for axiom in root:
        kind, parts = _tag(axiom), [part for part in axiom if _tag(part) != "Annotation"]
        if kind == "Import":
            statements.add(HEADER, IMPORTS, "".join(axiom.itertext()).strip())
        elif kind == "Declaration" and parts and (declared := names.iri(parts[0])):
            statements.add(declared, TYPE, OWL + _tag(parts[0]))
        elif kind == "Annotation" and len(parts) == 2:
            statements.add(HEADER, names.iri(parts[0]), names.value(parts[1]))
        elif kind == "AnnotationAssertion" and len(parts) == 3:
            statements.add(names.iri(parts[1]), names.iri(parts[0]), names.value(parts[2]))
        elif kind == "ClassAssertion" and len(parts) == 2:
            statements.add(names.iri(parts[1]), TYPE, names.iri(parts[0]))
        elif kind == "ObjectPropertyAssertion" and len(parts) == 3:
            statements.add(names.iri(parts[1]), names.iri(parts[0]), names.iri(parts[2]))
        elif kind == "SubClassOf" and len(parts) == 2:
            _add_parents(parts[0], parts[1], SUBCLASS_OF, names, statements)
        elif kind == "EquivalentClasses":
            for one, other in permutations(parts, 2):
                _add_parents(one, other, EQUIVALENT, names, statements)


class _Names:
    def __init__(self, root: Element) -> None:
        declared = (element for element in root if _tag(element) == "Prefix")
        self._prefixes = PREFIXES | {e.get("name", ""): e.get("IRI", "") for e in declared}
        self._base = root.get(f"{XML}base") or root.get("ontologyIRI", "")

    def iri(self, element: Element) -> str:
        """Empty for an expression that has no name."""
        text = (element.text or "").strip()
        if _tag(element) == "AbbreviatedIRI" or "abbreviatedIRI" in element.attrib:
            return expanded(element.get("abbreviatedIRI", text), self._prefixes)
        iri = text if _tag(element) == "IRI" else element.get("IRI")
        if iri is None:
            return self.iri(element[0]) if _tag(element) in _ENTITIES and len(element) else ""
        return iri if "://" in iri else urljoin(self._base, iri)

    def value(self, element: Element) -> str | Text:
        if _tag(element) == "Literal":
            return Text(element.text or "", element.get(f"{XML}lang", "").lower())
        return self.iri(element)


def _add_parents(
    lower: Element, upper: Element, relation: str, names: _Names, statements: Statements
) -> None:
    if child := names.iri(lower):
        statements.add(child, TYPE, CLASS)
        if parent := names.iri(upper):
            statements.add(child, relation, parent)
        else:
            for parent in _conjuncts(upper, names):
                statements.add(child, SUBCLASS_OF, parent)


def _conjuncts(expression: Element, names: _Names) -> Iterator[str]:
    if _tag(expression) == "ObjectIntersectionOf":
        for part in expression:
            yield from filter(None, [names.iri(part), *_conjuncts(part, names)])


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]
