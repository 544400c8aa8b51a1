import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexlattice.model.frame import FUNCTIONS, Frame, Slot, parse_frame, project
from lexlattice.model.words import normalise

slots = st.builds(
    Slot,
    st.sampled_from([*FUNCTIONS, "PSEUDO-LÀ"]),
    st.sampled_from(["NP", "PP|VPinf", "NP|VPinf|Ssub"]),
    st.sampled_from(["", "à", "auprès de|jusqu'à"]),
    st.booleans(),
)
frames = st.lists(slots, max_size=4).map(lambda chosen: Frame(tuple(chosen)))


@given(frames)
def test_a_frame_reads_back(frame):
    assert parse_frame(str(frame)) == frame == Frame(frame.slots[::-1])


@given(frames, st.sampled_from(["core", "function", "category", "preposition"]))
def test_projecting_twice_changes_nothing(frame, detail):
    for projected in project(frame, detail):
        assert project(projected, detail) == (projected,)


@pytest.mark.parametrize(
    ("detail", "expected"),
    [
        ("core", "SUJ:NP,OBJ:NP,DE-OBJ:PP SUJ:NP,OBJ:NP"),
        ("function", "SUJ:NP,OBJ:NP,DE-LOC:PP SUJ:NP,OBJ:NP"),
        (
            "preposition",
            "SUJ:NP,OBJ:NP,DE-LOC:PP[de] SUJ:NP,OBJ:NP "
            "SUJ:NP,OBJ:VPinf[de],DE-LOC:PP[de] SUJ:NP,OBJ:VPinf[de]",
        ),
    ],
)
def test_levels_of_detail(detail, expected):
    frame = parse_frame("SUJ:NP,OBJ:NP|VPinf[de],(DE-LOC:PP[de])")
    assert " ".join(map(str, project(frame, detail))) == expected


def test_spaces_and_letter_case_in_a_typed_frame():
    typed = parse_frame("obj : np, Suj:NP , p-obj:vpinf[Sur]")
    assert str(typed) == "SUJ:NP,OBJ:NP,P-OBJ:VPinf[sur]"


@pytest.mark.parametrize("text", ["NP V NP", "colour:red", "table:32RA", "SUJ:NP,"])
def test_other_notations_stay_labels(text):
    assert parse_frame(text) == Frame(label=text)


def test_normalise():
    assert normalise("\ufeff s’e\u0301lever\u00a0 \tcontre ") == "s'élever contre"
    assert normalise("a\x1fb") != normalise("a b")


@given(st.text())
def test_normalising_twice_changes_nothing(word):
    assert normalise(normalise(word)) == normalise(word)
