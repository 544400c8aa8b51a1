from lexlattice.languages.grammar import Grammar, variants, words

GRAMMAR = Grammar(
    "fr",
    merges=variants(
        personne="je tu il elle on vous qui homme",
        gens="nous ils elles",
        chose="ce cela ceci que quoi",
    ),
    pronouns=variants(
        je="je j' -je me m' -m' moi -moi moi-même",
        tu="tu -tu te t' -t' toi -toi toi-même",
        il="il -il -t-il le l' -le lui -lui lui-même",
        elle="elle -elle -t-elle la -la elle-même",
        on="on -on -t-on l'on",
        nous="nous -nous nous-mêmes",
        vous="vous -vous vous-même vous-mêmes",
        ils="ils -ils les -les leur -leur eux eux-mêmes",
        elles="elles -elles elles-mêmes",
        ce="ce c' ç' -ce",
        cela="ça",
        que="qu'",
        se="se s'",
        en="-en",
        y="-y",
        celui="celle ceux celles celui-ci celle-ci ceux-ci celles-ci celui-là celle-là ceux-là",
        lequel="laquelle lesquels lesquelles",
        tout="tous toute toutes",
    ),
    spellings=variants(
        le="la les l'",
        un="une des",
        de="d' du",
        ce="cet cette ces",
        monsieur="m. mm.",
        madame="mme",
        mademoiselle="mlle",
    ),
    prepositions=variants(à="a au aux", de="d' du des", que="qu'", jusque="jusqu' jusques"),
    contractions=words("au du"),
    compounds={"jusque ": "jusqu'", "à le ": "au ", "de après": "d'après"},
    relatives=words("qui que lequel"),
    oblique_relatives=words("dont"),
    empty_pronouns=words("se en y dont où"),
    copulas=words("être"),
    negations=words("ne n' pas"),
    definites=words("le"),
    indefinites=words("un une"),
    comparatives=words("comme"),
    place_adverbs=words("où là ici là-bas là-haut ailleurs partout dehors dedans dessus dessous"),
    whole_infinitives=words("de pour sans"),
    never_passive=words(
        "aller venir arriver partir repartir entrer rentrer sortir ressortir rester tomber "
        "retomber naître mourir décéder devenir redevenir revenir parvenir survenir intervenir "
        "advenir monter remonter descendre redescendre retourner passer demeurer apparaître "
        "accourir éclore"
    ),
    subject_control=words("promettre jurer sembler paraître"),
    causatives=words("faire falloir"),
    third_reflexives=words("se s'"),
    reflexives=words("je tu nous vous"),
    doubted_parser=True,
    noun_cases=False,
    quantifiers=words(
        "autre tel même tout seul certain divers quelque premier dernier second cent mille"
    ),
    term_prepositions=words("de à en"),
    hearst_markers={
        "such as": (
            *(f"tel{ending} qu{e}" for ending in ("", "s", "le", "les") for e in ("e", "'")),
            "par exemple",
        ),
        "including": ("y compris", "à savoir"),
        "called": words("appelé appelée appelés appelées nommé nommée nommés nommées"),
        "especially": ("notamment", "surtout", "en particulier"),
        "like": ("comme",),
    },
    others=words("autre"),
    kinds=words("sorte espèce genre type variété forme"),
)
