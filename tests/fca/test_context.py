import pickle

import numpy as np
import pandas
import pytest
from scipy import sparse

from lexlattice.fca import Concept, Context
from lexlattice.model.errors import NotFoundError, UsageError

ROWS = {"give": ["to", "object", "object"], "eat": ["object"], "go": ["to"], "rain": []}
MATRIX = np.array([[1, 1], [1, 0], [0, 1], [0, 0]])
LABELS = (list(ROWS), ["object", "to"])


@pytest.mark.parametrize(
    "build",
    [
        lambda: Context.from_rows(ROWS),
        lambda: Context.from_rows({verb: iter(row) for verb, row in ROWS.items()}),
        lambda: Context.from_matrix(MATRIX.tolist(), *LABELS),
        lambda: Context.from_matrix(np.asfortranarray(MATRIX * 0.5), *LABELS),
        lambda: Context.from_matrix(sparse.coo_matrix(MATRIX), *LABELS),
        lambda: Context.from_dataframe(pandas.DataFrame(MATRIX == 1, *LABELS)),
        lambda: Context.from_dataframe(pandas.DataFrame(MATRIX, *LABELS).replace(0, np.nan)),
        lambda: Context.from_dataframe(
            pandas.DataFrame(MATRIX, *LABELS).astype("boolean").replace(False, pandas.NA)
        ),
    ],
)
def test_every_form_gives_the_same_concepts(build):
    assert set(build().concepts()) == {
        Concept(("give", "eat", "go", "rain"), ()),
        Concept(("give", "eat"), ("object",)),
        Concept(("give", "go"), ("to",)),
        Concept(("give",), ("object", "to")),
    }


@pytest.mark.parametrize("form", [iter, pandas.DataFrame])
def test_pairs(form):
    context = Context.from_pairs(form([(verb, f) for verb, row in ROWS.items() for f in row]))
    assert context.objects == ("give", "eat", "go")
    assert context.extent(["to"]) == ("give", "go")
    assert context.intent(["give", "eat"]) == ("object",)


def test_a_stored_zero_is_no_cross_and_the_matrix_is_left_alone():
    matrix = sparse.csr_array(([1, 0], [1, 0], [0, 2]), shape=(1, 2))
    assert Context.from_matrix(matrix).intent([0]) == (1,)
    assert matrix.indices.tolist() == [1, 0]


def test_attributes_are_sorted_unless_given():
    assert Context.from_rows([{"b", "c"}, {"a"}]).attributes == ("a", "b", "c")
    assert Context.from_rows([[2, "a"], [None]]).attributes == ("a", 2, None)
    context = Context.from_rows([["a", "b"]], attributes=["unused", "b", "a"])
    assert [concept.intent for concept in context.lattice()] == [("b", "a"), ("unused", "b", "a")]


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: Context.from_rows(["give", "eat"]), "not one string"),
        (lambda: Context.from_rows([1, 2]), "collection"),
        (lambda: Context.from_rows([[["a"]]]), "hashable"),
        (lambda: Context.from_rows(np.eye(3, dtype=bool)), "from_matrix"),
        (lambda: Context.from_rows([["a"]], ["b"]), "'a' is not among"),
        (lambda: Context.from_rows([["a"]], ["a", "a"]), "'a' is given twice"),
        (lambda: Context.from_pairs([("a", "b", 3)]), "not an .object, attribute. pair"),
        (lambda: Context.from_pairs(["ab"]), "not an .object, attribute. pair"),
        (lambda: Context.from_matrix([1, 0]), "two dimensions"),
        (lambda: Context.from_matrix([[1], [1, 0]]), "differ in length"),
        (lambda: Context.from_matrix([["x", "."]]), "booleans or numbers"),
        (lambda: Context.from_matrix([[np.nan]]), "missing values"),
        (lambda: Context.from_matrix(MATRIX, ["one"]), "4 objects, but 1"),
        (lambda: Context.from_dataframe(pandas.DataFrame({"verb": ["go"]})), "'verb'"),
        (lambda: Context.from_rows(ROWS).lattice(5), "from 0 to 4"),
        (lambda: Context.from_rows(ROWS).lattice(-1), "from 0 to 4"),
        (lambda: Context.from_matrix([[1, -1], [-1, 1]]), "negative"),
        (lambda: Context.from_dataframe(pandas.DataFrame({"flies": [1, -1]})), "negative"),
        (lambda: Context.from_rows(ROWS).lattice(1.5), "whole number"),
        (lambda: Context.from_rows(ROWS).most_stable(0), "at least 1"),
    ],
)
def test_bad_input_is_explained(build, message):
    with pytest.raises(UsageError, match=message):
        build()


def test_support_as_a_share():
    context = Context.from_rows([["a"]] * 7 + [["b"]] * 93)
    assert [len(context.lattice(share)) for share in (0.07, 0.071)] == [3, 2]


def test_a_lattice_is_a_sequence():
    lattice = Context.from_rows(ROWS).lattice()
    assert lattice[-1] == lattice[np.int32(3)] == Concept(("give",), ("object", "to"))
    assert lattice[1:3] == list(lattice)[1:3]
    with pytest.raises(IndexError):
        lattice[4]
    assert lattice[lattice.find(["to"])].extent == ("give", "go")
    with pytest.raises(NotFoundError):
        lattice.context.lattice(2).find(["to", "object"])
    assert "4 concepts, 4 edges" in repr(lattice)


def test_a_lattice_as_a_data_frame():
    frame = Context.from_rows(ROWS).lattice().to_pandas(extents=True)
    assert frame.iloc[0].to_dict() == {
        "intent": (),
        "extent": tuple(ROWS),
        "extent_size": 4,
        "intent_size": 0,
        "stability": 10 / 16,
        "log_stability": pytest.approx(-np.log2(6 / 16)),
    }


def test_a_lattice_can_be_pickled():
    lattice = Context.from_rows(ROWS).aoc_poset()
    copy = pickle.loads(pickle.dumps(lattice))
    assert list(copy) == list(lattice)
    assert copy.stability.tolist() == lattice.stability.tolist()


def test_long_intents_are_in_order():
    rows = [range(0, 900, step) for step in (1, 2, 3, 5)]
    for concept in Context.from_rows(rows).lattice(1):
        shared = set.intersection(*(set(rows[i]) for i in concept.extent))
        assert list(concept.intent) == sorted(shared)


def test_a_dictionary_row_has_only_its_true_keys():
    context = Context.from_rows({"duck": {"flies": True, "swims": 1}, "hen": {"flies": False}})
    assert context.extent(["flies"]) == ("duck",)
