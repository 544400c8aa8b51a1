"""A valency lexicon from a corpus, and the tableau behind each of its decisions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from lexlattice.frames.constraint import Constraint, read_constraints
from lexlattice.frames.constraints import CONSTRAINTS
from lexlattice.frames.evaluation import Evaluation
from lexlattice.frames.grammar import Grammar, amended, default_grammar
from lexlattice.frames.notation import REFLEXIVE
from lexlattice.frames.tableau import as_parameters
from lexlattice.model import progress
from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.files import user_path
from lexlattice.model.lexicon import Entry, Lexicon
from lexlattice.model.table import Table
from lexlattice.model.wording import counted
from lexlattice.project.contexts import one_of
from lexlattice.project.results import Result
from lexlattice.project.tableau import tableau as tableau
from lexlattice.project.workspace import PathLike, Stored, Workspace

Method = Literal["ot", "assci", "mle"]
OwnConstraints = PathLike | Iterable[Constraint] | None

_ASSCI_THRESHOLD = 0.04
_VERBS_SHOWN = 10


@dataclass(frozen=True)
class Acquired(Result):
    name: str
    method: str
    language: str
    verbs: int
    tentative_verbs: int
    frames: int
    """Distinct frames, with their categories and prepositions."""
    entries: int
    near_misses: int
    commonest_verbs: Table
    expressions: Table
    notes: tuple[str, ...]
    lexicon: Lexicon = field(repr=False)


def frames(
    project: Workspace,
    name: str,
    source: str,
    *,
    method: Method = "ot",
    min_occurrences: int = 200,
    threshold: float | None = None,
    evaluation: Evaluation = "weighted",
    weights: PathLike | None = None,
    constraints: OwnConstraints = None,
    without: Iterable[str] = (),
    near_misses: float = 0.15,
    all_verbs: bool = False,
    background: PathLike | None = None,
    replace: bool = False,
) -> Acquired:
    """Acquire each verb's frames from a corpus.

    `threshold` is a relative frequency for `assci` and `mle`, and a probability for `ot`.
    Unless `all_verbs`, `ot` leaves out the tagger's mistakes and a large corpus's rarest verbs.
    `background` is the noun taxonomy that sums up each slot's fillers.
    """
    from lexlattice.frames.fillers import TABLES
    from lexlattice.project.background import check_background, choose_background
    from lexlattice.project.fillers import with_fillers

    without = [without] if isinstance(without, str) else list(without)
    _check(method, evaluation, min_occurrences, threshold, near_misses)
    if method != "ot" and (weights or constraints or without or evaluation != "weighted"):
        raise UsageError("Weights, constraints and their evaluation belong to `method='ot'`.")
    if method != "ot" and all_verbs:
        raise UsageError("`all_verbs=True` belongs to `method='ot'`. Set `min_occurrences=1`.")
    project.check_name(name, replace)
    check_background(project, background)
    parameters: dict[str, Any] = {"method": method, "min_occurrences": min_occurrences}
    notes: list[str] = []
    if method == "ot":
        from lexlattice.frames import optimality

        language = project.dataset(source, "corpus").language
        grammar = _in_force(grammar_for(language, weights, constraints, without), threshold)
        parameters |= {"evaluation": evaluation, "near_misses": near_misses, "all_verbs": all_verbs}
        parameters["grammar"] = as_parameters(grammar)
        corpus = read_patterns(project, source, "examples", *TABLES)
        omitted, notes = (set(), []) if all_verbs else _left_out(corpus.value, min_occurrences)
        with progress.task("Weighing candidate frames"):
            lexicon = optimality.acquire(
                corpus.value, grammar, evaluation, min_occurrences, near_misses, omitted
            )
    else:
        from lexlattice.frames import assci

        parameters["threshold"] = cut = _ASSCI_THRESHOLD if threshold is None else threshold
        corpus = read_patterns(project, source, "examples", *TABLES)
        with progress.task("Filtering frames"):
            lexicon = assci.acquire(corpus.value, cut, min_occurrences, back_off=method == "assci")
    if not lexicon.entries:
        raise UsageError(
            " ".join([f"{source!r} has no verb in a clause that shows its frame.", *notes])
        )
    chosen = choose_background(project, background, lexicon.language)
    parameters["background"] = chosen.name
    notes += chosen.notes
    with progress.task("Finding each slot's fillers"):
        lexicon = with_fillers(lexicon, corpus.value, chosen.of("nouns"))
    dataset = project.publish(
        name,
        lexicon,
        command="frames",
        parameters=parameters,
        inputs=[corpus.dataset, *chosen.inputs],
        sources=chosen.sources,
        summary=_counts(lexicon.entries),
        replace=replace,
    )
    decisions = project.decisions(name)
    lexicon = project.decided(name, lexicon)
    counts = _counts(lexicon.entries)
    notes += [f"{counted(len(decisions), 'decision')} from review still apply."] * bool(decisions)
    if counts["tentative_verbs"] == counts["verbs"]:
        notes.append(
            f"No verb occurs {min_occurrences:,} times, so every frame is tentative. "
            "Add text, or set `frames(min_occurrences=...)` lower."
        )
    return Acquired(
        name,
        method,
        dataset.language,
        **counts,
        commonest_verbs=_commonest(lexicon.entries),
        expressions=_expressions(lexicon.entries),
        notes=tuple(notes),
        lexicon=lexicon,
    )


def read_patterns(project: Workspace, name: str, *more: str) -> Stored[Corpus]:
    corpus = project.read(name, Corpus, tables=("patterns", "heads", *more))
    if not len(corpus.value.patterns):
        raise UsageError(
            f"{name!r} has no verb patterns. `extract` makes them from text or CoNLL-U."
        )
    return corpus


def grammar_for(
    language: str, weights: PathLike | None, constraints: OwnConstraints, without: Sequence[str]
) -> Grammar:
    """The shipped grammar, with the user's constraints and weights."""
    if (
        constraints is not None
        and not isinstance(constraints, str)
        and isinstance(constraints, Iterable)
    ):
        own = list(constraints)
    else:
        own = read_constraints(user_path(constraints)) if constraints else []
    grammar = default_grammar(language, [*CONSTRAINTS, *(c for c in own if c not in CONSTRAINTS)])
    if weights:
        grammar = amended(grammar, user_path(weights))
    names = [name for hierarchy in grammar.values() for name in hierarchy.names]
    if unknown := [name for name in without if name not in names]:
        raise UsageError(f"No constraint is named {unknown[0]!r}. There are: {', '.join(names)}.")
    return {level: hierarchy.without(without) for level, hierarchy in grammar.items()}


def _left_out(corpus: Corpus, min_occurrences: int) -> tuple[set[str], list[str]]:
    """The verbs, and the notes that report them."""
    from lexlattice.frames.verbs import left_out

    found = left_out(corpus, min_occurrences)
    groups = (
        (found.mistagged, "word", "that the tagger seems to have mistaken for verbs"),
        (found.rare, "verb", f"with under {found.fewest} occurrences"),
    )
    notes = [
        f"Left out {counted(len(words), noun)} {why}, such as {', '.join(words[:3])}. "
        "`frames(all_verbs=True)` keeps them."
        for words, noun, why in groups
        if words
    ]
    return {*found.mistagged, *found.rare}, notes


def _in_force(grammar: Grammar, threshold: float | None) -> Grammar:
    used = {level: hierarchy.in_force() for level, hierarchy in grammar.items()}
    if threshold is not None:
        used["frames"] = used["frames"].at(threshold)
    return used


def _check(
    method: str, evaluation: str, fewest: int, threshold: float | None, near_misses: float
) -> None:
    one_of("method", method, Method)
    one_of("evaluation", evaluation, Evaluation)
    if fewest < 1:
        raise UsageError("`min_occurrences` must be at least 1.")
    for option, share in (("`threshold`", threshold), ("`near_misses`", near_misses)):
        if share is not None and not 0 <= share <= 1:
            raise UsageError(f"{option} must be from 0 to 1.")
    if threshold is not None and evaluation == "strict":
        raise UsageError("Strict evaluation has no threshold: its ranking decides.")


def _kept(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.frame and entry.status != "discarded"]


def _counts(entries: Sequence[Entry]) -> dict[str, int]:
    kept = _kept(entries)
    return {
        "verbs": len({entry.verb for entry in kept}),
        "tentative_verbs": len({entry.verb for entry in kept if entry.status == "tentative"}),
        "frames": len({entry.frame for entry in kept}),
        "entries": len(kept),
        "near_misses": sum(entry.status == "discarded" for entry in entries),
    }


def _commonest(entries: Iterable[Entry]) -> Table:
    frames: dict[str, Counter[str]] = {}
    for entry in _kept(entries):
        spelled = (entry.spelling or str(entry.frame)).removeprefix(f"{REFLEXIVE} ")
        frames.setdefault(entry.sense or entry.verb, Counter())[spelled] += entry.occurrences or 0
    commonest = sorted(frames.items(), key=lambda item: -item[1].total())[:_VERBS_SHOWN]
    rows = [
        (verb, own.total(), [frame for frame, _ in own.most_common()]) for verb, own in commonest
    ]
    return Table(("verb", "occurrences", "frames"), rows)


def _expressions(entries: Iterable[Entry]) -> Table:
    rows = [(e.spelling, e.sense, e.occurrences or 0) for e in entries if e.frame is None]
    return Table(("expression", "kind", "occurrences"), sorted(rows, key=lambda row: -row[2]))
