"""The vocabulary of a corpus's `patterns` and `heads`.

A pattern's `dependents` are `category:preposition:form` items, sorted and joined by `|`.

Categories: NP, PP, VPinf, VPing, Ssub, AP, XP (a predicative noun), and ADV (*there*, *où*, *y*).
Where a language marks an oblique by case alone, the case stands for the preposition.

Forms: `adjacent` to the verb, `later`, `detached` by punctuation, `fronted`, `relative`, `clitic`,
`formulaic` (a set adverbial, such as *à peine*) and `bare` (an object with no determiner). Two are
ambiguous: `personal` (*me* is *le* or *lui*) and `partitive` (*des amis* may be an NP or a PP,
whichever the parser chose).

A pattern's marks: `reflexive`, and then `plural` for its subject; `passive`; `participle` (with no
auxiliary); `infinitive`; `complex` (in a sentence of many clauses); and `alone` (the subject is a
noun, and nothing follows the verb). An `obscured` occurrence lists no dependents, because a
causative, an inversion or a gap may have hidden or displaced one. An `unsure` occurrence may be
no verb at all: the model's word lists lack it, or also have it as a noun and no subject precedes.

A head's marks: its form, `bare`, `pronoun` or `infinitive`; `reflexive` and `transitive` for its
verb; and a treebank's own label, `argument` or `adjunct`. Only common nouns are spelled.
"""

from typing import NamedTuple


class Dependent(NamedTuple):
    category: str
    preposition: str
    form: str


def read_dependents(text: str) -> tuple[Dependent, ...]:
    """A preposition may hold any character but the bar."""
    items = (item.split(":") for item in text.split("|") if item.count(":") >= 2)
    return tuple(Dependent(first, ":".join(middle), last) for first, *middle, last in items)
