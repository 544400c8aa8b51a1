"""OntoLex-Lemon: lexical entries, with the concepts they evoke or the words they occur with."""

from lexlattice.export.classification import Classification
from lexlattice.export.rdf import skos
from lexlattice.export.rdf.document import Document, Statements
from lexlattice.export.rdf.entries import Entries
from lexlattice.export.rdf.names import Node
from lexlattice.export.taxonomies import links_by_child
from lexlattice.model.corpus import Corpus
from lexlattice.model.taxonomy import Taxonomy

_CONCEPT = "skos:Concept ontolex:LexicalConcept"


def classification(doc: Document, value: Classification) -> Statements:
    """Each class is a lexical concept that its members evoke."""
    entries, part = Entries(doc), value.incidence.category
    yield from skos.class_concepts(doc, value, [()] * len(value.groups), _CONCEPT)
    memberships = value.memberships()
    for word in value.words:
        evoked = {i: doc.names("class", value.groups[i].id) for i in memberships.get(word, ())}
        yield entries.describe(part, word, {"ontolex:evokes": list(evoked.values())})
        for group, concept in evoked.items():
            if notes := skos.membership_notes(doc, value, word, group):
                yield doc.annotate(entries.node(part, word), "ontolex:evokes", concept, notes)
    yield entries.lexicon()


def taxonomy(doc: Document, value: Taxonomy) -> Statements:
    """Each term is a lexical concept that its labels evoke, as in a wordnet."""
    entries, nodes = Entries(doc), doc.names.terms(value)
    yield from skos.taxonomy(doc, value, _CONCEPT)
    evoked: dict[tuple[str, str], list[Node]] = {}
    for term, _ in links_by_child(value):
        part = term.part_of_speech or ("term" if value.of == "concepts" else value.of[:-1])
        for label in dict.fromkeys(term.labels):
            evoked.setdefault((part, label), []).append(nodes[term.id])
    for (part, label), concepts in sorted(evoked.items()):
        yield entries.describe(part, label, {"ontolex:evokes": concepts})
    yield entries.lexicon()


def corpus(doc: Document, value: Corpus) -> Statements:
    entries = Entries(doc)
    columns = [value.pairs[name].to_pylist() for name in ("verb", "noun", "relation", "count")]
    for part, words in zip(("verb", "noun"), columns, strict=False):
        for word in sorted(set(words)):
            yield entries.describe(part, word, {})
    for verb, noun, relation, count in sorted(zip(*columns, strict=True)):
        properties = {
            "ll:verb": entries.node("verb", verb),
            "ll:noun": entries.node("noun", noun),
            "ll:relation": relation,
            "ll:occurrences": count,
        }
        yield doc.individual(doc.names("pair", verb, relation, noun), "ll:Cooccurrence", properties)
    yield entries.lexicon()
