"""The columns of a review sheet, and what a filled row means."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, cast, get_args

from lexlattice.model.decision import About
from lexlattice.model.errors import UsageError
from lexlattice.model.wording import folded
from lexlattice.review.edits import ACTIONS, Edit
from lexlattice.review.reviewer import Reviewer

_VERDICTS = {
    **dict.fromkeys(["accept", "accepted", "a", "yes", "y", "ok", "oui", "ja", "si"], "accept"),
    **dict.fromkeys(["+", "1", "true", "add", "new"], "accept"),
    **dict.fromkeys(["reject", "rejected", "r", "no", "n", "non", "nein", "-", "0"], "reject"),
    **{"false": "reject", "undo": "undo", "": ""},
}
_EVIDENCE = ("status", "confidence", "occurrences", "evidence", "examples")
_OTHER_ITEMS = ("parent", "object")
_WRITTEN = ("verdict", "note", "value")
_CONTEXT = ("about", "relation", "detail", "decided")


def headings(reviewer: Reviewer[Any]) -> dict[str, str]:
    """For each field of a case that the sheet shows, its column."""
    aspects, (subject, item) = reviewer.aspects, reviewer.columns
    of_terms = "term" in aspects
    fields = [
        "subject",
        *["relation"] * ("relation" in aspects),
        *("item", "verdict", "note"),
        *["value"] * of_terms,
        *_EVIDENCE,
        "about" if of_terms else "detail",
        *("author", "decided"),
    ]
    return {field: {"subject": subject, "item": item}.get(field, field) for field in fields}


def required(reviewer: type[Reviewer[Any]]) -> tuple[str, ...]:
    return (*reviewer.columns[: 1 if "term" in reviewer.aspects else 2], "verdict")


def optional(reviewer: type[Reviewer[Any]]) -> tuple[str, ...]:
    columns = (reviewer.columns[1], *_OTHER_ITEMS, *_WRITTEN, *_CONTEXT)
    return tuple(column for column in dict.fromkeys(columns) if column not in required(reviewer))


def cells_of(reviewer: type[Reviewer[Any]], cell: Callable[[str], str]) -> dict[str, str]:
    """A row by the names of a case's fields, or nothing if no one has written in it."""
    if not any(map(cell, _WRITTEN)):
        return {}
    subject, item = reviewer.columns
    ends = {
        "subject": cell(subject),
        "item": next(filter(None, map(cell, (item, *_OTHER_ITEMS))), ""),
    }
    return ends | {column: cell(column) for column in (*_WRITTEN, *_CONTEXT)}


def edit_of(cells: Mapping[str, str]) -> Edit:
    typed, value = folded(cells["verdict"]).rstrip(". "), cells["value"]
    word = typed.removesuffix(" branch").replace(" ", "-")
    about = folded(cells["about"]) or ("relation" if cells["relation"] else None)
    if about not in (None, *get_args(About)):
        raise UsageError(f"a case cannot be about {cells['about']!r}")
    edit = Edit(cells["subject"], cells["item"], note=cells["note"] or None)
    if word in _VERDICTS and not value:
        edit = replace(edit, verdict=cast(Any, _VERDICTS[word]), new=word == "new")
        if typed.endswith(" branch"):
            return replace(edit, item="", about="term", branch=True)
        return replace(
            edit,
            about=cast(Any, about),
            relation=cells["relation"],
            detail=cast(Any, cells["detail"] or None),
            seen=cells["decided"],
        )
    if word in _VERDICTS:
        raise UsageError(f"the value {value!r} needs an edit as its verdict, such as rename")
    if word not in ACTIONS:
        raise UsageError(
            f"the verdict {cells['verdict']!r} is not accept, reject, undo or the name of an edit"
        )
    action = ACTIONS[word]
    if action.about != "relation" and not (action.item or value):
        raise UsageError(f"{word} needs something in the column value")
    item = action.item or value or edit.item
    edit = replace(edit, item=item, verdict=action.verdict, about=action.about)
    return replace(edit, relation=cells["relation"] * (action.about == "relation"))


def turn(edit: Edit) -> int:
    """The order of a sheet's rows means nothing, so each edit comes where it needs no other."""
    about_a_term = edit.about == "term" or not (edit.about or edit.item)
    if edit.verdict == "undo" or (edit.verdict == "reject" and not about_a_term):
        return 0
    if about_a_term:
        return 5 if edit.verdict == "reject" else 1
    return {"move": 2, "merge": 4, "kind": 4}.get(edit.about or "", 3)
