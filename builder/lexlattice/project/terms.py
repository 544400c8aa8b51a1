"""A corpus to its field's terminology."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from lexlattice.kinds.terminology import KIND
from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.table import Table
from lexlattice.model.terminology import Terminology
from lexlattice.model.wording import counted
from lexlattice.project.results import Result
from lexlattice.project.taxonomy import listed_terms
from lexlattice.project.workspace import PathLike, Workspace
from lexlattice.terms.general import General
from lexlattice.terms.glossary import TABLES, terminology

_SHOWN = 15
_NAMED_IN_A_NOTE = 8


@dataclass(frozen=True)
class FoundTerms(Result):
    name: str
    kind: str
    terms: int
    nouns: int
    names: int
    adjectives: int
    verbs: int
    defined: int
    best: Table
    notes: tuple[str, ...]
    terminology: Terminology = field(repr=False)


def terms(
    project: Workspace,
    name: str,
    corpus: str,
    *,
    include: PathLike | Iterable[str] | None = None,
    exclude: PathLike | Iterable[str] | None = None,
    replace: bool = False,
) -> FoundTerms:
    """Find a corpus's terms, with their variants and definitions.

    `include` and `exclude` are terms to keep and to leave out: each a file or a list.
    """
    project.check_name(name, replace)
    (wanted, first_file), (unwanted, second_file) = listed_terms(include), listed_terms(exclude)
    stored = project.read(corpus, Corpus, tables=TABLES)
    require_phrases(corpus, stored.value)
    with progress.task("Choosing terms"):
        value = terminology(stored.value, wanted or (), unwanted or ())
    project.publish(
        name,
        value,
        command="terms",
        parameters={"include": wanted, "exclude": unwanted},
        inputs=[stored.dataset],
        sources=[*first_file, *second_file],
        summary=KIND.summary(value),
        replace=replace,
    )
    value = project.decided(name, value)
    kinds = Counter(term.part_of_speech for term in value.terms)
    best = [(t.label, t.part_of_speech, t.occurrences, t.labels[1:]) for t in value.terms[:_SHOWN]]
    return FoundTerms(
        name,
        "terminology",
        **KIND.summary(value),
        **{f"{kind}s": kinds[kind] for kind in ("noun", "name", "adjective", "verb")},
        best=Table(("term", "kind", "occurrences", "synonyms"), best),
        notes=_notes(value),
        terminology=value,
    )


def require_phrases(name: str, corpus: Corpus) -> None:
    if not len(corpus.phrases):
        raise UsageError(
            f"The corpus {name!r} holds no phrases to choose terms from. If it is a table of "
            "pairs, or an earlier release made it, run `extract` on its documents again."
        )


def _notes(value: Terminology) -> tuple[str, ...]:
    notes = []
    if absent := [term.label for term in value.terms if not term.occurrences]:
        named = ", ".join(absent[:_NAMED_IN_A_NOTE]) + ", ..." * (len(absent) > _NAMED_IN_A_NOTE)
        notes.append(f"Included, but not in the corpus: {counted(len(absent), 'term')} ({named}).")
    if not General(value.language):
        notes.append(
            "There are no general word frequencies for this corpus's language, so everyday "
            "words rank higher than they should."
        )
    return tuple(notes)
