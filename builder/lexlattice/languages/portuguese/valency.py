from lexlattice.languages.grammar import phrases
from lexlattice.languages.valency import Valency

VALENCY = Valency(
    dative="a",
    genitive="de",
    spatial=phrases("em, sobre, sob, até, entre, dentro de, perto de, através de"),
    enclosing=phrases("em, dentro de, através de"),
    second_objects=False,
    citation="{}-se",
)
