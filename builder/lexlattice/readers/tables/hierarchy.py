"""Child-parent tables."""

from typing import get_args

from lexlattice.model.lexicon import Status
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.readers.letter_case import usual_case
from lexlattice.readers.reading import Notes
from lexlattice.readers.tables.rows import Row

OPTIONAL = ("score", "status", "evidence")


def taxonomy_of(rows: list[Row], notes: Notes) -> Taxonomy:
    """A row with no parent gives a term with no link."""
    pairs = [(row.word("child"), row.word("parent") if row["parent"] else "") for row in rows]
    spellings = usual_case((word for pair in pairs for word in pair if word), notes)
    links: dict[tuple[str, str], Link] = {}
    for row, (child, parent) in zip(rows, pairs, strict=True):
        if not parent:
            continue
        child, parent, score = spellings[child], spellings[parent], row.number("score")
        if child == parent:
            notes.add("Links from a term to itself, left out", child)
        elif (child, parent) in links:
            notes.add("Repeated links", f"{child} > {parent}")
        else:
            status: Status = row.choice("status", get_args(Status), "attested")
            score = 1.0 if score is None else score
            links[child, parent] = Link(child, parent, score, row.items("evidence"), status=status)
    terms = [Term(word, (word,)) for word in sorted(set(spellings.values()))]
    return Taxonomy(terms, list(links.values()))
