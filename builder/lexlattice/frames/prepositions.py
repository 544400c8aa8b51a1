"""The few facts about prepositions that naming a slot needs. Other languages get P-OBJ alone."""

DATIVE, GENITIVE = "à", "de"

_SPATIAL = {
    "fr": "dans, sur, sous, vers, chez, devant, derrière, entre, parmi, jusqu'à, à travers, "
    "autour de, près de, auprès de, au-dessus de, au-dessous de, au-devant de, hors de, loin de, "
    "au-delà de, vis-à-vis de, au milieu de, au fond de, au bout de, au pied de, aux pieds de, "
    "au bord de, à côté de, au coin de, au sommet de, au centre de",
    "en": "in, into, on, onto, upon, under, over, through, across, along, around, round, toward, "
    "behind, beside, between, among, near, above, below, beneath, inside, down, up, past",
}
SPATIAL = {language: frozenset(listed.split(", ")) for language, listed in _SPATIAL.items()}
ENCLOSING = frozenset({"dans", "sous", "vers", "derrière", "jusqu'à", "à travers", "hors de"})
"""French prepositions that are seldom used of people, so that their nouns are places."""


def function_of(preposition: str, language: str) -> str:
    if language == "fr" and preposition in (DATIVE, GENITIVE):
        return "A-OBJ" if preposition == DATIVE else "DE-OBJ"
    return "LOC" if preposition in SPATIAL.get(language, ()) else "P-OBJ"
