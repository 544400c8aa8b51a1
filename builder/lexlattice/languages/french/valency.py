import re
from pathlib import Path

from lexlattice.languages.grammar import phrases, words
from lexlattice.languages.valency import Valency

_ELIDED = re.compile(r"^([sd])e (?=[aâeéêiîoôœu]|h(?!â|a[istuï]|eurt|éris|iss|onte))")


class FrenchValency(Valency):
    def plain(self, typed: str) -> str:
        return super().plain(typed).removeprefix("s'")

    def elided(self, phrase: str) -> str:
        return _ELIDED.sub(r"\1'", phrase)


VALENCY = FrenchValency(
    Path(__file__).with_name("weights.toml"),
    dative="à",
    genitive="de",
    spatial=phrases(
        "dans, sur, sous, vers, chez, devant, derrière, entre, parmi, jusqu'à, à travers, "
        "autour de, près de, auprès de, au-dessus de, au-dessous de, au-devant de, hors de, "
        "loin de, au-delà de, vis-à-vis de, au milieu de, au fond de, au bout de, au pied de, "
        "aux pieds de, au bord de, à côté de, au coin de, au sommet de, au centre de"
    ),
    enclosing=phrases("dans, sous, vers, derrière, jusqu'à, à travers, hors de"),
    second_objects=False,
    partitives=True,
    false_nouns=words("chose personne"),
    citation="se {}",
)
