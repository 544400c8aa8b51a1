from lexlattice.languages.grammar import words
from lexlattice.languages.valency import Valency

VALENCY = Valency(
    spatial=words("in op naar over onder achter naast tussen door langs boven binnen"),
    enclosing=words("in achter binnen"),
    citation="zich {}",
)
