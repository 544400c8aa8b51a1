from lexlattice.languages import Language

LANGUAGE = Language(
    "it",
    "Italian",
    aliases=("ita", "italiano"),
    commonest="il lo la gli le di del della e che è un una per non con si da sono nel alla ma più "
    "in a",
    model="it_core_news_md",
)
