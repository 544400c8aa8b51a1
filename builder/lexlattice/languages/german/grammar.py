from lexlattice.languages.grammar import Grammar, phrases, variants, words

_GOVERNED = words(
    "an auf aus bei durch für gegen hinter in mit nach neben über um unter von vor zu zwischen"
)

GRAMMAR = Grammar(
    "de",
    prepositions=variants(
        **{"in": "im ins"},
        an="am ans",
        auf="aufs",
        bei="beim",
        für="fürs",
        um="ums",
        von="vom",
        zu="zum zur",
    ),
    contractions=words("im ins am ans aufs beim fürs ums vom zum zur"),
    lemma_joiners="#_+=",
    empty_pronouns=words("es man"),
    merges=variants(Person="ich du er sie wer", Leute="wir ihr", Ding="was dies"),
    spellings=variants(ich="mir mich", du="dir dich", er="ihn ihm", wir="uns", ihr="euch"),
    copulas=words("sein"),
    negations=words("nicht nie niemals kein keine keinen keinem keiner keines"),
    comparatives=words("als wie"),
    definites=words("der"),
    indefinites=words("ein eine einen einem einer eines"),
    subject_control=words("versprechen drohen scheinen"),
    causatives=words("lassen"),
    third_reflexives=words("sich"),
    pronominal_adverbs={
        stem + "r" * (word[0] in "aiuü") + word: word for stem in ("da", "wo") for word in _GOVERNED
    },
    capital_nouns=True,
    prefixed_particles=True,
    quantifiers=words(
        "anderer andere solcher viel wenig mehrere einige verschieden eigen gleich ganz erster "
        "zweiter letzter nächster weiterer bestimmt"
    ),
    term_prepositions=words("von"),
    hearst_markers={
        "such as": phrases("zum beispiel, z.b., wie etwa, beispielsweise"),
        "including": phrases("darunter, einschließlich"),
        "called": phrases("namens"),
        "especially": phrases("insbesondere, vor allem"),
        "like": phrases("wie"),
    },
    others=words("anderer andere"),
    kinds=words("Art Sorte Form Typ Gattung"),
)
