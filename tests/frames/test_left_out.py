"""Mistagged words and very rare verbs are left out of an acquired lexicon, and reported."""

import pytest

from lexlattice.frames.verbs import left_out
from lexlattice.model.errors import UsageError
from support.treebanks import conllu, from_text, parser_of

SLEEP = "She/PRON/2/nsubj sleeps=sleep/VERB.fin/0/root"
YAWN = "She/PRON/2/nsubj yawns=yawn/VERB.fin/0/root"


@pytest.mark.parametrize(
    ("word", "lemma", "doubt"),
    [
        ("devoured", "devour", ""),
        ("walk", "walk", "|Doubt=Form"),
        ("upregulates", "upregulate", "|Doubt=Form"),
        ("papa", "papa", "|Doubt=Lemma"),
        ("Winifred", "winifr", "|Doubt=Lemma"),
        ("wretched", "wretch", "|Doubt=Lemma"),
    ],
)
def test_the_word_lists_cast_doubt_on_a_tag(word, lemma, doubt):
    assert parser_of("en").morphology.doubt(word, lemma) == doubt


def test_a_subject_vouches_for_a_noun_like_or_inflected_verb_but_not_for_dialect():
    corpus = from_text("They walk home. The drug upregulates the gene. I dunno the way.")
    assert set(corpus.patterns["verb"].to_pylist()) == {"walk", "upregulate", "dunno"}
    assert left_out(corpus, 200).mistagged == ["dunno"]


def test_both_kinds_are_reported_and_can_be_kept(embedded, tmp_path):
    papa = conllu("papa/VERB.fin/0/root").replace("VerbForm=Fin", "VerbForm=Fin|Doubt=Lemma")
    (tmp_path / "t.conllu").write_text(conllu(SLEEP) * 20_000 + papa * 3 + conllu(YAWN))
    embedded.extract("text", tmp_path / "t.conllu", lang="en")
    result = embedded.frames("lex", "text")
    assert set(result.lexicon.frames_by_verb()) == {"sleep"}
    mistagged, rare = result.notes
    assert "papa" in mistagged and "under 2 occurrences" in rare and "yawn" in rare
    result = embedded.frames("all", "text", all_verbs=True)
    statuses = {entry.verb: entry.status for entry in result.lexicon.entries}
    assert statuses == {"sleep": "acquired", "papa": "tentative", "yawn": "tentative"}
    assert not result.notes
    with pytest.raises(UsageError, match="belongs to `method='ot'`"):
        embedded.frames("base", "text", method="assci", all_verbs=True)
