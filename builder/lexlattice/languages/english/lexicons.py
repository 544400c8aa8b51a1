"""The small words of English valency lexicons."""

from lexlattice.languages.grammar import words
from lexlattice.languages.lexicons import LexiconWords

LEXICONS = LexiconWords(
    before_infinitive="to ",
    particles=words("together apart down up out"),
    prepositions=words("at as like to"),
    copula="be",
    expletives=words("it there"),
    joiners=words("'s and of"),
)
