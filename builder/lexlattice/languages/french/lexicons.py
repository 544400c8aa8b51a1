"""The small words of French valency lexicons."""

from lexlattice.languages.lexicons import LexiconWords
from lexlattice.model.frame import PSEUDO, Slot

LEXICONS = LexiconWords(
    functions={"à": "A-OBJ", "de": "DE-OBJ"},
    clitics={
        **dict.fromkeys(("se", "s"), Slot.usual("REFL")),
        **{word: Slot.usual(PSEUDO + word.upper()) for word in ("en", "y", "le", "la", "les")},
        "l": Slot.usual(f"{PSEUDO}LE"),
        "lui": Slot("A-OBJ", "CL", "à"),
    },
)
