"""What a kind of dataset says about itself.

Every command loads this package, so a method that needs SciPy, numba, the RDF writers or the
plots imports them itself.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail
from lexlattice.model.incidence import Incidence
from lexlattice.model.table import Table

if TYPE_CHECKING:
    from lexlattice.compare.classes import VerbClasses
    from lexlattice.compare.comparison import Comparison
    from lexlattice.export.diagrams.drawable import Drawable
    from lexlattice.export.graphml import Graph
    from lexlattice.export.rdf.document import Document, Statements
    from lexlattice.export.rdf.names import Names, Node
    from lexlattice.export.report.findings import Findings
    from lexlattice.graph.subgraph import Subgraph
    from lexlattice.model.dataset import Dataset
    from lexlattice.review.reviewer import Reviewer


class Reference(NamedTuple):
    """What a dataset is scored against, and how."""

    kind: DatasetKind[Any]
    value: object
    words: Collection[str] | None = None
    detail: Detail | None = None
    seed: int = 0


class File(NamedTuple):
    """One that `build` writes. `{}` in its name stands for the dataset's part in the build."""

    name: str
    vocabulary: str | None = None
    table: str | None = None


HIERARCHY_FILES = (File("{}.owl", "owl"), File("{}.skos.ttl", "skos"), File("{}.tsv"))


class DatasetKind[Value](ABC):
    name: str
    value_type: type[Value]
    title: str
    description: str
    place: int
    """Lower comes first in the report and the explorer."""
    serves_as = ""
    """Another kind that it can be read as."""

    # Stored

    to_graph: Callable[..., Subgraph]
    from_graph: Callable[..., Value]

    # Summed up

    key_figures: tuple[str, ...]
    """Those of its summary that stand for it in a list."""
    listed = ""
    """What the rows of its `listing` are, if it has one."""

    def summary(self, value: Value) -> dict[str, Any]:
        """The figures that follow from the value alone, and so change with decisions."""
        return {}

    def recounted(self, dataset: Dataset, value: Value) -> dict[str, Any]:
        """The same figures, as the command that made the dataset counts them."""
        return self.summary(value)

    def listing(self, value: Value) -> Table:
        """Its contents, to search."""
        return Table(())

    def findings(
        self, dataset: Dataset, value: Value, read: Callable[[type], Any]
    ) -> list[Findings]:
        """The papers' tables and plots. `read` gives the dataset as another type."""
        return []

    # Reviewed

    reviewer: type[Reviewer[Value]] | None = None

    # Exported

    vocabularies: tuple[str, ...] = ("owl", "skos", "ontolex")
    """For RDF. The default comes first."""
    has_detail = False
    has_context = False
    exported_parts: Mapping[str, Any] = {}
    """Options of `from_graph` that spare it reading what no export holds."""
    more_tables: Mapping[str, Callable[[Value], Table]] = {}
    own_formats: Mapping[str, Callable[[Value, Dataset, Path], int]] = {}
    """By extension. Each writer returns how many rows it wrote."""

    def files(self, dataset: Dataset) -> Sequence[File]:
        return HIERARCHY_FILES

    @abstractmethod
    def table(self, value: Value, detail: Detail | None = None) -> Table: ...

    @abstractmethod
    def graph(self, value: Value, detail: Detail | None = None) -> Graph: ...

    @abstractmethod
    def statements(
        self, doc: Document, value: Value, vocabulary: str, detail: Detail | None = None
    ) -> Statements: ...

    def context(self, value: Value, detail: Detail | None = None) -> Incidence:
        raise NotImplementedError

    def naming(self, names: Names, value: Value) -> Callable[[str], Node]:
        """From the id of one of its classes or terms to the IRI that its export gives that."""
        return lambda id: names("class", id)

    # Drawn

    is_drawn = False

    def drawable(self, value: Value) -> Drawable:
        raise NotImplementedError

    # Compared

    is_compared = False
    of_word_list: Callable[[Iterable[str]], Value] | None = None
    """Makes a reference from a plain list, for a kind that can be scored against one."""

    def verb_classes(self, value: Value) -> VerbClasses | None:
        return None

    def compared(self, value: Value, reference: Reference) -> Comparison:
        from lexlattice.compare.classes import compare_verb_classes

        ours, theirs = self.verb_classes(value), reference.kind.verb_classes(reference.value)
        if not ours or not ours.members:
            raise UsageError(
                "The dataset has no verb classes, and no frames to compare with these."
            )
        if not theirs or not theirs.members:
            raise UsageError(
                "The reference has no verb classes. Use VerbNet, Verbenet, the LADL tables, "
                "or a table with the columns class and verb."
            )
        return compare_verb_classes(ours, theirs, reference.words, reference.seed)
