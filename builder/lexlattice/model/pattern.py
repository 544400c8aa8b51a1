"""The vocabulary of a corpus's `patterns` and `heads`.

A pattern's `dependents` are `category:preposition:form` items, sorted and joined by `|`.

Categories: NP, PP, VPinf, VPing, Ssub, AP, XP (a predicative noun), and ADV (*there*, *où*, *y*).
An oblique case follows the preposition (`auf+acc`), or stands for one. An object in such a case,
and any bare dative, is an NP with the case as its preposition.

Forms: `adjacent` to the verb, `later`, `detached` by punctuation, `fronted`, `relative`, `clitic`,
`formulaic` (a set adverbial, such as *à peine*) and `bare` (an object with no determiner). Three
are ambiguous: `personal` (*me* is *le* or *lui*), `marked` (the Spanish *a* may mark an object) and
`partitive` (*des amis* may be an NP or a PP, whichever the parser chose). After a space may come a
label that can be trusted: `argument` or `adjunct`.

A pattern's marks: `reflexive`, and then `plural` for its subject; `annotated` (in a treebank);
`passive`; `participle` (with no auxiliary); `infinitive`; `complex` (in a sentence of many
clauses); and `alone` (the subject is a noun, and nothing follows the verb). An `obscured`
occurrence lists no dependents, because a causative, an inversion or a gap may have hidden or
displaced one. An `unsure` occurrence may be no verb at all: the model's word lists lack it, or also
have it as a noun and no subject precedes.

A head's marks: its form, `bare`, `pronoun` or `infinitive`; `reflexive` and `transitive` for its
verb; and a treebank's own label, `argument` or `adjunct`. Only common nouns are spelled.
"""

from typing import NamedTuple

DATIVE, WITH_CASE = "dat", "+"


class Dependent(NamedTuple):
    category: str
    preposition: str
    form: str
    label: str = ""

    def __str__(self) -> str:
        return f"{self.category}:{self.preposition}:{self.form} {self.label}".rstrip()


def read_dependents(text: str) -> tuple[Dependent, ...]:
    """A preposition may hold any character but the bar."""
    items = (item.split(":") for item in text.split("|") if item.count(":") >= 2)
    return tuple(
        Dependent(first, ":".join(middle), *last.split()) for first, *middle, last in items
    )
