"""A taxonomy: its terms, their links, and the shared nouns and verbs that denote them."""

from collections.abc import Iterable
from typing import Any

import pyarrow as pa

from lexlattice.graph.schema.taxonomy import BROADER, NOUN_DENOTES, TERM, VERB_DENOTES
from lexlattice.graph.subgraph import StoredSubgraph, Subgraph, arrow_rows, tuples_for_lists
from lexlattice.model.taxonomy import Link, Taxonomy, Term


def to_graph(taxonomy: Taxonomy) -> Subgraph:
    fields = {"of": taxonomy.of, "language": taxonomy.language, "credits": taxonomy.credits}
    graph, terms = Subgraph(attributes=fields), taxonomy.terms
    graph.add_rows(TERM, ((t.id, t.label, *t[1:]) for t in terms))
    row_of = {term.id: row for row, term in enumerate(terms)}
    graph.add_rows(
        BROADER, ((row_of[link.child], row_of[link.parent], *link[2:]) for link in taxonomy.links)
    )
    usual = taxonomy.of.removesuffix("s")
    for parts, table in ((("noun", "name"), NOUN_DENOTES), (("verb",), VERB_DENOTES)):
        rows = (row for row, term in enumerate(terms) if (term.part_of_speech or usual) in parts)
        graph.add_rows(
            table, ((word, row) for row in rows for word in dict.fromkeys(terms[row].labels))
        )
    return graph


def from_graph(graph: StoredSubgraph, rows: pa.Table | None = None) -> Taxonomy:
    """`rows` are the links, where not all are stored as `BROADER`."""
    rows = graph.read(BROADER) if rows is None else rows
    terms = [Term._make(frozen(row)) for row in arrow_rows(graph.read(TERM, Term._fields))]
    links = [
        Link(terms[child].id, terms[parent].id, score, tuple(evidence), tuple(examples), status)
        for child, parent, score, evidence, examples, status in arrow_rows(rows)
    ]
    return Taxonomy(terms, links, **tuples_for_lists(graph.attributes))


def frozen(row: Iterable[Any]) -> list[Any]:
    return [tuple(cell) if isinstance(cell, list) else cell for cell in row]
