"""An alignment with a reference, as SKOS mapping statements."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike

from lexlattice.export.rdf.document import Document, Statements, write_rdf
from lexlattice.export.rdf.header import header
from lexlattice.export.rdf.names import Names, Naming
from lexlattice.model.alignment import Match
from lexlattice.model.dataset import Dataset


def write_mappings(
    matches: Sequence[Match],
    path: str | PathLike[str],
    ours: tuple[Dataset, Naming],
    reference: tuple[Dataset, Naming],
    base: str | None = None,
) -> int:
    """Both ends have the IRIs that their own exports give them, or that their source gave them."""
    (dataset, our_naming), (other, their_naming) = ours, reference

    def statements(doc: Document) -> Statements:
        yield header(
            doc,
            f"mappings-{other.name}",
            f"{dataset.name}: mappings to {other.name}",
            "The best match in the reference for each class or term, with its score.",
        )
        source, target = our_naming(doc.names), their_naming(Names(other.name))
        labels = {source(match.source): match.source_label for match in matches}
        labels |= {target(match.target): match.target_label for match in matches}
        for node, label in labels.items():
            yield doc.individual(node, "", {"rdfs:label": label})
        for match in matches:
            statement = source(match.source), f"skos:{match.relation}", target(match.target)
            yield doc.describe(statement[0], "", {statement[1]: statement[2]})
            yield doc.annotate(*statement, {"ll:score": match.score})

    credited = replace(dataset, credits=(*dataset.credits, *other.credits))
    return write_rdf(path, credited, base, statements)
