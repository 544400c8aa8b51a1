from lexlattice.languages.grammar import phrases, words
from lexlattice.languages.terms import TermWords

TERMS = TermWords(
    linkers=words("von"),
    name_linkers=words("für gegen"),
    articles=words("der die das den dem des vom"),
    vague_modifiers=words(
        "alt ähnlich allgemein besonderer einfach einzeln entsprechend folgend gering groß gut "
        "hoch klein kurz lang möglich neu niedrig schlecht stark typisch unterschiedlich "
        "wesentlich wichtig zahlreich zusätzlich"
    ),
    vague_nouns=words(
        "Anfang Anzahl Art Beispiel Bereich Ding Ende Ergebnis Fall Folge Form Frage Grund "
        "Hälfte Jahr Menge Möglichkeit Problem Prozent Rahmen Reihe Rolle Sache Seite Sinn Tag "
        "Teil Weise Zahl Zeit"
    ),
    references=words("Abbildung Abb. Tabelle Kapitel Abschnitt Seite Anhang Artikel Absatz"),
    naming=phrases("sogenannte, sogenannten, sogenannter, sogenanntes, namens, der begriff"),
    renaming=phrases("auch, auch genannt, kurz, abgekürzt"),
    alternatives=words("oder"),
    demonstratives=words("dieser diese dieses diesen diesem er sie es"),
    defining_verbs=words("bezeichnen bedeuten beschreiben bestehen definieren"),
)
