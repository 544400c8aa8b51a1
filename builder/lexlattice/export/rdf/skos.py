"""SKOS concept schemes, with no cycle and no redundant `skos:broader`."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from pyoxigraph import NamedNode, Triple

from lexlattice.export.classification import Classification
from lexlattice.export.rdf.document import Document, Properties, Statements
from lexlattice.export.rdf.names import Node
from lexlattice.export.rdf.notes import (
    entry_notes,
    group_notes,
    link_notes,
    property_label,
    term_notes,
)
from lexlattice.export.taxonomies import links_by_child
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.ontology import Ontology
from lexlattice.model.progress import notice
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.model.terminology import Terminology


def scheme(doc: Document, tops: Sequence[Node]) -> list[Triple]:
    name = doc.text(doc.dataset.name)
    properties = {"skos:prefLabel": name, "dcterms:title": name, "skos:hasTopConcept": tops}
    return doc.individual(doc.names.scheme, "skos:ConceptScheme", properties)


def place(doc: Document, broader: Sequence[Node], narrower: Sequence[Node]) -> Properties:
    """Both directions are stated, since thesaurus tools seldom infer one from the other."""
    return {
        "skos:inScheme": doc.names.scheme,
        "skos:topConceptOf": None if broader else doc.names.scheme,
        "skos:broader": broader,
        "skos:narrower": narrower,
    }


def classification(doc: Document, value: Classification) -> Statements:
    """Each word is a concept too, under its most specific classes."""
    kind = value.incidence.category
    own = [value.own_members(i) for i in range(len(value.groups))]
    yield from class_concepts(doc, value, [[doc.names(kind, w) for w in words] for words in own])
    for word, groups in sorted(value.memberships(most_specific=True).items()):
        node = doc.names(kind, word)
        broader = [doc.names("class", value.groups[i].id) for i in groups]
        properties = {"skos:prefLabel": doc.text(word), **place(doc, broader, ())}
        yield doc.individual(node, "skos:Concept", properties)
        for group, target in zip(groups, broader, strict=True):
            if notes := membership_notes(doc, value, word, group):
                yield doc.annotate(node, "skos:broader", target, notes)


def class_concepts(
    doc: Document,
    value: Classification,
    members: Sequence[Sequence[Node]],
    types: str = "skos:Concept",
) -> Statements:
    nodes = [doc.names("class", group.id) for group in value.groups]
    yield scheme(doc, [node for node, up in zip(nodes, value.parents, strict=True) if not up])
    for i, group in enumerate(value.groups):
        having = f" that have {' and '.join(group.attributes)}" if group.attributes else ""
        narrower = [*(nodes[child] for child in value.children[i]), *members[i]]
        properties = {
            "skos:prefLabel": doc.text(group.label),
            "skos:definition": doc.own_text(f"All {value.incidence.members}{having}."),
            **group_notes(group),
            **place(doc, [nodes[parent] for parent in value.parents[i]], narrower),
        }
        yield doc.individual(nodes[i], types, properties)


def membership_notes(doc: Document, value: Classification, word: str, group: int) -> Properties:
    if (status := value.status(word, group)) == "attested":
        return {}
    pair = value.evidence.get((word, value.groups[group].id))
    return entry_notes(doc, pair) if pair else {"ll:status": status}


def taxonomy(doc: Document, value: Taxonomy, types: str = "skos:Concept") -> Statements:
    nodes, terms = doc.names.terms(value), links_by_child(value)
    demoted = _unfit_for_broader([link for _, links in terms for link in links])
    tree = Hierarchy.of(
        (link[:2] for _, links in terms for link in links if link[:2] not in demoted),
        (term.id for term, _ in terms),
    )
    yield scheme(doc, [nodes[root] for root in tree.roots()])
    for term, links in terms:
        node = nodes[term.id]
        broader = [nodes[parent] for parent in tree.parents[term.id]]
        position = place(doc, broader, [nodes[child] for child in tree.children[term.id]])
        yield doc.individual(node, types, {**term_notes(doc, term, "skos:prefLabel"), **position})
        for link in links:
            if name := demoted.get((link.child, link.parent)):
                yield doc.describe(node, "", {name: nodes[link.parent]})
            notes = link_notes(doc, link)
            yield doc.annotate(node, name or "skos:broader", nodes[link.parent], notes)


def terminology(doc: Document, value: Terminology) -> Statements:
    """A noun or name has the IRI that it has in an ontology of the same name and base."""
    terms = sorted(term for term in value.terms if term.status != "discarded")
    nodes = doc.names.named(terms, _kind)
    yield scheme(doc, list(nodes.values()))
    for term in terms:
        notes = {**term_notes(doc, term, "skos:prefLabel"), "ll:partOfSpeech": term.part_of_speech}
        yield doc.individual(nodes[term.id], "skos:Concept", {**notes, **place(doc, (), ())})


def _kind(term: Term) -> str:
    return term.part_of_speech if term.part_of_speech in ("verb", "adjective") else "noun"


def ontology(doc: Document, value: Ontology) -> Statements:
    """The axioms of the OWL file. Each relation links two concepts, by a property of its own."""
    value = value.asserted()
    yield from taxonomy(doc, value)
    nodes, tree = doc.names.terms(value), value.hierarchy()
    above = cache(lambda term: set(tree.ancestors(term)))
    properties = value.properties_by_id()
    used: dict[str, NamedNode] = {}
    related: set[tuple[str, str]] = set()
    for relation in sorted(value.relations):
        for holder, id_, inverse, filler in relation.claims():
            name = properties[id_].name(inverse)
            link = used.setdefault(name, doc.names.property("relation", name))
            yield doc.describe(nodes[holder], "", {link: nodes[filler]})
            yield doc.annotate(nodes[holder], link, nodes[filler], link_notes(doc, relation))
            # SKOS forbids skos:related between a concept and one above it.
            if holder != filler and holder not in above(filler) and filler not in above(holder):
                related |= {(holder, filler), (filler, holder)}
    for first, second in sorted(related):
        yield doc.describe(nodes[first], "", {"skos:related": nodes[second]})
    for name, link in sorted(used.items()):
        yield doc.describe(link, "owl:ObjectProperty", {"rdfs:label": property_label(doc, name)})
    for term in sorted(term.id for term in value.terms if term.individual):
        yield doc.describe(nodes[term], "", {"ll:individual": True})


def _unfit_for_broader(links: Sequence[Link]) -> dict[tuple[str, str], str]:
    """The property to use for each link that closes a cycle or that other links imply."""
    scores = {(link.child, link.parent): link.score for link in links}
    demoted = {}
    inner = {parent for _, parent in scores}
    while cycle := Hierarchy.of(pair for pair in scores if pair[0] in inner).cycle():
        weakest = min(pairwise([*cycle, cycle[0]]), key=lambda pair: (scores[pair], pair))
        del scores[weakest]
        demoted[weakest] = "ll:circularParent"
    if demoted:
        notice(f"SKOS has no cycles, so {len(demoted):,} of the links became ll:circularParent.")
    tree = Hierarchy.of(scores)
    for child, parents in tree.parents.items():
        for parent in set(parents).difference(tree.direct_parents(child)):
            demoted[child, parent] = "skos:broaderTransitive"
    return demoted
