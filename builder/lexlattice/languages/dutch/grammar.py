from lexlattice.languages.grammar import Grammar, phrases, variants, words

_GOVERNED = {
    word: word for word in words("aan achter bij door in naar om onder op over tegen uit van voor")
}
_GOVERNED |= {"mee": "met", "toe": "tot"}

GRAMMAR = Grammar(
    "nl",
    lemma_joiners="#_+=",
    relatives=words("die dat welk"),
    empty_pronouns=words("er het men"),
    merges=variants(persoon="ik jij hij zij u wie", mensen="wij jullie", ding="dit dat wat"),
    spellings=variants(ik="mij me", jij="je jou", hij="hem", zij="ze", wij="we ons"),
    copulas=words("zijn"),
    negations=words("niet nooit geen"),
    comparatives=words("dan zoals"),
    definites=words("de het"),
    indefinites=words("een"),
    subject_control=words("beloven lijken blijken"),
    causatives=words("laten doen"),
    third_reflexives=words("zich"),
    object_markers=(),
    passive_auxiliaries=words("worden"),
    agent_prepositions=words("door"),
    pronominal_adverbs={
        stem + end: word
        for stem in ("er", "daar", "hier", "waar")
        for end, word in _GOVERNED.items()
    },
    noun_cases=False,
    prefixed_particles=True,
    quantifiers=words(
        "ander zulk veel weinig meer enkel verschillend eigen zelfde heel eerste tweede laatste"
        " volgend bepaald"
    ),
    term_prepositions=words("van"),
    hearst_markers={
        "such as": phrases("zoals, bijvoorbeeld"),
        "including": phrases("waaronder, inclusief"),
        "called": phrases("genaamd"),
        "especially": phrases("vooral, met name"),
        "like": phrases("als"),
    },
    others=words("ander"),
    kinds=words("soort type vorm"),
)
