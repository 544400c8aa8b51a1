from lexlattice.languages import Language

LANGUAGE = Language(
    "en",
    "English",
    aliases=("eng",),
    commonest="the of and to that is was it he she you with for his her not this are be at by have "
    "had they we but from which were or in a i on as",
    model="en_core_web_sm",
    distinctive=True,
)
