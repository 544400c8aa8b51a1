"""Concepts, the Hasse graph and stability, written to the graph."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import lexlattice.project as steps
from lexlattice import kinds
from lexlattice.classes.concepts import formal_context, ranked
from lexlattice.classes.join import Over
from lexlattice.fca import Lattice
from lexlattice.model import progress
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail
from lexlattice.model.incidence import Incidence
from lexlattice.model.table import Table
from lexlattice.project.contexts import attributes_of, joined_lexicons, names_of
from lexlattice.project.results import Result
from lexlattice.project.workspace import Workspace

_SHOWN = 10


@dataclass(frozen=True)
class LatticeResult(Result):
    name: str
    objects: int
    attributes: int
    concepts: int
    edges: int
    exact: bool
    """False where stability is only bounded, by `stability` and `stability_upper`."""
    most_stable: Table
    unmatched: Table
    notes: tuple[str, ...]
    lattice: ConceptGraph = field(repr=False)

    def _repr_html_(self) -> str:
        return super()._repr_html_() + steps.draw.notebook_view(self.lattice, self.name)


def compute(
    incidence: Incidence,
    min_support: int = 0,
    most_stable: int | None = None,
    aoc: bool = False,
    max_concepts: int | None = None,
) -> Lattice:
    if sum([bool(min_support), most_stable is not None, aoc]) > 1:
        raise UsageError("Pass only one of `min_support`, `most_stable` and `aoc=True`.")
    with progress.task("Computing concepts"):
        context = formal_context(incidence)
        if aoc:
            return context.aoc_poset()
        if most_stable is not None:
            return context.most_stable(most_stable)
        budget = {} if max_concepts is None else {"max_concepts": max_concepts}
        return context.lattice(min_support=min_support, **budget)


def sizes(graph: ConceptGraph) -> dict[str, Any]:
    return {"concepts": len(graph), "edges": len(graph.edges)}


def bounds_note(lattice: Lattice) -> tuple[str, ...]:
    note = (
        "This is part of the lattice, so stability is only bounded: each concept stores a lower "
        "bound as `stability` and an upper bound as `stability_upper`."
    )
    return () if lattice.exact else (note,)


def lattice(
    project: Workspace,
    name: str,
    source: str | Sequence[str],
    *,
    detail: Detail | None = None,
    join: Over = "shared",
    attributes: str | Sequence[str] = (),
    min_support: int = 0,
    most_stable: int | None = None,
    aoc: bool = False,
    max_concepts: int | None = None,
    verbs: int | str | None = None,
    nouns: int | str | None = None,
    filter: int | None = None,
    relation: str | None = None,
    replace: bool = False,
) -> LatticeResult:
    """The lattice of one or more lexicons, or of a rank window of a corpus.

    `verbs`, `nouns`, `filter` and `relation` set the window. For a lattice too large to list,
    pass `min_support`, `most_stable` or `aoc`.
    """
    project.check_name(name, replace)
    names = names_of(source)
    attributes = attributes_of(attributes)
    window = {"verbs": verbs, "nouns": nouns, "filter": filter, "relation": relation}
    window = {option: value for option, value in window.items() if value is not None}
    notes: tuple[str, ...] = ()
    unmatched = Table(())
    if kinds.among([project.dataset(names[0], "lexicon", "corpus")], "corpus"):
        if len(names) > 1 or detail or attributes:
            raise UsageError("A corpus takes a window, and no join, `detail` or `attributes`.")
        inputs, incidence, parameters = _window(project, names[0], window)
    else:
        if window:
            raise UsageError(
                f"--{next(iter(window))} sets a corpus's window, and this is a lexicon."
            )
        joined = joined_lexicons(project, names, detail, join, attributes)
        inputs, incidence, notes = joined.inputs, joined.join.incidence, joined.notes
        unmatched = joined.join.unmatched
        parameters = {"detail": joined.join.detail, "join": join, "attributes": attributes}
    found = compute(incidence, min_support, most_stable, aoc, max_concepts)
    graph = ranked(incidence, found)
    summary: dict[str, Any] = sizes(graph) | {
        "objects": len(incidence.rows),
        "attributes": len(incidence.attributes),
        "exact": found.exact,
    }
    parameters |= {"min_support": min_support, "most_stable": most_stable, "aoc": aoc}
    project.publish(
        name,
        graph,
        command="lattice",
        parameters=parameters,
        inputs=inputs,
        summary=summary,
        replace=replace,
    )
    return LatticeResult(
        name=name,
        most_stable=_most_stable(graph),
        unmatched=unmatched,
        notes=notes + bounds_note(found),
        lattice=graph,
        **summary,
    )


def _window(
    project: Workspace, name: str, options: dict[str, Any]
) -> tuple[list[Dataset], Incidence, dict[str, Any]]:
    from lexlattice.model.corpus import Corpus
    from lexlattice.taxonomy.window import Window, incidence, parse_ranks

    ranks: dict[str, Any] = {
        side: parse_ranks(options[side]) for side in ("verbs", "nouns") if side in options
    }
    window = Window(**options | ranks)
    corpus = project.read(name, Corpus, tables=["pairs", "adjectives"])
    of: Any = "nouns" if window.relation == "adjective" else "verbs"
    return [corpus.dataset], incidence(corpus.value, window, of), dict(vars(window))


def _most_stable(graph: ConceptGraph) -> Table:
    rows = [
        (
            graph.concept_id(i),
            float(graph.stability[i]),
            int(graph.extent_sizes[i]),
            graph.intent(i),
        )
        for i in range(min(_SHOWN, len(graph)))
    ]
    return Table(("concept", "stability", graph.incidence.of, "intent"), rows)
