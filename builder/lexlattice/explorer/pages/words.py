"""Search, and the page of a verb or noun."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import RedirectResponse

from lexlattice.explorer.rendering import Store, render, word_address
from lexlattice.explorer.views.search import search
from lexlattice.explorer.views.words import profile
from lexlattice.model.wording import folded

router = APIRouter()


@router.get("/search")
def results(
    store: Store, q: str = "", limit: Annotated[int, Query(ge=1, le=500)] = 60, go: bool = False
) -> Response:
    words = search(store, q, limit)
    exact = [word for word in words if word.folded == folded(q)]
    if go and len(exact) == 1:
        return RedirectResponse(word_address(exact[0].lemma, exact[0].category), 303)
    return render("search.html", q=q, words=words, empty=not store.datasets)


@router.get("/verb")
def verb(store: Store, lemma: str) -> Response:
    return _word(store, lemma, "verb")


@router.get("/noun")
def noun(store: Store, lemma: str) -> Response:
    return _word(store, lemma, "noun")


def _word(store: Store, lemma: str, category: str) -> Response:
    if found := profile(store, lemma, category):
        return render("word.html", lemma=lemma, category=category, profile=found)
    words = search(store, lemma, 60)
    return render("search.html", 404, q=lemma, words=words, empty=not store.datasets)
