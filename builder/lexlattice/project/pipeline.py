"""Which steps `build` runs for which input, and which it can spare."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

import lexlattice.project as steps
from lexlattice import kinds, readers
from lexlattice.model.concept_graph import ConceptGraph
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import LimitError, UsageError
from lexlattice.model.files import input_files, pdfs_in, source_of
from lexlattice.model.version import __version__
from lexlattice.model.wording import counted
from lexlattice.project.workspace import PathLike, Workspace

_LARGEST_LATTICE = 500_000
_MOST_STABLE = 5_000  # concepts kept of a lattice larger than that
_TOKENS_FOR_NOUNS = 1_000_000  # in less text, verbs share their argument nouns by accident
_NAMED_FOR_FORMAT = ("dicovalence", "ladl", "lefff", "wordnet")


@dataclass
class Pipeline:
    project: Workspace
    lang: str = ""
    model: PathLike | None = None
    top: int | str | None = None
    replace: bool = False
    datasets: list[Dataset] = field(default_factory=list)
    products: dict[str, Dataset] = field(default_factory=dict)
    """The datasets to export, by the stem of their files."""
    notes: list[str] = field(default_factory=list)

    def run(self, paths: Sequence[Path], name: str | None) -> None:
        groups: dict[str | None, list[Path]] = {}
        for path in paths:
            groups.setdefault(readers.recognise([path]), []).append(path)
        names = [_name_for(format, group) for format, group in groups.items()]
        if len(set(names)) < len(names):
            names = [f"{stem}-{format}" for stem, format in zip(names, groups, strict=True)]
        if name:
            names = [name] if len(names) == 1 else [f"{name}-{stem}" for stem in names]
        prefix = name or "-".join(names)
        read = [self._read(n, *group) for n, group in zip(names, groups.items(), strict=True)]

        finished = [dataset for dataset in read if _is_finished(dataset)]
        lexicons = [d for d in read if d.kind == "lexicon" and d not in finished]
        corpora = [dataset for dataset in read if dataset.kind == "corpus"]
        if len(corpora) > 1:
            raise UsageError("Build text and a table of pairs apart: each is a corpus of its own.")
        self.products |= {dataset.name: dataset for dataset in finished}
        for corpus in corpora:
            for of in ("nouns", "verbs"):
                self._derive(of, f"{prefix}-{of}", steps.taxonomy.taxonomy, [corpus], of=of)
            if corpus.command == "extract":
                self._derive("lexicon", f"{prefix}-frames", steps.frames.frames, [corpus])
        if lexicons := lexicons or [d for role, d in self.products.items() if role == "lexicon"]:
            telling = [c for c in corpora if c.summary.get("tokens", 0) >= _TOKENS_FOR_NOUNS]
            sources = lexicons + telling if self.top is None else lexicons
            self._derive("classes", f"{prefix}-classes", _classes, sources, top=self.top)
        if not self.products:
            raise UsageError(" ".join(["Nothing could be built from this input.", *self.notes]))

    def main_product(self) -> Dataset:
        return kinds.in_order(self.products.values())[0]

    def _read(self, name: str, format: str | None, paths: list[Path]) -> Dataset:
        language = steps.load.full_language_tag(self.lang)
        if format == "text":
            from lexlattice.languages.identify import language_tag

            language = language_tag(language)

        def is_current(dataset: Dataset) -> bool:
            same_language = language in ("", dataset.language)
            same_model = not self.model or Path(self.model).name == dataset.parameters.get("model")
            return same_language and same_model and _was_read_from(dataset, paths)

        if format == "text":
            if pdfs := sum(len(pdfs_in(path)) for path in paths):
                self.notes.append(f"Left out {counted(pdfs, 'PDF')}: save each as plain text.")
            options = {"lang": self.lang or None, "model": self.model}
            return self._make(name, is_current, steps.extract.extract, paths, **options)
        return self._make(name, is_current, steps.load.load, paths, lang=self.lang)

    def _derive(
        self, role: str, name: str, step: Callable[..., Any], inputs: list[Dataset], **options: Any
    ) -> None:
        def is_current(dataset: Dataset) -> bool:
            same = all(str(dataset.parameters.get(k)) == str(v) for k, v in options.items())
            same &= dataset.inputs == {source.name: source.key for source in inputs}
            if same and dataset.kind == "classes" and _misses_decisions(self.project, dataset):
                raise UsageError(
                    f"Review has changed the lexicon since {name!r} was made. "
                    f"Run `lexlattice drop {name}` and build again, or pass `replace=True`."
                )
            return same

        sources = [source.name for source in inputs]
        try:
            source = sources if len(sources) > 1 else sources[0]
            self.products[role] = self._make(name, is_current, step, source, **options)
        except UsageError as error:  # too little data for this step, which need not stop the rest
            if name in self.project.datasets() and not self.replace:
                raise
            self.notes.append(f"No {role}: {error}")

    def _make(
        self,
        name: str,
        is_current: Callable[[Dataset], bool],
        step: Callable[..., Any],
        source: object,
        **options: Any,
    ) -> Dataset:
        dataset = None if self.replace else self.project.datasets().get(name)
        if dataset and dataset.version == __version__ and is_current(dataset):
            self.notes.append("Datasets made earlier from the same input were used as they are.")
        else:
            result = step(self.project, name, source, replace=self.replace, **options)
            self.notes += getattr(result, "notes", ())
            dataset = self.project.dataset(name)
        self.datasets.append(dataset)
        return dataset


def _is_finished(dataset: Dataset) -> bool:
    """Whether it was read as a taxonomy or a table of classes, which leaves only the export."""
    return dataset.kind == "taxonomy" or dataset.parameters.get("format") == "classes"


def _classes(project: Workspace, name: str, source: list[str], **options: Any) -> object:
    try:
        return steps.classes.classes(
            project, name, source, max_concepts=_LARGEST_LATTICE, **options
        )
    except LimitError:
        return steps.classes.classes(project, name, source, most_stable=_MOST_STABLE, **options)


def _misses_decisions(project: Workspace, classes: Dataset) -> bool:
    """A decision, or its withdrawal, changes a lexicon and leaves its key as it was."""
    lexicons = [name for name in classes.inputs if project.dataset(name).kind == "lexicon"]
    context: list[Any] = [classes.parameters.get(key) for key in ("detail", "join", "attributes")]
    now = steps.contexts.joined_lexicons(project, lexicons, *context).join.incidence
    return bool(now != project.read(classes.name, ConceptGraph).value.incidence)


def _name_for(format: str | None, paths: list[Path]) -> str:
    if format in _NAMED_FOR_FORMAT:
        return format
    path = paths[0].resolve()
    if not path.is_dir():
        return Path(path.name.removesuffix(".gz")).stem
    return path.name if path.name[:1].isalpha() else f"{path.parent.name}-{path.name}"


def _was_read_from(dataset: Dataset, paths: list[Path]) -> bool:
    """Its files are unchanged, and any other file here was already there to be passed over."""
    files = {str(file.resolve()): file for file in input_files(paths)}
    for source in dataset.sources:
        if (
            source.path not in files
            or source_of(files.pop(source.path), "").sha256 != source.sha256
        ):
            return False
    created = datetime.fromisoformat(dataset.created).timestamp()
    passed_over = all(f not in paths and f.stat().st_ctime < created for f in files.values())
    return bool(dataset.sources) and passed_over
