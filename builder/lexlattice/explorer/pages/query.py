"""The saved queries and the Cypher box."""

from fastapi import APIRouter, Request, Response

from lexlattice.explorer.rendering import TABS, WORD_COLUMNS, Store, address, download, render
from lexlattice.explorer.views.contents import written
from lexlattice.model import progress
from lexlattice.model.errors import LexlatticeError, LimitError, NotFoundError
from lexlattice.model.table import Table
from lexlattice.project.query import queries, query, write_rows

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
        kinds={p["name"]: [k for k in p["type"].split("|") if k in TABS] for p in parameters},
        links=WORD_COLUMNS | {"class": lambda id: address("class", dataset=asked, id=id)}
        if asked
        else WORD_COLUMNS,
        datasets=store.datasets,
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


def _given(request: Request) -> dict[str, str]:
    return {
        key.removeprefix(_PARAMETER): value
        for key, value in request.query_params.items()
        if key.startswith(_PARAMETER) and value
    }


def _run(store: Store, text: str, given: dict[str, str], most: int) -> Table:
    """One row more than `most` shows that the answer goes on."""
    return query(store.project, text, given, seconds=_SECONDS, max_rows=most + 1)
