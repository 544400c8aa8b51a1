from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.taxonomy.contexts.ranking import Ranking
from lexlattice.taxonomy.forest import Choice, forest, with_second_parents
from lexlattice.taxonomy.scored import scored_taxonomy
from support.taxonomy_corpora import KINDS, best_parents, corpus_of, farm, three_kinds

pytestmark = pytest.mark.usefixtures("trusted_contexts")

RIGHT = {word: kind for kind, words in KINDS.items() for word in words}


@pytest.mark.parametrize("weighting", ["ppmi", "logdice", "probability"])
def test_words_go_under_their_kind(weighting):
    taxonomy = scored_taxonomy(three_kinds(), "nouns", weighting=weighting)
    assert best_parents(taxonomy) == RIGHT


def test_a_link_cites_its_patterns_contexts_and_sentences():
    links = {link.child: link for link in scored_taxonomy(three_kinds(), "nouns").links}
    patterns, contexts, siblings = links["awl"].evidence
    assert patterns == 'the text says so 1 time: "such as"'
    assert siblings.startswith("used like its other kinds: ")
    assert contexts.startswith("shared contexts: ") and "(20 in all)" in contexts
    stated, child, parent = links["awl"].examples
    assert stated == "Tools such as the awl are sharp. [book]"
    assert child.replace("the awl", "the tool") == parent


def test_listed_terms_keep_their_spelling_and_need_not_occur():
    listed = ["Tool", "tool", "AWL", "claw-hammer", "hammer", "sledgehammer", "yeti"]
    taxonomy = scored_taxonomy(three_kinds(), "nouns", listed)
    assert best_parents(taxonomy) == {
        "AWL": "Tool",
        "hammer": "Tool",
        "claw-hammer": "hammer",
        "sledgehammer": "hammer",
    }
    assert {term.labels: term.occurrences for term in taxonomy.terms}[("yeti",)] == 0
    assert ("Tool", "tool") in [term.labels for term in taxonomy.terms]


def test_a_list_of_misfits_gets_only_tentative_links():
    taxonomy = scored_taxonomy(three_kinds(), "nouns", ["dog", "saw", "fig"])
    assert all(link.status == "tentative" for link in taxonomy.links)
    assert not scored_taxonomy(three_kinds(), "nouns", ["dog", "saw"], min_score=0.25).links


def test_a_few_sentences_give_what_they_state_and_no_guesses():
    corpus = corpus_of(
        pairs=[("sell", noun, "object", 1) for noun in ("fruit", "pear", "fig", "rope")],
        hearst=[
            ("pear", "fruit", "such as", 1),
            ("fig", "fruit", "and other", 2),
            ("fruit", "fig", "is a", 1),
        ],
    )
    assert best_parents(scored_taxonomy(corpus, "nouns")) == {"pear": "fruit", "fig": "fruit"}


def test_the_cap_on_children():
    taxonomy = scored_taxonomy(three_kinds(), "nouns", max_children=2, min_score=0)
    assert max(Counter(link.parent for link in taxonomy.links).values()) == 2


@pytest.mark.parametrize("of", ["nouns", "verbs"])
def test_a_bare_pair_table_is_enough(of):
    assert scored_taxonomy(farm(), of, min_score=0).links


@given(st.sets(st.tuples(*[st.sampled_from(["one", "two", "six", "ten"])] * 2), max_size=6))
def test_any_tiny_corpus_gives_a_taxonomy_or_a_message(pairs):
    corpus = Corpus.from_rows([(verb, noun, "object", 1) for verb, noun in pairs])
    try:
        taxonomy = scored_taxonomy(corpus, "nouns", min_score=0)
    except UsageError as error:
        assert len({noun for _, noun in pairs}) < 2, error
    else:
        assert all(0 < link.score <= 1 for link in taxonomy.links)


def test_likeness_and_inclusion_agree_with_their_definitions():
    space = Ranking(three_kinds(), "nouns", ["dog"], ["animal"]).space
    weights = space.weights.toarray()
    rows = np.flatnonzero(weights.any(axis=1))
    cosine, inclusion = space.cosine(rows, rows), space.inclusion(rows, rows)
    seen = weights[weights > 0]
    extra, extra_squares = 100 * seen.mean(), 100 * (seen**2).mean()
    for i, a in enumerate(weights[rows]):
        for j, b in enumerate(weights[rows]):
            lengths = np.sqrt((a @ a + extra_squares) * (b @ b + extra_squares))
            assert cosine[i, j] == pytest.approx(a @ b / lengths, abs=1e-5)
            assert inclusion[i, j] == pytest.approx(a[b > 0].sum() / (a.sum() + extra), abs=1e-5)


@given(
    st.lists(st.builds(Choice, *[st.sampled_from("abcdef")] * 2, st.floats(0, 1))),
    st.integers(1, 3),
)
def test_the_forest_is_what_a_plain_search_gives(choices, cap):
    parents = {}
    for child, parent, _ in sorted(choices, key=lambda c: (-c.score, c.child, c.parent)):
        line = [parent]
        while line[-1] in parents:
            line.append(parents[line[-1]])
        if child not in (*parents, *line) and [*parents.values()].count(parent) < cap:
            parents[child] = parent
    assert {choice.child: choice.parent for choice in forest(choices, cap)} == parents


@given(st.lists(st.builds(Choice, *[st.sampled_from("abcdef")] * 2, st.floats(0.6, 1))))
def test_second_parents_bring_no_cycle_and_no_redundant_link(choices):
    chosen = with_second_parents(choices, lambda one, other: True)
    tree = Hierarchy.of(choice[:2] for choice in chosen)
    assert set(chosen) <= set(choices) and not tree.cycle()
    assert {c.child for c in chosen} == {c.child for c in forest(choices)}
    for child, parents in tree.parents.items():
        assert len(parents) <= 2 and parents == tree.direct_parents(child)


@pytest.mark.parametrize(
    ("compatible", "expected"), [(True, {"gland", "duct"}), (False, {"gland"})]
)
def test_a_narrower_parent_wins_and_a_second_must_be_sure(compatible, expected):
    scores = {"organ": 0.95, "gland": 0.85, "duct": 0.83, "site": 0.7}
    choices = [Choice("gland", "organ", 0.9), *(Choice("liver", *s) for s in scores.items())]
    chosen = with_second_parents(choices, lambda one, other: compatible)
    assert {choice.parent for choice in chosen if choice.child == "liver"} == expected


def test_contexts_alone_give_no_sound_link_in_a_small_corpus(monkeypatch):
    monkeypatch.setattr("lexlattice.taxonomy.contexts.ranking._LARGE", 10**6)
    corpus = replace(three_kinds(), hearst=Corpus().hearst)
    assert not scored_taxonomy(corpus, "nouns").links
    doubtful = scored_taxonomy(corpus, "nouns", min_score=0.1)
    assert best_parents(doubtful)["dog"] == "animal"
    assert {link.status for link in doubtful.links} == {"tentative"}
