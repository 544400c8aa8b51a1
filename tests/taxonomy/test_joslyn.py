import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.taxonomy.changes import changes
from lexlattice.taxonomy.joslyn import inclusion_taxonomy
from lexlattice.taxonomy.window import RankedPairs, Window, density_sweep, incidence, parse_ranks
from support.taxonomy_corpora import FARM, corpus_of, farm


def edges(taxonomy):
    return {link[:2] for link in taxonomy.links}


def test_ranks_are_those_of_table_3():
    pairs = RankedPairs.of(farm())
    assert pairs.verbs == ["feed", "name", "collar", "milk", "pat"]
    assert pairs.nouns == ["dog", "goat", "horse", "sheep"]
    assert pairs.verb_ranks.tolist() == [3, 1, 1, 2, 1, 1, 4, 2, 5, 5, 4, 4, 5, 2, 3, 3]
    assert pairs.noun_ranks.tolist() == [1, 1, 2, 3, 3, 4, 2, 1, 2, 4, 4, 3, 1, 4, 2, 4]


def test_ties_go_by_spelling_for_words_and_by_rank_for_pairs():
    rows = [("see", "yak", 2), ("see", "ant", 2), ("eat", "yak", 2), ("eat", "ant", 2)]
    pairs = RankedPairs.of(Corpus.from_rows([(v, n, "object", c) for v, n, c in rows]))
    assert (pairs.verbs, pairs.nouns) == (["eat", "see"], ["ant", "yak"])
    assert pairs.verb_ranks.tolist() == [1, 1, 2, 2]
    assert pairs.noun_ranks.tolist() == [1, 2, 1, 2]


TABLE_4 = [1, 4, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]


@pytest.mark.parametrize(
    ("number", "ranks"),
    [
        (1, TABLE_4),
        (2, [1, 4]),
        (3, TABLE_4),
        (4, [1, 4, 7, 9, 10, 11, 12]),
        (5, [1, 4, 7, 9, 10, 11, 12, 13, 14, 16]),
        (6, TABLE_4),
    ],
)
def test_filters_on_the_papers_window(number, ranks):
    pairs, window = RankedPairs.of(farm()), Window((2, 5), (1, 4), number)
    assert (pairs.kept(window) + 1).tolist() == ranks
    assert pairs.density(window) == len(ranks) / 16


def test_filters_3_and_6_differ_on_an_oblong():
    pairs = RankedPairs.of(farm())
    assert (pairs.kept(Window((1, 5), (1, 1), 3)) + 1).tolist() == [1, 2]
    assert (pairs.kept(Window((1, 5), (1, 1), 6)) + 1).tolist() == [1, 2, 8, 13]


def test_dog_goat_horse_and_sheep():
    nouns, density = inclusion_taxonomy(farm(), "nouns", verbs="2-5", filter=1)
    assert edges(nouns) == {("dog", "sheep"), ("goat", "sheep"), ("horse", "sheep")}
    assert density == 0.75
    horse = next(link for link in nouns.links if link.child == "horse")
    assert horse.score == 0.5
    assert horse.evidence == ("shared contexts: name, milk (2 of the parent's 4)",)
    verbs, _ = inclusion_taxonomy(farm(), "verbs", filter=1)
    assert ("collar", "pat") in [term.labels for term in verbs.terms]
    assert edges(verbs) == {("name", "feed"), ("collar", "feed"), ("milk", "feed")}


def test_a_word_with_no_context_is_unplaced():
    nouns, _ = inclusion_taxonomy(farm(), "nouns", verbs="2-5", filter=2)
    assert len(nouns.terms) == 4
    assert not nouns.links


def test_listed_words_alone_are_ordered():
    nouns, _ = inclusion_taxonomy(farm(), "nouns", ["Dog", "sheep", "yeti"], filter=1)
    assert [term.id for term in nouns.terms] == ["dog", "sheep", "yeti"]
    assert edges(nouns) == {("dog", "sheep")}


@pytest.mark.parametrize(
    ("relation", "expected"),
    [
        ("subject", {("cat", "dog")}),
        ("object", {("dog", "cat")}),
        ("both", set()),
        ("adjective", {("cat", "dog")}),
    ],
)
def test_relations(relation, expected):
    corpus = corpus_of(
        pairs=[
            *((v, n, "subject", 1) for v, n in [("run", "dog"), ("bark", "dog"), ("run", "cat")]),
            *((v, n, "object", 1) for v, n in [("feed", "dog"), ("feed", "cat"), ("pet", "cat")]),
            ("bark", "cat", "at", 5),
        ],
        adjectives=[
            (noun, adjective, "attributive", 1)
            for noun, adjective in [("dog", "big"), ("dog", "old"), ("cat", "old")]
        ],
    )
    assert edges(inclusion_taxonomy(corpus, "nouns", filter=1, relation=relation)[0]) == expected


@given(st.sets(st.tuples(st.sampled_from("uvwxy"), st.sampled_from("abcdefg")), min_size=1))
def test_links_are_the_covers_of_the_inclusion_order(pairs):
    corpus = Corpus.from_rows([(verb, noun, "object", 1) for verb, noun in pairs])
    taxonomy, _ = inclusion_taxonomy(corpus, "nouns", filter=1)
    has = {noun: frozenset(v for v, n in pairs if n == noun) for _, noun in pairs}
    groups = {frozenset(n for n in has if has[n] == verbs) for verbs in has.values()}
    assert {frozenset(term.labels) for term in taxonomy.terms} == groups
    sets = set(has.values())
    covers = {(a, b) for a in sets for b in sets if a < b and not any(a < c < b for c in sets)}
    assert sorted((sorted(has[c]), sorted(has[p])) for c, p, *_ in taxonomy.links) == sorted(
        (sorted(a), sorted(b)) for a, b in covers
    )


def test_a_window_as_a_formal_context():
    context = incidence(farm(), Window((2, 5), (1, 4), 1), "nouns")
    assert context.attributes == ("collar", "milk", "name", "pat")
    pairs = {(verb, noun) for noun, verbs in context.rows.items() for verb in verbs}
    assert pairs == {(verb, noun) for verb, noun, _ in FARM if verb != "feed"}


def test_the_sweep_stops_where_the_corpus_does():
    sweep = density_sweep(RankedPairs.of(farm()), (1, 50))
    assert sweep.column("size") == [1, 2, 3, 4]
    assert sweep.column("filter 1") == [1, 3 / 4, 7 / 9, 13 / 16]


def test_a_newcomer_to_a_group_moves_nothing_else():
    four, five = (inclusion_taxonomy(farm(), "verbs", verbs=n, filter=1)[0] for n in (4, 5))
    assert [change[:4] for change in changes(four, five)] == [
        ("added", "pat", "", "with collar; under feed")
    ]
    assert [change[:2] for change in changes(five, four)] == [("removed", "pat")]


def test_another_filter_moves_and_regroups():
    one, five = (inclusion_taxonomy(farm(), "verbs", verbs="2-5", filter=f)[0] for f in (1, 5))
    assert [change[:4] for change in changes(one, five)] == [
        ("moved", "collar", "with pat; at the top", "under pat"),
        ("moved", "name", "at the top", "under milk"),
        ("regrouped", "pat", "with collar; at the top", "at the top"),
    ]


@pytest.mark.parametrize("ranks", ["0", "5-2", "a", "1-2-3", "", "-3", 2.5, (1, 2, 3)])
def test_bad_ranks(ranks):
    with pytest.raises(UsageError, match="no range of ranks"):
        parse_ranks(ranks)


def test_a_window_past_the_corpus():
    with pytest.raises(UsageError, match="has 4 nouns, so none of rank 9"):
        inclusion_taxonomy(farm(), "nouns", nouns="9-12")
