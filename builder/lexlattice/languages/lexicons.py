"""What the readers of valency lexicons need to know about a language's small words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lexlattice.languages.grammar import Words
from lexlattice.model.frame import Slot


@dataclass(frozen=True)
class LexiconWords:
    functions: Mapping[str, str] = field(default_factory=dict)
    """The prepositions whose complements have a function of their own."""
    clitics: Mapping[str, Slot] = field(default_factory=dict)
    before_infinitive: str = ""
    """What a dictionary may write before a verb."""
    particles: Words = ()
    prepositions: Words = ()
    """Those that a lexicon gives as fixed words."""
    copula: str | None = None
    expletives: Words = ()
    joiners: Words = ()
    """The words that make one argument of two phrases."""
