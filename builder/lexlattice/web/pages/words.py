"""Search, and the page of a verb or noun."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from lexlattice.project.explore.search import search
from lexlattice.project.explore.words import profile
from lexlattice.web.rendering import Store, render

router = APIRouter()


@router.get("/search")
def results(store: Store, q: str = "", limit: Annotated[int, Query(ge=1, le=500)] = 60) -> Response:
    return render("search.html", q=q, words=search(store, q, limit), empty=not store.datasets)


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
