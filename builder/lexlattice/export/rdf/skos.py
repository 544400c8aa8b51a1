"""SKOS concept schemes, with no cycle and no redundant `skos:broader`."""

from collections.abc import Iterable, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from lexlattice.export.classification import Classification
from lexlattice.export.rdf.document import Document, Properties, Statements
from lexlattice.export.rdf.names import Node
from lexlattice.export.rdf.notes import entry_notes, group_notes, link_notes, term_notes
from lexlattice.export.taxonomies import links_by_child
from lexlattice.model.progress import notice
from lexlattice.model.taxonomy import Link, Taxonomy


def scheme(doc: Document, tops: Sequence[Node]) -> str:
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
            "skos:definition": doc.text(f"All {value.incidence.members}{having}.", "en"),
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
    demoted = _unfit_for_broader(link for _, links in terms for link in links)
    narrower: dict[str, list[Node]] = {}
    broader: dict[str, list[Node]] = {}
    for _, links in terms:
        for link in links:
            if (link.child, link.parent) not in demoted:
                narrower.setdefault(link.parent, []).append(nodes[link.child])
                broader.setdefault(link.child, []).append(nodes[link.parent])
    yield scheme(doc, [nodes[term.id] for term, _ in terms if term.id not in broader])
    for term, links in terms:
        node = nodes[term.id]
        position = place(doc, broader.get(term.id, ()), narrower.get(term.id, ()))
        yield doc.individual(node, types, {**term_notes(doc, term, "skos:prefLabel"), **position})
        for link in links:
            if name := demoted.get((link.child, link.parent)):
                yield doc.describe(node, "", {name: nodes[link.parent]})
            if notes := link_notes(doc, link):
                yield doc.annotate(node, name or "skos:broader", nodes[link.parent], notes)


def _unfit_for_broader(links: Iterable[Link]) -> dict[tuple[str, str], str]:
    """The property to use for each link that closes a cycle or that other links imply."""
    parents: dict[str, dict[str, float]] = {}
    for link in links:
        parents.setdefault(link.child, {})[link.parent] = link.score
    demoted = {}
    inner = {parent for direct in parents.values() for parent in direct}
    candidates = {term: direct for term, direct in parents.items() if term in inner}
    while cycle := _cycle(candidates):
        child, parent = min(cycle, key=lambda pair: (parents[pair[0]][pair[1]], pair))
        del parents[child][parent]
        demoted[child, parent] = "ll:circularParent"
    if demoted:
        notice(f"SKOS has no cycles, so {len(demoted):,} of the links became ll:circularParent.")
    for child, direct in parents.items():
        if len(direct) > 1:
            implied = _ancestors(parents, direct).intersection(direct)
            demoted |= {(child, parent): "skos:broaderTransitive" for parent in implied}
    return demoted


def _cycle(parents: Mapping[str, Iterable[str]]) -> list[tuple[str, str]]:
    try:
        TopologicalSorter(parents).prepare()
    except CycleError as error:
        return [(child, parent) for parent, child in pairwise(error.args[1])]
    return []


def _ancestors(parents: Mapping[str, Iterable[str]], terms: Iterable[str]) -> set[str]:
    above: set[str] = set()
    level = set(terms)
    while level := {parent for term in level for parent in parents.get(term, ())} - above:
        above |= level
    return above
