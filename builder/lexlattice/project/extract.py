"""Text and treebanks into the graph."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from lexlattice.languages import grammar_of, identify
from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import InputError, UsageError
from lexlattice.model.files import source_of
from lexlattice.model.table import Table
from lexlattice.model.wording import counted
from lexlattice.model.words import normalise
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace, as_paths
from lexlattice.text import counts
from lexlattice.text.extraction import Extraction
from lexlattice.text.inputs import Inputs, find_inputs
from lexlattice.text.parsing import models
from lexlattice.text.shards import Job

_SHOWN = 10


@dataclass(frozen=True)
class Extracted(Result):
    """`pairs` counts distinct (verb, noun, relation) rows; `verbs` and `nouns` those in them."""

    name: str
    kind: str
    language: str
    documents: int
    sentences: int
    tokens: int
    verbs: int
    nouns: int
    pairs: int
    shards: int
    resumed_shards: int
    commonest: Table
    notes: tuple[str, ...]


def extract(
    project: Workspace,
    name: str,
    *paths: PathLike | Iterable[PathLike],
    lang: str | None = None,
    model: PathLike | None = None,
    merge: Mapping[str, str] | None = None,
    merge_pronouns: bool = True,
    min_count: int = 1,
    text_field: str = "",
    check_language: bool = True,
    workers: int | None = None,
    scheduler: str | None = None,
    replace: bool = False,
) -> Extracted:
    """Parse text, or read CoNLL-U, and store the counts and examples that later steps need.

    `merge` maps a lemma to the noun that it counts as in pairs, on top of the pronoun merging.
    """
    project.check_name(name, replace)
    for option, number in (("`workers`", workers), ("`min_count`", min_count)):
        if number is not None and not 1 <= number < 2**31:
            raise UsageError(f"{option} takes a whole number from 1, not {number}.")
    named, language = as_paths(paths), identify.language_tag(lang or "")
    if model:
        language = models.checked_language(str(model), language)
    inputs = find_inputs(named, language, text_field, check_language)
    parsed = any(file.format != "conllu" for file in inputs.files)
    job = Job(inputs.language, models.choose(model, inputs.language) if parsed else "")
    merges = _merges(inputs.language, merge_pronouns, merge or {})

    extraction = Extraction(inputs, job, text_field)
    corpus = extraction.run(workers, scheduler)
    if not corpus.tokens:
        raise InputError(named[0], "it holds no words")
    with progress.task("Sorting the counts"):
        corpus = counts.finished(corpus, merges, min_count)
    verbs, nouns = (_by_count(corpus, column) for column in ("verb", "noun"))
    figures = {
        "documents": corpus.documents,
        "sentences": corpus.sentences,
        "tokens": corpus.tokens,
        "verbs": len(verbs),
        "nouns": len(nouns),
        "pairs": len(corpus.pairs),
    }
    project.publish(
        name,
        corpus,
        command="extract",
        parameters={
            "lang": inputs.language,
            "model": Path(job.model).name or None,
            "merge": merge,
            "merge_pronouns": merge_pronouns,
            "min_count": min_count,
            "text_field": text_field or None,
        },
        sources=[source_of(file.path, file.format) for file in inputs.files],
        summary=figures,
        replace=replace,
    )
    extraction.checkpoints.discard()
    commonest = [(*noun, *verb) for noun, verb in zip(nouns[:_SHOWN], verbs, strict=False)]
    return Extracted(
        name,
        "corpus",
        inputs.language,
        **figures,
        shards=extraction.shards,
        resumed_shards=extraction.resumed,
        commonest=Table(("noun", "noun_count", "verb", "verb_count"), commonest),
        notes=_notes(inputs),
    )


def _merges(language: str, merge_pronouns: bool, added: Mapping[str, str]) -> dict[str, str]:
    merges = dict(grammar_of(language).merges) if merge_pronouns else {}
    merges |= {normalise(word): normalise(noun) for word, noun in added.items()}
    if not all((*merges, *merges.values())):
        raise UsageError("`merge` needs a word and a noun for it, such as woman=person.")
    return {word: noun for word, noun in merges.items() if word != noun}


def _by_count(corpus: Corpus, column: str) -> list[tuple[str, int]]:
    totals = corpus.pairs.group_by(column).aggregate([("count", "sum")])
    totals = totals.sort_by([("count_sum", "descending"), (column, "ascending")])
    return list(zip(totals[column].to_pylist(), totals["count_sum"].to_pylist(), strict=True))


def _notes(inputs: Inputs) -> tuple[str, ...]:
    notes = []
    if inputs.skipped:
        names = ", ".join(path.name for path in inputs.skipped[:_SHOWN])
        more = ", ..." if len(inputs.skipped) > _SHOWN else "."
        files = counted(len(inputs.skipped), "file")
        notes.append(f"Left out {files} with no plain text, JSON Lines or CoNLL-U: {names}{more}")
    if not inputs.language:
        notes.append("The language is unknown. Name it with `lang` to tag the words in exports.")
    return tuple(notes)
