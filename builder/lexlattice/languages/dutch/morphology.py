from lexlattice.text.parsing.dictionary import DictionaryMorphology


class DutchMorphology(DictionaryMorphology):
    infinitives = ("en", "n")


MORPHOLOGY = DutchMorphology
