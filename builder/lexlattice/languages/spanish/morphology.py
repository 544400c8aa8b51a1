from lexlattice.text.parsing.dictionary import DictionaryMorphology, pronouns


class SpanishMorphology(DictionaryMorphology):
    infinitives = ("ar", "er", "ir", "ír")
    pronouns = pronouns("lo la los las me te nos os", "le les", "se")
    host = "(?:r|ndo|[áéí].+[aen]|[aeid])"


MORPHOLOGY = SpanishMorphology
