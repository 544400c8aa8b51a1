"""The vocabulary of a corpus's `patterns` and `heads`.

A pattern's `dependents` are `category:preposition:form` items, sorted and joined by `|`.

Categories: NP, PP, VPinf, VPing, Ssub, AP, XP (a predicative noun), and ADV (*there*, *où*, *y*).
Where a language marks an oblique by case alone, the case stands for the preposition.

Forms: `adjacent` to the verb, `later`, `detached` by punctuation, `fronted`, `relative`, `clitic`,
and `bare` (an object with no determiner). Two are ambiguous: `personal` (*me* is *le* or *lui*) and
`partitive` (*des amis* may hold the preposition *de*).

A pattern's marks: `reflexive`, `passive`, `participle` (with no auxiliary), `infinitive`, `perfect`,
`causative`, `quotative`, `gapped` (an object may be understood), `complex` (a sentence of many
clauses), `final` (nothing follows in the clause), and for the subject, `personal` and `plural`.

A head's marks: its form, `bare`, `name`, `pronoun` or `infinitive`; `reflexive` and `transitive`
for its verb; and a treebank's own label, `argument` or `adjunct`. Only common nouns are spelled.
"""

from typing import NamedTuple


class Dependent(NamedTuple):
    category: str
    preposition: str
    form: str


def read_dependents(text: str) -> tuple[Dependent, ...]:
    return tuple(Dependent(*item.split(":")) for item in text.split("|") if item)
