"""A taxonomy: its terms, their links, and the shared nouns and verbs that denote them."""

from lexlattice.graph.schema.taxonomy import BROADER, NOUN_DENOTES, TERM, VERB_DENOTES
from lexlattice.graph.subgraph import StoredSubgraph, Subgraph, arrow_rows, tuples_for_lists
from lexlattice.model.taxonomy import Link, Taxonomy, Term


def to_graph(taxonomy: Taxonomy) -> Subgraph:
    fields = {k: v for k, v in vars(taxonomy).items() if k not in ("terms", "links")}
    graph, terms, ancestors = Subgraph(attributes=fields), taxonomy.terms, taxonomy.ancestors()
    graph.add_rows(TERM, ((t.id, t.label, *t[1:], ancestors[t.id]) for t in terms))
    row_of = {term.id: row for row, term in enumerate(terms)}
    graph.add_rows(
        BROADER, ((row_of[link.child], row_of[link.parent], *link[2:]) for link in taxonomy.links)
    )
    usual = taxonomy.of.removesuffix("s")
    for part, table in (("noun", NOUN_DENOTES), ("verb", VERB_DENOTES)):
        rows = (row for row, term in enumerate(terms) if (term.part_of_speech or usual) == part)
        graph.add_rows(
            table, ((word, row) for row in rows for word in dict.fromkeys(terms[row].labels))
        )
    return graph


def from_graph(graph: StoredSubgraph) -> Taxonomy:
    terms = [
        Term(id_, tuple(labels), *rest)
        for id_, labels, *rest in arrow_rows(graph.read(TERM, Term._fields))
    ]
    links = [
        Link(terms[child].id, terms[parent].id, score, tuple(evidence), tuple(examples), status)
        for child, parent, score, evidence, examples, status in arrow_rows(graph.read(BROADER))
    ]
    return Taxonomy(terms, links, **tuples_for_lists(graph.attributes))
