"""What an ontology says about its hierarchy and its words, whatever the syntax."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pyoxigraph import Triple

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
OWL = "http://www.w3.org/2002/07/owl#"
SKOS = "http://www.w3.org/2004/02/skos/core#"
OBO = "http://purl.obolibrary.org/obo/"
OBO_IN_OWL = "http://www.geneontology.org/formats/oboInOwl#"

TYPE, LABEL = f"{RDF}type", f"{RDFS}label"
CLASS, SUBCLASS_OF, EQUIVALENT = f"{OWL}Class", f"{RDFS}subClassOf", f"{OWL}equivalentClass"
ONTOLOGY, IMPORTS, DEPRECATED = f"{OWL}Ontology", f"{OWL}imports", f"{OWL}deprecated"
HEADER = "_:ontology"
"""The subject of statements about the ontology, where the syntax needs no IRI for it."""

type Pairs = set[tuple[str, str]]


class Text(NamedTuple):
    value: str
    language: str = ""


def _by_predicate() -> defaultdict:
    return defaultdict(list)


@dataclass
class Statements:
    """Subject and object by predicate. A blank node's name starts with `_:`."""

    links: defaultdict[str, list[tuple[str, str]]] = field(default_factory=_by_predicate)
    texts: defaultdict[str, list[tuple[str, Text]]] = field(default_factory=_by_predicate)
    triples: list[Triple] | None = None
    """If a list is given, it takes the triples as they are, in place of the two above."""

    def add(self, subject: str, predicate: str, target: str | Text) -> None:
        if isinstance(target, Text):
            self.texts[predicate].append((subject, target))
        else:
            self.links[predicate].append((subject, target))

    def typed(self, types: Container[str]) -> set[str]:
        return {subject for subject, kind in self.links[TYPE] if kind in types}


def is_blank(node: str) -> bool:
    return node.startswith("_:")


def is_nameless(node: str) -> bool:
    """Whether it is blank, or one of the vocabularies' own classes, such as owl:Thing."""
    return not node or node.startswith(("_:", OWL, RDF, RDFS, SKOS))
