"""Listing, inspecting and dropping datasets."""

from dataclasses import dataclass
from typing import Any

import lexlattice.project as steps
from lexlattice.graph import editions
from lexlattice.graph.decisions import Log
from lexlattice.model.dataset import Dataset
from lexlattice.model.decision import Decision
from lexlattice.model.errors import UsageError
from lexlattice.model.table import Table
from lexlattice.model.wording import counted
from lexlattice.project.freshness import out_of_date
from lexlattice.project.parses import forget_parses
from lexlattice.project.results import Result
from lexlattice.project.workspace import Workspace


@dataclass(frozen=True)
class Shown(Result):
    name: str
    kind: str
    language: str
    command: str
    parameters: dict[str, Any]
    summary: dict[str, Any]
    version: str
    created: str
    credits: tuple[str, ...]
    used_by: tuple[str, ...]
    decisions: int
    releases: tuple[str, ...] | None
    inputs: Table
    sources: Table


@dataclass(frozen=True)
class Dropped(Result):
    dropped: tuple[str, ...]
    notes: tuple[str, ...]


def list_datasets(project: Workspace) -> Table:
    """The datasets. One is out of date once its files, inputs or their decisions have changed."""
    datasets = project.datasets()
    state = dict.fromkeys(out_of_date(datasets), "out of date")
    rows = [
        (
            d.name,
            d.kind,
            d.language,
            sizes(d),
            [*d.inputs],
            d.created[:19] + "Z",
            state.get(d.name, ""),
        )
        for d in datasets.values()
    ]
    return Table(("name", "kind", "language", "size", "from", "created", "state"), rows)


def sizes(dataset: Dataset) -> dict[str, int]:
    counts = [(name, n) for name, n in dataset.summary.items() if type(n) is int and n]
    return dict(counts[:4])


def show(
    project: Workspace, name: str, *, verb: str | None = None, frame: str | None = None
) -> Result:
    """A dataset's provenance and figures; or, with `verb`, how its frames were decided."""
    if verb is not None:
        tableau: Result = steps.frames.tableau(project, name, verb, frame)
        return tableau
    if frame is not None:
        raise UsageError("`frame` needs `verb`.")
    with project.reading() as store:
        dataset, datasets = project.dataset(name), project.datasets()
        decisions = len(_own_decisions(project, name))
        releases = tuple(one.version for one in editions.releases(store.connection, name))

    def state(source: str, key: str) -> str:
        if source not in datasets:
            return "dropped"
        if datasets[source].key != key:
            return "replaced since"
        return "unchanged" if dataset.rests_on(datasets[source]) else "reviewed since"

    return Shown(
        name=name,
        kind=dataset.kind,
        language=dataset.language,
        command=dataset.command,
        parameters=dict(dataset.parameters),
        summary=dict(dataset.summary),
        version=dataset.version,
        created=dataset.created,
        credits=dataset.credits,
        used_by=tuple(_dependents(datasets, name)),
        decisions=decisions,
        releases=releases or None,
        inputs=Table(("name", "state"), [(n, state(n, k)) for n, k in dataset.inputs.items()]),
        sources=Table.from_records(vars(source) for source in dataset.sources),
    )


def drop(
    project: Workspace,
    *names: str,
    cascade: bool = False,
    force: bool = False,
    forget_decisions: bool = False,
) -> Dropped:
    """Remove datasets.

    One that others were computed from needs `cascade`, which drops those too, or `force`, which
    keeps them. One with decisions or releases needs `forget_decisions`, or `force`, which keeps
    them for the next dataset of that name.
    """
    if not names:
        raise UsageError("Name at least one dataset to drop.")
    for name in names:
        if not (forget_decisions and (project.decision_log(name) or _work(project, name))):
            project.dataset(name)  # fail before a database is created
    with project.writing() as store:
        datasets, doomed = store.datasets(), list(dict.fromkeys(names))
        for name in doomed:
            dependents = [other for other in _dependents(datasets, name) if other not in doomed]
            if cascade:
                doomed += dependents
            elif dependents and not force:
                raise UsageError(
                    f"{', '.join(dependents)} came from {name!r}. "
                    "Pass `cascade=True` to drop them too, or `force=True` to keep them."
                )
        held = [f"{name!r} has {work}" for name in doomed if (work := _work(project, name))]
        if held and not (force or forget_decisions):
            raise UsageError(
                f"{'; '.join(held)}, which cannot be recomputed. Pass `force=True` to keep them "
                "for the next dataset of that name, or `forget_decisions=True` to delete them."
            )
        for name in reversed(doomed):
            store.unpublish(name)
            forget_parses(project, name)
            if forget_decisions or not _work(project, name):
                editions.forget(store.connection, name)
            if forget_decisions:
                with store.connection.transaction():
                    Log(store.connection, name).save([])
        store.sweep()
    notes = () if forget_decisions else tuple(f"The name {text}, which were kept." for text in held)
    return Dropped(tuple(doomed), notes)


def _own_decisions(project: Workspace, name: str) -> list[Decision]:
    return [decision for decision in project.decisions(name) if decision.about != "keep"]


def _work(project: Workspace, name: str) -> str:
    """What belongs to the name and cannot be recomputed, in words."""
    with project.reading() as store:
        counts = {
            "decision": len(_own_decisions(project, name)),
            "release": len(editions.releases(store.connection, name)),
        }
    return " and ".join(counted(count, what) for what, count in counts.items() if count)


def _dependents(datasets: dict[str, Dataset], name: str) -> list[str]:
    return [other.name for other in datasets.values() if name in other.inputs]
