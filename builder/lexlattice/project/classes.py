"""The lattice of one or more lexicons, and the verb classes chosen from it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

import lexlattice.project as steps
from lexlattice import kinds
from lexlattice.classes import statistics
from lexlattice.classes.class_set import chosen_from, class_set
from lexlattice.classes.concepts import ranked
from lexlattice.classes.join import Over
from lexlattice.classes.selection import Selection
from lexlattice.model.classes import ClassSet
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.corpus import Corpus
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail
from lexlattice.model.table import Table
from lexlattice.project.contexts import attributes_of, joined_lexicons, names_of, one_of
from lexlattice.project.lattice import bounds_note, compute, sizes
from lexlattice.project.results import Result
from lexlattice.project.workspace import Workspace

Method = Literal["diverse", "stability", "probability", "separation"]


@dataclass(frozen=True)
class ClassesResult(Result):
    name: str
    method: str
    verbs: int
    frames: int
    features: int
    concepts: int
    edges: int
    classes: int
    coverage: float
    """The share of the verbs that are in some class."""
    ranking: Table
    statistics: Table
    """The figures of Falk's Table 1."""
    unmatched: Table
    notes: tuple[str, ...]
    class_set: ClassSet = field(repr=False)
    lattice: ConceptGraph = field(repr=False)

    def _repr_html_(self) -> str:
        return super()._repr_html_() + steps.draw.notebook_view(self.class_set, self.name)


def classes(
    project: Workspace,
    name: str,
    source: str | Sequence[str],
    *,
    method: Method | None = None,
    top: int | str | None = None,
    min_stability: float | None = None,
    min_verbs: int | None = None,
    min_frames: int | None = None,
    min_tables: int | None = None,
    detail: Detail | None = None,
    join: Over = "shared",
    attributes: str | Sequence[str] = (),
    min_support: int = 0,
    most_stable: int | None = None,
    max_concepts: int | None = None,
    replace: bool = False,
) -> ClassesResult:
    """Verb classes from one or more lexicons, stored with their whole lattice.

    The default method, `diverse`, takes stable concepts that do not repeat one another, and uses
    how a corpus uses the verbs: one among the sources, or else the one that a lexicon was acquired
    from. `top` or `min_stability` alone means the paper's ranking by `stability`.
    """
    one_of("method", method, Method)
    attributes = attributes_of(attributes)
    method = method or ("diverse" if top is None and min_stability is None else "stability")
    selection = Selection(top, min_stability, min_verbs, min_frames, min_tables)
    with project.reading():
        project.check_name(name, replace)
        datasets = [project.dataset(one, "lexicon", "corpus") for one in names_of(source)]
    corpora = kinds.among(datasets, "corpus")
    lexicons = [dataset.name for dataset in kinds.among(datasets, "lexicon")]
    if not lexicons:
        raise UsageError(f"Classes need a lexicon: run `frames` on {corpora[0].name!r} first.")
    if corpora and method != "diverse":
        raise UsageError(f"Only `method='diverse'` uses a corpus, and {corpora[0].name!r} is one.")
    joined = joined_lexicons(project, lexicons, detail, join, attributes)
    incidence, notes = joined.join.incidence, joined.notes
    found = compute(incidence, min_support, most_stable, False, max_concepts)
    # The less likely a concept is to arise by chance, the more it says.
    merits = {"probability": lambda: -found.probability(log=True), "separation": found.separation}
    graph = ranked(incidence, found, merits[method]() if method in merits else None)
    if method == "diverse":
        from lexlattice.classes.diverse import diverse_classes
        from lexlattice.classes.usage import TABLES, usage_of

        consulted = () if attributes else joined.lexicons.values()
        if consulted and not corpora:
            corpora, lost = _origins(project, joined.inputs)
            notes += lost
        read = [project.read(corpus.name, Corpus, tables=TABLES).value for corpus in corpora]
        usage = usage_of([*incidence.rows], read, consulted)
        most = selection.most(len(graph))
        extended, concepts = diverse_classes(incidence, consulted, most, usage, min_verbs)
        concepts = [c for c in concepts if selection.allows(extended, c)]
    else:
        extended, concepts = incidence, chosen_from(graph, selection.choose(graph))
    chosen = class_set(extended, concepts, joined.lexicons.values())
    if not chosen.classes:
        raise UsageError(
            f"None of the {len(graph):,} concepts is large and stable enough to be a class. "
            "Lower `min_verbs`, `min_frames`, `min_tables` or `min_stability`."
        )
    summary: dict[str, Any] = sizes(graph) | {
        "classes": len(chosen.classes),
        "verbs": len(incidence.rows),
        "frames": len(incidence.attributes) - len(incidence.features),
        "features": len(incidence.features),
        "coverage": statistics.coverage(chosen),
    }
    parameters = {"method": method, "detail": joined.join.detail, "join": join, **asdict(selection)}
    parameters |= {"attributes": attributes, "min_support": min_support, "most_stable": most_stable}
    project.publish(
        name,
        chosen,
        lattice=graph,
        command="classes",
        parameters=parameters,
        inputs=joined.inputs + corpora,
        summary=summary,
        replace=replace,
    )
    table_one = statistics.table_one([(c.verbs, c.frames) for c in chosen.classes])
    return ClassesResult(
        name=name,
        method=method,
        ranking=Table(
            ("rank", "class", "verbs", "frames", "stability", "label"),
            [
                (c.rank, c.id, len(c.verbs), len(c.frames), c.stability, c.label)
                for c in chosen.classes
            ],
        ),
        statistics=Table(("measure", "value"), [*table_one.items()]),
        unmatched=joined.join.unmatched,
        notes=notes + bounds_note(found),
        class_set=chosen,
        lattice=graph,
        **summary,
    )


def _origins(project: Workspace, lexicons: list[Dataset]) -> tuple[list[Dataset], tuple[str, ...]]:
    """The corpora that the lexicons were acquired from, and a note for each that is no more."""
    corpora = {d.key: d for d in kinds.among(project.datasets().values(), "corpus")}
    found, notes = dict[str, Dataset](), []
    for lexicon in lexicons:
        own = {key: corpora[key] for key in lexicon.inputs.values() if key in corpora}
        found |= own
        if lexicon.command == "frames" and not own:
            notes.append(
                f"The corpus of {lexicon.name!r} has changed or is gone, and the lexicon keeps "
                "only a few fillers of each slot. Name a corpus as a source for better classes."
            )
    return [*found.values()], tuple(notes)
