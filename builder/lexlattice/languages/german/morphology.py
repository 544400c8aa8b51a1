from lexlattice.text.parsing.dictionary import DictionaryMorphology


class GermanMorphology(DictionaryMorphology):
    infinitives = ("en", "n")


MORPHOLOGY = GermanMorphology
