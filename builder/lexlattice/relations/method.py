"""The whole method, in order."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from lexlattice.languages.relations import relation_words
from lexlattice.model.corpus import Corpus
from lexlattice.model.ontology import Claim, Ontology
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.relations import consistency, lifting, parthood
from lexlattice.relations.background import Known, weigh_known
from lexlattice.relations.evidence import AXIOM, Evidence, Support, relations
from lexlattice.relations.properties import properties
from lexlattice.relations.statements import Generality, Lookup, statements
from lexlattice.relations.verbs import Verbs

TABLES = ("triples", "examples")
"""Those of a corpus that are read."""

_LIFTED = 0.85
"""So four siblings of four make a proposal, and five of five an axiom."""


def relate(
    corpus: Corpus,
    classes: Taxonomy,
    verbs: Taxonomy,
    lookup: Lookup,
    known: Known | None = None,
) -> Ontology:
    """`classes` with relations, properties and some proposed middle classes."""
    words, given = relation_words(corpus.language), Ontology(**vars(classes))
    firm = given.asserted()
    tree = consistency.Tree(firm.hierarchy())
    said = statements(corpus, firm, lookup, words)
    generality, evidence = Generality(said, firm, words), Evidence()
    wordings = Verbs(said, words)
    wordings.weigh(evidence, generality)
    parthood.Parthood(said, firm.terms, lookup, words, generality).weigh(evidence)
    if known:
        weigh_known(evidence, known, said, generality)

    labels = {term.id: term.label for term in firm.terms}
    groups = _groups(consistency.settled(evidence, tree), firm, tree, generality)
    for group in groups:
        if group.is_most:
            _lift(group, evidence, labels)
    scores = consistency.settled(evidence, tree)
    sentences = {id_ for claim in scores for s in evidence.supports[claim] for id_ in s.sentences}
    found = list(relations(scores, evidence, corpus.cited(sentences)))
    whole = replace(given, relations=found, properties=properties(found, wordings, verbs, tree))
    return _with_middle_classes(whole, lifting.missing(groups), labels)


def _groups(
    scores: Mapping[Claim, float], firm: Ontology, tree: consistency.Tree, generality: Generality
) -> list[lifting.Group]:
    classes = {term.id for term in firm.terms if not term.individual}
    axioms = [claim for claim in scores if scores[claim] >= AXIOM and claim.holder in classes]

    def worth_saying(filler: str) -> list[str]:
        above = tree.hierarchy.parents[filler]
        return [term for term in (filler, *above) if generality.is_worth_saying(term)]

    fillers = {claim.filler: worth_saying(claim.filler) for claim in axioms}
    found = lifting.groups(axioms, tree, fillers)
    return sorted(group for group in found if generality.is_worth_saying(group.parent))


def _lift(group: lifting.Group, evidence: Evidence, labels: Mapping[str, str]) -> None:
    reason = f"shared by {', '.join(labels[member] for member in group.members)}"
    for restriction in group.restrictions:
        evidence.add(Claim(group.parent, *restriction), Support(_LIFTED * group.share, reason))


def _with_middle_classes(
    ontology: Ontology, groups: Sequence[lifting.Group], labels: Mapping[str, str]
) -> Ontology:
    terms = {term.id: term for term in ontology.terms}
    links, found = list(ontology.links), list(ontology.relations)
    described = ontology.properties_by_id()
    for group in groups:
        term, more_links, defining = lifting.middle_class(group, labels, described)
        if terms.setdefault(term.id, term) is term:
            links += more_links
            found += defining
    return replace(ontology, terms=list(terms.values()), links=links, relations=found)
