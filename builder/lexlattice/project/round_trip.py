"""An exported OWL file, edited elsewhere and handed back."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from lexlattice import kinds
from lexlattice.graph import editions
from lexlattice.model.edition import Edition, packed
from lexlattice.model.errors import InputError, LexlatticeError, NotFoundError, UsageError
from lexlattice.model.files import user_path
from lexlattice.model.table import Table
from lexlattice.project.review import Decided, at_one_stroke
from lexlattice.project.review_sheets import read_review_sheet
from lexlattice.project.workspace import PathLike, Workspace
from lexlattice.review.history import Stroke

if TYPE_CHECKING:
    from lexlattice.export.rdf.axioms import Axiom, Axioms

_SUFFIXES = (".owl", ".rdf", ".ttl", ".nt", ".jsonld", ".owx", ".ofn", ".omn", ".obo", ".xml")


def read_review(
    project: Workspace, name: str, path: PathLike, *, author: str | None = None
) -> Decided:
    """Record the verdicts of a filled sheet, or the edits in an exported OWL file: all or none."""
    read = _read_owl if user_path(path).suffix.lower() in _SUFFIXES else read_review_sheet
    return read(project, name, user_path(path), author=author)


def _read_owl(project: Workspace, name: str, path: Path, *, author: str | None) -> Decided:
    from lexlattice.export.rdf.axioms import digest
    from lexlattice.project.lineage import has_terms
    from lexlattice.review.owl_edits import OwlEdits

    project.dataset(name, *kinds.where(has_terms))
    file = _axioms(path)
    origin, before, content = _nearest_edition(project, name, path, file)
    if (own := digest(file.places)) == origin.digest:
        before = [*file.places]
    namespaces = origin.base, file.iri[1:-1] or origin.base
    readings: list[OwlEdits] = []

    def make(stroke: Stroke) -> None:
        readings.append(OwlEdits(stroke, before, file.places, content["keys"], content["language"]))
        try:
            readings[0].record(namespaces)
        except (UsageError, NotFoundError) as error:
            raise InputError(path, f"{error} Nothing was recorded.") from None

    result = at_one_stroke(project, name, author, make)
    [reading] = readings
    if own != origin.digest:
        held = packed(content | {"axioms": [*file.places], "keys": reading.keys})
        edition = replace(origin, digest=own, created=result.decided or "", content=held)
        with project.writing() as store:
            editions.add(store.connection, [edition])
    notes = result.notes if len(result.decisions) else ("The file has no new edit.",)
    if gone := ", ".join(reading.passed_over):
        notes += (f"These were deleted in the file, but had been merged or had gone: {gone}.",)
    rows = [row for row in result.decisions.rows if "keep" not in row[4:5]]
    accepted = result.accepted - (len(result.decisions) - len(rows))
    shown = Table(result.decisions.columns, [_abridged(*row) for row in rows])
    return replace(result, accepted=accepted, decisions=shown, notes=notes)


def _abridged(subject: str, item: str, *rest: str) -> tuple[str, ...]:
    from lexlattice.export.rdf.lasting import readable

    return subject, readable(item) if "axiom" in rest else item, *rest


def _nearest_edition(
    project: Workspace, name: str, path: Path, file: Axioms
) -> tuple[Edition, list[Axiom], dict]:
    """The export, or an edited copy that was read before, if this file is more like that.

    So one person may go on editing a file, and two may each edit a copy.
    """
    from lexlattice.export.rdf.axioms import Axiom

    if not file.stamp:
        cause = "it has no export stamp. Edit an OWL file that `export` or `release` wrote"
        raise InputError(path, f"{cause}, or use `load` for any other")
    with project.reading() as store:
        found = editions.find(store.connection, stamp=file.stamp)
        standing = {d.decided for d in project.decision_log(name) if not d.withdrawn}
    others = sorted({edition.dataset for edition in found} - {name})
    found = [
        e for e in found if e.dataset == name and (e.digest == e.stamp or e.created in standing)
    ]
    if not found:
        where = f"but from {others[0]!r}" if others else "in this database"
        raise InputError(path, f"it was not exported from {name!r} {where}")
    present = {axiom.either_way() for axiom in file.places}
    contents = ((edition, edition.unpacked()) for edition in reversed(found))
    known = ((e, [Axiom(*parts) for parts in held["axioms"]], held) for e, held in contents)
    return min(known, key=lambda one: len(present ^ {axiom.either_way() for axiom in one[1]}))


def _axioms(path: Path) -> Axioms:
    from lexlattice.export.rdf.axioms import Axioms
    from lexlattice.readers.ontologies.syntaxes import read_triples

    try:
        return Axioms(read_triples(path))
    except RecursionError:
        raise InputError(path, "its blank nodes form a cycle, or are nested too deeply") from None


def holds_unread_edits(project: Workspace, path: Path) -> bool:
    """Whether the file began as an export, and now says what this database has not read."""
    if path.suffix.lower() not in _SUFFIXES or b"exportStamp" not in path.read_bytes():
        return False
    from lexlattice.export.rdf.axioms import digest

    try:
        file = _axioms(path)
    except LexlatticeError:
        return True
    if not file.stamp or (own := digest(file.places)) == file.stamp:
        return False
    with project.reading() as store:
        return not editions.find(store.connection, digest=own, stamp=file.stamp)
