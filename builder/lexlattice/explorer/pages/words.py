"""Search, and the page of a verb, a noun or a frame."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from lexlattice.explorer.rendering import Store, render, word_address
from lexlattice.explorer.views.rows import verb_listing
from lexlattice.explorer.views.search import search
from lexlattice.explorer.views.words import profile
from lexlattice.model.frame import Detail
from lexlattice.model.lexicon import Lexicon

router = APIRouter()

_SHOWN, _MOST_SHOWN = 60, 2000


@router.get("/search")
def results(
    store: Store,
    q: str = "",
    limit: Annotated[int, Query(ge=1, le=_MOST_SHOWN)] = _SHOWN,
    go: bool = False,
) -> Response:
    found = search(store, q, limit)
    if go and found.meant:
        return RedirectResponse(word_address(found.meant.lemma, found.meant.category), 303)
    return render("search.html", q=q, found=found, most=_MOST_SHOWN, empty=not store.datasets)


@router.get("/verb")
@router.get("/noun")
@router.get("/object")
def word(request: Request, store: Store, lemma: str, detail: Detail | None = None) -> Response:
    category = request.url.path.removeprefix("/")
    if found := profile(store, lemma, "noun" if category == "noun" else "verb", detail):
        return render("word.html", lemma=lemma, category=category, profile=found)
    return _unknown(store, lemma)


@router.get("/frame")
def frame(store: Store, lemma: str) -> Response:
    listings = ((d, verb_listing(store, d).filtered(lemma)) for d in store.holding(Lexicon))
    if holders := [(dataset, rows.column("verb")) for dataset, rows in listings if len(rows)]:
        return render("frame.html", frame=lemma, holders=holders)
    return _unknown(store, lemma)


def _unknown(store: Store, typed: str) -> Response:
    found = search(store, typed, _SHOWN)
    return render(
        "search.html", 404, q=typed, found=found, most=_MOST_SHOWN, empty=not store.datasets
    )
