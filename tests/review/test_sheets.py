"""Edits, notes and several tabs in a spreadsheet."""

import openpyxl
import pytest

from lexlattice.model.errors import InputError, UsageError
from lexlattice.model.ontology import Ontology, Property, Relation
from lexlattice.model.taxonomy import Link, Term


@pytest.fixture
def body(embedded):
    ids = ("organ", "heart", "cor", "valve", "figure", "Harvey")
    links = [Link(id, "organ", 0.6, status="acquired") for id in ids[1:]]
    value = Ontology(
        [Term(id, (id,), 5, score=0.7) for id in ids],
        links,
        relations=[Relation("valve", "part of", "heart", 0.5, status="proposed")],
        properties=[Property("part of")],
    )
    embedded.publish("body", value, command="ontology")
    return embedded


def fill(path, *changes):
    """Each change is the first three cells of a row, and what to write after them."""
    book = openpyxl.load_workbook(path)
    rows = {tuple(cell.value or "" for cell in row[:3]): row for row in book.active}
    for start, written in changes:
        for cell, text in zip(rows[start][3:], written, strict=False):
            cell.value = text
    book.save(path)


def test_every_sort_of_edit_in_any_order(body, tmp_path):
    body.write_review_sheet("body", path := tmp_path / "s.xlsx")
    fill(
        path,
        (("figure", "", ""), ["no"]),
        (("figure", "", "organ"), ["no"]),
        (("cor", "", ""), ["Merge", "Latin", "heart"]),
        (("cor", "", "organ"), ["yes"]),
        (("valve", "", ""), ["rename", None, "heart valve"]),
        (("valve", "", "organ"), ["move", None, "flap"]),
        (("valve", "part of", "heart"), ["accept"]),
        (("Harvey", "", ""), ["individual"]),
        (("organ", "", ""), ["define", None, "=A part with a job."]),
    )
    book = openpyxl.load_workbook(path)
    next(r for r in book.active if r[3].value == "define")[5].data_type = "s"
    book.active.append(["flap", None, None, "add"])
    book.save(path)
    assert len(body.read_review_sheet("body", path).decisions) == 10
    value = body.read("body").value
    terms = {term.id: term for term in value.terms}
    assert [term.label for term in value.terms] == [
        "organ",
        "heart",
        "heart valve",
        "Harvey",
        "flap",
    ]
    assert terms["Harvey"].individual and terms["organ"].definition == "=A part with a job."
    assert value.hierarchy().parents["valve"] == ["flap"]
    assert value.relations[0].status == "accepted"
    assert not body.read_review_sheet("body", path).decisions
    body.write_review_sheet("body", path, decided=True)
    assert not body.read_review_sheet("body", path).decisions


def test_a_second_tab_and_a_bare_note_are_read_and_never_overwritten(body, tmp_path):
    path = tmp_path / "s.xlsx"

    def is_kept():
        with pytest.raises(UsageError, match="not recorded"):
            body.write_review_sheet("body", path)
        return body.read_review_sheet("body", path)

    body.write_review_sheet("body", path)
    fill(path, (("cor", "", ""), [None, "Latin?"]))
    assert is_kept().decisions.column("note") == ["Latin?"]
    book = openpyxl.load_workbook(path)
    for row in (["Term", "Verdict"], ["figure", "reject"]):
        (book["More"] if "More" in book else book.create_sheet("More")).append(row)
    book.save(path)
    assert is_kept().rejected == 1
    body.write_review_sheet("body", path)
    book = openpyxl.load_workbook(path)
    assert "Latin?" in [cell.value for cell in book.active["E"]]
    book.create_sheet("Thoughts").append(["ask about valves"])
    book.save(path)
    assert "'Thoughts' was not read" in is_kept().notes[-1]


def test_a_sheet_does_not_overrule_what_another_decided_meanwhile(body, tmp_path):
    body.write_review_sheet("body", path := tmp_path / "s.xlsx")
    body.edit("body", "accept", "cor", author="Bo")
    fill(path, (("cor", "", ""), ["reject"]))
    with pytest.raises(InputError, match="Bo has chosen to accept it"):
        body.read_review_sheet("body", path, author="Ada")
    assert body.read_review_sheet("body", path, author="Bo").rejected == 1


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("haert\t\tadd\t", "Did you mean 'heart'.*the verdict 'new'"),
        ("heart\t\trename\t", "rename needs something in the column value"),
        ("heart\t\t\tpump", "needs an edit as its verdict"),
        ("organ\theart\taccept\t", "cycle"),
    ],
)
def test_a_faulty_row_is_named(body, tmp_path, row, message):
    (tmp_path / "s.tsv").write_text(f"term\tparent\tverdict\tvalue\nfigure\t\tno\t\n{row}\n")
    with pytest.raises(InputError, match=f"line 3: .*{message}"):
        body.read_review_sheet("body", tmp_path / "s.tsv")
    assert not body.history("body")
