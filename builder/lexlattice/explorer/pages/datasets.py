"""The list of datasets, and each one's overview, rows and downloads."""

from dataclasses import replace
from pathlib import Path

from fastapi import APIRouter, Response

from lexlattice import kinds
from lexlattice.explorer.pages.building import Current, start_page
from lexlattice.explorer.rendering import (
    DatasetName,
    Page,
    PageNumber,
    Store,
    Top,
    address,
    download,
    render,
)
from lexlattice.explorer.views import contents
from lexlattice.explorer.views.rows import rule_in_use, rule_listing, verb_listing
from lexlattice.explorer.views.snapshot import value_of
from lexlattice.explorer.views.tabs import is_plain
from lexlattice.explorer.views.thresholds import class_thresholds, concept_thresholds
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.rules import RuleSet
from lexlattice.project.export import export, write
from lexlattice.project.report import report

router = APIRouter()


@router.get("/")
def home(store: Store, build: Current) -> Response:
    if not store.datasets:
        return start_page(store, build)
    return render("home.html", datasets=store.datasets, location=store.project.location)


@router.get("/overview")
def overview(store: Store, name: DatasetName) -> Response:
    dataset = store.dataset(name)
    return render(
        "overview.html",
        dataset=dataset,
        findings=contents.findings(store, dataset),
        related=[d for d in store.datasets if d.name in dataset.inputs or name in d.inputs],
    )


@router.get("/rows")
def rows(store: Store, name: DatasetName, q: str = "", page: PageNumber = 1) -> Response:
    dataset = store.dataset(name, Lexicon)
    table = verb_listing(store, dataset).filtered(q)
    if is_plain(dataset):
        table = replace(table, columns=("object", *["attributes"] * (len(table.columns) - 1)))
    shown = Page(table, page, 50)
    return render("rows.html", dataset=dataset, tab="rows", q=q, page=shown, links={})


@router.get("/rules")
def rules(store: Store, name: DatasetName, q: str = "", page: PageNumber = 1) -> Response:
    dataset = store.dataset(name, RuleSet)
    shown, every = (
        Page(rule_listing(store, dataset).filtered(q), page, 50),
        value_of(store, dataset),
    )

    def link(title: str) -> str:
        return address("rule", dataset=name, id=every.rules[int(title.split()[-1]) - 1].id)

    return render("rows.html", dataset=dataset, tab="rules", q=q, page=shown, links={"rule": link})


@router.get("/rule")
def rule(store: Store, name: DatasetName, id: str) -> Response:
    dataset = store.dataset(name, RuleSet)
    every = value_of(store, dataset)
    return render(
        "rule.html", dataset=dataset, found=rule_in_use(every, id), incidence=every.incidence
    )


@router.get("/export")
def exported(
    store: Store,
    name: DatasetName,
    suffix: str,
    model: str | None = None,
    top: Top = None,
    of: str = "concepts",
) -> Response:
    """With `top`, the classes or concepts that the slider keeps."""

    def write_to(path: Path) -> object:
        if top is None:
            return export(store.project, name, path, model=model)
        dataset = store.dataset(name, ClassSet if of == "classes" else ConceptGraph)
        thresholds = class_thresholds if of == "classes" else concept_thresholds
        kept = thresholds(store, dataset).as_classes(top)
        return write(kept, replace(dataset, kind=kinds.of(kept).name), path, model)

    content = contents.written(suffix, write_to)
    return download(content, name + (f".{model}" if model not in (None, "owl") else "") + suffix)


@router.get("/report")
def reported(store: Store, dataset: str | None = None) -> Response:
    content = contents.written(".html", lambda path: report(store.project, path, dataset or ()))
    return download(content, f"{dataset or 'report'}.html")
