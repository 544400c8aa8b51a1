from lexlattice.languages.grammar import Grammar, phrases, variants, words

_ARTICLES = words("l ll' llo lla i gli lle")
_STEMS = {"a": "a", "de": "di", "da": "da", "ne": "in", "su": "su"}
_CONTRACTED = {stem + article: word for stem, word in _STEMS.items() for article in _ARTICLES}

GRAMMAR = Grammar(
    "it",
    prepositions=_CONTRACTED | variants(a="ad", di="d'", con="col coi", tra="fra"),
    contractions=(*_CONTRACTED, "col"),
    relatives=words("che cui quale"),
    empty_pronouns=words("si ci ne"),
    merges=variants(persona="io tu lui lei chi", gente="noi voi loro", cosa="ciò"),
    spellings=variants(io="mi me", tu="ti te", voi="vi"),
    copulas=words("essere"),
    negations=words("non mai nessun nessuna"),
    comparatives=words("come"),
    whole_infinitives=words("di per senza"),
    definites=words("il"),
    indefinites=words("un uno una un'"),
    subject_control=words("promettere giurare sembrare parere"),
    causatives=words("fare"),
    third_reflexives=words("si"),
    object_markers=words("del dello della dell' dei degli delle"),
    agent_prepositions=("da", *(f"da{article}" for article in _ARTICLES)),
    pronominal_adverbs={"ne": "di"},
    noun_cases=False,
    quantifiers=words(
        "altro tale stesso tutto molto poco vario certo diverso proprio unico primo secondo ultimo"
    ),
    term_prepositions=words("di a da"),
    hearst_markers={
        "such as": phrases("ad esempio, per esempio, quali"),
        "including": phrases("tra cui, compresi, comprese"),
        "called": phrases("chiamato, chiamata, chiamati, chiamate, detto, detta"),
        "especially": phrases("soprattutto, in particolare, specialmente"),
        "like": phrases("come"),
    },
    others=words("altro"),
    kinds=words("tipo specie genere sorta varietà forma"),
)
