"""The one-file report."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any

import lexlattice.project as steps
from lexlattice.classes.analysis import class_plots, coverage_by_threshold
from lexlattice.classes.statistics import table_one
from lexlattice.export.files import atomic_write
from lexlattice.export.report.document import Section, report_html
from lexlattice.export.report.findings import Findings
from lexlattice.model import progress
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.plot import Plot
from lexlattice.project.results import Result, heading
from lexlattice.project.workspace import PathLike, Workspace
from lexlattice.rules.analysis import rule_plots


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
    datasets = [project.dataset(name) for name in chosen] or in_order(project.datasets().values())
    if not datasets:
        raise NotFoundError(f"{project.location} has no dataset. Start with `lexlattice build`.")
    scored, notes = ({}, []) if reference is None else scores(project, datasets, reference)
    with progress.task(f"Writing {path.name}", len(datasets)) as advance:
        sections = []
        for dataset in datasets:
            value = project.read(dataset.name).value
            sections.append(Section(dataset, value, analyses(project, dataset, value)))
            advance(1)
        added = {**(results or {}), **scored}
        findings = [found for name, result in added.items() for found in findings_of(name, result)]
        chosen = tuple(dataset.name for dataset in datasets)
        html = report_html(title or f"Report on {_briefly(chosen)}", sections, findings)
        with atomic_write(path) as stream:
            stream.write(html)
    return Reported(str(path), chosen, path.stat().st_size, tuple(notes))


def in_order(datasets: Iterable[Dataset]) -> list[Dataset]:
    """What was built comes before what it was built from."""
    kinds = ["classes", "taxonomy", "lattice", "rules", "lexicon", "corpus"]
    return sorted(datasets, key=lambda d: (not d.inputs, kinds.index(d.kind), d.name))


def analyses(project: Workspace, dataset: Dataset, value: Any) -> list[Findings]:
    """The papers' tables and plots for a dataset of this kind."""
    if dataset.kind == "corpus" and len(value.pairs):
        found = steps.density.density(project, dataset.name)
        return [Findings(tables={"commonest words and pairs": found.commonest}, plots=[found.plot])]
    if dataset.kind == "classes":
        sizes = table_one([(c.verbs, c.frames) for c in value.classes])
        lattice = project.read(dataset.name, ConceptGraph).value
        return [
            Findings(
                "Sizes of the classes",
                sizes,
                plots=[coverage_by_threshold(lattice), *class_plots(value)],
            )
        ]
    if dataset.kind == "rules":
        return [Findings(plots=rule_plots(value.rules))]
    return []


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
        if dataset.kind in ("taxonomy", "classes", "lexicon") and dataset.name != reference:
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
