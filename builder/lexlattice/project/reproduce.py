"""Every table and figure of Falk, Gardent and Lorenzo (2010), beside the paper's numbers."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from lexlattice import readers
from lexlattice.falk.extension import Extension, extension
from lexlattice.falk.semantic_classes import SemanticClasses, semantic_classes
from lexlattice.falk.valency_classes import ValencyClasses, valency_classes
from lexlattice.model import progress
from lexlattice.model.errors import InputError, UsageError
from lexlattice.model.files import user_path
from lexlattice.model.lexicon import Lexicon
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace

TITLE = "Using Formal Concept Analysis to Acquire Knowledge about Verbs"


@dataclass(frozen=True)
class Reproduced(Result):
    section_2: ValencyClasses
    section_3: SemanticClasses
    section_4: Extension
    notes: tuple[str, ...]
    folder: str | None = None


def reproduce(project: Workspace, data: PathLike, *, output: PathLike | None = None) -> Reproduced:
    """Run the paper's experiments on the folders `dicovalence`, `ladl` and `verbnet` in `data`.

    `output` is a folder for the report, the tables and the figures. No dataset is written.
    """
    folder = None if output is None else user_path(output)
    if folder and folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file, and the output needs a folder.")
    paths = [_located(user_path(data), name) for name in ("dicovalence", "ladl", "verbnet")]
    dicovalence, ladl, verbnet = map(_lexicon, paths)
    with progress.task("Running the paper's experiments"):
        result = Reproduced(
            valency_classes(dicovalence, verbnet),
            semantic_classes(dicovalence, ladl),
            extension(dicovalence, ladl),
            ("The paper used older releases of all three lexicons, so the numbers differ.",),
        )
    if folder:
        _write(project, result, folder)
    return replace(result, folder=str(folder) if folder else None)


def _located(data: Path, name: str) -> Path:
    if not (data / name).is_dir():
        raise InputError(data, f"it has no folder {name}, which `lexlattice fetch {name}` gets")
    return data / name


def _lexicon(folder: Path) -> Lexicon:
    value = readers.read([folder], folder.name).value
    assert isinstance(value, Lexicon)
    return value


def _write(project: Workspace, result: Reproduced, folder: Path) -> None:
    from lexlattice.export.files import atomic_write
    from lexlattice.export.plots import plot_svg
    from lexlattice.export.report.document import report_html
    from lexlattice.export.tables import write_table
    from lexlattice.project.report import findings_of

    with progress.task(f"Writing {folder}"):
        for number, section in enumerate((result.section_2, result.section_3, result.section_4), 2):
            for name, table in section.tables().items():
                write_table(table, project.output_path(folder / f"section_{number}_{name}.tsv"))
            for plot in section.plots:
                name = re.sub(r"\W", "_", plot.title.partition(".")[0].lower())
                with atomic_write(project.output_path(folder / f"{name}.svg")) as stream:
                    stream.write(plot_svg(plot))
        with atomic_write(project.output_path(folder / "report.html")) as stream:
            stream.write(report_html(TITLE, [], list(findings_of("Falk et al. (2010)", result))))
