from lexlattice.languages import Language

LANGUAGE = Language(
    "de",
    "German",
    aliases=("deu", "ger", "deutsch"),
    commonest="der die das und ist nicht ein eine ich sie er zu den dem mit sich auf für von war "
    "auch es im dass wir aber in",
    model="de_core_news_md",
)
