"""The density of rank windows under each filter, to choose a window by."""

from dataclasses import dataclass

from lexlattice.export.files import atomic_write
from lexlattice.export.plots import plot_bytes
from lexlattice.export.tables import TABLE_SUFFIXES, write_table
from lexlattice.model.corpus import Corpus
from lexlattice.model.plot import Plot
from lexlattice.model.table import Table
from lexlattice.project.compare import checked_output
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace
from lexlattice.taxonomy.density import density_plot
from lexlattice.taxonomy.window import (
    RankedPairs,
    RankRange,
    Relation,
    parse_ranks,
    table_of,
)

_IMAGE_SUFFIXES = (".svg", ".png", ".pdf")
_LEADERS = 20


@dataclass(frozen=True)
class Densities(Result):
    corpus: str
    verbs: int
    nouns: int
    pairs: int
    density: float
    """Of the whole matrix."""
    file: str | None
    sweep: Table
    commonest: Table
    plot: Plot


def density(
    project: Workspace,
    corpus: str,
    *,
    ranks: RankRange = 50,
    relation: Relation = "both",
    output: PathLike | None = None,
) -> Densities:
    """The density of square windows that grow through `ranks`, under each of the six filters.

    `output` takes the plot (.svg, .png, .pdf) or its table (.tsv, .csv, .xlsx).
    """
    span = parse_ranks(ranks)
    file = checked_output(project, output, (*_IMAGE_SUFFIXES, *TABLE_SUFFIXES), [])
    pairs = RankedPairs.of(
        project.read(corpus, Corpus, tables=[table_of(relation)]).value, relation
    )
    plot = density_plot(pairs, span, corpus)
    sweep = plot.table
    if file and file.suffix.lower() in _IMAGE_SUFFIXES:
        with atomic_write(file, "wb") as stream:
            stream.write(plot_bytes(plot, file.suffix.lower()[1:]))
    elif file:
        write_table(sweep, file)
    verbs, nouns, count = len(pairs.verbs), len(pairs.nouns), len(pairs.counts)
    whole, written = count / (verbs * nouns), str(file) if file else None
    return Densities(
        corpus, verbs, nouns, count, whole, written, sweep, pairs.leaders(_LEADERS), plot
    )
