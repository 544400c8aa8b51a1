from lexlattice.languages import Language

LANGUAGE = Language("af", "Afrikaans", aliases=("afr",))
