"""Tables of verb, noun and count."""

from typing import TYPE_CHECKING

from lexlattice.languages.tables import words_for
from lexlattice.model.words import normalise
from lexlattice.readers.reading import Notes
from lexlattice.readers.spellings import usual_spellings
from lexlattice.readers.tables.rows import Row

if TYPE_CHECKING:
    from lexlattice.model.corpus import Corpus

OPTIONAL = ("count", "relation")

_RELATIONS = {
    **dict.fromkeys(words_for("grammatical subject"), "subject"),
    **dict.fromkeys(("", *words_for("grammatical object")), "object"),
    "iobj": "indirect object",
}


def corpus_of(rows: list[Row], notes: Notes) -> Corpus:
    """With no relation, a noun is the verb's object. With no count column, a row counts once."""
    from lexlattice.model.corpus import Corpus

    verbs, nouns = [row.word("verb") for row in rows], [row.word("noun") for row in rows]
    verb_spellings, noun_spellings = (
        usual_spellings(verbs, notes, verbs=True),
        usual_spellings(nouns, notes),
    )
    counted = []
    for row, verb, noun in zip(rows, verbs, nouns, strict=True):
        count = row.count("count") if "count" in row.positions else 1
        if count is None:
            raise row.error("the count is missing")
        if count == 0:
            notes.add("Pairs with a count of 0, left out", f"{verb} {noun}")
            continue
        relation = normalise(row["relation"]).lower()
        relation = _RELATIONS.get(relation, relation)
        counted.append((verb_spellings[verb], noun_spellings[noun], relation, count))
    return Corpus.from_rows(counted)
