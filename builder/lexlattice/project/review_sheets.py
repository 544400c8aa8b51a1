"""Review in a spreadsheet."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lexlattice import kinds
from lexlattice.model.decision import About
from lexlattice.model.errors import InputError, LexlatticeError
from lexlattice.model.files import user_path
from lexlattice.model.table import Table
from lexlattice.project.results import Result
from lexlattice.project.review import Decided, at_one_stroke, review_queue
from lexlattice.project.workspace import PathLike, Workspace, now
from lexlattice.review import sheet
from lexlattice.review.edits import Edit
from lexlattice.review.history import ConflictError, Stroke
from lexlattice.review.reviewer import Reviewer
from lexlattice.review.spelling import UnfamiliarError, did_you_mean

if TYPE_CHECKING:
    from lexlattice.readers import Row

_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")


@dataclass(frozen=True)
class ReviewSheet(Result):
    name: str
    file: str
    cases: int
    notes: tuple[str, ...]


@dataclass(frozen=True)
class _Filled:
    """A row in which someone has written."""

    tab: str
    row: Row
    cells: dict[str, str]

    def error(self, cause: str) -> InputError:
        return self.row.error(f"in the tab {self.tab!r}, {cause}" if self.tab else cause)


def write_review_sheet(
    project: Workspace,
    name: str,
    output: PathLike,
    *,
    limit: int | None = 500,
    offset: int = 0,
    subject: str | None = None,
    about: About | None = None,
    decided: bool = False,
) -> ReviewSheet:
    """Write the queue as a .xlsx, .csv or .tsv sheet with a verdict column to fill in."""
    from lexlattice.export.tables import write_table

    target, reviewer = project.output_path(output), project.reviewer(name)
    queue = review_queue(
        project, name, limit=limit, offset=offset, subject=subject, about=about, decided=decided
    )
    headings = sheet.headings(reviewer)
    rows = [[case.get(field) for field in headings] for case in queue.cases]
    write_table(Table((*headings.values(),), rows), target)
    notes = ["Write accept or reject in the verdict column, and add rows for what is missing."]
    if (left := (queue.decided if decided else queue.pending) - offset - len(rows)) > 0:
        notes.append(f"There are {left:,} more: set `limit` or `offset`.")
    return ReviewSheet(name, str(target), len(rows), tuple(notes))


def read_review_sheet(
    project: Workspace, name: str, path: PathLike, *, author: str | None = None
) -> Decided:
    """Record the verdicts, edits and notes of every tab: all of them, or none if a row is wrong."""
    reviewer = project.reviewer(name)
    filled, unread = _filled_rows(user_path(path), type(reviewer))
    if filled is None:
        wanted = ", ".join(sheet.required(type(reviewer)))
        raise InputError(path, f"no header line names the columns {wanted}", 1)

    def make(stroke: Stroke) -> None:
        for source, edit in sorted(_news(stroke, filled), key=lambda pair: sheet.turn(pair[1])):
            try:
                stroke.add(edit)
            except UnfamiliarError as error:
                advice = f"{did_you_mean(error.suggestions)} To add it, write the verdict 'new'."
                raise source.error(error.doubt + advice) from None
            except ConflictError as error:
                advice = "Clear this row, or overrule that in a sheet written with `decided=True`."
                raise source.error(f"{error} {advice}") from None
            except LexlatticeError as error:
                raise source.error(str(error)) from None

    result = at_one_stroke(project, name, author, make)
    notes = result.notes if len(result.decisions) else ("The sheet has no new verdict.",)
    skipped = (f"The tab {tab!r} was not read: it has no header with a verdict." for tab in unread)
    return replace(result, notes=(*notes, *skipped))


def _news(stroke: Stroke, filled: list[_Filled]) -> Iterator[tuple[_Filled, Edit]]:
    """The edits that are not in force already."""
    given: dict[object, tuple[_Filled, tuple[str, str]]] = {}
    for source in filled:
        try:
            edit = sheet.edit_of(source.cells)
            decision, current = stroke.resolve(edit)
        except LexlatticeError as error:
            raise source.error(str(error)) from None
        effect = edit.verdict, stroke.effect(decision)[1]
        if edit.verdict:
            first, earlier = given.setdefault(decision.case, (source, effect))
            if earlier != effect:
                tab = f" of the tab {first.tab!r}" * (first.tab != source.tab)
                raise source.error(f"this verdict contradicts line {first.row.line}{tab}")
        # A sheet may overrule its reader's own later work, as when it is changed and read again.
        anothers = current and current.author not in ("", stroke.author)
        seen = edit.seen if anothers and "decided" in source.row.positions else None
        if edit.verdict == "undo":
            if current and edit.seen in (None, "", current.decided):
                yield source, replace(edit, seen=None)
        elif not current or (edit.verdict and effect != stroke.effect(current)):
            yield source, replace(edit, seen=seen)
        elif edit.note not in (None, current.note):
            yield source, replace(edit, verdict="", seen=seen)


def _filled_rows(
    path: Path, reviewer: type[Reviewer[Any]]
) -> tuple[list[_Filled] | None, list[str]]:
    """The rows, or None if no tab is a review sheet; and the titles of the other tabs."""
    from lexlattice import readers

    tabs, required = readers.read_sheets(path), sheet.required(reviewer)
    filled, unread = [], []
    for title, tab in tabs.items():
        header = readers.header_index(tab, required)
        if header is None:
            unread.append(title)
        elif tab.lines[header + 1 :]:
            for row in readers.rows_of(tab, required, sheet.optional(reviewer)):
                if cells := sheet.cells_of(reviewer, row.__getitem__):
                    filled.append(_Filled(title * (len(tabs) > 1), row, cells))
    return None if len(unread) == len(tabs) else filled, unread


def holds_unrecorded_verdicts(project: Workspace, path: Path) -> bool:
    """Whether the file is a review sheet with work that no dataset here has on record."""
    if path.suffix.lower() not in _SUFFIXES or not _names_a_verdict(path):
        return False
    at_risk = False
    for kind in kinds.every():
        try:
            filled, unread = _filled_rows(path, kind.reviewer) if kind.reviewer else (None, [])
        except InputError:  # a faulty row
            return True
        if filled is None:
            continue
        names = (d.name for d in project.datasets().values() if d.kind == kind.name)
        if not unread and (not filled or any(_has_all(project, n, filled) for n in names)):
            return False
        at_risk = True
    return at_risk


def _names_a_verdict(path: Path) -> bool:
    from lexlattice import readers

    with suppress(InputError):
        tabs = readers.read_sheets(path).values()
        return any(readers.header_index(tab, ["verdict"]) is not None for tab in tabs)
    return False


def _has_all(project: Workspace, name: str, filled: list[_Filled]) -> bool:
    if not (log := project.decision_log(name)):
        return False
    stroke = Stroke(project.reviewer(name), name, log, "", now())
    said: set[tuple[object, ...]] = set()
    for d in log:
        if d.about in stroke.reviewer.aspects:
            case = stroke.draft.case_of(d)
            verdicts = ("", d.verdict, "undo" * bool(d.withdrawn))
            said |= {(case.key, case.item, v, note) for v in verdicts for note in (None, d.note)}
    try:
        edits = [sheet.edit_of(source.cells) for source in filled]
        cases = [stroke.draft.case_of(stroke.resolve(edit)[0]) for edit in edits]
    except LexlatticeError:
        return False
    return said >= {(c.key, c.item, e.verdict, e.note) for c, e in zip(cases, edits, strict=True)}
