"""The whole job on any input: datasets in the graph, then OWL, SKOS, tables and a report."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import lexlattice.project as steps
from lexlattice import kinds, readers
from lexlattice.export.files import atomic_write
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import UsageError
from lexlattice.model.files import user_path
from lexlattice.model.table import Table
from lexlattice.project.housekeeping import sizes
from lexlattice.project.pipeline import Pipeline
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace, as_paths

_SCORE_COLUMNS = ("dataset", "measure", "value", "trivial", "shuffled")


@dataclass(frozen=True)
class Built(Result):
    """The figures of the classes are None where the input gave no classes."""

    database: str
    report: str
    folder: str
    files: tuple[str, ...]
    concepts: int | None
    classes: int | None
    coverage: float | None
    datasets: Table
    scores: Table
    notes: tuple[str, ...]


def build(
    project: Workspace,
    *paths: PathLike | Iterable[PathLike],
    output: PathLike,
    lang: str = "",
    name: str | None = None,
    reference: PathLike | None = None,
    top: int | str | None = None,
    model: PathLike | None = None,
    background: PathLike | None = None,
    replace: bool = False,
) -> Built:
    """Run every step that the input allows, and write the results to the folder `output`.

    Lexicons give verb classes. Documents and treebanks give a terminology, an ontology, a verb
    taxonomy, an acquired lexicon and its classes. A later run brings these up to date, and parses
    only the files that changed.
    """
    folder, inputs = user_path(output), as_paths(paths)
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{output} is a file. Name a folder to write to.")
    if any(folder.resolve().is_relative_to(path.resolve()) for path in inputs):
        raise UsageError(f"{output} is in an input folder, where the next run would read it.")
    if reference is not None:
        steps.compare.read_reference(project, reference)  # a mistake must not cost the whole run
    if background is not None:
        steps.background.check_background(project, background)
    pipeline = Pipeline(project, lang, model, top, background, replace)
    pipeline.run(inputs, name)

    files = _export(project, pipeline.products, folder)
    datasets = kinds.in_order(pipeline.datasets)
    compared: dict[str, Any] = {}
    notes = pipeline.notes
    if reference is not None:
        compared, refusals = steps.report.scores(project, [*pipeline.products.values()], reference)
        notes += refusals
    scores = Table(
        _SCORE_COLUMNS, [(one.name, *row) for one in compared.values() for row in one.scores.rows]
    )
    if compared:
        files.append(steps.query.write_rows(project, scores, folder / "scores.tsv")[0]["file"])
    report = steps.report.report(
        project, folder / "report.html", [d.name for d in datasets], results=compared
    )
    summary = pipeline.products["classes"].summary if "classes" in pipeline.products else {}
    return Built(
        database=project.location,
        report=report.file,
        folder=str(folder),
        files=tuple(Path(file).name for file in files),
        concepts=summary.get("concepts"),
        classes=summary.get("classes"),
        coverage=summary.get("coverage"),
        datasets=_listing(datasets),
        scores=scores,
        notes=tuple(dict.fromkeys(notes)),
    )


def demo(project: Workspace, output: PathLike = "demo", *, replace: bool = False) -> Built:
    """`build` on Verbenet, the French VerbNet, which is installed with lexlattice."""
    return build(
        project, readers.verbenet_folder(), output=output, name="verbenet", replace=replace
    )


def _export(project: Workspace, products: dict[str, Dataset], folder: Path) -> list[str]:
    """Nothing is written unless every file may be."""
    planned = {
        role: {
            project.output_path(folder / file.name.format(role)): file
            for file in kinds.named(dataset.kind).files(dataset)
        }
        for role, dataset in products.items()
    }
    for role, files in planned.items():
        stored = steps.export.read_for_export(project, products[role].name)
        written: dict[object, Path] = {}
        for path, file in files.items():
            twin = written.setdefault((path.suffix, file.vocabulary, file.table), path)
            if twin != path:
                with atomic_write(path, "wb") as stream:
                    stream.write(twin.read_bytes())
                continue
            steps.export.write(
                stored.value,
                stored.dataset,
                path,
                file.vocabulary,
                table=file.table,
                project=project,
            )
    return [str(path) for files in planned.values() for path in files]


def _listing(datasets: list[Dataset]) -> Table:
    return Table(("name", "kind", "size"), [(d.name, d.kind, sizes(d)) for d in datasets])
