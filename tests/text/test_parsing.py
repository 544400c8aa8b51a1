"""The fast parser against spaCy's own, and the lemmas that it gives."""

import gzip

import pytest

from lexlattice.languages.grammar import words
from lexlattice.text import counts
from lexlattice.text.observe import observe
from lexlattice.text.paragraphs import paragraphs
from lexlattice.text.parsing.parser import FastParser, StockParser
from support.treebanks import parser_of, rows, story

AWKWARD = [
    '"Well," she said, "I can\'t -- and I won\'t -- go to the U.S.A. (or anywhere) today!"',
    "Yes",
    "What did you put it in? A hearing is scheduled on the issue, which nobody expected.",
    "食べる 🙂 http://example.org/a?b=c ... !!! $5.00",
]


def arcs(parse):
    heads = [head - at if head >= 0 else 0 for at, head in enumerate(parse.head.tolist())]
    return list(zip(parse.tokens.word.tolist(), heads, parse.relation.tolist(), strict=True))


def spacy_arcs(docs):
    return [(token.text, token.head.i - token.i, token.dep_) for doc in docs for token in doc]


def book(path, characters):
    with gzip.open(path, "rt", encoding="utf-8") as stream:
        return list(paragraphs(stream.read(characters)))


def test_the_same_tokens_tags_and_trees_as_spacy():
    parser, texts = parser_of("en"), AWKWARD + story(100).splitlines()
    assert isinstance(parser, FastParser)
    parse, docs = parser.parse(texts), list(parser.nlp.pipe(texts))
    assert arcs(parse) == spacy_arcs(docs)
    assert parse.tag.tolist() == [token.tag_ for doc in docs for token in doc]


def test_the_same_trees_as_spacy_on_an_english_book(shared):
    parser = parser_of("en")
    texts = book(shared / "data/text-en-arts/silas.txt.gz", 60_000)
    expected = spacy_arcs(parser.nlp.pipe(map(parser.morphology.respell, texts)))
    assert arcs(parser.parse(texts)) == expected


def test_the_same_trees_as_spacy_on_a_french_book(shared):
    parser = parser_of("fr")
    texts = book(shared / "data/text-fr-eltec/FRA03701_Sand.txt.gz", 60_000)
    expected = spacy_arcs(parser.nlp.pipe(parser.documents(texts)))
    assert [arc[1:] for arc in arcs(parser.parse(texts))] == [arc[1:] for arc in expected]


def test_a_parse_does_not_depend_on_what_came_before():
    parser = parser_of("en")
    together = arcs(parser.parse(AWKWARD))
    assert [arc for text in AWKWARD for arc in arcs(parser.parse([text]))] == together


def test_any_other_pipeline_is_run_by_spacy():
    fast, texts = parser_of("en"), story(40).splitlines()
    one, other = (
        counts.finished(observe(parser(texts, ["story"] * len(texts)), "en"), {})
        for parser in (fast, StockParser(fast.nlp))
    )
    assert rows(one) == rows(other) != set()
    assert one.examples.equals(other.examples)


@pytest.mark.parametrize(
    "case",
    words(
        "singing/VBG/sing hoped/VBD/hope stopped/VBD/stop lay/VBD/lie lay/VB/lay does/VBZ/do "
        "'s/VBZ/be blogged/VBD/blog crosses/NNS/cross ashes/NNS/ash women/NNS/woman "
        "ladies/NNS/lady clothes/NNS/clothes happier/JJR/happy ALICE/NNP/Alice NATO/NNP/NATO "
        "ganglia/NN/ganglion data/NN/data"
    ),
)
def test_english_lemmas(case):
    word, tag, lemma = case.split("/")
    assert parser_of("en").morphology.analyse(word, tag)[0] == lemma


@pytest.mark.parametrize(
    "case",
    words(
        "monte/VERB/monter saute/VERB/sauter venir/VERB/venir vit/VERB/voir suis/AUX/être "
        "mangèrent/VERB/manger lançait/VERB/lancer manœuvra/VERB/manœuvrer écria/NOUN/écrier "
        "figure/NOUN/figure épaules/NOUN/épaule yeux/NOUN/œil coeurs/NOUN/cœur "
        "amies/NOUN/amie bras/NOUN/bras établies/ADJ/établi belles/ADJ/beau "
        "heureuse/ADJ/heureux"
    ),
)
def test_french_lemmas(case):
    word, pos, lemma = case.split("/")
    tag = f"Number=Plur|POS={pos}" if word[-1] in "sx" else f"POS={pos}"
    assert parser_of("fr").morphology.analyse(word, tag)[0] == lemma


def test_french_examples_show_the_real_words():
    text = "Donne-le-moi, va-t'en, s'écria-t-elle ; tu fus au rendez-vous ce jour-là !"
    trees = parser_of("fr")([text], ["test"])
    assert " ".join(trees.texts.to_pylist()) == text
    assert {"-le", "-moi", "-t'", "-t-elle", "rendez-vous", "jour"} <= set(trees.form.tolist())


def test_french_verbs_of_a_novel_are_infinitives(shared):
    texts = book(shared / "data/text-fr-eltec/FRA02701_Maupassant.txt.gz", 150_000)
    corpus = observe(parser_of("fr")(texts, [""] * len(texts)), "fr")
    verbs = {term for term, category, _ in rows(corpus, "terms") if category == "verb"}
    assert len(verbs) > 500
    assert {v for v in verbs if not v.endswith(("er", "ir", "ïr", "re"))} <= {"voici", "voilà"}
