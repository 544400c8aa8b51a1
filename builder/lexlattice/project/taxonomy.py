"""A corpus to a hierarchy of its nouns or verbs."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from lexlattice import kinds
from lexlattice.model.corpus import Corpus
from lexlattice.model.dataset import Source
from lexlattice.model.errors import UsageError
from lexlattice.model.files import source_of, user_path
from lexlattice.model.table import Table
from lexlattice.model.taxonomy import Taxonomy
from lexlattice.model.wording import counted
from lexlattice.project.background import Chosen, choose_background
from lexlattice.project.contexts import one_of
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace
from lexlattice.readers import read_words
from lexlattice.taxonomy.contexts.weighting import Weighting
from lexlattice.taxonomy.window import Of, RankRange, Relation, table_of

Method = Literal["scored", "joslyn"]

_NAMED_IN_A_NOTE = 8
_FEW_LINKS = 50


@dataclass(frozen=True)
class BuiltTaxonomy(Result):
    name: str
    of: str
    method: str
    terms: int
    edges: int
    tentative: int | None
    roots: int
    unplaced: int
    """Terms with neither a parent nor a child."""
    density: float | None
    families: Table
    notes: tuple[str, ...]
    taxonomy: Taxonomy = field(repr=False)

    def _repr_html_(self) -> str:
        from lexlattice.project.draw import notebook_view

        return super()._repr_html_() + notebook_view(self.taxonomy, self.name)


def taxonomy(
    project: Workspace,
    name: str,
    corpus: str,
    *,
    of: Of = "nouns",
    method: Method = "scored",
    terms: PathLike | Iterable[str] | None = None,
    size: int | None = None,
    min_score: float | None = None,
    max_children: int | None = None,
    weighting: Weighting | None = None,
    model: PathLike | None = None,
    background: PathLike | None = None,
    verbs: RankRange | None = None,
    nouns: RankRange | None = None,
    filter: int | None = None,
    relation: Relation | None = None,
    replace: bool = False,
) -> BuiltTaxonomy:
    """Build a hierarchy of a corpus's nouns or verbs, or of `terms`: a file or a list of words.

    `size`, `min_score`, `max_children`, `weighting`, `model` and `background` belong to the
    method `scored`. English has WordNet as its background by default, and `none` is the text alone.
    `verbs`, `nouns`, `filter` and `relation` set the rank window of the method `joslyn`.
    """
    one_of("of", of, Of)
    one_of("method", method, Method)
    one_of("weighting", weighting, Weighting)
    by_method: dict[str, dict[str, Any]] = {
        "scored": {
            "size": size,
            "min_score": min_score,
            "max_children": max_children,
            "weighting": weighting,
            "model": model and str(model),
            "background": background and str(background),
        },
        "joslyn": {"verbs": verbs, "nouns": nouns, "filter": filter, "relation": relation},
    }
    options = _options_of(method, by_method)
    check_limits(min_score, size=size, max_children=max_children)
    if terms is not None and size is not None:
        raise UsageError("`size` chooses terms from the corpus, so it cannot go with `terms`.")
    project.check_name(name, replace)
    listed, sources = listed_terms(terms)
    chosen = Chosen()
    if method == "joslyn":
        from lexlattice.taxonomy.joslyn import inclusion_taxonomy

        stored = project.read(corpus, Corpus, tables=[table_of(relation), "examples"])
        value, density = inclusion_taxonomy(stored.value, of, listed, **options)
    else:
        from lexlattice.taxonomy.is_a import TABLES
        from lexlattice.taxonomy.scored import scored_taxonomy

        stored, density = project.read(corpus, Corpus, tables=TABLES), None
        chosen = choose_background(project, background, stored.value.language)
        arguments: dict[str, Any] = options | {
            "background": chosen.of(of),
            "language_model": options.get("model"),
        }
        arguments.pop("model", None)
        value = scored_taxonomy(stored.value, of, listed, **arguments)
    kind = kinds.of(value)
    own = {"density": density, "tentative": None} if method == "joslyn" else {"density": None}
    if method == "scored":
        options |= {"background": chosen.name, "background_given": options.get("background")}
    project.publish(
        name,
        value,
        command="taxonomy",
        parameters={"of": of, "method": method, **options},
        inputs=[stored.dataset, *chosen.inputs],
        sources=sources + chosen.sources,
        summary={
            k: figure for k, figure in (kind.summary(value) | own).items() if figure is not None
        },
        replace=replace,
    )
    value = project.decided(name, value)
    figures: dict[str, Any] = kind.summary(value) | own
    notes = chosen.notes + absence_notes([t.label for t in value.terms if not t.occurrences], of)
    if method == "scored" and terms is min_score is size is None and len(value.links) < _FEW_LINKS:
        notes += (
            f"The corpus supports {counted(len(value.links), 'sound link')} between {of}. "
            "More text gives more, and `min_score=0.1` adds doubtful ones.",
        )
    return BuiltTaxonomy(
        name, of, method, **figures, families=_families(value), notes=notes, taxonomy=value
    )


def check_limits(min_score: float | None, **counts: int | None) -> None:
    if min_score is not None and not 0 <= min_score <= 1:
        raise UsageError("`min_score` lies between 0 and 1.")
    for option, count in counts.items():
        if count is not None and count < 1:
            raise UsageError(f"--{option.replace('_', '-')} must be at least 1.")


def listed_terms(terms: PathLike | Iterable[str] | None) -> tuple[list[str] | None, list[Source]]:
    if isinstance(terms, str | os.PathLike):
        path = user_path(terms)
        return read_words(path), [source_of(path, "words")]
    return None if terms is None else list(terms), []


def absence_notes(absent: list[str], of: str) -> tuple[str, ...]:
    if not absent:
        return ()
    named = ", ".join(absent[:_NAMED_IN_A_NOTE]) + (", ..." * (len(absent) > _NAMED_IN_A_NOTE))
    return (
        f"Not among the corpus's {of}: {counted(len(absent), 'term')} ({named}). "
        "Terms are matched as lemmas, such as a noun's singular.",
    )


def _options_of(method: str, by_method: dict[str, dict[str, Any]]) -> dict[str, Any]:
    for other, options in by_method.items():
        for option, value in options.items():
            if value is not None and other != method:
                raise UsageError(f"`{option}` needs `method={other!r}`.")
    return {option: value for option, value in by_method[method].items() if value is not None}


def _families(value: Taxonomy) -> Table:
    """Each parent with its children, best first, and the largest family first."""
    names = {term.id: " = ".join(term.labels) for term in value.terms}
    families: dict[str, list[str]] = {}
    kept = (link for link in value.links if link.status != "discarded")
    for link in sorted(kept, key=lambda link: (-link.score, link.child, link.parent)):
        families.setdefault(names[link.parent], []).append(names[link.child])
    return Table(("parent", "children"), sorted(families.items(), key=lambda f: -len(f[1])))
