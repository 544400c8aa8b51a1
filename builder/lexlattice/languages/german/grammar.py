from lexlattice.languages.grammar import Grammar, words

_GOVERNED = words(
    "an auf aus bei durch für gegen hinter in mit nach neben über um unter von vor zu zwischen"
)

GRAMMAR = Grammar(
    "de",
    capital_nouns=True,
    pronominal_adverbs={
        stem + "r" * (preposition[0] in "aiuü") + preposition: preposition
        for stem in ("da", "wo")
        for preposition in _GOVERNED
    },
    lemma_joiners="#_+=",
    prefixed_particles=True,
)
