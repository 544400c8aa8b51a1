"""Spanish names for columns, marks and relations."""

TABLES = {
    "verb": "verbo verbos lema infinitivo",
    "frame": "valencia marco esquema regimen construccion",
    "frames": "marcos esquemas",
    "class": "clase",
    "members": "verbos miembros",
    "noun": "sustantivo objeto",
    "subject": "sujeto",
    "count": "frecuencia",
    "relation": "relacion funcion",
    "child": "hiponimo hijo termino concepto",
    "parent": "hiperonimo padre",
    "level": "nivel",
    "term": "termino etiqueta palabra",
    "example": "ejemplo",
    "examples": "ejemplos",
    "value": "valor",
    "text": "texto",
    "yes": "si verdadero",
    "no": "falso",
    "part of": "partede espartede",
}
