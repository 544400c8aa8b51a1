from lexlattice.languages.grammar import Grammar, phrases, variants, words

_STEMS = {"d": "de", "n": "em", "pel": "por"}
_CONTRACTED = {stem + end: word for stem, word in _STEMS.items() for end in words("o a os as")}
_CONTRACTED |= variants(
    a="ao aos à às", em="num numa neste nesta nesse nessa", de="dum duma deste desta desse dessa"
)

GRAMMAR = Grammar(
    "pt",
    prepositions=_CONTRACTED,
    contractions=(*_CONTRACTED,),
    relatives=words("que quem qual"),
    empty_pronouns=words("se"),
    merges=variants(pessoa="eu tu ele você quem", gente="nós vós", coisa="isto isso aquilo"),
    spellings=variants(eu="me", tu="te", ele="ela eles elas lo la los las lhe lhes"),
    copulas=words("ser estar"),
    negations=words("não nunca jamais nenhum nenhuma"),
    comparatives=words("como"),
    whole_infinitives=words("de para sem"),
    definites=words("o"),
    indefinites=words("um uma"),
    subject_control=words("prometer jurar parecer"),
    causatives=words("fazer"),
    third_reflexives=words("se"),
    object_markers=(),
    passive_auxiliaries=words("ser"),
    agent_prepositions=words("por pelo pela pelos pelas"),
    noun_cases=False,
    quantifiers=words(
        "outro tal mesmo todo muito pouco vário certo diverso próprio único primeiro segundo último"
    ),
    term_prepositions=words("de"),
    hearst_markers={
        "such as": phrases("tais como, por exemplo"),
        "including": phrases("incluindo"),
        "called": phrases("chamado, chamada, chamados, chamadas"),
        "especially": phrases("especialmente, sobretudo, em particular"),
        "like": phrases("como"),
    },
    others=words("outro"),
    kinds=words("tipo espécie género gênero variedade forma"),
)
