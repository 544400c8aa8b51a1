"""What a dataset's name carries from build to build, and into each RDF file."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from lexlattice.export.rdf.lasting import (
    Lasting,
    LastingFile,
    LastingNames,
    Released,
    full_base,
    key,
)
from lexlattice.graph import editions
from lexlattice.model.decision import Decision, verdicts
from lexlattice.model.edition import Edition, packed
from lexlattice.model.errors import StoreError, UsageError
from lexlattice.model.progress import notice
from lexlattice.project.workspace import Workspace, now
from lexlattice.review.term_edits import EditedTerms
from lexlattice.review.terms import TermDraft

if TYPE_CHECKING:
    from lexlattice.kinds._base import DatasetKind


def has_terms(kind: DatasetKind[Any]) -> bool:
    """Whether datasets of this kind can be released."""
    return bool(kind.reviewer and "keep" in kind.reviewer.aspects)


def releases_of(project: Workspace, name: str) -> list[Edition]:
    with project.reading() as store:
        return editions.releases(store.connection, name)


def term_draft(project: Workspace, name: str, log: Iterable[Decision]) -> TermDraft[Any]:
    draft = project.reviewer(name).draft(log)
    assert isinstance(draft, TermDraft)
    return draft


def first_id(edited: EditedTerms) -> Callable[[str], str]:
    """From a term's id to the one that it had before a rebuild spelt it otherwise."""
    older = {new: old for old, new in edited.respelt.items()}
    return lambda id_: older.get(id_, id_)


def lasting(project: Workspace, name: str, base: str | None, version: str = "") -> Lasting:
    """For an export, or for the release `version`, which alone may change the base."""
    with project.reading():
        releases, log = releases_of(project, name), project.decision_log(name)
    earlier = [release for release in releases if release.version != version]
    old_base = releases[-1].base if releases else None
    base = full_base(name, base or old_base)
    if old_base not in (None, base) and not version:
        raise UsageError(
            f"{name!r} was released under the base {old_base}, and its IRIs must last. "
            "Leave out `base`, or make a release with the new one."
        )
    own = [decision for decision in verdicts(log) if decision.about in ("axiom", "iri")]
    if not releases and not own:
        return Lasting(base, version)
    edited = term_draft(project, name, log).edited
    last: Any = earlier[-1].unpacked() if earlier else {"released": [], "iri": ""}
    released = [Released(*row) for row in last["released"]]
    moved = earlier[-1].base if earlier and earlier[-1].base != base else ()
    given = [("term", one.id, one.iri) for one in released if not one.iri.startswith(moved)]
    given += [
        (d.relation or "term", d.subject, d.item)
        for d in own
        if d.about == "iri" and d.kept in ("", base)
    ]
    iris = {
        key(sort, edited.respelt.get(id_, id_) if sort == "term" else id_): iri
        for sort, id_, iri in given
    }
    axioms = [decision for decision in own if decision.about == "axiom"]
    return Lasting(base, version, last["iri"], iris, released, axioms, edited.current)


def names(project: Workspace, name: str, base: str | None = None) -> LastingNames:
    """The IRIs that an export of the dataset would give."""
    return LastingNames(name, lasting(project, name, base))


def exported(name: str, file: LastingFile) -> Edition:
    """What the file held, against which an edited copy is read."""
    content = {"axioms": file.axioms, "keys": file.keys(), "language": file.language}
    return Edition(name, "", file.digest, file.digest, file.lasting.base, now(), packed(content))


def remember(project: Workspace, name: str, file: LastingFile) -> None:
    with project.reading() as store:
        wanted = {"dataset_name": name, "digest": file.digest, "stamp": file.digest}
        if editions.find(store.connection, **wanted):
            return
    edition = exported(name, file)
    try:
        with project.writing() as store:
            editions.add(store.connection, [edition])
    except StoreError as error:  # one who may only read may still export
        notice(f"Edits to this file cannot be read back, as the database took no note: {error}")
