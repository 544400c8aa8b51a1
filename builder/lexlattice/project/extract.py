"""Documents and treebanks into the graph."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from lexlattice.languages import grammar_of, identify
from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.files import source_of
from lexlattice.model.table import Table
from lexlattice.model.wording import counted
from lexlattice.model.words import normalise
from lexlattice.project.parses import forget_abandoned, parses_folder
from lexlattice.project.results import Result
from lexlattice.project.workspace import PathLike, Workspace, as_paths
from lexlattice.text import counts
from lexlattice.text.extraction import Extraction
from lexlattice.text.inputs import UNKNOWN_FORMAT, Inputs, cited_name, find_inputs, nothing_to_read
from lexlattice.text.kept import KeptParses
from lexlattice.text.parsing import models
from lexlattice.text.shards import Job

_SHOWN = 10


@dataclass(frozen=True)
class Extracted(Result):
    """`pairs` counts distinct (verb, noun, relation) rows; `verbs` and `nouns` those in them.

    `parsed` counts the documents that no earlier run had parsed.
    """

    name: str
    kind: str
    language: str
    documents: int
    parsed: int
    sentences: int
    tokens: int
    verbs: int
    nouns: int
    pairs: int
    shards: int
    resumed_shards: int
    commonest: Table
    notes: tuple[str, ...]
    left_out: Mapping[Path, str] = field(repr=False)
    """Each file that was not read, with the reason."""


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
    """Parse documents, or read CoNLL-U, and store the counts and examples that later steps need.

    With `replace`, only the files that were added or changed are parsed.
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
    job = Job(
        inputs.language, models.choose(model, inputs.language) if parsed else "", check_language
    )
    merges = _merges(inputs.language, merge_pronouns, merge or {})

    parses = KeptParses(parses_folder(project, name), job)
    extraction = Extraction(inputs, job, parses, text_field)
    corpus = extraction.run(workers, scheduler)
    left_out = dict(sorted((inputs.left_out | extraction.left_out).items()))
    if not corpus.tokens:
        raise nothing_to_read(named[0], left_out)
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
        sources=[
            source_of(file.path, file.format) for file in inputs.files if file.path not in left_out
        ],
        summary=figures,
        replace=replace,
    )
    parses.discard_unused()
    forget_abandoned(project)
    commonest = [(*noun, *verb) for noun, verb in zip(nouns[:_SHOWN], verbs, strict=False)]
    return Extracted(
        name,
        "corpus",
        inputs.language,
        **figures,
        parsed=extraction.parsed,
        shards=extraction.shards,
        resumed_shards=extraction.resumed,
        commonest=Table(("noun", "noun_count", "verb", "verb_count"), commonest),
        notes=(*_left_out(left_out, set(named)), *sorted(extraction.notes), *_unknown(inputs)),
        left_out=left_out,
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


def _left_out(left_out: Mapping[Path, str], named: set[Path]) -> Iterator[str]:
    """Names them all, but for the pictures and styles that come by the thousand."""
    names: dict[str, list[str]] = {}
    for path, reason in left_out.items():
        names.setdefault(reason, []).append(cited_name(path, named))
    for reason, found in names.items():
        shown = found[:_SHOWN] if reason == UNKNOWN_FORMAT else found
        more = f" and {counted(len(found) - len(shown), 'other file')}" * (found != shown)
        cause = re.sub("^it ", "each ", reason) if len(found) > 1 else reason
        yield f"Left out {', '.join(shown)}{more}: {cause}."


def _unknown(inputs: Inputs) -> Iterator[str]:
    if not inputs.language:
        yield "The language is unknown. Name it with `lang` to tag the words in exports."
