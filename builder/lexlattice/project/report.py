"""The one-file report."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields

import lexlattice.project as steps
from lexlattice import kinds
from lexlattice.export.files import atomic_write
from lexlattice.export.report.document import Section, report_html
from lexlattice.export.report.findings import Findings
from lexlattice.model import progress
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.plot import Plot
from lexlattice.project.results import Result, heading
from lexlattice.project.workspace import PathLike, Workspace


@dataclass(frozen=True)
class Reported(Result):
    file: str
    datasets: tuple[str, ...]
    bytes: int
    notes: tuple[str, ...]


def report(
    project: Workspace,
    output: PathLike,
    names: str | Iterable[str] = (),
    *,
    reference: PathLike | None = None,
    results: Mapping[str, Result] | None = None,
    title: str | None = None,
) -> Reported:
    """Write one HTML file, which works offline, on the named datasets or on all.

    Each dataset that `reference` can judge is scored against it. `results` adds other steps'
    figures, tables and plots, each under its heading.
    """
    path = project.output_path(output, [] if reference is None else [reference])
    if path.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"{output}: a report's name must end in .html.")
    chosen = tuple(dict.fromkeys([names] if isinstance(names, str) else names))
    datasets = [project.dataset(name) for name in chosen]
    datasets = datasets or kinds.in_order(project.datasets().values())
    if not datasets:
        raise NotFoundError(f"{project.location} has no dataset. Start with `lexlattice build`.")
    scored, notes = ({}, []) if reference is None else scores(project, datasets, reference)
    with progress.task(f"Writing {path.name}", len(datasets)) as advance:
        sections = []
        for dataset in datasets:
            sections.append(_section(project, dataset))
            advance(1)
        added = {**(results or {}), **scored}
        findings = [found for name, result in added.items() for found in findings_of(name, result)]
        chosen = tuple(dataset.name for dataset in datasets)
        html = report_html(title or f"Report on {_briefly(chosen)}", sections, findings)
        with atomic_write(path) as stream:
            stream.write(html)
    return Reported(str(path), chosen, path.stat().st_size, tuple(notes))


def analyses(project: Workspace, dataset: Dataset, value: object) -> list[Findings]:
    def read(as_type: type) -> object:
        return project.read(dataset.name, as_type).value

    return kinds.named(dataset.kind).findings(dataset, value, read)


def _section(project: Workspace, dataset: Dataset) -> Section:
    kind = kinds.named(dataset.kind)
    value = project.read(dataset.name, None, **kind.exported_parts).value
    return Section(
        dataset,
        analyses(project, dataset, value),
        kind.drawable(value) if kind.is_drawn else None,
        kind.listing(value),
        kind.listed,
    )


def findings_of(title: str, result: Result) -> Iterator[Findings]:
    """A result's own parts, then those of each result inside it."""
    values = [getattr(result, field.name) for field in fields(result)]
    flat = (item for value in values for item in (value if isinstance(value, tuple) else [value]))
    plots = [item for item in flat if isinstance(item, Plot)]
    figures: dict[str, object] = {}
    for name, value in result.figures().items():
        if isinstance(value, Mapping):
            figures |= value
        elif not (isinstance(value, str) and value in title):
            figures[name] = value
    yield Findings(title, figures, result.tables(), plots, result.parts().get("notes", ()))
    for name, part in result.parts().items():
        if isinstance(part, Result):
            yield from findings_of(f"{title}: {heading(name)}", part)


def scores(
    project: Workspace, datasets: list[Dataset], reference: PathLike
) -> tuple[dict[str, Result], list[str]]:
    scored: dict[str, Result] = {}
    refusals = []
    for dataset in datasets:
        if kinds.named(dataset.kind).is_compared and dataset.name != reference:
            try:
                result = steps.compare.compare(project, dataset.name, reference)
                scored[f"{dataset.name} against {result.reference}"] = result
            except UsageError as error:
                refusals.append(f"{dataset.name} is not scored. {error}")
    if not scored:
        raise UsageError(" ".join([f"Nothing here can be scored against {reference}.", *refusals]))
    return scored, refusals


def _briefly(names: tuple[str, ...]) -> str:
    return ", ".join(names) if len(names) <= 4 else f"{names[0]} and {len(names) - 1} more datasets"
