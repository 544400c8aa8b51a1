"""The small words of Dutch valency lexicons."""

from lexlattice.languages.lexicons import LexiconWords

LEXICONS = LexiconWords(before_infinitive="zich ")
