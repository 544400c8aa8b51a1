"""Proposals for where a corpus's new terms attach to a user's ontology."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from lexlattice.export.rdf.proposals import write_proposals
from lexlattice.export.rdf.syntaxes import SYNTAXES
from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.project.background import Chosen, choose_background
from lexlattice.project.compare import checked_output, read_reference
from lexlattice.project.contexts import one_of
from lexlattice.project.results import Result
from lexlattice.project.taxonomy import absence_notes, check_limits, listed_terms
from lexlattice.project.workspace import PathLike, Workspace
from lexlattice.taxonomy import growth
from lexlattice.taxonomy.is_a import TABLES
from lexlattice.taxonomy.window import Of


@dataclass(frozen=True)
class Grown(Result):
    name: str
    ontology: str
    terms: int
    """The new terms that have a place."""
    edges: int
    file: str | None
    proposals: Table
    notes: tuple[str, ...]
    taxonomy: Taxonomy = field(repr=False)


def grow(
    project: Workspace,
    name: str,
    corpus: str,
    ontology: PathLike,
    *,
    output: PathLike | None = None,
    of: Of = "nouns",
    terms: PathLike | Iterable[str] | None = None,
    size: int = growth.SIZE,
    places: int = growth.PLACES,
    min_score: float | None = None,
    model: PathLike | None = None,
    background: PathLike | None = None,
    base: str | None = None,
    replace: bool = False,
) -> Grown:
    """Rank `places` in `ontology`, a dataset or a file, for each corpus term that it lacks.

    The proposals become a taxonomy dataset. `output` takes them as OWL, or as SKOS if the ontology
    is SKOS. The ontology itself is never changed.
    """
    one_of("of", of, Of)
    check_limits(min_score, size=size, places=places)
    project.check_name(name, replace)
    listed, sources = listed_terms(terms)
    reference, notes = read_reference(project, ontology)
    if not isinstance(reference.value, Taxonomy):
        raise UsageError(f"{ontology} is a {reference.dataset.kind}, and this needs a taxonomy.")
    sources += reference.dataset.sources
    file = checked_output(project, output, SYNTAXES, [source.path for source in sources])
    stored = project.read(corpus, Corpus, tables=TABLES)
    chosen = choose_background(project, background, stored.value.language)
    theirs = Chosen(reference.dataset, reference.value)
    options: dict[str, Any] = {"size": size, "places": places, "min_score": min_score}
    language_model = str(model) if model else None
    value = growth.proposals(
        stored.value,
        theirs.indexed(of),
        of,
        listed,
        **options,
        language_model=language_model,
        background=chosen.of(of),
    )
    options |= {"model": language_model, "background": chosen.name}
    placed, edges = len({link.child for link in value.links}), len(value.links)
    dataset = project.publish(
        name,
        value,
        command="grow",
        parameters={"of": of, "ontology": reference.dataset.name, **options},
        inputs=[stored.dataset, *theirs.inputs, *chosen.inputs],
        sources=sources + chosen.sources,
        summary={"placed": placed, "edges": edges},
        replace=replace,
    )
    value = project.decided(name, value)
    if file:
        skos = any(source.format == "skos" for source in reference.dataset.sources)
        write_proposals(value, dataset, file, "skos" if skos else "owl", base)
    notes += chosen.notes + absence_notes(
        [term.label for term in value.terms if term.occurrences == 0], of
    )
    written, table = str(file) if file else None, _ranked(value)
    return Grown(name, reference.dataset.name, placed, edges, written, table, notes, value)


def _ranked(value: Taxonomy) -> Table:
    """A term's places stay together, and the term with the best one comes first."""
    labels = {term.id: term.label for term in value.terms}
    by_term: dict[str, list[tuple[object, ...]]] = {}
    kept = (link for link in value.links if link.status != "discarded")
    for link in sorted(kept, key=lambda link: (-link.score, link.child, link.parent)):
        rows = by_term.setdefault(link.child, [])
        rows.append(
            (labels[link.child], len(rows) + 1, labels[link.parent], link.score, link.evidence)
        )
    columns = "term", "rank", "parent", "score", "evidence"
    return Table(columns, [row for rows in by_term.values() for row in rows])
