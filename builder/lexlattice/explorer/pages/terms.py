"""A taxonomy as a tree, with the evidence for each link."""

from fastapi import APIRouter, Response

from lexlattice.explorer.rendering import DatasetName, Page, PageNumber, Store, render
from lexlattice.explorer.views.hierarchies import members_of
from lexlattice.model.errors import NotFoundError

router = APIRouter()

_ROOTS_AT_A_TIME = 300


@router.get("/tree")
def tree(store: Store, name: DatasetName, term: str = "", page: PageNumber = 1) -> Response:
    dataset = store.dataset(name, "taxonomy")
    terms, problem = members_of(store, dataset), ""
    try:
        path = terms.path_from_root(terms.find(term)) if term else []
    except NotFoundError as error:
        path, problem = [], str(error)
    roots = Page(terms.roots, page, _ROOTS_AT_A_TIME)
    return render(
        "tree.html",
        404 if problem else 200,
        dataset=dataset,
        terms=terms,
        path=path,
        page=roots,
        roots=dict.fromkeys([*roots.items, *path[:1]]),
        problem=problem,
    )


@router.get("/branch")
def branch(store: Store, name: DatasetName, term: str) -> Response:
    dataset = store.dataset(name, "taxonomy")
    terms = members_of(store, dataset)
    return render("branch.html", dataset=dataset, terms=terms, term=terms.find(term))
