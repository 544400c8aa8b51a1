from lexlattice.languages.grammar import phrases, words
from lexlattice.languages.terms import TermWords

TERMS = TermWords(
    head_first=True,
    linkers=words("de del a al en"),
    name_linkers=words("para contra sobre"),
    articles=words("el la los las del al"),
    feminine_plural="as",
    vague_modifiers=words(
        "actual alto anterior bajo bueno diferente distinto fuerte general gran grande "
        "importante largo malo mayor mejor menor necesario nuevo numeroso pequeño posible "
        "principal siguiente simple viejo"
    ),
    vague_nouns=words(
        "año aspecto cantidad caso causa cosa día efecto ejemplo fin forma hecho lado lugar "
        "manera mayoría mitad modo momento número parte problema punto razón resultado sentido "
        "serie tiempo tipo vez"
    ),
    references=words("figura tabla capítulo sección página anexo artículo apartado"),
    naming=phrases(
        "llamado, llamada, llamados, llamadas, denominado, denominada, denominados, "
        "denominadas, conocido como, conocida como"
    ),
    renaming=phrases(
        "también llamado, también llamada, también conocido como, también conocida como"
    ),
    alternatives=words("o"),
    demonstratives=words("este esta estos estas ese esa esos esas su sus"),
    defining_verbs=words("designar significar definir describir consistir representar"),
)
