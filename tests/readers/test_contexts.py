import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexlattice import readers
from support.formats import CXT

names = st.sampled_from(["a", "b", "a (2)", "null", "7", "x y", "SUJ:NP,OBJ:NP", "OBJ:NP,SUJ:NP"])


@st.composite
def contexts(draw):
    attributes = draw(st.lists(names | st.just("SUJ:NP,(OBJ:NP|Ssub)"), min_size=1, max_size=5))
    marks = st.lists(st.booleans(), min_size=len(attributes), max_size=len(attributes))
    return attributes, draw(st.lists(st.tuples(names, marks), min_size=1, max_size=6))


def shape(rows, width):
    """What a lattice depends on: the number of columns, and the size of each pairwise overlap."""
    return width, [[len(one & other) for other in rows] for one in rows]


def assert_same_context(lexicon, attributes, rows):
    found = list(lexicon.frames_by_verb().values())
    expected = [{at for at, mark in enumerate(marks) if mark} for _, marks in rows]
    width = len(set(lexicon.unused_frames).union(*found))
    assert shape(found, width) == shape(expected, len(attributes))


@given(contexts())
def test_cxt_keeps_every_row_and_column(tmp_path_factory, context):
    attributes, rows = context
    grid = ["".join(".X"[mark] for mark in marks) for _, marks in rows]
    lines = ["B", "", len(rows), len(attributes), "", *(n for n, _ in rows), *attributes, *grid]
    path = tmp_path_factory.getbasetemp() / "drawn.cxt"
    path.write_text("\n".join(map(str, lines)))
    assert_same_context(readers.read([path]).value, attributes, rows)


@given(contexts(), st.sampled_from(",;\t"), st.sampled_from([("", "X"), ("0", "1"), ("-", "+")]))
def test_a_cross_table_keeps_every_row_and_column(tmp_path_factory, context, separator, signs):
    attributes, rows = context
    text = io.StringIO()
    body = [[name, *(signs[mark] for mark in marks)] for name, marks in rows]
    csv.writer(text, delimiter=separator).writerows([["verb", *attributes], *body])
    path = tmp_path_factory.getbasetemp() / "drawn.csv"
    path.write_text(text.getvalue())
    assert_same_context(readers.read([path], "cross").value, attributes, rows)


@pytest.mark.parametrize("head", ["B\n\n3\n3\n\n", "B\nmy verbs\n3\n3\n", "B\n2024\n3\n3\n\n"])
def test_the_name_of_a_cxt_is_optional(read, head):
    lexicon = read("verbs.txt", CXT.replace("B\n\n3\n3\n\n", head)).value
    assert lexicon.frames_by_verb() == {
        "bâiller": {"intransitif"},
        "courir": {"intransitif", "lieu"},
        "dire": {"objet"},
    }


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CXT[:-4], 13, "cut short"),
        (CXT.replace("XX.", "XX"), 13, "expected 3 marks"),
        (CXT.replace("XX.", "X?."), 13, "expected 3 marks"),
        (CXT[2:], 2, "only B"),
    ],
    ids=range(4),
)
def test_damaged_cxt(refusal, text, line, cause):
    error = refusal("verbs.cxt", text)
    assert (error.line, cause in error.cause) == (line, True)


def test_fimi_names_objects_by_line(read):
    frames = read("items.dat", "1 2 2 \n\n2\n\n").value.frames_by_verb()
    assert frames == {"1": {"1", "2"}, "2": set(), "3": {"2"}}


def test_fimi_takes_only_numbers(refusal):
    assert refusal("items.dat", "1 2\n3 four\n").line == 2
