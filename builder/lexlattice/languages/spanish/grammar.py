from lexlattice.languages.grammar import Grammar, phrases, variants, words

GRAMMAR = Grammar(
    "es",
    prepositions=variants(a="al", de="del"),
    contractions=words("al del"),
    relatives=words("que quien cual"),
    empty_pronouns=words("se"),
    merges=variants(persona="yo tú él usted quien", cosa="esto eso ello qué"),
    spellings=variants(yo="me nos", tú="te os", él="lo la los las le les"),
    copulas=words("ser estar"),
    negations=words("no nunca jamás ningún ninguna"),
    comparatives=words("como"),
    whole_infinitives=words("de para sin"),
    definites=words("el"),
    indefinites=words("un una"),
    subject_control=words("prometer jurar parecer"),
    causatives=words("hacer"),
    third_reflexives=words("se"),
    object_markers=words("a al"),
    passive_auxiliaries=words("ser"),
    agent_prepositions=words("por"),
    noun_cases=False,
    quantifiers=words(
        "otro tal mismo todo mucho poco vario cierto diverso propio único primero segundo último"
    ),
    term_prepositions=words("de"),
    hearst_markers={
        "such as": phrases("tales como, por ejemplo"),
        "including": phrases("incluidos, incluidas, incluyendo"),
        "called": phrases("llamado, llamada, llamados, llamadas"),
        "especially": phrases("especialmente, sobre todo, en particular"),
        "like": phrases("como"),
    },
    others=words("otro"),
    kinds=words("tipo clase especie género variedad forma"),
)
