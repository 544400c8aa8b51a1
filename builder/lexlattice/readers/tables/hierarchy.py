"""Child-parent tables."""

from typing import get_args

from lexlattice.model.lexicon import Status
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.readers.reading import Notes
from lexlattice.readers.spellings import usual_spellings
from lexlattice.readers.tables.rows import Row

OPTIONAL = (
    *("score", "status", "evidence", "examples", "example"),
    *("synonyms", "child_id", "parent_id"),
)


def taxonomy_of(rows: list[Row], notes: Notes) -> Taxonomy:
    """A row with no parent gives a term with no link. Ids, if given, keep homonyms apart."""
    pairs = [(row.word("child"), row.word("parent") if row["parent"] else "") for row in rows]
    spellings = usual_spellings((word for pair in pairs for word in pair if word), notes)
    labels: dict[str, dict[str, None]] = {}
    links: dict[tuple[str, str], Link] = {}

    def term(row: Row, column: str, word: str) -> str:
        key = row[f"{column}_id"] or spellings[word]
        labels.setdefault(key, {word if row[f"{column}_id"] else key: None})
        return key

    for row, (lower, upper) in zip(rows, pairs, strict=True):
        child = term(row, "child", lower)
        labels[child] |= dict.fromkeys(row.items("synonyms"))
        if not upper:
            continue
        parent = term(row, "parent", upper)
        if child == parent:
            notes.add("Links from a term to itself, left out", lower)
        elif (child, parent) in links:
            notes.add("Repeated links", f"{lower} > {upper}")
        else:
            links[child, parent] = _link(row, child, parent)
    terms = [Term(key, tuple(labels[key])) for key in sorted(labels)]
    return Taxonomy(terms, list(links.values()))


def _link(row: Row, child: str, parent: str) -> Link:
    score = row.number("score")
    return Link(
        child,
        parent,
        1.0 if score is None else score,
        row.items("evidence"),
        row.examples(),
        row.choice("status", get_args(Status), "attested"),
    )
