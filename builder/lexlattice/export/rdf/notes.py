"""The annotations that OWL, SKOS and OntoLex have in common."""

from lexlattice.export.classification import Group
from lexlattice.export.pairs import Pair
from lexlattice.export.rdf.document import Document, Properties
from lexlattice.model.taxonomy import Link, Term

_BARE = Link("", "")[2:]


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


def link_notes(doc: Document, link: Link) -> Properties:
    """Empty for a link that a source merely states."""
    if link[2:] == _BARE:
        return {}
    return {
        "ll:status": link.status,
        "ll:score": float(link.score),
        "ll:evidence": list(dict.fromkeys(link.evidence)),
        "skos:example": doc.texts(link.examples),
    }


def term_notes(doc: Document, term: Term, label_property: str) -> Properties:
    label, others = term.label, term.labels[1:]
    return {
        label_property: doc.text(label),
        "skos:altLabel": others and doc.texts(other for other in others if other != label),
        "skos:definition": term.definition and doc.text(term.definition),
        "ll:occurrences": term.occurrences,
    }
