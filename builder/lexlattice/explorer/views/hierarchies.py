"""Lattices, classes and taxonomies: their members, and diagrams that grow on request."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lexlattice import kinds
from lexlattice.explorer.views.snapshot import Snapshot, remembered, value_of
from lexlattice.explorer.views.tabs import holds
from lexlattice.explorer.views.terms import terms_of
from lexlattice.export.diagrams.concepts import DrawableConcepts
from lexlattice.export.diagrams.diagram import Diagram
from lexlattice.export.diagrams.dot import to_dot
from lexlattice.export.diagrams.drawable import Drawable
from lexlattice.export.diagrams.lattice import DrawableLattice
from lexlattice.export.diagrams.render import render, svg_element
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.dataset import Dataset
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.wording import matching

# Past this many nodes a layout takes long enough to feel, and is too dense to follow.
_MOST_SHOWN = 60
_FIRST_SHOWN = 12


@remembered
def members_of(snapshot: Snapshot, dataset: Dataset) -> Any:
    """The dataset's own hierarchy: of classes, concepts or terms."""
    if holds(dataset, Taxonomy):
        return terms_of(snapshot, dataset)
    return kinds.named(dataset.kind).drawable(value_of(snapshot, dataset))


@remembered
def lattice_of(snapshot: Snapshot, dataset: Dataset) -> Any:
    """A lattice, or the one that classes were chosen from."""
    if isinstance(own := members_of(snapshot, dataset), DrawableLattice):
        return own
    return DrawableLattice(snapshot.project.read(dataset.name, ConceptGraph).value)


@dataclass(frozen=True)
class Picture:
    diagram: Diagram
    focus: int | None

    def svg(self) -> str:
        return svg_element(to_dot(self.diagram))

    def file(self, title: str, image_format: str) -> bytes:
        return render(to_dot(self.diagram, title), image_format)


def picture(hierarchy: Drawable, around: str, opened: Sequence[str]) -> Picture:
    """The part around a word or id, or the best part, after each of `opened` was expanded."""
    start = hierarchy.find(around) if around else None
    clicks = [hierarchy.find(name) for name in opened]
    shown = hierarchy.part(start)
    if len(shown) < len(hierarchy):
        first = shown[: max(_FIRST_SHOWN, len(shown) // 2)]
        shown = hierarchy.expanded(first, clicks, _MOST_SHOWN)
    focus = clicks[-1] if clicks else start
    diagram = hierarchy.diagram(shown, focus)
    if start is not None and isinstance(hierarchy, DrawableConcepts):
        diagram = diagram.naming(hierarchy.ids[start], matching(around, hierarchy.incidence.rows))
    return Picture(diagram, focus)
