from lexlattice.text.parsing.dictionary import DictionaryMorphology, pronouns


class ItalianMorphology(DictionaryMorphology):
    infinitives = ("are", "ere", "ire", "rre")
    pronouns = pronouns("lo la li le mi ti ci vi", "gli glie me te ce ve ne", "si se")
    host = "(?:r|ndo|[aeio])"


MORPHOLOGY = ItalianMorphology
