"""Writing a dataset in the format that a file's extension names."""

from dataclasses import replace
from io import StringIO
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lexlattice.export.classification import classify
from lexlattice.export.cxt import write_cxt
from lexlattice.export.files import atomic_write
from lexlattice.export.graphml import write_graphml
from lexlattice.export.networks import as_network
from lexlattice.export.rdf.document import Document, write_rdf
from lexlattice.export.rdf.models import choose_model, statements
from lexlattice.export.rdf.syntaxes import SYNTAXES
from lexlattice.export.rdf.vocabulary import prefixes
from lexlattice.export.rows import as_table
from lexlattice.export.tables import TABLE_SUFFIXES, write_table
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail, check_detail
from lexlattice.model.incidence import Incidence
from lexlattice.model.lexicon import Lexicon

if TYPE_CHECKING:
    import rdflib

SUFFIXES = (*SYNTAXES, *TABLE_SUFFIXES, ".cxt", ".graphml")


class Written(NamedTuple):
    format: str
    counts: dict[str, int]


def choose_format(
    dataset: Dataset,
    suffix: str,
    model: str | None = None,
    base: str | None = None,
    detail: Detail | None = None,
) -> str:
    """The RDF model, or else the extension. It refuses a bad request before any data is read."""
    if suffix not in SUFFIXES:
        raise UsageError(f"The file's name must end in one of {', '.join(SUFFIXES)}.")
    if detail and dataset.kind != "lexicon":
        raise UsageError(f"Only a lexicon has levels of detail, and {dataset.name} is not one.")
    check_detail(detail or None)
    if suffix in SYNTAXES:
        return choose_model(dataset.kind, model)
    if model or base:
        raise UsageError(f"A model and a base IRI need an RDF file: {', '.join(SYNTAXES)}.")
    if suffix == ".cxt" and dataset.kind in ("corpus", "taxonomy"):
        raise UsageError(
            f"A {dataset.kind} is not a formal context. "
            "Run `lattice` on a window of the corpus, and export that as .cxt."
        )
    return suffix[1:]


def export(
    value: Any,
    dataset: Dataset,
    path: str | PathLike[str],
    model: str | None = None,
    base: str | None = None,
    detail: Detail | None = None,
) -> Written:
    suffix = Path(path).suffix.lower()
    chosen = choose_format(dataset, suffix, model, base, detail)
    if suffix in SYNTAXES:
        triples = write_rdf(path, dataset, base, lambda d: statements(d, value, chosen, detail))
        return Written(chosen, {"triples": triples})
    if suffix in TABLE_SUFFIXES:
        write_table(table := as_table(value, detail), path)
        return Written(chosen, {"rows": len(table)})
    with atomic_write(path) as stream:
        if suffix == ".cxt":
            objects, attributes = write_cxt(_context(value, detail), stream)
            return Written(chosen, {"objects": objects, "attributes": attributes})
        nodes, edges = as_network(value, detail)
        write_graphml(nodes, edges, stream)
        return Written(chosen, {"nodes": len(nodes), "edges": len(edges)})


def to_rdflib(
    value: Any,
    dataset: Dataset,
    model: str | None = None,
    base: str | None = None,
    detail: Detail | None = None,
) -> rdflib.Graph:
    import rdflib

    chosen = choose_format(dataset, ".nt", model, base, detail)
    document, buffer = Document(dataset, ".nt", base), StringIO()
    document.write(statements(document, value, chosen, detail), buffer)
    graph = rdflib.Graph().parse(data=buffer.getvalue(), format="nt")
    for prefix, namespace in prefixes().items():
        graph.bind(prefix, namespace)
    return graph


def _context(value: Any, detail: Detail | None) -> Incidence:
    """A lexicon's context is its verbs and frames alone."""
    if not isinstance(value, Lexicon):
        incidence: Incidence = value.incidence
        return incidence
    whole = classify(value, detail).incidence
    frames = {verb: row - whole.features for verb, row in whole.rows.items()}
    return replace(
        whole,
        rows={verb: row for verb, row in frames.items() if row or value.keeps_frameless},
        attributes=tuple(name for name in whole.attributes if name not in whole.features),
        features=frozenset(),
    )
