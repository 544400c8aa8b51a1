import pytest

import lexlattice
from lexlattice.classes.join import join
from lexlattice.model.frame import parse_frame
from lexlattice.model.lexicon import Entry, Lexicon
from support.samples import lexicon

VALENCY = lexicon({"pâlir": ["SUJ:NP,(OBJ:Ssub)"], "rire": ["SUJ:NP"], "goûter": ["SUJ:NP"]})
TABLES = Lexicon(
    [
        Entry("pâlir", parse_frame("SUJ:NP,DE-OBJ:PP"), features=("table:8", "column:Nhum")),
        Entry("gouter", parse_frame("SUJ:NP"), features=("table:31",)),
    ]
)
BOTH = {"dv": VALENCY, "ladl": TABLES}


def test_a_lexicon_with_tables_gives_its_table_ids():
    incidence = join(BOTH).incidence
    assert incidence.rows == {"pâlir": {"SUJ:NP", "SUJ:NP,OBJ:NP", "table:8"}}
    assert incidence.features == {"table:8"}


def test_attributes_and_detail_can_be_chosen():
    rows = join(BOTH, detail="category", attributes=["dv:frames", "columns"]).incidence.rows
    assert rows == {"pâlir": {"SUJ:NP", "SUJ:NP,OBJ:Ssub", "column:Nhum"}}


def test_the_union_keeps_every_verb():
    assert [*join(BOTH, over="union").incidence.rows] == ["gouter", "goûter", "pâlir", "rire"]


def test_unmatched_verbs_come_with_near_spellings():
    assert join(BOTH).unmatched.rows == [
        ("gouter", "dv", "goûter"),
        ("goûter", "ladl", "gouter"),
        ("rire", "ladl", ""),
    ]


def test_a_proposal_stays_marked_unless_another_lexicon_attests_it():
    proposed = [
        Entry(v, parse_frame("SUJ:NP,OBJ:NP"), status="proposed") for v in ("rire", "pâlir")
    ]
    statuses = join({"a": Lexicon(proposed), "dv": VALENCY}).incidence.statuses
    assert statuses == {("rire", "SUJ:NP,OBJ:NP"): "proposed"}


def test_no_shared_verb_and_an_unknown_attribute_are_explained():
    with pytest.raises(lexlattice.UsageError, match=r"share no verb.*`join='union'`"):
        join({"dv": VALENCY, "en": lexicon()})
    with pytest.raises(lexlattice.UsageError, match="ladl:column"):
        join(BOTH, attributes=["colours"])
