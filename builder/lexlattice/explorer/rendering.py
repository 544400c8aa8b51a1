"""What the pages share: the store's state, templates, addresses and downloads."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote, urlencode

from fastapi import Depends, Query, Request, Response
from fastapi.responses import HTMLResponse

from lexlattice import kinds
from lexlattice.explorer.views.contents import formats_of
from lexlattice.explorer.views.snapshot import Snapshot
from lexlattice.explorer.views.theme import environment
from lexlattice.model.dataset import Dataset
from lexlattice.model.table import Table

# The views of each kind of dataset, besides its overview: path and title.
TABS = {
    "classes": {
        "classes": "Classes",
        "diagram": "Hierarchy",
        "concepts": "Concepts",
        "lattice": "Lattice",
    },
    "lattice": {"concepts": "Concepts", "lattice": "Lattice"},
    "taxonomy": {"tree": "Tree", "diagram": "Diagram", "review": "Review"},
    "lexicon": {"rows": "Verbs", "review": "Review"},
    "rules": {"rows": "Rules"},
    "corpus": {},
}


def _snapshot(request: Request) -> Snapshot:
    snapshot: Snapshot = request.app.state.memory.snapshot()
    request.app.state.warm_up.notice(snapshot)
    return snapshot


Store = Annotated[Snapshot, Depends(_snapshot)]
DatasetName = Annotated[str, Query(alias="dataset")]
PageNumber = Annotated[int, Query(ge=1)]


def address(path: str, **parameters: object) -> str:
    """Names and words go in the query string, where any character is safe."""
    given = {name: value for name, value in parameters.items() if value not in (None, "")}
    return f"/{path}?{urlencode(given, doseq=True)}" if given else f"/{path}"


def word_address(lemma: str, category: str = "verb") -> str:
    return address(category, lemma=lemma)


def _key_figures(dataset: Dataset) -> dict[str, object]:
    summary = dataset.summary
    return {
        name: summary[name] for name in kinds.named(dataset.kind).key_figures if name in summary
    }


WORD_COLUMNS = {"verb": word_address, "noun": lambda lemma: word_address(lemma, "noun")}
_templates = environment(Path(__file__).with_name("templates"))
_templates.filters["key_figures"] = _key_figures
_templates.globals |= {
    "address": address,
    "word_address": word_address,
    "word_columns": WORD_COLUMNS,
    "formats_of": formats_of,
    "tabs": TABS,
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
    number: int
    size: int

    @property
    def start(self) -> int:
        return (self.number - 1) * self.size

    @property
    def items(self) -> Sequence[Any] | Table:
        return self.all[self.start : self.start + self.size]
