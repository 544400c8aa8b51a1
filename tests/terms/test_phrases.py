"""Noun phrases, from parsed text and from treebanks."""

import pytest

from lexlattice.languages import grammar_of
from lexlattice.text.conllu import read_trees
from lexlattice.text.normal_form import normal_form
from lexlattice.text.phrases import noun_phrases
from lexlattice.text.syntax import Syntax
from support.treebanks import conllu, from_text, parser_of


def phrases_of(trees, language):
    grammar = grammar_of(language)
    return noun_phrases(Syntax(normal_form(trees, grammar), grammar))


@pytest.mark.parametrize(
    ("language", "text", "phrase"),
    [
        ("en", "The planner prefers a B-tree index here.", "B-tree index"),
        ("en", "The biceps brachii flexes the forearm.", "biceps brachii"),
        ("en", "The WAL (write-ahead log) is flushed.", "write-ahead log"),
        ("en", "The muscle ends at the lesser tubercle.", "lesser tubercle"),
        ("en", "The corpus callosum joins the two halves.", "corpus callosum"),
        ("en", "The fluid then enters Bowman's capsule.", "bowman's capsule"),
        ("en", "Many adults suffer from type 2 diabetes.", "type 2 diabetes"),
        ("en", "Several red blood cells were counted.", "red blood cell"),
        ("en", "The pilot raised the angle of attack.", "angle of attack"),
        ("en", "The skin makes vitamin D in summer.", "vitamin D"),
        ("en", "The server removes old WAL files.", "old WAL file"),
        ("fr", "Le cheval travaille aux allures latérales.", "allure latérale"),
        ("fr", "Nous mesurons les masses d'air.", "masse d'air"),
    ],
)
def test_whole_phrases(language, text, phrase):
    trees = parser_of(language)([text], ["test"])
    assert phrase in phrases_of(trees, language).whole.tolist()


def test_a_phrase_with_and_without_its_complement():
    sentence = (
        "flat/ADJ/2/amod bones=bone/NOUN.pl/0/root of/ADP/5/case the/DET/5/det skull/NOUN/2/nmod"
    )
    phrases = phrases_of(read_trees(conllu(sentence), "t.conllu"), "en")
    assert phrases.whole.tolist() == ["", "flat bone of the skull", "", "", "skull", ""]
    assert phrases.base.tolist() == ["", "flat bone", "", "", "skull", ""]
    assert (phrases.first[1], phrases.last[1]) == (0, 4)


def test_candidates_say_how_they_stand_in_their_phrase():
    rows = from_text("The nurse counted the red blood cells.").phrases.to_pylist()
    assert {(row["phrase"], row["form"], row["role"]) for row in rows} >= {
        ("red blood cell", "red blood cells", "whole"),
        ("blood cell", "blood cells", "core"),
        ("cell", "cells", "core"),
        ("blood", "blood", "modifier"),
        ("count", "counted", "whole"),
    }
