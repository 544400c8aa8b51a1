"""The list of datasets, and each one's overview, rows and downloads."""

from fastapi import APIRouter, Response

from lexlattice.explorer.rendering import DatasetName, Page, PageNumber, Store, download, render
from lexlattice.explorer.views import contents
from lexlattice.project.export import export
from lexlattice.project.report import report

router = APIRouter()


@router.get("/")
def home(store: Store) -> Response:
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
    dataset = store.dataset(name, "lexicon", "rules")
    table = contents.rows(store, dataset, q)
    shown = Page(table, page, 50)
    return render("rows.html", dataset=dataset, q=q, page=shown)


@router.get("/export")
def exported(store: Store, name: DatasetName, suffix: str, model: str | None = None) -> Response:
    content = contents.written(suffix, lambda path: export(store.project, name, path, model=model))
    return download(content, name + (f".{model}" if model not in (None, "owl") else "") + suffix)


@router.get("/report")
def reported(store: Store, dataset: str | None = None) -> Response:
    content = contents.written(".html", lambda path: report(store.project, path, dataset or ()))
    return download(content, f"{dataset or 'report'}.html")
