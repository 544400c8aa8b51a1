"""Datasets out of the graph, as RDF, tables, contexts and graph files."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from lexlattice.export import formats
from lexlattice.model import progress
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.dataset import Dataset
from lexlattice.model.frame import Detail
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace

if TYPE_CHECKING:
    import rdflib


@dataclass(frozen=True)
class Exported(Result):
    """The counts that do not apply to the format are None."""

    name: str
    file: str
    format: str
    bytes: int
    triples: int | None = None
    rows: int | None = None
    objects: int | None = None
    attributes: int | None = None
    nodes: int | None = None
    edges: int | None = None


def export(
    project: Workspace,
    name: str,
    output: PathLike,
    *,
    model: str | None = None,
    base: str | None = None,
    detail: Detail | None = None,
    lang: str = "",
    lattice: bool = False,
) -> Exported:
    """Write a dataset in the format that the extension of `output` names.

    For RDF, `model` is `owl`, `skos` or `ontolex`, `base` starts the IRIs, and `lang` tags the
    words. `detail` is the level of a lexicon's frames. `lattice` writes the lattice that classes
    were chosen from.
    """
    path = project.output_path(output)
    with project.reading():
        formats.choose_format(project.dataset(name), path.suffix.lower(), model, base, detail)
        dataset, value = _read(project, name, lang, lattice)
    with progress.task(f"Writing {path.name}"):
        written = formats.export(value, dataset, path, model, base, detail)
    return Exported(name, str(path), written.format, path.stat().st_size, **written.counts)


def to_rdflib(
    project: Workspace,
    name: str,
    *,
    model: str | None = None,
    base: str | None = None,
    detail: Detail | None = None,
    lang: str = "",
    lattice: bool = False,
) -> rdflib.Graph:
    """What `export` would write as RDF, as an rdflib graph."""
    dataset, value = _read(project, name, lang, lattice)
    return formats.to_rdflib(value, dataset, model, base, detail)


def _read(project: Workspace, name: str, lang: str, lattice: bool) -> tuple[Dataset, Any]:
    parts = {"tables": ["pairs"]} if project.dataset(name).kind == "corpus" else {}
    stored = project.read(name, ConceptGraph) if lattice else project.read(name, None, **parts)
    kind = "lattice" if lattice else stored.dataset.kind
    dataset = replace(stored.dataset, kind=kind, language=lang or stored.dataset.language)
    return dataset, stored.value
