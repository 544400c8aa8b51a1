"""A release: a version whose IRIs and terms last."""

import re
from dataclasses import dataclass, replace

from lexlattice import kinds
from lexlattice.export.rdf.lasting import LastingFile, Released
from lexlattice.export.rdf.publication import RDF_SUFFIXES
from lexlattice.graph import editions
from lexlattice.model.decision import Decision
from lexlattice.model.edition import Edition, packed
from lexlattice.model.errors import StoreError, UsageError
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Term
from lexlattice.project import lineage
from lexlattice.project.export import publication, read_for_export
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace, now
from lexlattice.review.edits import Edit
from lexlattice.review.facts import facts
from lexlattice.review.history import Stroke

_VERSION = re.compile(r"[0-9A-Za-z][\w.+-]{0,63}", re.ASCII)


@dataclass(frozen=True)
class Release(Result):
    name: str
    version: str
    version_iri: str
    base: str
    file: str
    terms: int
    new: int
    """IRIs that no earlier release had."""
    deprecated: int
    notes: tuple[str, ...]


def release(
    project: Workspace,
    name: str,
    version: str,
    *,
    output: PathLike | None = None,
    base: str | None = None,
) -> Release:
    """Record a version of an ontology, taxonomy or terminology, and write it with a version IRI.

    From then on its terms outlast rebuilds and keep their IRIs, and one that you reject or merge
    is deprecated. `base` starts the IRIs, and later exports and releases use it too. The file is
    NAME-VERSION.owl, unless `output` names another.
    """
    if not isinstance(version, str) or not _VERSION.fullmatch(version):
        raise UsageError(f"A version is like 1.0 or 2027-01-31, not {version!r}.")
    kind = kinds.named(project.dataset(name, *kinds.where(lineage.has_terms)).kind)
    path = project.output_path(output or re.sub(r"[^\w.+-]", "_", f"{name}-{version}.owl"))
    if path.suffix.lower() not in RDF_SUFFIXES:
        raise UsageError(f"The name of a release's file must end in {', '.join(RDF_SUFFIXES)}.")
    with project.reading():
        stored, log = read_for_export(project, name), project.decision_log(name)
        lasting = lineage.lasting(project, name, base, version)
        earlier = lineage.releases_of(project, name)
    vocabulary = kind.vocabularies[0]
    file = LastingFile(lasting, vocabulary, editable=True)
    whole = publication(stored.value, stored.dataset, vocabulary, file=file)

    same = next((one for one in earlier if one.version.casefold() == version.casefold()), None)
    if same:
        whole.as_text()
        if same != earlier[-1] or (same.version, same.digest) != (version, file.digest):
            raise UsageError(
                f"{name!r} has a release {same.version}, and has changed since. "
                "A release is never altered: choose a new version."
            )
    whole.write(path)
    first = lineage.first_id(lineage.term_draft(project, name, log).edited)
    live = {term: iri.value for term in stored.value.terms if (iri := file.iri(term.id))}
    if not same:
        now_released = [Released(i, first(t.id), t.label, t.individual) for t, i in live.items()]
        content = {
            "iri": file.version_iri,
            "released": [*file.deprecated, *now_released],
            "facts": [*facts(stored.value, first).items()],
        }
        edition = Edition(name, version, file.digest, "", lasting.base, "", packed(content))
        _record(project, edition, [*live], log)
    lineage.remember(project, name, file)
    new = len({*live.values()} - {one.iri for one in lasting.released})
    notes = ["This version was released already. Its file was written again."] * bool(same)
    if not base and not earlier:
        notes.append("These IRIs are placeholders. To publish, release with a `base` of your own.")
    figures = len(live), new, len(file.deprecated)
    return Release(name, version, file.version_iri, lasting.base, str(path), *figures, (*notes,))


def _record(project: Workspace, edition: Edition, terms: list[Term], seen: list[Decision]) -> None:
    name = edition.dataset
    stroke = Stroke(project.reviewer(name), name, seen, f"release {edition.version}", now())
    wanted = (stroke.resolve(Edit(term.id, about="keep"))[0] for term in terms)
    # A term that the method never gave lives by the decision that added it.
    keeps = {keep.case: keep for keep in wanted if keep.kept}

    def change(log: list[Decision]) -> list[Decision]:
        if log != seen:
            raise StoreError(f"Someone decided on {name!r} during the release. Run it again.")
        made = (
            replace(keep, dataset=name, author=stroke.author, decided=stroke.time, step=step)
            for step, keep in enumerate(keeps.values())
        )
        return [*(decision for decision in log if decision.case not in keeps), *made]

    project.revise(name, change)
    with project.writing() as store:
        editions.add(store.connection, [replace(edition, created=stroke.time)])


def releases(project: Workspace, name: str) -> Table:
    """The releases made under this name, oldest first."""
    if not (found := lineage.releases_of(project, name)):
        project.dataset(name)
    rows = [(one.version, one.created[:19] + "Z", one.unpacked()["iri"]) for one in found]
    return Table(("version", "released", "version_iri"), rows)
