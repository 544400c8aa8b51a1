from lexlattice.languages.grammar import Grammar, variants, words

GRAMMAR = Grammar(
    "en",
    merges=variants(
        person="he you i she one who man", people="they we", thing="it that this what which"
    ),
    pronouns=variants(
        i="i me myself",
        you="you yourself yourselves thou thee thyself ye",
        he="he him himself",
        she="she her herself",
        it="it itself 't",
        we="we us ourselves 's",
        they="they them themselves 'em em",
        who="whom",
        this="these",
        that="those",
    ),
    spellings=variants(a="an", this="these", that="those"),
    prepositions=variants(of="o'", toward="towards", among="amongst"),
    relatives=words("who whom which that"),
    empty_pronouns=words("there"),
    copulas=words("be"),
    negations=words("not n't never no"),
    definites=words("the"),
    indefinites=words("a an"),
    comparatives=words("as than"),
    place_adverbs=words("where here there home somewhere anywhere everywhere nowhere"),
    subject_control=words("promise"),
    adverbial_nouns=words(
        "time day night morning evening year week hour minute moment instant way reason place"
    ),
    pronominal_verbs=False,
    doubted_parser=True,
    noun_cases=False,
    bare_relatives=True,
    quantifiers=words(
        "other such many few several more most much less least own same certain various whole "
        "only next last first second third very"
    ),
    term_prepositions=words("of"),
    hearst_markers={
        "such as": ("such as", "for example", "for instance"),
        "including": ("including", "namely"),
        "called": ("called", "named", "known as"),
        "especially": ("especially", "particularly"),
        "like": ("like",),
    },
    others=words("other"),
    kinds=words("kind sort species type variety form"),
)
