from lexlattice.languages.grammar import words
from lexlattice.languages.valency import Valency

VALENCY = Valency(
    spatial=words("in auf an über unter vor hinter neben zwischen durch entlang"),
    enclosing=words("in hinter durch"),
    citation="sich {}",
)
