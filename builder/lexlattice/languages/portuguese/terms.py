from lexlattice.languages.grammar import phrases, words
from lexlattice.languages.terms import TermWords

TERMS = TermWords(
    head_first=True,
    linkers=words("de do da dos das a à ao em"),
    name_linkers=words("para contra sobre"),
    articles=words("o a os as do da dos das ao à"),
    feminine_plural="as",
    vague_modifiers=words(
        "alto anterior atual baixo bom diferente forte geral grande importante longo maior mau "
        "melhor menor necessário novo numeroso pequeno possível principal seguinte simples "
        "velho"
    ),
    vague_nouns=words(
        "ano aspecto caso causa coisa dia efeito exemplo facto fato fim forma lado lugar "
        "maioria maneira metade modo momento número parte ponto problema quantidade razão "
        "resultado sentido série tempo tipo vez"
    ),
    references=words("figura tabela capítulo secção seção página anexo artigo parágrafo"),
    naming=phrases(
        "chamado, chamada, chamados, chamadas, denominado, denominada, conhecido como, "
        "conhecida como"
    ),
    renaming=phrases(
        "também chamado, também chamada, também conhecido como, também conhecida como"
    ),
    alternatives=words("ou"),
    demonstratives=words("este esta estes estas esse essa esses essas seu sua ele ela"),
    defining_verbs=words("designar significar definir descrever consistir representar"),
)
