from lexlattice.languages.grammar import phrases
from lexlattice.languages.valency import Valency

VALENCY = Valency(
    dative="a",
    genitive="de",
    spatial=phrases(
        "en, sobre, bajo, hacia, hasta, ante, tras, entre, dentro de, cerca de, junto a, a "
        "través de"
    ),
    enclosing=phrases("en, hacia, dentro de, a través de"),
    second_objects=False,
    citation="{}se",
)
