"""Which steps `build` runs for which input, and which it can spare.

A dataset that an earlier run made from the same place is kept if it is current, and made again,
with the options that it had, if it is not. Any other of the same name needs `replace`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import lexlattice.project as steps
from lexlattice import kinds, readers
from lexlattice.model.dataset import Dataset
from lexlattice.model.errors import LimitError, UsageError
from lexlattice.model.files import input_files
from lexlattice.model.version import __version__
from lexlattice.project.freshness import has_changed, is_newer, out_of_date
from lexlattice.project.workspace import PathLike, Workspace

_LARGEST_LATTICE = 500_000
_MOST_STABLE = 5_000  # concepts kept of a lattice larger than that
_TOKENS_FOR_NOUNS = 1_000_000  # in less text, verbs share their argument nouns by accident
_NAMED_FOR_FORMAT = ("dicovalence", "ladl", "lefff", "wordnet")
_LASTING_OPTIONS = {
    "extract": ("merge", "merge_pronouns", "min_count", "text_field"),
    "terms": ("include", "exclude"),
}


@dataclass
class Pipeline:
    project: Workspace
    lang: str = ""
    model: PathLike | None = None
    top: int | str | None = None
    background: PathLike | None = None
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

        corpora = kinds.among(read, "corpus")
        # A table of classes is stored as a lexicon, but leaves nothing to compute.
        lexicons = [d for d in kinds.among(read, "lexicon") if d.parameters["format"] != "classes"]
        if len(corpora) > 1:
            raise UsageError("Build text and a table of pairs apart: each is a corpus of its own.")
        self.products |= {d.name: d for d in read if d not in corpora + lexicons}
        for corpus in corpora:
            self._from_corpus(corpus, prefix)
        if lexicons := lexicons or [d for role, d in self.products.items() if role == "lexicon"]:
            telling = [c for c in corpora if c.summary.get("tokens", 0) >= _TOKENS_FOR_NOUNS]
            sources = lexicons + telling if self.top is None else lexicons
            self._derive("classes", f"{prefix}-classes", _classes, sources, top=self.top)
        if not self.products:
            raise UsageError(" ".join(["Nothing could be built from this input.", *self.notes]))

    def main_product(self) -> Dataset:
        return kinds.in_order(self.products.values())[0]

    def _from_corpus(self, corpus: Dataset, prefix: str) -> None:
        nouns, is_text = f"{prefix}-nouns", corpus.command == "extract"
        taxonomy, background = steps.taxonomy.taxonomy, self._background(nouns)
        if not is_text:
            self._derive("nouns", nouns, taxonomy, [corpus], of="nouns", **background)
        elif terms := self._derive("terms", f"{prefix}-terms", steps.terms.terms, [corpus]):
            self._derive("nouns", nouns, steps.ontology.ontology, [terms], **background)
        self._derive("verbs", f"{prefix}-verbs", taxonomy, [corpus], of="verbs", **background)
        if is_text:
            fillers = background
            if (own := self.products.get("nouns")) and own.parameters["background"] == "none":
                fillers = {"background": own.name}
            self._derive("lexicon", f"{prefix}-frames", steps.frames.frames, [corpus], **fillers)

    def _background(self, name: str) -> dict[str, PathLike]:
        """The one asked for, or else the one that was asked for last time."""
        earlier = self.project.datasets().get(name)
        kept = earlier.parameters.get("background_given") if earlier and not self.replace else None
        return {"background": given} if (given := self.background or kept) else {}

    def _read(self, name: str, format: str | None, paths: list[Path]) -> Dataset:
        language = steps.load.full_language_tag(self.lang)
        step: Callable[..., Any] = steps.load.load
        options: dict[str, Any] = {"lang": self.lang}
        if format == "text":
            from lexlattice.languages.identify import language_tag

            step, language = steps.extract.extract, language_tag(language)
            options = {"lang": self.lang or None, "model": self.model}
        earlier = self.project.datasets().get(name)
        if not earlier or earlier.inputs or not _was_read_from(earlier, paths):
            return self._make(name, step, paths, options)
        same = language in ("", earlier.language)
        same &= not self.model or Path(self.model).name == earlier.parameters.get("model")
        if not same:
            return self._make(name, step, paths, options)
        options["lang"] = options["lang"] or earlier.language
        return self._make(name, step, paths, options, earlier, _files_are_as_read(earlier, paths))

    def _derive(
        self, role: str, name: str, step: Callable[..., Any], inputs: list[Dataset], **options: Any
    ) -> Dataset | None:
        earlier, current = self.project.datasets().get(name), False
        if earlier and self._was_derived_here(earlier, options):
            current = all(map(earlier.rests_on, inputs))
            current &= name not in out_of_date(self.project.datasets())
            if background := options.get("background"):
                used = map(earlier.parameters.get, ("background_given", "background"))
                current &= not {str(background), Path(background).name}.isdisjoint(used)
        else:
            earlier = None
            self.project.check_name(name, self.replace)
        names = [source.name for source in inputs]
        try:
            made = self._make(
                name, step, names if names[1:] else names[0], options, earlier, current
            )
        except UsageError as error:  # too little data for this step, which need not stop the rest
            self.notes.append(f"No {role}: {error}")
            return None
        self.products[role] = made
        return made

    def _was_derived_here(self, dataset: Dataset, options: Mapping[str, Any]) -> bool:
        ours = {made.name for made in self.datasets}
        defining = {key: value for key, value in options.items() if key != "background"}
        return not ours.isdisjoint(dataset.inputs) and all(
            str(dataset.parameters.get(key)) == str(value) for key, value in defining.items()
        )

    def _make(
        self,
        name: str,
        step: Callable[..., Any],
        source: object,
        options: Mapping[str, Any],
        earlier: Dataset | None = None,
        current: bool = False,
    ) -> Dataset:
        if earlier and current and earlier.version == __version__ and not self.replace:
            self.notes.append("Datasets that were up to date were used as they are.")
        else:
            if earlier and not self.replace:
                lasting = _LASTING_OPTIONS.get(earlier.command, ())
                options = {k: v for k, v in earlier.parameters.items() if k in lasting} | {
                    **options
                }
            replace = self.replace or earlier is not None
            result = step(self.project, name, source, replace=replace, **options)
            self.notes += getattr(result, "notes", ())
        self.datasets.append(self.project.dataset(name))
        return self.datasets[-1]


def _classes(project: Workspace, name: str, source: list[str], **options: Any) -> object:
    try:
        return steps.classes.classes(
            project, name, source, max_concepts=_LARGEST_LATTICE, **options
        )
    except LimitError:
        return steps.classes.classes(project, name, source, most_stable=_MOST_STABLE, **options)


def _name_for(format: str | None, paths: list[Path]) -> str:
    if format in _NAMED_FOR_FORMAT:
        return format
    path = paths[0].resolve()
    if not path.is_dir():
        return Path(path.name.removesuffix(".gz")).stem
    return path.name if path.name[:1].isalpha() else f"{path.parent.name}-{path.name}"


def _was_read_from(dataset: Dataset, paths: list[Path]) -> bool:
    """Some of its files are among these or below them, and so is each one that still exists."""
    places = {path.resolve() for path in paths} | {file.resolve() for file in input_files(paths)}
    files = [Path(source.path) for source in dataset.sources]
    elsewhere = [file for file in files if places.isdisjoint((file, *file.parents))]
    return len(elsewhere) < len(files) and not any(file.exists() for file in elsewhere)


def _files_are_as_read(dataset: Dataset, paths: list[Path]) -> bool:
    """Its files are unchanged, and any other file here was already there to be passed over."""
    files = {str(file.resolve()): file for file in input_files(paths)}
    if any(not files.pop(s.path, None) or has_changed(s) for s in dataset.sources):
        return False
    return not any(file in paths or is_newer(file, dataset) for file in files.values())
