"""Classes and concepts: the list under the stability slider, and the page of each."""

from typing import Any

from fastapi import APIRouter, Response

from lexlattice.explorer.rendering import DatasetName, Page, PageNumber, Store, Top, render
from lexlattice.explorer.views.hierarchies import lattice_of, members_of
from lexlattice.explorer.views.thresholds import Thresholds, class_thresholds, concept_thresholds
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.dataset import Dataset

router = APIRouter()


@router.get("/classes")
def classes(
    store: Store, name: DatasetName, top: Top = None, q: str = "", page: PageNumber = 1
) -> Response:
    dataset = store.dataset(name, ClassSet)
    return _listing(dataset, class_thresholds(store, dataset), "classes", top, q, page)


@router.get("/concepts")
def concepts(
    store: Store, name: DatasetName, top: Top = None, q: str = "", page: PageNumber = 1
) -> Response:
    dataset = store.dataset(name, ConceptGraph)
    return _listing(dataset, concept_thresholds(store, dataset), "concepts", top, q, page)


@router.get("/class")
def one_class(store: Store, name: DatasetName, id: str) -> Response:
    dataset = store.dataset(name, ClassSet)
    return _member(dataset, members_of(store, dataset), "classes", id)


@router.get("/concept")
def one_concept(store: Store, name: DatasetName, id: str) -> Response:
    dataset = store.dataset(name, ConceptGraph)
    return _member(dataset, lattice_of(store, dataset), "concepts", id)


def _listing(
    dataset: Dataset, thresholds: Thresholds, tab: str, top: int | None, q: str, page: int
) -> Response:
    hierarchy = thresholds.hierarchy
    steps = [
        {
            "top": step.top,
            "count": f"{step.top:,}",
            "share": f"{step.top / len(hierarchy):.1%}",
            "stability": f"{step.stability:.3f}",
            "coverage": f"{step.coverage:.1%}",
        }
        for step in thresholds.steps
    ]
    reached = (i for i, step in enumerate(thresholds.steps) if top and step.top >= top)
    position = next(reached, len(steps) - 1)
    top = top and thresholds.steps[position].top
    return render(
        "concepts.html",
        dataset=dataset,
        tab=tab,
        hierarchy=hierarchy,
        steps=steps,
        position=position,
        curve=" ".join(f"{i},{1 - step.coverage:.3f}" for i, step in enumerate(thresholds.steps)),
        top=top,
        q=q,
        page=Page(thresholds.kept(top, q), page, 25),
    )


def _member(dataset: Dataset, hierarchy: Any, tab: str, id: str) -> Response:
    member = hierarchy.find(id)
    return render("concept.html", dataset=dataset, tab=tab, hierarchy=hierarchy, member=member)
