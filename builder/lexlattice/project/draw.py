"""Diagrams of lattices, classes and taxonomies, as files and in notebooks."""

from dataclasses import dataclass, field, replace

from lexlattice import kinds
from lexlattice.export.diagrams.concepts import DrawableConcepts
from lexlattice.export.diagrams.dot import to_dot
from lexlattice.export.diagrams.render import FORMATS, render, svg_element
from lexlattice.export.files import atomic_write
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.errors import LimitError, UsageError
from lexlattice.model.wording import matching
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace

MOST_NODES = 1000


@dataclass(frozen=True)
class Drawing(Result):
    name: str
    file: str | None
    nodes: int
    edges: int
    left_out: int
    notes: tuple[str, ...]
    dot: str = field(repr=False)

    def svg(self) -> str:
        return svg_element(self.dot)

    def _repr_html_(self) -> str:
        fitted = self.svg().replace("<svg", '<svg style="max-width:100%;height:auto"', 1)
        return f"<div>{fitted}</div>"


def draw(
    project: Workspace,
    name: str,
    output: PathLike | None = None,
    *,
    around: str | None = None,
    limit: int | None = None,
    full: bool = False,
    lattice: bool = False,
) -> Drawing:
    """Draw a lattice, classes or a taxonomy, to an .svg, .png, .pdf or .dot file if one is named.

    A large dataset is cut down to its best `limit` nodes, or to those nearest to the word, frame
    or id `around`. `full` writes whole extents and intents. `lattice` draws the lattice that
    classes were chosen from.
    """
    path = None if output is None else project.output_path(output)
    image_format = path.suffix.lower().removeprefix(".") if path else "svg"
    if image_format not in FORMATS:
        raise UsageError(f"{output}: a diagram's name must end in .svg, .png, .pdf or .dot.")
    with project.reading():
        project.dataset(name, *kinds.where(lambda kind: kind.is_drawn))
        value = (project.read(name, ConceptGraph) if lattice else project.read(name)).value
    drawing = drawing_of(value, name, around=around, limit=limit, full=full)
    if path is None:
        return drawing
    image = render(drawing.dot, image_format)
    with atomic_write(path, "wb") as stream:
        stream.write(image)
    return replace(drawing, file=str(path))


def drawing_of(
    value: object,
    name: str,
    *,
    around: str | None = None,
    limit: int | None = None,
    full: bool = False,
) -> Drawing:
    """`draw` for a model value."""
    if limit is not None and limit < 1:
        raise UsageError("The limit must be at least 1.")
    drawable = kinds.of(value).drawable(value)
    focus = None if around is None else drawable.find(around)
    shown = drawable.part(focus, limit)
    if len(shown) > MOST_NODES:
        raise LimitError(
            f"A diagram holds at most {MOST_NODES:,} nodes. Lower `limit`, draw `around` a word, "
            "or export the whole graph as .graphml."
        )
    diagram = drawable.diagram(shown, focus, full)
    if around and focus is not None and isinstance(drawable, DrawableConcepts):
        diagram = diagram.naming(drawable.ids[focus], matching(around, drawable.incidence.rows))
    dot = to_dot(diagram, name if around is None else f"{name}, around {around}")
    left_out = len(drawable) - len(shown)
    return Drawing(name, None, len(shown), len(diagram.edges), left_out, (diagram.caption,), dot)


def notebook_view(value: object, name: str) -> str:
    """HTML that a result can add to its `_repr_html_`."""
    return drawing_of(value, name)._repr_html_()
