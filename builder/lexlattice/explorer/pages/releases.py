"""Releases, what has changed since the last, and files that were edited elsewhere."""

import os
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Body, Header, Request, Response
from fastapi.concurrency import run_in_threadpool

from lexlattice.explorer.rendering import DatasetName, Page, PageNumber, Store, download, render
from lexlattice.explorer.views.building import MOST_BYTES
from lexlattice.explorer.views.contents import written
from lexlattice.model.errors import InputError, LimitError
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.terminology import Terminology
from lexlattice.project.diff import diff
from lexlattice.project.releases import release, releases
from lexlattice.project.round_trip import read_review

router = APIRouter()
Field = Annotated[str, Body()]


@router.get("/releases")
def listed(store: Store, name: DatasetName, since: str = "", page: PageNumber = 1) -> Response:
    dataset = store.dataset(name, Taxonomy, Terminology)
    made = releases(store.project, name)
    changed = diff(store.project, name, since=since or None) if len(made) else None
    shown = Page(changed.changes if changed else (), page, 100)
    return render("releases.html", dataset=dataset, releases=made, changed=changed, page=shown)


@router.post("/releases/make")
def make(store: Store, name: DatasetName, version: Field, base: Field = "") -> Response:
    content = written(
        ".owl", lambda path: release(store.project, name, version, output=path, base=base or None)
    )
    return download(content, f"{name}-{version}.owl")


@router.post("/releases/read")
async def read(
    request: Request,
    store: Store,
    name: DatasetName,
    file: str,
    content_length: Annotated[int, Header(ge=0)],
) -> dict[str, object]:
    if content_length > MOST_BYTES:
        raise LimitError(f"The explorer takes {MOST_BYTES // 10**6} MB at most.")
    suffix = "".join(filter(str.isalnum, PurePath(file).suffix))[:10]
    with TemporaryDirectory(prefix="lexlattice-") as folder:
        (path := Path(folder, f"edited.{suffix}")).write_bytes(await request.body())
        try:
            result = await run_in_threadpool(read_review, store.project, name, path)
        except InputError as error:
            raise InputError(file, error.cause, error.line) from None
    notes = [note.replace(os.fspath(path), file) for note in result.notes]
    return {"told": " ".join([f"{result.accepted} accepted, {result.rejected} rejected.", *notes])}
