from lexlattice.languages.grammar import phrases, words
from lexlattice.languages.terms import TermWords

TERMS = TermWords(
    linkers=words("van"),
    name_linkers=words("voor tegen"),
    articles=words("de het"),
    vague_modifiers=words(
        "algemeen belangrijk bijzonder eenvoudig goed groot hoog huidig klein kort laag lang "
        "mogelijk nieuw oud slecht sterk talrijk"
    ),
    vague_nouns=words(
        "aantal begin dag deel ding einde feit geval gevolg helft jaar kant manier mogelijkheid"
        " probleem procent reden resultaat rol soort tijd voorbeeld vorm vraag wijze"
    ),
    references=words("figuur afbeelding tabel hoofdstuk paragraaf pagina bijlage artikel"),
    naming=phrases("zogenaamde, zogeheten, genaamd, de term"),
    renaming=phrases("ook wel, oftewel, ofwel, afgekort"),
    alternatives=words("of"),
    demonstratives=words("deze dit die dat hij zij ze"),
    defining_verbs=words("betekenen beschrijven bestaan verwijzen"),
)
