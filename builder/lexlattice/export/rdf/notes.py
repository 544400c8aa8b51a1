"""The annotations that OWL, SKOS and OntoLex have in common."""

from pyoxigraph import Literal

from lexlattice.export.classification import Group
from lexlattice.export.pairs import Pair
from lexlattice.export.rdf.document import Document, Properties
from lexlattice.export.rdf.names import absolute_iri
from lexlattice.model.ontology import HAS_PART, PART_OF, Relation
from lexlattice.model.taxonomy import Link, Term

_BARE = (1.0, (), (), "attested")


def group_notes(group: Group) -> Properties:
    return {
        "ll:rank": group.rank,
        "ll:size": group.words.bit_count(),
        "ll:stability": group.stability,
        "ll:stabilityUpperBound": group.stability_upper,
        "ll:logStability": group.log_stability,
    }


def entry_notes(doc: Document, entry: Pair) -> Properties:
    return {
        "ll:status": entry.status,
        "ll:occurrences": entry.occurrences,
        "ll:probability": entry.probability,
        "ll:confidence": entry.confidence,
        "ll:evidence": entry.evidence,
        "skos:example": doc.texts(entry.examples),
    }


def link_notes(doc: Document, link: Link | Relation) -> Properties:
    """Empty for a link that a source merely states."""
    if (link.score, link.evidence, link.examples, link.status) == _BARE:
        return {}
    return {
        "ll:status": link.status,
        "ll:score": float(link.score),
        "ll:evidence": list(dict.fromkeys(link.evidence)),
        "skos:example": doc.texts(link.examples),
    }


def term_notes(doc: Document, term: Term, label_property: str) -> Properties:
    """In SKOS's words."""
    spellings = (form for form in term.forms if form not in term.labels)
    return {
        label_property: doc.text(term.label),
        "skos:altLabel": doc.texts(other for other in term.labels if other != term.label),
        "skos:hiddenLabel": doc.texts(spellings),
        "skos:definition": doc.text(term.definition),
        **origin_notes(doc, term),
    }


def origin_notes(doc: Document, term: Term) -> Properties:
    """Where a term was found, and what it is called elsewhere."""
    matches = {match: absolute_iri(match) for match in term.matches}
    return {
        "dcterms:source": term.source,
        "skos:example": doc.texts(() if term.definition else term.examples[:1]),
        # Not exactMatch: a method chose the sense, and that property is transitive.
        "skos:closeMatch": [node for node in matches.values() if node],
        "oboInOwl:hasDbXref": [match for match, node in matches.items() if not node],
        "ll:occurrences": term.occurrences,
        "ll:score": term.score,
        "ll:status": None if term.status == "attested" else term.status,
    }


def property_label(doc: Document, name: str) -> Literal | None:
    return doc.own_text(name) if name in (PART_OF, HAS_PART) else doc.text(name)
