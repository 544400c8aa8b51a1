import random
from dataclasses import fields

import numpy as np
import pytest

import lexlattice
from lexlattice.classes.statistics import table_one
from lexlattice.model.concept_graph import ConceptGraph
from support import samples


def random_frames(seed):
    rng = random.Random(seed)
    return {f"v{i}": [f"f{j}" for j in rng.sample(range(7), rng.randint(1, 5))] for i in range(25)}


def test_the_papers_example_follows_the_definition(embedded):
    samples.publish(
        embedded, frames={"v1": ["f1", "f2", "f3"], "v2": ["f1", "f2", "f3"], "v3": ["f1"]}
    )
    result = embedded.classes("cls", "lex", top="100%")
    assert [(c.verbs, c.stability) for c in result.class_set.classes] == [
        (("v1", "v2"), 1),
        (("v1", "v2", "v3"), 0.5),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_classes_are_concepts_in_reduced_order(embedded, seed):
    frames = random_frames(seed)
    samples.publish(embedded, frames=frames)
    made = embedded.classes("cls", "lex", top=20).class_set
    for c in made.classes:
        assert set(c.verbs) == {verb for verb in frames if set(c.frames) <= set(frames[verb])}
        assert set(c.frames) == set.intersection(*(set(frames[verb]) for verb in c.verbs))
    below = {(a.id, b.id) for a in made.classes for b in made.classes if {*a.verbs} < {*b.verbs}}
    implied = {(a, d) for a, b in below for c, d in below if b == c}
    assert set(made.edges) == below - implied
    assert len({c.label for c in made.classes}) == len(made.classes) == 20


def test_the_graph_gives_back_the_lattice_and_the_classes(project):
    samples.publish(project, frames=random_frames(5))
    made = project.classes("cls", "lex", top="30%")
    assert project.read("cls").value == made.class_set
    stored = project.read("cls", ConceptGraph).value
    for field in fields(stored):
        assert np.array_equal(getattr(stored, field.name), getattr(made.lattice, field.name))
    pattern = "(k:VerbClass)-[:FROM_CONCEPT]->(c:Concept) WHERE k.id = c.id"
    assert samples.count(project, pattern) == made.classes


def test_selection_by_value_and_size(embedded):
    samples.publish(embedded, frames=random_frames(1))
    every = embedded.classes("all", "lex", top="100%").class_set.classes
    some = embedded.classes("some", "lex", min_stability=0.5, min_verbs=4, min_frames=2)
    wanted = [c.id for c in every if c.stability >= 0.5 and len(c.verbs) >= 4 and len(c.frames) > 1]
    assert [c.id for c in some.class_set.classes] == wanted != []


def test_other_rankings_change_the_order(embedded):
    samples.publish(embedded, frames=random_frames(2))
    orders = {
        tuple(embedded.classes(method, "lex", method=method, top=10).ranking.column("class"))
        for method in ("stability", "probability", "separation")
    }
    assert len(orders) == 3


@pytest.mark.parametrize(
    "options",
    [
        {"top": "0"},
        {"top": "120%"},
        {"min_stability": 85},
        {"top": 5, "min_verbs": 99},
        {"min_verbs": 99},
    ],
)
def test_a_selection_that_gives_nothing_is_explained(embedded, options):
    samples.publish(embedded)
    with pytest.raises(lexlattice.UsageError, match="`"):
        embedded.classes("cls", "lex", **options)
    assert embedded.list().column("name") == ["lex"]


def test_table_one():
    figures = table_one([("abc", "f"), ("a", "f")])
    assert (figures["mean verbs"], figures["classes with 1 verb"]) == (2, 1)
    assert figures["mean harmonic size"] == (1.5 + 1) / 2
