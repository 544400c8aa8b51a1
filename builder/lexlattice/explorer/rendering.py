"""What the pages share: the store's state, templates, addresses and downloads."""

from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, get_args
from urllib.parse import quote, urlencode

from fastapi import Depends, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BeforeValidator, Field

from lexlattice import kinds
from lexlattice.explorer.views.contents import formats_of
from lexlattice.explorer.views.snapshot import Snapshot
from lexlattice.explorer.views.tabs import is_plain, tabs_of
from lexlattice.explorer.views.terms import kind_of
from lexlattice.export.report.html import environment
from lexlattice.model.dataset import Dataset
from lexlattice.model.frame import Detail
from lexlattice.model.table import Table

signed_in: ContextVar[bool] = ContextVar("signed_in", default=False)


def _snapshot(request: Request) -> Snapshot:
    snapshot: Snapshot = request.app.state.memory.snapshot()
    request.app.state.warm_up.notice(snapshot)
    return snapshot


Store = Annotated[Snapshot, Depends(_snapshot)]
DatasetName = Annotated[str, Query(alias="dataset")]
PageNumber = Annotated[int, Query(ge=1)]
# A form sends a field that was left alone as empty text.
Top = Annotated[Annotated[int, Field(ge=1)] | None, BeforeValidator(lambda text: text or None)]


def address(path: str, **parameters: object) -> str:
    """Names and words go in the query string, where any character is safe."""
    given = {name: value for name, value in parameters.items() if value not in (None, "")}
    return f"/{path}?{urlencode(given, doseq=True)}" if given else f"/{path}"


def word_address(lemma: str, category: str = "verb") -> str:
    return address(category, lemma=lemma)


def _key_figures(dataset: Dataset) -> dict[str, object]:
    names = kinds.named(dataset.kind).key_figures
    return _named(
        dataset, {name: dataset.summary[name] for name in names if name in dataset.summary}
    )


def _named(dataset: Dataset, figures: dict[str, object]) -> dict[str, object]:
    plain = {"verbs": "objects", "frames": "attributes", "entries": "crosses"}
    return {plain.get(k, k): v for k, v in figures.items()} if is_plain(dataset) else figures


WORD_COLUMNS = {name: partial(word_address, category=name) for name in ("verb", "noun", "object")}
_templates = environment(Path(__file__).with_name("templates"))
_templates.filters |= {"key_figures": _key_figures, "named": _named}
_templates.globals |= {
    "address": address,
    "word_address": word_address,
    "word_columns": WORD_COLUMNS,
    "formats_of": formats_of,
    "tabs_of": tabs_of,
    "is_plain": is_plain,
    "kind_of": kind_of,
    "signed_in": signed_in.get,
    "details": get_args(Detail),
}


def render(template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(template).render(values), status)


def download(content: bytes, file_name: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(file_name, safe='')}"
    return Response(content, 200, {"Content-Disposition": disposition}, "application/octet-stream")


@dataclass(frozen=True)
class Page:
    """One page of a long list."""

    all: Sequence[Any] | Table
    asked: int
    size: int

    @property
    def number(self) -> int:
        """Past the end, the last."""
        return max(1, min(self.asked, -(-len(self.all) // self.size)))

    @property
    def start(self) -> int:
        return (self.number - 1) * self.size

    @property
    def items(self) -> Sequence[Any] | Table:
        return self.all[self.start : self.start + self.size]
