"""Adjectives, links and terms."""

from support.treebanks import from_text, from_trees, rows


def test_adjectives_attributive_and_predicative():
    corpus = from_trees(
        "red/ADJ/4/amod and/CCONJ/3/cc white/ADJ/1/conj roses=rose/NOUN.pl/6/nsubj "
        "are=be/AUX.fin/6/cop sweet/ADJ/0/root",
        "rose/NOUN/4/nsubj is=be/AUX.fin/4/cop not/PART/4/advmod blue/ADJ/0/root",
    )
    assert rows(corpus, "adjectives") == {
        ("rose", "red", "attributive"),
        ("rose", "white", "attributive"),
        ("rose", "sweet", "predicative"),
    }
    assert rows(corpus, "determiners") == {("rose", "", "plural"), ("rose", "", "singular")}


def test_links_between_nouns():
    corpus = from_trees(
        "queen/NOUN/4/nmod:poss 's/PART/1/case china/NOUN/4/compound cup/NOUN/0/root "
        "of/ADP/6/case tea/NOUN/4/nmod milk/NOUN/6/conj and/CCONJ/9/cc sugar/NOUN/6/conj"
    )
    assert rows(corpus, "links") == {
        ("cup", "queen", "possessive"),
        ("cup", "china", "compound"),
        ("cup", "tea", "of"),
        ("tea", "milk", "coordination"),
        ("tea", "sugar", "coordination"),
        ("milk", "sugar", "coordination"),
    }


def test_terms_tell_names_and_pronouns_from_nouns():
    terms = rows(from_text("She showed Alice many old apple trees."), "terms")
    assert terms >= {
        ("she", "pronoun", "she"),
        ("Alice", "name", "Alice"),
        ("tree", "noun", "tree"),
    }
