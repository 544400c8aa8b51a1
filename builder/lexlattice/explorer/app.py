"""The explorer as a web application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from lexlattice.explorer.guards import Guard
from lexlattice.explorer.pages import (
    building,
    concepts,
    datasets,
    diagrams,
    query,
    releases,
    review,
    terms,
    words,
)
from lexlattice.explorer.rendering import render
from lexlattice.explorer.views.building import Build
from lexlattice.explorer.views.snapshot import Memory
from lexlattice.explorer.views.warm_up import WarmUp
from lexlattice.export.report.html import TEMPLATES
from lexlattice.model.errors import LexlatticeError, NotFoundError, StoreError
from lexlattice.project.workspace import Workspace


def create_app(project: Workspace, token: str = "") -> FastAPI:
    """Without a token, it answers only requests addressed to loopback."""
    memory, warm_up, build = Memory(project), WarmUp(), Build(project.location)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        warm_up.notice(memory.snapshot())
        yield
        build.cancel()
        warm_up.stop()

    app = FastAPI(openapi_url=None, lifespan=lifespan)
    app.state.memory, app.state.warm_up, app.state.build = memory, warm_up, build
    app.middleware("http")(Guard(token))
    for page in (datasets, words, concepts, diagrams, terms, query, review, releases, building):
        app.include_router(page.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    app.get("/theme/theme.css")(lambda: FileResponse(TEMPLATES / "theme.css"))
    app.get("/theme/icon.svg")(lambda: FileResponse(TEMPLATES / "icon.svg"))
    app.get("/health")(lambda: PlainTextResponse("ok"))
    for error in (LexlatticeError, HTTPException, RequestValidationError):
        app.add_exception_handler(error, _problem)
    return app


def _problem(request: Request, error: Any) -> Response:
    if isinstance(error, HTTPException):
        status, message = error.status_code, f"{error.detail}: {request.url.path}"
    elif isinstance(error, RequestValidationError):
        first = error.errors()[0]
        status, message = 400, f"{first['loc'][-1]}: {first['msg']}."
    else:
        status = {NotFoundError: 404, StoreError: 503}.get(type(error), 400)
        message = str(error).replace("`new=True`", "“The word is new”")
    return render("problem.html", status, message=message, status=status)
