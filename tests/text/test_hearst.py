"""Sentences that state a hyponym and its hypernym."""

import pytest

from support.treebanks import from_text, rows


@pytest.mark.parametrize(
    ("text", "hyponyms", "hypernym", "pattern"),
    [
        ("We grow fruits, such as apples and pears.", "apple, pear", "fruit", "such as"),
        ("He avoided such animals as wolves and bears.", "wolf, bear", "animal", "such as"),
        ("She keeps cats, dogs and other animals.", "cat, dog", "animal", "and other"),
        ("He sells hand tools, including hammers.", "hammer", "hand tool", "including"),
        ("A rose is a flower.", "rose", "flower", "is a"),
        ("The brown trout is a kind of fish.", "brown trout", "fish", "kind of"),
        ("The oboe is one of the instruments.", "oboe", "instrument", "kind of"),
        ("The keel is the beam that supports a hull.", "keel", "beam", "is the"),
        ("The largest sail is the mainsail.", "mainsail", "sail", "named"),
        ("Erosion refers to the removal of soil.", "erosion", "removal", "defined as"),
        ("The sail is raised by a rope called the halyard.", "halyard", "rope", "called"),
        ("A boat with two hulls is known as a catamaran.", "catamaran", "boat", "is called"),
        ("They use the sextant, an instrument for sailors.", "sextant", "instrument", "apposition"),
        ("The usual metals include copper and tin.", "copper, tin", "usual metal", "include"),
        ("We need three tools: a hammer, a saw and a drill.", "hammer, saw, drill", "tool", "list"),
        ("The yeast ferments the dough. This fungus requires warmth.", "yeast", "fungus", "this"),
    ],
)
def test_english(text, hyponyms, hypernym, pattern):
    expected = {(hyponym, hypernym, pattern) for hyponym in hyponyms.split(", ")}
    assert rows(from_text(text), "hearst") == expected


@pytest.mark.parametrize(
    ("text", "hyponym", "hypernym"),
    [
        ("Il vend des fruits tels que les pommes.", "pomme", "fruit"),
        ("Elle élève des chats et d'autres animaux.", "chat", "animal"),
        ("Le chêne est un arbre.", "chêne", "arbre"),
        ("La truite est une espèce de poisson.", "truite", "poisson"),
        ("Il tire sur une corde, appelée drisse.", "drisse", "corde"),
    ],
)
def test_french(text, hyponym, hypernym):
    assert {row[:2] for row in rows(from_text(text, "fr"), "hearst")} == {(hyponym, hypernym)}


@pytest.mark.parametrize(
    "text",
    [
        "A spider is not an insect.",
        "No cat is a dog.",
        "A whale is never a fish.",
        "A bat is not a kind of bird.",
        "The tomato isn't a vegetable.",
        "A toad is no reptile.",
        "Neither the eel nor the worm is a snake.",
        "If the argument is a string, the call fails.",
        "A key can be a number.",
        "Is a whale a fish?",
        "An index is a way to find rows.",
        "The kit includes a hammer.",
        "The eggplant, also called the aubergine, is purple.",
        "He called the king and the other boys.",
    ],
)
def test_what_states_no_kind(text):
    assert not rows(from_text(text), "hearst")


def test_neighbours_in_a_list():
    found = rows(from_text("She bought olive oil, rice and green beans."), "conjuncts")
    assert found == {("olive oil", "rice"), ("rice", "green bean")}
