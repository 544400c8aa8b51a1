"""The saved queries and the Cypher box."""

import json
from typing import Any

from fastapi import APIRouter, Request, Response

from lexlattice import kinds
from lexlattice.explorer.rendering import WORD_COLUMNS, Store, address, download, render
from lexlattice.explorer.views.contents import written
from lexlattice.graph.guard import needed_parameters
from lexlattice.model import progress
from lexlattice.model.errors import LexlatticeError, LimitError, NotFoundError
from lexlattice.model.table import Table
from lexlattice.project.query import is_saved_name, queries, query, write_rows

router = APIRouter()

_SECONDS = 10
_ROWS_SHOWN, _ROWS_SAVED = 500, 500_000
_PARAMETER = "p."


@router.get("/query")
def page(request: Request, store: Store, name: str = "", cypher: str = "") -> Response:
    every = queries(store.project)
    saved = next((row for row in every if row["name"] == name), None)
    if name and saved is None:
        raise NotFoundError(f"No saved query is named “{name}”.")
    given, parameters = _given(request), saved["parameters"] if saved else []
    asked = given.get("dataset")
    rows, problem, remarks = None, "", progress.Collector()
    if cypher.strip() or given or "run" in request.query_params:
        try:
            with progress.reporting_to(remarks):
                rows = _run(store, name or cypher, given, _ROWS_SHOWN)
        except LexlatticeError as error:
            problem = str(error)
    return render(
        "query.html",
        queries=every,
        saved=saved,
        cypher=cypher,
        given=given,
        choices={p["name"]: _fitting(store, p["type"]) for p in parameters},
        own_parameters=sorted(needed_parameters(cypher)),
        links=WORD_COLUMNS | {"class": lambda id: address("class", dataset=asked, id=id)}
        if asked
        else WORD_COLUMNS,
        rows=None if rows is None else rows[:_ROWS_SHOWN],
        cut_short=rows is not None and len(rows) > _ROWS_SHOWN,
        seconds=_SECONDS,
        problem=problem,
        notices=remarks.notices,
        csv=f"/query.csv?{request.url.query}",
    )


@router.get("/query.csv")
def as_csv(request: Request, store: Store, name: str = "", cypher: str = "") -> Response:
    rows = _run(store, name or cypher, _given(request), _ROWS_SAVED)
    if len(rows) > _ROWS_SAVED:
        raise LimitError(
            f"The answer has more than {_ROWS_SAVED:,} rows. Use `lexlattice query -o FILE`."
        )
    content = written(".csv", lambda path: write_rows(store.project, rows, path))
    return download(content, f"{name or 'query'}.csv")


def _fitting(store: Store, parameter_type: str) -> list[str] | None:
    """The datasets that a parameter may name, or None if it names none."""
    named = kinds.where(lambda kind: kind.name in parameter_type.split("|"))
    ordered = kinds.serving(*sorted(named, key=parameter_type.index))
    return [d.name for kind in ordered for d in store.datasets if d.kind == kind] if named else None


def _typed(text: str) -> Any:
    """As on the command line: JSON if it is that, and else text."""
    try:
        return json.loads(text)
    except ValueError:
        return text


def _given(request: Request) -> dict[str, str]:
    return {
        key.removeprefix(_PARAMETER): value
        for key, value in request.query_params.items()
        if key.startswith(_PARAMETER) and value
    }


def _run(store: Store, text: str, given: dict[str, str], most: int) -> Table:
    """One row more than `most` shows that the answer goes on."""
    values = given if is_saved_name(text) else {k: _typed(v) for k, v in given.items()}
    return query(store.project, text, values, seconds=_SECONDS, max_rows=most + 1)
