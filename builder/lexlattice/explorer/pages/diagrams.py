"""Diagrams that expand on click. The address holds every click, so it can be shared."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from lexlattice.explorer.rendering import DatasetName, Store, download, render
from lexlattice.explorer.views.hierarchies import lattice_of, members_of, picture
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.errors import NotFoundError
from lexlattice.model.taxonomy import Taxonomy

router = APIRouter()


@router.get("/diagram")
@router.get("/lattice")
def diagram(
    request: Request,
    store: Store,
    name: DatasetName,
    opened: Annotated[list[str], Query(alias="open", default_factory=list)],
    around: str = "",
    save: str = "",
) -> Response:
    tab = request.url.path.removeprefix("/")
    dataset = store.dataset(name, ClassSet, ConceptGraph if tab == "lattice" else Taxonomy)
    hierarchy = (lattice_of if tab == "lattice" else members_of)(store, dataset)
    try:
        shown, problem = picture(hierarchy, around, opened), ""
    except NotFoundError as error:
        shown, problem, around, opened = picture(hierarchy, "", []), str(error), "", []
    if save:
        return download(shown.file(name, save), f"{name}.{save}")
    return render(
        "diagram.html",
        404 if problem else 200,
        dataset=dataset,
        tab=tab,
        hierarchy=hierarchy,
        picture=shown,
        around=around,
        opened=opened,
        problem=problem,
    )
