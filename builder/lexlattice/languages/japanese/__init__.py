from lexlattice.languages import Language

LANGUAGE = Language("ja", "Japanese", aliases=("jpn",))
