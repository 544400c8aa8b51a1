from lexlattice.languages import Language

LANGUAGE = Language(
    "es",
    "Spanish",
    aliases=("spa", "español"),
    commonest="el la los las de del y que en un una es no por con para se su al lo como más pero a",
    model="es_core_news_md",
)
