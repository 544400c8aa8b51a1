from lexlattice.text.parsing.dictionary import DictionaryMorphology, pronouns


class PortugueseMorphology(DictionaryMorphology):
    infinitives = ("ar", "er", "ir", "or", "ôr")
    pronouns = pronouns("o a os as lo la los las no na nas me te nos vos", "lhe lhes", "se")
    host = "(?=-)"


MORPHOLOGY = PortugueseMorphology
