from lexlattice.languages import Language

LANGUAGE = Language(
    "fr",
    "French",
    aliases=("fra", "fre", "français"),
    commonest="le la les de des du et un une est il elle je vous que qui ne pas dans pour sur au "
    "avec ce se à l d qu en était sont par mais",
    model="fr_core_news_md",
    distinctive=True,
)
