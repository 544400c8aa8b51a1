"""New terms for a user's ontology, as a file of their own that uses the user's IRIs."""

from os import PathLike
from typing import Literal

from lexlattice.export.rdf.document import Document, Statements, write_rdf
from lexlattice.export.rdf.header import header
from lexlattice.export.rdf.notes import link_notes, term_notes
from lexlattice.export.taxonomies import links_by_child
from lexlattice.model.dataset import Dataset
from lexlattice.model.taxonomy import Taxonomy


def write_proposals(
    proposals: Taxonomy,
    dataset: Dataset,
    path: str | PathLike[str],
    model: Literal["owl", "skos"] = "owl",
    base: str | None = None,
) -> int:
    """Write each new term under its best parent, if that is sound. Proposals are annotations.

    `proposals` holds the new terms, the user's terms that they attach to, and the links from the
    one to the other. Nothing is stated about the user's terms but their kind and label.
    """
    return write_rdf(path, dataset, base, lambda doc: _statements(doc, proposals, model))


def _statements(doc: Document, proposals: Taxonomy, model: str) -> Statements:
    yield header(
        doc,
        "proposals",
        f"{doc.dataset.name}: proposed terms",
        "New terms, each under its best-scored place in an existing ontology.",
    )
    types, label, above = (
        ("owl:Class", "rdfs:label", "rdfs:subClassOf")
        if model == "owl"
        else ("owl:NamedIndividual skos:Concept", "skos:prefLabel", "skos:broader")
    )
    if model == "owl":
        doc.annotations.add("skos:closeMatch")
    nodes = doc.names.terms(proposals)
    terms = links_by_child(proposals)
    parents = {link.parent for _, links in terms for link in links}
    for term, links in terms:
        node = nodes[term.id]
        if not links:
            if term.id in parents:
                # Not a prefLabel, which could clash with the user's own once the files are merged.
                yield doc.describe(node, types, {"rdfs:label": doc.texts(term.labels[:1])})
            continue
        sound = links[0].status != "proposed"
        ranked = [nodes[link.parent] for link in links]
        places = {above: ranked[:sound], "ll:alternativeParent": ranked[sound:]}
        notes = {**term_notes(doc, term, label), "ll:status": links[0].status}
        yield doc.describe(node, types, {**notes, **places})
        for rank, link in enumerate(links, 1):
            name = above if rank == 1 and sound else "ll:alternativeParent"
            notes = {"ll:rank": rank, **link_notes(doc, link)}
            yield doc.annotate(node, name, nodes[link.parent], notes)
