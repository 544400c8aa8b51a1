"""Dutch names for columns, marks and relations."""

TABLES = {
    "verb": "werkwoord",
    "frame": "valentie",
    "example": "voorbeeld",
    "term": "woord",
    "value": "waarde",
    "text": "tekst",
    "total": "totaal",
    "yes": "ja waar",
    "no": "nee onwaar",
}
