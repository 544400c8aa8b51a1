"""A corpus to an ontology: its terms as classes and individuals, and the relations between them."""

from dataclasses import dataclass, field

from lexlattice import kinds
from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError
from lexlattice.model.hierarchy import Hierarchy
from lexlattice.model.ontology import Ontology
from lexlattice.model.table import Table
from lexlattice.model.terminology import Terminology
from lexlattice.model.wording import counted
from lexlattice.project.background import choose_background
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Stored, Workspace
from lexlattice.relations import Known, relate
from lexlattice.taxonomy.domain import domain_taxonomy, domain_verbs
from lexlattice.taxonomy.is_a import TABLES
from lexlattice.terms import terminology
from lexlattice.terms.lookup import TermLookup

_CHILDREN_SHOWN = 6


@dataclass(frozen=True)
class BuiltOntology(Result):
    name: str
    background: str
    classes: int
    individuals: int
    edges: int
    """The is-a links that are asserted."""
    proposed: int
    roots: int
    unplaced: int
    """Classes with no asserted parent or child."""
    relations: int
    branches: Table
    notes: tuple[str, ...]
    ontology: Ontology = field(repr=False)

    def _repr_html_(self) -> str:
        from lexlattice.project.draw import notebook_view

        return super()._repr_html_() + notebook_view(self.ontology, self.name)


def ontology(
    project: Workspace,
    name: str,
    source: str,
    *,
    background: PathLike | None = None,
    replace: bool = False,
) -> BuiltOntology:
    """Build an ontology from `source`: a corpus, or a terminology that was made from one.

    `background` is a wordnet or any ontology, by path or name, or `none`. English has WordNet by
    default, which is fetched once.
    """
    project.check_name(name, replace)
    corpus, terms, inputs = _read(project, source)
    chosen = choose_background(project, background, corpus.language)
    classes, senses = domain_taxonomy(corpus, terms, chosen.of("nouns"))
    if not classes.terms:
        raise UsageError(f"{source!r} has no nouns among its terms, so it gives no classes.")
    with progress.task("Weighing relations"):
        verbs = domain_verbs(corpus, chosen.of("verbs"))
        lookup = TermLookup(corpus, Terminology(classes.terms))
        known = Known(chosen.name, chosen.reference, senses) if chosen.reference else None
        value = relate(corpus, classes, verbs, lookup, known)

    kind = kinds.of(value)
    project.publish(
        name,
        value,
        command="ontology",
        parameters={"background": chosen.name, "background_given": background and str(background)},
        inputs=inputs + chosen.inputs,
        sources=chosen.sources,
        summary=kind.summary(value),
        replace=replace,
    )
    value, notes = project.decided(name, value), chosen.notes
    figures = {key: figure for key, figure in kind.summary(value).items() if key != "terms"}
    names = {term.id for term in terms.terms if term.part_of_speech == "name"}
    if left_out := len(names - {term.id for term in value.terms}):
        notes += (f"Left out {counted(left_out, 'name')} whose class the text does not give.",)
    branches = _branches(value.asserted())
    return BuiltOntology(
        name, chosen.name, **figures, branches=branches, notes=notes, ontology=value
    )


def _read(project: Workspace, source: str) -> tuple[Corpus, Terminology, list[Dataset]]:
    """The corpus, its terms, and the datasets that they come from."""
    dataset = project.dataset(source, "corpus", "terminology")
    made_from = {name: project.datasets().get(name) for name in dataset.inputs}
    if not dataset.inputs:
        corpus: Stored[Corpus] = project.read(source, Corpus, tables=TABLES)
        if not len(corpus.value.phrases):
            raise UsageError(
                f"{source!r} holds no phrases: it is a table of pairs, or an earlier release "
                "extracted it. Extract it again, or use `taxonomy`."
            )
        return corpus.value, terminology(corpus.value), [dataset]
    name, origin = next(iter(made_from.items()))
    if not origin or origin.key != dataset.inputs[name]:
        raise UsageError(
            f"The corpus {name!r} has changed or gone since {source!r} was made from it. "
            "Make the terminology again with `replace=True`, which keeps your decisions."
        )
    terms = project.read(source, Terminology).value
    return project.read(name, Corpus, tables=TABLES).value, terms, [dataset, origin]


def _branches(value: Ontology) -> Table:
    """Each root with its largest children, and the largest root first."""
    label = {term.id: term.label for term in value.terms if not term.individual}
    tree = Hierarchy.of(link[:2] for link in value.links if link.child in label)

    def by_size(ids: list[str]) -> list[tuple[int, str]]:
        return sorted(((len(tree.descendants(id_)), id_) for id_ in ids), key=lambda s: (-s[0], s))

    rows = [
        (
            label[root],
            size,
            [label[c] for _, c in by_size([*tree.children[root]])[:_CHILDREN_SHOWN]],
        )
        for size, root in by_size(tree.roots())
    ]
    return Table(("root", "classes", "largest children"), rows)
