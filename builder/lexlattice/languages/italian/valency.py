from lexlattice.languages.grammar import words
from lexlattice.languages.valency import Valency


class ItalianValency(Valency):
    def pronominal(self, verb: str) -> str:
        return verb.removesuffix("re" if verb.endswith("rre") else "e") + "si"

    def plain(self, typed: str) -> str:
        return typed.removesuffix("si") + "e" if typed.endswith("rsi") else typed


VALENCY = ItalianValency(
    dative="a",
    genitive="di",
    spatial=words("in su sopra sotto verso tra dietro dentro presso attraverso"),
    enclosing=words("in verso dentro attraverso"),
    second_objects=False,
)
