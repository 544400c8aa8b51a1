"""Italian names for columns, marks and relations."""

TABLES = {
    "verb": "verbo verbi",
    "frame": "valenza costruzione",
    "members": "verbi",
    "noun": "sostantivo oggetto",
    "subject": "soggetto",
    "count": "frequenza",
    "child": "iponimo termine",
    "parent": "iperonimo",
    "level": "livello",
    "term": "termine parola",
    "example": "esempio",
    "examples": "esempi",
    "value": "valore",
    "text": "testo",
    "total": "totale",
    "yes": "si vero",
    "no": "falso",
}
