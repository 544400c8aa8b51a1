"""Terms: the tree, the list, and the pages of a term and of a property."""

from fastapi import APIRouter, Response

from lexlattice.explorer.rendering import DatasetName, Page, PageNumber, Store, render
from lexlattice.explorer.views.terms import Order, terms_of
from lexlattice.model.errors import NotFoundError
from lexlattice.model.ontology import Ontology, Property
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.terminology import Terminology

router = APIRouter()

_ROOTS_AT_A_TIME = 300


@router.get("/tree")
@router.get("/term")
def tree(store: Store, name: DatasetName, term: str = "", page: PageNumber = 1) -> Response:
    dataset = store.dataset(name, Taxonomy, Terminology)
    terms, problem = terms_of(store, dataset), ""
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
        as_of=store.last_decided(dataset),
    )


@router.get("/branch")
def branch(store: Store, name: DatasetName, term: str) -> Response:
    dataset = store.dataset(name, Taxonomy)
    terms = terms_of(store, dataset)
    return render("branch.html", dataset=dataset, terms=terms, term=terms.find(term))


@router.get("/terms")
def listed(
    store: Store,
    name: DatasetName,
    q: str = "",
    order: Order = "score",
    reverse: bool = False,
    page: PageNumber = 1,
) -> Response:
    dataset = store.dataset(name, Taxonomy, Terminology)
    terms = terms_of(store, dataset)
    shown = Page(terms.listed(q, order, reverse), page, 100)
    return render(
        "terms.html",
        dataset=dataset,
        terms=terms,
        q=q,
        order=order,
        reverse=reverse,
        page=shown,
        as_of=store.last_decided(dataset),
    )


@router.get("/properties")
def properties(store: Store, name: DatasetName) -> Response:
    dataset = store.dataset(name, Ontology)
    terms = terms_of(store, dataset)
    known = {id: Property(id) for id in terms.by_property} | terms.properties
    ranked = sorted(known.values(), key=lambda p: (-len(terms.by_property.get(p.id, ())), p.id))
    return render("properties.html", dataset=dataset, terms=terms, properties=ranked)


@router.get("/property")
def one_property(store: Store, name: DatasetName, id: str, page: PageNumber = 1) -> Response:
    dataset = store.dataset(name, Ontology)
    terms = terms_of(store, dataset)
    if id not in terms.properties and id not in terms.by_property:
        raise NotFoundError(f"{name} has no property “{id}”.")
    return render(
        "property.html",
        dataset=dataset,
        terms=terms,
        property=terms.properties.get(id, Property(id)),
        narrower=[other.id for other in terms.properties.values() if id in other.parents],
        page=Page(terms.by_property.get(id, []), page, 50),
        as_of=store.last_decided(dataset),
    )
