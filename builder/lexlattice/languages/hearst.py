"""The words of defining sentences. A language without them keeps the patterns of its `Grammar`."""

from dataclasses import dataclass

from lexlattice.languages.grammar import Words


@dataclass(frozen=True)
class HearstWords:
    naming: Words = ()
    """Participles between a genus and its name: *a lining called the endosteum*."""
    naming_fillers: Words = ()
    """What may follow such a participle: *referred to as*."""
    renaming: Words = ()
    """Adverbs that make the name a synonym: *also called*."""
    defining: Words = ()
    """Lemmas of verbs between a term and its genus: *refers to*, *is defined as*."""
    acting: Words = ()
    """Lemmas of verbs that give a role: *acts as*."""
    including: Words = ()
    dividing: Words = ()
    """Lemmas of verbs whose complements are their subject's kinds: *is classified into*."""
    links: Words = ()
    """The prepositions of the last four."""
    such: Words = ()
    """With one of `links`: *such fruits as apples*."""
    members: Words = ()
    """Like a kind, they stand for their complement: *one of the bones*."""
    singling: Words = ()
    """Modifiers that pick some members of a class: *another hormone*, *the main ions*."""
    pointing: Words = ()
    """Demonstratives."""
    resuming: Words = ()
    """Pronouns that stand for the last sentence's subject."""
    denials: Words = ()
    """Besides negations: *neither*, *nor*."""
    doubts: Words = ()
    """Modals and conjunctions under which a clause states no fact."""
    empty: Words = ()
    """Nouns that are no genus: *a way to*, *the result of*."""
