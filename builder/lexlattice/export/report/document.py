"""The report: one HTML file that needs no network."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from lexlattice.export.diagrams.classes import DrawableClasses
from lexlattice.export.diagrams.dot import to_dot
from lexlattice.export.diagrams.drawable import Drawable
from lexlattice.export.diagrams.render import svg_element
from lexlattice.export.diagrams.terms import DrawableTerms
from lexlattice.export.report.findings import Findings
from lexlattice.export.report.html import TEMPLATES, environment
from lexlattice.model.dataset import Dataset
from lexlattice.model.table import Table

# These keep the file quick to open. The report says where it stops short.
_MOST = {"rows": 300, "classes": 2000, "verbs": 12_000, "rules": 1000, "terms": 8000}
_DEEPEST = 60


@dataclass(frozen=True)
class Section:
    dataset: Dataset
    findings: Sequence[Findings]
    drawable: Drawable | None
    listing: Table
    listed: str
    """What the rows of `listing` are."""


@dataclass
class Branch:
    """A term, under its best parent only, so that a tree lists each term once."""

    term: int
    children: list[Branch] = field(default_factory=list)


def report_html(title: str, sections: Sequence[Section], findings: Sequence[Findings] = ()) -> str:
    script = (TEMPLATES / "report.js").read_text(encoding="utf-8")
    return (
        environment()
        .get_template("report.html")
        .render(
            title=title,
            sections=[vars(section) | _contents(section.drawable) for section in sections],
            findings=findings,
            most=_MOST,
            script=script,
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        )
    )


def _contents(drawable: Drawable | None) -> dict[str, object]:
    if not drawable:
        return {}
    diagram = drawable.diagram(drawable.part(), None)
    contents: dict[str, object] = {
        "diagram": svg_element(to_dot(diagram)),
        "caption": diagram.caption,
    }
    if isinstance(drawable, DrawableClasses):
        contents["classes"] = [*map(drawable.as_class, range(len(drawable)))]
    if isinstance(drawable, DrawableTerms):
        contents["roots"], contents["branches"] = _tree(drawable)
    return contents


def _tree(terms: DrawableTerms) -> tuple[list[Branch], int]:
    branches: dict[int, Branch] = {}
    depths: dict[int, int] = {}
    roots: list[Branch] = []
    for term in range(min(len(terms), _MOST["terms"])):  # parents come before their children
        parent = next((p for p in terms.parents(term) if depths.get(p, _DEEPEST) < _DEEPEST), None)
        branches[term] = Branch(term)
        depths[term] = 0 if parent is None else depths[parent] + 1
        (roots if parent is None else branches[parent].children).append(branches[term])
    return roots, len(branches)
