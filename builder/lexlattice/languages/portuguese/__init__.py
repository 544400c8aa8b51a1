from lexlattice.languages import Language

LANGUAGE = Language(
    "pt",
    "Portuguese",
    aliases=("por", "português"),
    commonest="o os a as de do da dos das e que em um uma é não para com se no na por mais ao",
    model="pt_core_news_md",
)
