import random
from itertools import pairwise

import pytest

from lexlattice.compare.senses import Senses
from lexlattice.compare.taxonomies import TaxonomyScorer, compare_taxonomies
from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Link, Taxonomy, Term


def built(*links, of="nouns"):
    words = sorted({word for link in links for word in link[:2]})
    return Taxonomy([Term(word, (word,)) for word in words], [Link(*link) for link in links], of)


def sense(id, *labels, part="noun"):
    return Term(id, labels, part_of_speech=part)


WORDNET = Taxonomy(
    [
        sense("entity", "entity"),
        sense("animal", "animal", "beast"),
        sense("mammal", "mammal"),
        sense("canine", "canine"),
        sense("dog.1", "dog"),
        sense("cat", "cat"),
        sense("person", "Person"),
        sense("dog.2", "dog", "cad"),
        sense("dog.v", "dog", part="verb"),
        sense("chase.v", "chase", part="verb"),
    ],
    [
        *(Link(*pair) for pair in pairwise(["dog.1", "canine", "mammal", "animal", "entity"])),
        Link("cat", "mammal"),
        Link("dog.2", "person"),
        Link("dog.v", "chase.v"),
    ],
)


def scored(taxonomy, words):
    return TaxonomyScorer(Senses(WORDNET, taxonomy.of), words).score(taxonomy)


@pytest.mark.parametrize(
    ("parent", "right"),
    [
        ("canine", True),
        ("beast", True),  # three steps, by a synonym
        ("entity", False),  # four steps
        ("person", True),  # another sense
        ("cad", False),  # a synonym is not above
        ("chase", False),  # only the verb is
        ("cat", False),
        ("unknown", False),
    ],
)
def test_a_parent_is_right_within_three_steps_in_some_sense(parent, right):
    assert scored(built(("dog", parent)), ["dog"])["parent precision"] == right


def test_only_the_best_parent_counts_and_unplaced_words_are_wrong():
    taxonomy = built(
        ("dog", "cat", 0.9), ("dog", "animal", 0.5), ("cat", "animal"), ("mammal", "animal")
    )
    scores = scored(taxonomy, ["dog", "cat", "mammal", "animal", "canine"])
    assert scores["parent precision"] == 2 / 5
    assert scores["largest family"] == 2
    assert not scores["cyclic"]


def test_discarded_links_are_not_scored():
    taxonomy = built(("dog", "cat", 0.9, (), (), "discarded"), ("dog", "animal", 0.5))
    assert scored(taxonomy, ["dog"])["parent precision"] == 1


def test_a_cycle_is_reported():
    assert scored(built(("dog", "cat"), ("cat", "dog")), ["dog", "cat"])["cyclic"]


def test_pair_and_cotopy_measures():
    # Over these four words the reference has dog < mammal, cat < mammal and mammal < animal.
    taxonomy = built(("dog", "cat"), ("cat", "animal"), ("mammal", "animal"))
    comparison = compare_taxonomies(taxonomy, WORDNET)
    scores = {row["measure"]: row["value"] for row in comparison.scores}
    expected = {
        "edge precision": 1 / 3,
        "edge recall": 1 / 3,
        "ancestor precision": 3 / 4,
        "ancestor recall": 3 / 5,
        "taxonomic precision": (1 / 2 + 1 / 2 + 1 + 1) / 4,
        "taxonomic recall": (1 / 2 + 1 / 2 + 1 / 3 + 1) / 4,
        "lexical precision": 1,
        "lexical recall": 4 / 9,
    }
    assert {name: scores[name] for name in expected} == pytest.approx(expected)
    assert comparison.scores[0]["trivial"] == 3 / 4
    assert comparison.agreements.column("child") == ["cat", "mammal"]
    assert comparison.inventions.rows == [("dog", "cat", ["mammal"])]
    assert comparison.misses.rows == [("cat", "mammal", ["animal"]), ("dog", "mammal", ["cat"])]


@pytest.mark.parametrize(("parent", "target"), [("animal", "dog.1"), ("person", "dog.2")])
def test_the_alignment_picks_the_sense_that_the_parents_support(parent, target):
    alignment = compare_taxonomies(built(("dog", parent)), WORDNET).alignment
    assert [match.target for match in alignment if match.source == "dog"] == [target]


def test_senses_that_tie_are_only_related():
    alignment = compare_taxonomies(built(("dog", "cat")), WORDNET).alignment
    assert [(match.relation, match.target, match.score) for match in alignment] == [
        ("closeMatch", "cat", 1),
        ("relatedMatch", "dog.1", 0.5),
        ("relatedMatch", "dog.2", 0.5),
    ]


def test_shuffling_keeps_the_shape_and_loses_the_signal():
    tree = built(*((f"w{i}", f"w{i // 3}") for i in range(1, 200)))
    scores = compare_taxonomies(tree, tree).scores
    assert all(row["value"] > 0.99 for row in scores)
    assert all(row["shuffled"] < 0.15 for row in scores if "lexical" not in row["measure"])
    assert scores == compare_taxonomies(tree, tree).scores


@pytest.mark.parametrize("seed", range(20))
def test_ancestors_agree_with_a_plain_walk(seed):
    choose = random.Random(seed)
    words = list("abcdefgh")
    terms = [Term(str(i), tuple(choose.sample(words, 2))) for i in range(10)]
    links = [Link(*map(str, choose.sample(range(10), 2))) for _ in range(12)]
    found = Senses(Taxonomy(terms, links)).ancestors(words, 3).toarray()
    for i, word in enumerate(words):
        level, above = {term.id for term in terms if word in term.labels}, set()
        for _ in range(3):
            level = {link.parent for link in links if link.child in level}
            above |= {label for id in level for label in terms[int(id)].labels}
        assert {words[j] for j in found[i].nonzero()[0]} == above - {word}


def test_no_shared_term_is_an_error():
    with pytest.raises(UsageError, match="none of these terms"):
        compare_taxonomies(built(("chien", "bête")), WORDNET)
