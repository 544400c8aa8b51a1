"""Portuguese names for columns, marks and relations."""

TABLES = {
    "verb": "verbo verbos lema infinitivo",
    "frame": "regencia construcao",
    "noun": "substantivo objeto",
    "subject": "sujeito",
    "count": "frequencia",
    "child": "termo",
    "term": "termo palavra",
    "example": "exemplo",
    "examples": "exemplos",
    "value": "valor",
    "text": "texto",
    "yes": "sim verdadeiro",
    "no": "nao falso",
}
