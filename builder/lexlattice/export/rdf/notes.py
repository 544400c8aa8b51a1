"""The annotations that OWL, SKOS and OntoLex have in common."""

from lexlattice.export.classification import Group
from lexlattice.export.pairs import Pair
from lexlattice.export.rdf.document import Document, Properties
from lexlattice.model.lexicon import Entry
from lexlattice.model.taxonomy import Link, Term


def group_notes(group: Group) -> Properties:
    return {
        "ll:rank": group.rank,
        "ll:size": group.words.bit_count(),
        "ll:stability": group.stability,
        "ll:stabilityUpperBound": group.stability_upper,
        "ll:logStability": group.log_stability,
    }


def entry_notes(doc: Document, entry: Entry | Pair) -> Properties:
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
    if link == Link(link.child, link.parent):
        return {}
    return {
        "ll:status": link.status,
        "ll:score": float(link.score),
        "ll:evidence": list(dict.fromkeys(link.evidence)),
        "skos:example": doc.texts(link.examples),
    }


def term_notes(doc: Document, term: Term, label_property: str) -> Properties:
    labels = doc.texts(term.labels) or [doc.text(term.id)]
    return {
        label_property: labels[0],
        "skos:altLabel": labels[1:],
        "skos:definition": doc.texts([term.definition]),
        "ll:occurrences": term.occurrences,
    }
