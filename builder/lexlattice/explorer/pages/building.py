"""Building from files that are dropped on the page."""

from typing import Annotated

from fastapi import APIRouter, Body, Depends, Header, Request, Response

from lexlattice.explorer.rendering import Store, render
from lexlattice.explorer.views.building import MOST_BYTES, MOST_FILES, Build
from lexlattice.model.errors import UsageError

router = APIRouter()


def _current(request: Request) -> Build:
    build: Build = request.app.state.build
    return build


Current = Annotated[Build, Depends(_current)]
Field = Annotated[str, Body()]


def start_page(store: Store, build: Build) -> Response:
    product = next((d for d in store.datasets if d.name == build.status.product), None)
    limits = {"bytes": MOST_BYTES, "files": MOST_FILES}
    return render(
        "build.html", status=build.status, product=product, empty=not store.datasets, limits=limits
    )


@router.get("/build")
def page(store: Store, build: Current) -> Response:
    return start_page(store, build)


@router.get("/build/progress")
def progress(build: Current) -> Response:
    """It does not ask the store, which the build may be holding."""
    return render("progress.html", status=build.status)


@router.post("/build/begin", status_code=204)
def begin(
    store: Store, build: Current, name: Field, update: Annotated[bool, Body()] = False
) -> None:
    store.project.check_name(name, replace=True)
    if not update and any(d.name == name or d.name.startswith(f"{name}-") for d in store.datasets):
        raise UsageError(f"The name “{name}” is in use. Choose another, or tick “Update it”.")
    build.begin()


@router.post("/build/file", status_code=204)
async def receive(
    request: Request, build: Current, name: str, content_length: Annotated[int, Header(ge=0)]
) -> None:
    try:
        with build.place_for(name, content_length).open("xb") as file:
            async for chunk in request.stream():
                file.write(chunk)
    except OSError as error:
        raise UsageError(f"{name}: {error.strerror}.") from None


@router.post("/build/start", status_code=204)
def start(
    build: Current, name: Field, lang: Field = "", update: Annotated[bool, Body()] = False
) -> None:
    build.start(name, lang, update)


@router.post("/build/cancel", status_code=204)
def cancel(build: Current) -> None:
    build.cancel()
