from lexlattice.languages.grammar import phrases, words
from lexlattice.languages.terms import TermWords

TERMS = TermWords(
    head_first=True,
    linkers=words("di d' del dello della dell' dei degli delle a al alla da in"),
    name_linkers=words("per contro su"),
    articles=words("il lo la l' i gli le del dello della dell' dei degli delle al alla"),
    vague_modifiers=words(
        "alto attuale basso buono cattivo differente forte generale grande importante lungo "
        "maggiore migliore minore necessario numeroso nuovo piccolo possibile precedente "
        "principale seguente semplice vecchio"
    ),
    vague_nouns=words(
        "anno aspetto caso causa cosa effetto esempio fatto fine forma giorno lato luogo "
        "maniera metà modo momento numero parte problema punto quantità ragione risultato senso"
        " serie tempo tipo volta"
    ),
    references=words("figura tabella capitolo sezione pagina allegato articolo paragrafo comma"),
    naming=phrases(
        "chiamato, chiamata, chiamati, chiamate, detto, detta, detti, dette, noto come, nota come"
    ),
    renaming=phrases(
        "detto anche, detta anche, chiamato anche, chiamata anche, noto anche come, nota anche "
        "come, ovvero"
    ),
    alternatives=words("o"),
    demonstratives=words("questo questa questi queste tale tali esso essa"),
    defining_verbs=words("indicare significare definire descrivere consistere rappresentare"),
)
