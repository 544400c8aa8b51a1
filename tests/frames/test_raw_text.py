"""Frames and terms from raw text, in each language that has a default model."""

import pytest

from lexlattice.frames import optimality
from lexlattice.project.frames import grammar_for
from lexlattice.text.parsing.parser import FastParser
from support.treebanks import from_text, model_folder, parser_of, rows

TEXTS = {
    "de": "Der Bäcker gibt dem Kind ein frisches Brot. Die Gäste warten auf den Zug. "
    "Der Maler räumt das Zimmer auf. Die Wirtin hat sich über den Lärm geärgert. "
    "Das Dach ist von einem Handwerker repariert worden. Wir hoffen, dass der Regen bald endet. "
    "Sie versucht, den Brief zu lesen. Der Imker rechnet damit, dass der Regen endet. "
    "Der Hund, der Knochen frisst, kann im Garten schlafen und träumen. Sie hilft dem Mann.",
    "es": "El cartero entrega el paquete a la portera. La cosecha depende del tiempo. "
    "Le dio un libro. Se reparan bicicletas. El niño se queja del frío. Quiero comprarlo. "
    "Espero que llueva mañana. El tejado fue pintado por un albañil. Ayer visitamos a la abuela. "
    "Luego visitamos el molino.",
    "it": "Il raccolto dipende dal tempo. Gli ho dato un libro. Il bambino si lamenta del freddo. "
    "Voglio comprarlo. Spero che domani piova. Il tetto è stato riparato da un muratore. "
    "Ha smesso di fumare.",
    "pt": "A colheita depende do tempo. Ela deu-lhe um livro. O menino queixa-se do frio. "
    "Quero comprá-lo. Espero que chova amanhã. O telhado foi consertado por um pedreiro. "
    "Gosto de ler.",
    "nl": "De bakker geeft het kind een vers brood. De gasten wachten op de trein. "
    "Hij belt zijn moeder op. Zij schaamt zich. "
    "Het dak werd door een timmerman gerepareerd. Zij probeert de brief te lezen. "
    "De imker rekent erop dat de regen stopt.",
}
FRAMES = {
    "de": "geben OBJ:NP,A-OBJ:NP[dat]; warten P-OBJ:PP[auf+acc]; aufräumen OBJ:NP; "
    "ärgern P-OBJ:PP[über+acc],REFL:CL; reparieren OBJ:NP; hoffen OBJ:Ssub; versuchen OBJ:VPinf; "
    "rechnen P-OBJ:Ssub[mit]; fressen OBJ:NP; helfen A-OBJ:NP[dat]",
    "es": "entregar OBJ:NP,A-OBJ:PP[a]; depender DE-OBJ:PP[de]; dar OBJ:NP,A-OBJ:PP[a]; "
    "reparar OBJ:NP; quejar DE-OBJ:PP[de],REFL:CL; comprar OBJ:NP; esperar OBJ:Ssub; "
    "pintar OBJ:NP; visitar OBJ:NP",
    "it": "dipendere P-OBJ:PP[da]; dare OBJ:NP,A-OBJ:PP[a]; lamentare DE-OBJ:PP[di],REFL:CL; "
    "comprare OBJ:NP; sperare OBJ:Ssub; riparare OBJ:NP; smettere OBJ:VPinf[di]",
    "pt": "depender DE-OBJ:PP[de]; dar OBJ:NP,A-OBJ:PP[a]; queixar DE-OBJ:PP[de],REFL:CL; "
    "comprar OBJ:NP; esperar OBJ:Ssub; consertar OBJ:NP; gostar OBJ:VPinf[de]",
    "nl": "geven OBJ:NP,OBJ2:NP; wachten P-OBJ:PP[op]; opbellen OBJ:NP; repareren OBJ:NP; "
    "schamen REFL:CL; proberen OBJ:VPinf; rekenen P-OBJ:Ssub[op]",
}
AGENTS = {
    "de": ("reparieren", "Handwerker", "Dach"),
    "es": ("pintar", "albañil", "tejado"),
    "it": ("riparare", "muratore", "tetto"),
    "pt": ("consertar", "pedreiro", "telhado"),
    "nl": ("repareren", "timmerman", "dak"),
}
TERMS = {
    "de": (
        "Ein elektrischer Generator erzeugt Strom. Der Rotor treibt den elektrischen Generator an. "
        "Elektrische Generatoren sind schwer. Die Windkraftanlage hat einen Rotor. "
        "Die Windkraftanlagen stehen auf dem Hügel und sind nicht laut.",
        {"Generator", "Windkraftanlage"},
    ),
    "es": (
        "La turbina eólica produce energía. Las turbinas eólicas son altas y no hacen ruido. "
        "El molino de viento muele el trigo. Los molinos de viento están en la colina.",
        {"turbina eólica", "molino de viento"},
    ),
    "it": (
        "La turbina eolica produce energia. Le turbine eoliche sono alte e non fanno rumore. "
        "Il mulino a vento macina il grano. I mulini a vento sono sulla collina.",
        {"turbina eolica", "mulino a vento"},
    ),
    "pt": (
        "A turbina eólica produz energia. As turbinas eólicas são altas e não fazem barulho. "
        "O moinho de vento mói o trigo. Os moinhos de vento ficam na colina.",
        {"turbina eólica", "moinho de vento"},
    ),
    "nl": (
        "De elektrische generator levert stroom. De rotor drijft de elektrische generator aan. "
        "Een windturbine heeft een rotor. De windturbines staan op de heuvel en zijn niet luid.",
        {"elektrische generator", "windturbine"},
    ),
}


@pytest.mark.parametrize("language", TEXTS)
def test_frames_and_pairs(language):
    corpus = from_text(TEXTS[language], language)
    lexicon = optimality.acquire(corpus, grammar_for(language, None, None, ()))
    found = lexicon.frames_by_verb("preposition")
    expected = dict(item.split() for item in FRAMES[language].split("; "))
    assert {v: found.get(v) for v in expected} == {v: {f"SUJ:NP,{f}"} for v, f in expected.items()}
    verb, agent, patient = AGENTS[language]
    assert {(verb, agent, "subject"), (verb, patient, "object")} <= rows(corpus)


@pytest.mark.parametrize("language", TEXTS)
def test_the_same_trees_and_tags_as_spacy(language):
    parser = parser_of(language)
    assert isinstance(parser, FastParser)
    parse, doc = parser.parse([TEXTS[language]]), parser.nlp(TEXTS[language])
    assert parse.head.tolist() == [-1 if token.head == token else token.head.i for token in doc]
    assert parse.relation.tolist() == [token.dep_ for token in doc]
    assert all(f"POS={t.pos_}" in tag for t, tag in zip(doc, parse.tag.tolist(), strict=True))
    assert " ".join(parser([TEXTS[language]], [""]).texts.to_pylist()) == TEXTS[language]


@pytest.mark.parametrize("language", TERMS)
def test_terms(embedded, tmp_path, language):
    text, expected = TERMS[language]
    model_folder(language)
    (tmp_path / "wind.txt").write_text(text, encoding="utf-8")
    embedded.extract("wind", tmp_path / "wind.txt", lang=language, workers=1)
    embedded.terms("terms", "wind")
    terms = {term.label: term.occurrences for term in embedded.read("terms").value.terms}
    assert all(terms.get(term, 0) >= 2 for term in expected), terms


def test_a_french_verb_that_looks_like_a_noun():
    corpus = from_text("Le voisin coupe le pain.", "fr")
    assert rows(corpus) == {("couper", "voisin", "subject"), ("couper", "pain", "object")}
    assert corpus.sentences == 1
