"""The two stages of the ranking, and the signals that feed them."""

import math

import numpy as np
import pytest

from lexlattice.taxonomy.contexts.consensus import Consensus
from lexlattice.taxonomy.contexts.network import chances
from lexlattice.taxonomy.contexts.ranking import Ranking, fitted
from lexlattice.taxonomy.scored import scored_taxonomy
from support.taxonomy_corpora import corpus_of, farm, three_kinds

pytestmark = pytest.mark.usefixtures("trusted_contexts")

NOUNS = ["door", "lid", "box", "pot", "well", "bed"]


def test_a_network_worked_by_hand():
    network = {
        "inputs": {"a": [1, 2], "b": [0, -1], "not in this language": [9, 9]},
        "biases": [-3, 0],
        "outputs": [1, 0.5],
    }
    found = chances(network, {"b": np.array([[0, 5]]), "a": np.array([[1, 1]])})
    assert found[0] == pytest.approx([1 / (1 + math.exp(1)), 1 / (1 + math.exp(2))])


@pytest.mark.parametrize("of", ["nouns", "verbs"])
def test_the_fitted_files_name_the_signals_that_exist(of):
    ranked = Ranking(farm(), of, ["dog", "feed"], ["goat", "pat"])
    signals, weights = (
        ranked.signals(ranked.children)["corpus"],
        fitted("contexts/weights")[of]["corpus"],
    )
    assert signals.keys() == weights.keys()
    inputs = ranked.shortlist(ranked.children, signals, weights)[2]
    assert inputs.keys() == fitted("contexts/networks")[of]["corpus"]["inputs"].keys()


def test_the_network_decides_only_where_the_common_words_are_well_known(monkeypatch):
    def parent_of_dog():
        choices = Ranking(three_kinds(), "nouns", ["dog"], ["animal", "cat"]).choices()
        return max(choices, key=lambda choice: choice.score).parent

    shipped = fitted("contexts/networks")["nouns"]["corpus"]
    inputs = {name: [0] for name in shipped["inputs"]} | {"share rank": [100]}
    contrary = {"inputs": inputs, "biases": [-10], "outputs": [1]}
    monkeypatch.setitem(fitted("contexts/networks")["nouns"], "corpus", contrary)
    assert parent_of_dog() == "animal"
    monkeypatch.setattr("lexlattice.taxonomy.contexts.ranking._RIVALS", 21)
    monkeypatch.setattr("lexlattice.taxonomy.contexts.space._HALF_TRUSTED", 1)
    assert parent_of_dog() == "cat"


def test_votes_pass_through_parents():
    space = Ranking(three_kinds(), "nouns", ["dog"], ["animal"]).space
    votes = np.array([[0, 1, 0], [0, 0, 1]], np.float32)
    shares = np.array([[0.25, 0.75, 0]], np.float32)
    signals = Consensus(space, np.arange(2), votes).of(np.array([5]), shares)
    assert np.exp(signals["votes"]) == pytest.approx([0, 0.5, 0.5], abs=1e-4)
    assert np.exp(signals["votes of its parents"][0]) == pytest.approx([0, 0.25, 0.75], abs=1e-4)


def test_a_verb_is_compared_by_its_frames_objects_and_name():
    uses = {"rejoin": "object", "join": "object", "sit": "on"}
    corpus = corpus_of(pairs=[(verb, n, role, 9) for verb, role in uses.items() for n in NOUNS])
    ranked = Ranking(corpus, "verbs", ["rejoin"], ["join", "sit"])
    signals = ranked.signals(ranked.children)["corpus"]
    join, sit = ranked.rows(["join", "sit"])
    assert signals["part of its name"][0, [join, sit]].tolist() == [1, 0]
    assert signals["inclusion of frames"][0, join] == pytest.approx(0, abs=1e-5)
    assert signals["inclusion of frames"][0, sit] < -1
    assert signals["likeness of frames"][0, join] > 0 > signals["likeness of frames"][0, sit]
    assert signals["likeness of objects"][0, sit] == 0
    assert signals["transitivity"][join] > signals["transitivity"][sit] == 0


@pytest.mark.parametrize(("language", "linked"), [("en", False), ("fi", True)])
def test_a_word_is_not_put_under_its_negation(language, linked):
    pairs = [(verb, noun, "object", 3) for verb in ("cover", "uncover") for noun in NOUNS]
    pairs += [(verb, noun, "object", 9) for verb in ("eat", "peel") for noun in ("fig", "pear")]
    taxonomy = scored_taxonomy(corpus_of(language, pairs=pairs), "verbs", min_score=0)
    assert ({"cover", "uncover"} in [set(link[:2]) for link in taxonomy.links]) == linked


def test_a_negation_is_not_taken_for_a_compound():
    listed = ["fortune", "misfortune", "goodfortune"]
    links = scored_taxonomy(three_kinds(), "nouns", listed).links
    assert [link[:2] for link in links] == [("goodfortune", "fortune")]


@pytest.mark.parametrize(
    ("language", "broader", "opposite"),
    [
        ("en", "increase", "decrease"),
        ("en", "sell", "buy"),
        ("en", "open", "close"),
        ("en", "cause", "prevent"),
        ("en", "import", "export"),
        ("fr", "vendre", "acheter"),
        ("fr", "charger", "décharger"),
    ],
)
def test_no_verb_goes_under_its_opposite_or_converse(language, broader, opposite):
    pairs = [(broader, noun, "object", 3) for noun in NOUNS]
    pairs += [(verb, noun, "object", 2) for verb in (opposite, "alike") for noun in NOUNS[:4]]
    pairs += [(verb, noun, "object", 9) for verb in ("eat", "peel") for noun in ("fig", "pear")]
    corpus = corpus_of(language, pairs=pairs)
    assert not scored_taxonomy(corpus, "verbs", [broader, opposite], min_score=0).links
    assert scored_taxonomy(corpus, "verbs", [broader, "alike"], min_score=0).links
