"""A dataset as a whole: its analyses, its rows, and the files it can be written as."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from lexlattice.explorer.views.snapshot import Snapshot, remembered, value_of
from lexlattice.export.report.findings import Findings
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError
from lexlattice.project.export import choose_format
from lexlattice.project.report import analyses


class Format(NamedTuple):
    title: str
    suffix: str
    model: str | None = None


_FORMATS = (
    Format("OWL, for Protégé", ".owl", "owl"),
    Format("OWL as Turtle", ".ttl", "owl"),
    Format("SKOS", ".ttl", "skos"),
    Format("OntoLex", ".ttl", "ontolex"),
    Format("TBX", ".tbx"),
    Format("Table", ".tsv"),
    Format("Spreadsheet", ".xlsx"),
    Format("Formal context", ".cxt"),
    Format("Graph", ".graphml"),
)


def formats_of(dataset: Dataset) -> list[Format]:
    def allowed(format: Format) -> bool:
        try:
            return bool(choose_format(dataset, format.suffix, format.model))
        except UsageError:
            return False

    return list(filter(allowed, _FORMATS))


def written(suffix: str, write: Callable[[Path], object]) -> bytes:
    """The bytes that a step writes to a file with this extension."""
    if not suffix.removeprefix(".").isalnum():
        raise UsageError(f"“{suffix}” is not a file extension.")
    with TemporaryDirectory(prefix="lexlattice-") as folder:
        path = Path(folder, f"download.{suffix.removeprefix('.')}")
        write(path)
        return path.read_bytes()


@remembered
def findings(snapshot: Snapshot, dataset: Dataset) -> list[Findings]:
    return analyses(snapshot.project, dataset, value_of(snapshot, dataset))
