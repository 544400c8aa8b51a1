from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from lexlattice.classes import cohesion, diverse, similarity
from lexlattice.classes.class_set import class_set
from lexlattice.classes.cohesion import cohesive_concepts
from lexlattice.classes.diverse import MAX_OVERLAP, diverse_classes
from lexlattice.classes.join import join
from lexlattice.classes.products import Product
from lexlattice.classes.properties import slots_of
from lexlattice.fca.sets import Sets
from lexlattice.model.frame import parse_frame
from lexlattice.model.incidence import Incidence
from lexlattice.model.lexicon import Entry, Lexicon
from support import samples

TRANSITIVE = parse_frame("SUJ:NP,OBJ:NP")


def incidence_of(rows):
    named = {f"v{i:04}": frozenset(map(str, row)) for i, row in enumerate(rows)}
    return Incidence(named, tuple(sorted(set().union(*named.values()))))


def classes_of(incidence, *lexicons, **options):
    return class_set(*diverse_classes(incidence, lexicons, **options))


def groups_of(classes):
    return {frozenset(c.verbs) for c in classes.classes}


def family(letter, size=6):
    return frozenset(f"{letter}{i}" for i in range(size))


@settings(max_examples=60)
@given(st.lists(st.sets(st.integers(0, 6), min_size=1), min_size=1, max_size=10))
def test_classes_are_distinct_concepts_with_their_exact_stability(rows):
    found = classes_of(incidence_of(rows))
    have = found.incidence.rows
    assert found.classes
    for c in found.classes:
        intent = set(c.frames)
        assert frozenset.intersection(*(have[verb] for verb in c.verbs)) == intent
        subsets = [s for n in range(len(c.verbs) + 1) for s in combinations(c.verbs, n)]
        closing = [set(found.incidence.attributes).intersection(*map(have.get, s)) for s in subsets]
        assert c.stability == pytest.approx(closing.count(intent) / len(subsets))
    for a, b in combinations(groups_of(found), 2):
        assert 2 * len(a & b) / (len(a) + len(b)) < MAX_OVERLAP


def test_cohesion_is_the_share_of_ties_that_stay_inside():
    random = np.random.default_rng(1)
    has = random.random((40, 9)) < 0.5
    ties = random.random((40, 40)) * ~np.eye(40, dtype=bool)
    ties /= ties.sum(axis=1, keepdims=True)
    found = cohesive_concepts(Sets.from_matrix(has), np.arange(9), sparse.csr_array(ties), 3)
    assert max(len(set(row)) for row in found.generators) == 3
    for index, generator in enumerate(found.generators):
        extent = np.flatnonzero(has[:, generator].all(axis=1))
        assert found.extents[index].tolist() == extent.tolist()
        inside = ties[extent][:, extent].sum()
        assert found.cohesion[index] == pytest.approx(inside / len(extent), rel=1e-5)


def test_the_beam_keeps_the_best_refinements_of_each_concept_and_by_each_property(monkeypatch):
    monkeypatch.setattr(cohesion, "ENOUGH", 0)
    monkeypatch.setattr(cohesion, "_SLICE", 7)
    random = np.random.default_rng(3)
    has, ties = random.random((120, 50)) < 0.4, np.triu(random.random((120, 120)), 1)
    found = cohesive_concepts(Sets.from_matrix(has), np.arange(20), sparse.csr_array(ties), 3)
    table = np.zeros((20, 50))
    for anchor, added in np.ndindex(table.shape):
        extent = has[:, anchor] & has[:, added]
        table[anchor, added] = ties[extent][:, extent].sum() / extent.sum() * (anchor != added)
    ranks = np.minimum(*((-table).argsort(axis).argsort(axis) for axis in (0, 1)))
    expected = {frozenset(pair) for pair in np.argwhere(ranks < cohesion.WIDTH).tolist()}
    assert {frozenset(row) for row in found.generators[20:].tolist()} == expected


def test_a_product_gives_the_rows_that_are_asked_for():
    left, right = (sparse.random_array(s, density=0.3, rng=4).tocsr() for s in ((9, 7), (7, 5)))
    rows = np.array([8, 0, 3])
    assert Product(left, right)(rows) == pytest.approx((left @ right).toarray()[rows], rel=1e-5)


def test_finer_slots_tie_verbs_with_the_same_frames():
    frames = {"a": "SUJ:NP,P-OBJ:PP[sur]", "b": "SUJ:NP,P-OBJ:PP[avec]"}
    lexicon = Lexicon([Entry(v, parse_frame(frames[k])) for k in "ab" for v in family(k)])
    slots = similarity.weighted(slots_of(sorted(family("a") | family("b")), [lexicon]).matrix)
    same = sparse.csr_array(np.ones((12, 1), np.float32))
    ties = similarity.ties(same, slots, 0 * same).toarray()
    assert ties.sum(axis=1) == pytest.approx(1, rel=1e-5)
    assert ties[0, 1:6].min() > 2 * ties[0, 6:].max()


def test_labels_pass_over_the_rarer_verbs_of_a_corpus():
    seen = {"a": 1, "b": 2, "often": 50, "always": 90, "usually": 70, "mostly": 80, "c": 1}
    lexicon = Lexicon([Entry(verb, TRANSITIVE, occurrences=n) for verb, n in seen.items()])
    incidence, chosen = diverse_classes(join({"a": lexicon}).incidence)
    assert class_set(incidence, chosen).classes[0].label.startswith("a, b, c ")
    label = class_set(incidence, chosen, [lexicon]).classes[0].label
    assert label.startswith("often, always, mostly ")


def test_the_small_sample_gives_its_obvious_classes():
    found = groups_of(classes_of(join({"a": samples.lexicon()}).incidence))
    assert {frozenset({"give", "send"}), frozenset({"roll", "slide"})} <= found


def test_a_column_counts_only_within_its_own_table():
    features = {
        "a": ("table:1", "column:x"),
        "b": ("table:1", "column:y"),
        "c": ("table:2", "column:x"),
        "d": ("table:2", "column:y"),
    }
    tables = Lexicon(
        [Entry(v, TRANSITIVE, features=features[k]) for k in "abcd" for v in family(k)]
    )
    found = classes_of(join({"t": tables}).incidence, tables)
    by_verbs = {frozenset(c.verbs): c.features for c in found.classes}
    assert by_verbs[family("a")] == ("column:1/x", "table:1")
    assert family("a") | family("c") not in by_verbs


def test_verbs_outside_every_table_still_get_classes():
    rows = [{"table:1", "x"}] * 10 + [{"y"}] * 10
    assert [len(c.verbs) for c in classes_of(incidence_of(rows)).classes] == [10, 10]


def test_a_class_lists_the_constructions_of_a_lexicon_joined_for_its_tables():
    frames = {verb: [str(TRANSITIVE)] for k in "ab" for verb in family(k)}
    tables = Lexicon([Entry(v, TRANSITIVE, f"N0 V {v[0]}", "", (f"table:{v[0]}",)) for v in frames])
    lexicons = {"plain": samples.lexicon(frames), "tables": tables}
    found = classes_of(join(lexicons).incidence, *lexicons.values())
    assert {c.frames for c in found.classes} == {(f"N0 V {k}", str(TRANSITIVE)) for k in "ab"}


def test_translations_separate_verbs_with_the_same_frames():
    lexicon = Lexicon(
        [Entry(v, TRANSITIVE, features=(f"translation:en:{k}",)) for k in "abc" for v in family(k)]
    )
    assert groups_of(classes_of(join({"a": lexicon}).incidence, lexicon)) == {*map(family, "abc")}


def test_classes_chosen_on_a_sample_hold_all_their_verbs(monkeypatch):
    monkeypatch.setattr(diverse, "SAMPLE", 100)
    found = classes_of(incidence_of([{i % 3, 9} for i in range(600)]), top=3)
    assert [len(c.verbs) for c in found.classes] == [200, 200, 200]


def test_limits_on_number_and_size():
    random = np.random.default_rng(2)
    incidence = incidence_of([np.flatnonzero(row) for row in random.random((200, 12)) < 0.4])
    found = classes_of(incidence, top=7, min_verbs=30)
    assert len(found.classes) == 7
    assert min(len(c.verbs) for c in found.classes) >= 30
    assert not classes_of(incidence, min_verbs=201).classes
    assert not classes_of(incidence_of([set(), set()])).classes
