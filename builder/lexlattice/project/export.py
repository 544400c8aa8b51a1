"""Datasets out of the graph, as RDF, tables, contexts and graph files."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexlattice import kinds
from lexlattice.export.cxt import write_cxt
from lexlattice.export.files import atomic_write
from lexlattice.export.graphml import write_graphml
from lexlattice.export.rdf.lasting import Lasting, LastingFile, full_base
from lexlattice.export.rdf.publication import RDF_SUFFIXES, Publication
from lexlattice.export.tables import TABLE_SUFFIXES, write_table
from lexlattice.model import progress
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail, check_detail
from lexlattice.project import lineage
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Stored, Workspace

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
    table: str | None = None,
) -> Exported:
    """Write a dataset in the format that the extension of `output` names.

    For RDF, `model` is `owl`, `skos` or `ontolex`, `base` starts the IRIs, and `lang` tags the
    words. `detail` is the level of a lexicon's frames. `lattice` writes the lattice that classes
    were chosen from. `table` names an ontology's `terms`, `relations` or `individuals`.
    """
    path = project.output_path(output)
    with project.reading():
        choose_format(project.dataset(name), path.suffix.lower(), model, base, detail, table)
        stored = read_for_export(project, name, lang, lattice)
    return write(stored.value, stored.dataset, path, model, base, detail, table, project)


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
    stored = read_for_export(project, name, lang, lattice)
    vocabulary = choose_format(stored.dataset, ".nt", model, base, detail)
    file = _lasting_file(project, stored.dataset, vocabulary, base)
    return publication(stored.value, stored.dataset, vocabulary, base, detail, file).to_rdflib()


def read_for_export(
    project: Workspace, name: str, lang: str = "", lattice: bool = False
) -> Stored[Any]:
    parts = kinds.named(project.dataset(name).kind).exported_parts
    stored = project.read(name, ConceptGraph) if lattice else project.read(name, None, **parts)
    kind, language = kinds.of(stored.value).name, lang or stored.dataset.language
    return Stored(replace(stored.dataset, kind=kind, language=language), stored.value)


def choose_format(
    dataset: Dataset,
    suffix: str,
    vocabulary: str | None = None,
    base: str | None = None,
    detail: Detail | None = None,
    table: str | None = None,
) -> str:
    """The RDF vocabulary, or else the extension. It refuses a bad request before any reading."""
    kind = kinds.named(dataset.kind)
    suffixes = (*RDF_SUFFIXES, *TABLE_SUFFIXES, ".cxt", ".graphml", *kind.own_formats)
    if suffix not in suffixes:
        raise UsageError(f"The file's name must end in one of {', '.join(suffixes)}.")
    if detail and not kind.has_detail:
        raise UsageError(f"Only a lexicon has levels of detail, and {dataset.name} is not one.")
    check_detail(detail or None)
    if table and table not in kind.more_tables:
        others = ", ".join(kind.more_tables) or "none"
        raise UsageError(f"{dataset.name} has no table {table!r}. Besides its main one: {others}.")
    if table and suffix not in TABLE_SUFFIXES:
        raise UsageError(f"A table's name must end in {', '.join(TABLE_SUFFIXES)}.")
    if suffix in RDF_SUFFIXES:
        chosen = (vocabulary or kind.vocabularies[0]).lower()
        if chosen not in kind.vocabularies:
            offered = " or ".join(kind.vocabularies)
            raise UsageError(f"A {kind.name} dataset exports as {offered}, not as '{vocabulary}'.")
        return chosen
    if vocabulary or base:
        raise UsageError(f"A model and a base IRI need an RDF file: {', '.join(RDF_SUFFIXES)}.")
    if suffix == ".cxt" and not kind.has_context:
        raise UsageError(
            f"This {kind.name} is not a formal context. "
            "Run `lattice` on a window of the corpus, and export that as .cxt."
        )
    return suffix[1:]


def write(
    value: object,
    dataset: Dataset,
    path: Path,
    vocabulary: str | None = None,
    base: str | None = None,
    detail: Detail | None = None,
    table: str | None = None,
    project: Workspace | None = None,
) -> Exported:
    """`export` for a model value. With its `project`, RDF has the IRIs and axioms that last."""
    kind, suffix = kinds.named(dataset.kind), path.suffix.lower()
    chosen = choose_format(dataset, suffix, vocabulary, base, detail, table)
    with progress.task(f"Writing {path.name}"):
        if suffix in RDF_SUFFIXES:
            file = _lasting_file(project, dataset, chosen, base)
            stated = publication(value, dataset, chosen, base, detail, file)
            counts = {"triples": stated.write(path)}
            if project and file and file.digest:
                lineage.remember(project, dataset.name, file)
        elif suffix in TABLE_SUFFIXES:
            rows = kind.more_tables[table](value) if table else kind.table(value, detail)
            write_table(rows, path)
            counts = {"rows": len(rows)}
        elif suffix == ".cxt":
            with atomic_write(path) as stream:
                objects, attributes = write_cxt(kind.context(value, detail), stream)
            counts = {"objects": objects, "attributes": attributes}
        elif suffix == ".graphml":
            nodes, edges = kind.graph(value, detail)
            with atomic_write(path) as stream:
                write_graphml(nodes, edges, stream)
            counts = {"nodes": len(nodes), "edges": len(edges)}
        else:
            counts = {"rows": kind.own_formats[suffix](value, dataset, path)}
    return Exported(dataset.name, str(path), chosen, path.stat().st_size, **counts)


def _lasting_file(
    project: Workspace | None, dataset: Dataset, vocabulary: str, base: str | None
) -> LastingFile | None:
    kind = kinds.named(dataset.kind)
    if not lineage.has_terms(kind):
        return None
    name = dataset.name
    lasting = lineage.lasting(project, name, base) if project else Lasting(full_base(name, base))
    return LastingFile(lasting, vocabulary, editable=vocabulary == kind.vocabularies[0])


def publication(
    value: object,
    dataset: Dataset,
    vocabulary: str,
    base: str | None = None,
    detail: Detail | None = None,
    file: LastingFile | None = None,
) -> Publication:
    kind = kinds.named(dataset.kind)
    return Publication(
        dataset,
        vocabulary,
        kind.title,
        kind.description,
        lambda doc: kind.statements(doc, value, vocabulary, detail),
        base,
        file,
    )
