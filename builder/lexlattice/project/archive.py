"""Moving everything out of one database and into another."""

import dataclasses
import zipfile
from dataclasses import dataclass
from pathlib import Path

from lexlattice.export.files import atomic_write
from lexlattice.graph import editions
from lexlattice.graph.archive import Archive, write_archive
from lexlattice.model.dataset import Dataset
from lexlattice.model.decision import Decision, verdicts
from lexlattice.model.errors import NotFoundError, StoreError, UsageError
from lexlattice.model.files import user_path
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace


@dataclass(frozen=True)
class Archived(Result):
    file: str
    datasets: tuple[str, ...]
    decisions: int


def dump(project: Workspace, output: PathLike) -> Archived:
    """Write every dataset, decision and release to an archive that either database can restore."""
    target = project.output_path(output)
    if target.is_file() and target.stat().st_size and not _is_dump(target):
        raise UsageError(f"{output} exists, and is not an earlier dump. Write to another file.")
    with project.reading() as store:
        datasets, decisions = store.datasets(), project.decision_log()
        if not datasets and not decisions:
            raise NotFoundError(f"{project.location} holds nothing to dump.")
        with atomic_write(target, "wb") as stream:
            write_archive(stream, store.connection, [*datasets.values()], decisions)
            now = store.datasets()
            if any(now.get(name) != dataset for name, dataset in datasets.items()):
                raise StoreError("Another command changed a dataset during the dump. Try again.")
    return Archived(str(output), tuple(datasets), _count(decisions))


def _count(decisions: list[Decision]) -> int:
    return sum(decision.about != "keep" for decision in verdicts(decisions))


def _is_dump(path: Path) -> bool:
    try:
        return zipfile.Path(path, "manifest.json").exists()
    except OSError, zipfile.BadZipFile:
        return False


def restore(project: Workspace, path: PathLike, *, replace: bool = False) -> Archived:
    """Add an archive's datasets, decisions and releases to the database.

    A dataset that is already there from the same archive is left alone, so that an interrupted
    restore can be run again. Of two decisions on one case, the later stands, and one
    that was undone on either side stays undone.
    """
    archive = Archive(user_path(path))
    present = project.datasets()
    keys = {d.key: present[d.name].key for d in archive.datasets if _is_restored(d, present)}
    missing = [dataset for dataset in archive.datasets if dataset.key not in keys]
    for dataset in missing:
        project.check_name(dataset.name, replace)
    with project.writing() as store:
        for release in (edition for edition in archive.editions if edition.version):
            ours = editions.releases(store.connection, release.dataset)
            if any(e.version == release.version and e.digest != release.digest for e in ours):
                raise UsageError(
                    f"{path} and this database each have their own release {release.version} of "
                    f"{release.dataset!r}. Restore it into another database."
                )
        editions.add(store.connection, archive.editions)
    project.record(archive.decisions)
    while missing:
        waiting = {dataset.key for dataset in missing}
        dataset = min(missing, key=lambda d: len(waiting.intersection(d.inputs.values())))
        missing.remove(dataset)
        inputs = {name: keys.get(key, key) for name, key in dataset.inputs.items()}
        restored = dataclasses.replace(dataset, inputs=inputs)
        keys[dataset.key] = project.publish_subgraph(
            restored, archive.subgraph(dataset), replace
        ).key
    names = tuple(dataset.name for dataset in archive.datasets)
    return Archived(str(path), names, _count(archive.decisions))


def _is_restored(dataset: Dataset, present: dict[str, Dataset]) -> bool:
    other = present.get(dataset.name)
    return other is not None and dataset == dataclasses.replace(
        other.undecided(), key=dataset.key, inputs=dataset.inputs
    )
