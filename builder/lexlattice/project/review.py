"""A linguist's review of acquired frames, proposed frames and taxonomy links."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, replace

from lexlattice.model.decision import Decision, Verdict, standing
from lexlattice.model.errors import InputError, NotFoundError, UsageError
from lexlattice.model.files import user_path
from lexlattice.model.table import Table
from lexlattice.model.wording import counted, folded
from lexlattice.project.contexts import one_of
from lexlattice.project.results import Result
from lexlattice.project.review_cases import Case, Cases, cases_of
from lexlattice.project.workspace import PathLike, Workspace, now

_WITHDRAW = "undo"
_VERDICTS = {
    **dict.fromkeys(
        ["accept", "accepted", "a", "yes", "y", "ok", "oui", "ja", "si", "+", "1"], "accept"
    ),
    **dict.fromkeys(["reject", "rejected", "r", "no", "n", "non", "nein", "-", "0"], "reject"),
    **{"true": "accept", "false": "reject", _WITHDRAW: _WITHDRAW},
}


@dataclass(frozen=True)
class ReviewQueue(Result):
    name: str
    kind: str
    pending: int
    decided: int
    cases: Table


@dataclass(frozen=True)
class Decided(Result):
    name: str
    accepted: int
    rejected: int
    withdrawn: int
    decisions: Table
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class ReviewSheet(Result):
    name: str
    file: str
    cases: int
    notes: tuple[str, ...]


def review_queue(
    project: Workspace,
    name: str,
    *,
    limit: int | None = 50,
    subject: str | None = None,
    decided: bool = False,
) -> ReviewQueue:
    """The undecided cases, most doubtful first, or with `decided` the others, newest first.

    `subject` keeps the cases of one verb or term.
    """
    if limit is not None and limit < 0:
        raise UsageError("The limit cannot be negative.")
    return queue_of(name, _cases(project, name), project.decisions(name), limit, subject, decided)


def decide(
    project: Workspace, name: str, subject: str, item: str, verdict: Verdict, note: str = ""
) -> Decided:
    """Accept or reject a verb's frame or a term's parent. Accepting what is absent adds it."""
    one_of("verdict", str(verdict), Verdict)
    cases, earlier = _cases(project, name, subject), standing(project.decisions(name))
    pair = cases.resolve(subject, item)
    if verdict == "reject" and pair not in earlier and not cases.holds(*pair):
        raise NotFoundError(f"{name!r} does not give {pair[0]!r} the {cases.columns[1]} {item!r}.")
    decision = Decision(name, *pair, verdict, note, now())
    cases.check(decision, earlier)
    project.record([decision])
    return _decided(name, [decision], notes=_additions(cases, [decision]))


def undo(
    project: Workspace, name: str, subject: str | None = None, item: str | None = None
) -> Decided:
    """Withdraw the decision on one case, all those on a subject, or else the latest."""
    decisions = list(standing(project.decisions(name)).values())
    if subject is None:
        chosen = decisions[-1:]
    else:
        chosen = _about(decisions, subject, item)
        if not chosen:  # the dataset may be gone, so it is read only to mend a spelling
            cases = _cases(project, name, subject)
            chosen = _about(decisions, cases.subject(subject, decisions), item and cases.item(item))
    if not chosen:
        raise NotFoundError(f"There is no such decision on {name!r} to undo.")
    project.retract(name, [(d.subject, d.item) for d in chosen])
    return _decided(name, [], chosen)


def _about(decisions: list[Decision], subject: str, item: str | None) -> list[Decision]:
    return [d for d in decisions if d.subject == subject and item in (None, d.item)]


def write_review_sheet(
    project: Workspace,
    name: str,
    output: PathLike,
    *,
    limit: int | None = 500,
    subject: str | None = None,
    decided: bool = False,
) -> ReviewSheet:
    """Write the queue as a .xlsx, .csv or .tsv sheet with a verdict column to fill in."""
    from lexlattice.export.tables import write_table

    target, cases = project.output_path(output), _cases(project, name)
    decisions = project.decisions(name)
    if target.exists() and _would_lose_verdicts(name, target, cases, decisions):
        raise UsageError(
            f"{output} holds verdicts that are not recorded. Read them with `read`, "
            "or write to another file."
        )
    queue = queue_of(name, cases, decisions, limit, subject, decided).cases
    first = ("subject", "item", "verdict", "note")
    rest = [column for column in queue.columns if column not in first]
    rows = [[case[column] for column in (*first, *rest)] for case in queue]
    write_table(Table((*cases.columns, *first[2:], *rest), rows), target)
    advice = "Write accept or reject in the verdict column, and add rows for what is missing."
    return ReviewSheet(name, str(target), len(rows), (advice,))


def read_review_sheet(project: Workspace, name: str, path: PathLike) -> Decided:
    """Record a sheet's verdicts: all of them, or none if a row is wrong."""
    cases = _cases(project, name)
    made, withdrawn = _sheet_changes(name, path, cases, project.decisions(name))
    if made:
        project.record(made)
    if withdrawn:
        project.retract(name, [(d.subject, d.item) for d in withdrawn])
    notes = _additions(cases, made) if made or withdrawn else ("The sheet has no new verdict.",)
    return _decided(name, made, withdrawn, notes)


def _cases(project: Workspace, name: str, subject: str | None = None) -> Cases:
    with project.reading():
        if project.dataset(name, "lexicon", "taxonomy").kind == "lexicon" and subject is not None:
            one_verb = project.read(name, decided=False, verb=subject).value
            # Frames in the user's own notation are spelled as other verbs have them.
            if any(entry.frame and not entry.frame.label for entry in one_verb.entries):
                return cases_of(one_verb)
        return cases_of(project.read(name, decided=False).value)


def queue_of(
    name: str,
    cases: Cases,
    decisions: Sequence[Decision],
    limit: int | None,
    subject: str | None,
    decided: bool,
) -> ReviewQueue:
    verdicts = standing(decisions)
    if subject is not None:
        subject = cases.subject(subject, decisions)
        verdicts = {pair: d for pair, d in verdicts.items() if d.subject == subject}
    known = cases.by_doubt(subject)
    if subject is not None and not known and not verdicts:
        raise NotFoundError(f"{name!r} has no {cases.columns[1]} for {subject!r}.")
    pending = [case for pair, case in known.items() if pair not in verdicts]
    judged = [
        known.get(pair, Case(*pair))._replace(verdict=decision.verdict, note=decision.note)
        for pair, decision in reversed(verdicts.items())
    ]
    table = Table(Case._fields, list(map(cases.named, (judged if decided else pending)[:limit])))
    return ReviewQueue(name, cases.kind, len(pending), len(judged), table)


def _sheet_changes(
    name: str, path: PathLike, cases: Cases, decisions: Sequence[Decision]
) -> tuple[list[Decision], list[Decision]]:
    """The decisions that a sheet makes, and those that it withdraws."""
    from lexlattice.readers import read_table

    earlier, when = standing(decisions), now()
    given: dict[tuple[str, str], tuple[int, str, str]] = {}
    for row in read_table(user_path(path), (*cases.columns, "verdict"), ("note",)):
        line, typed, note = row.line, row["verdict"], row["note"]
        if not typed:
            continue
        verdict = _VERDICTS.get(folded(typed))
        try:
            if verdict is None:
                raise UsageError(f"the verdict {typed!r} is not accept, reject or undo")
            pair = cases.resolve(*(row[column] for column in cases.columns))
        except UsageError as error:
            raise InputError(path, str(error), line) from None
        if given.setdefault(pair, (line, verdict, note))[1] != verdict:
            raise InputError(path, f"this verdict contradicts line {given[pair][0]}", line)
    withdrawn = [d for pair, d in earlier.items() if pair in given and given[pair][1] == _WITHDRAW]
    state = {p: d for p, d in earlier.items() if p not in given or given[p][1] == d.verdict}
    made = []
    for pair, (line, verdict, note) in given.items():
        if verdict != _WITHDRAW and not (pair in state and note in ("", state[pair].note)):
            decision = Decision(name, *pair, "accept" if verdict == "accept" else "reject", note)
            try:
                cases.check(decision, state)
            except UsageError as error:
                raise InputError(path, str(error), line) from None
            state[pair] = decision
            made.append(replace(decision, decided=when))
    return made, withdrawn


def _would_lose_verdicts(
    name: str, path: PathLike, cases: Cases, decisions: Sequence[Decision]
) -> bool:
    try:
        return any(_sheet_changes(name, path, cases, decisions))
    except InputError as error:
        return error.line is not None  # a sheet with a faulty row, and not some other file


def _additions(cases: Cases, decisions: Iterable[Decision]) -> tuple[str, ...]:
    absent = [d for d in decisions if not cases.holds(d.subject, d.item)]
    notes = []
    for verdict, what in (("accept", "Added"), ("reject", "Not in the dataset, but recorded")):
        if pairs := [f"{d.subject} {d.item}" for d in absent if d.verdict == verdict]:
            more = f", and {counted(len(pairs) - 5, 'other')}" if len(pairs) > 5 else ""
            notes.append(f"{what}: {'; '.join(pairs[:5])}{more}.")
    return tuple(notes)


def _decided(
    name: str,
    made: Sequence[Decision],
    withdrawn: Sequence[Decision] = (),
    notes: tuple[str, ...] = (),
) -> Decided:
    accepted = sum(decision.verdict == "accept" for decision in made)
    rows = [astuple(decision)[1:5] for decision in made]
    rows += [(d.subject, d.item, "withdrawn", d.note) for d in withdrawn]
    table = Table(("subject", "item", "verdict", "note"), rows)
    return Decided(name, accepted, len(made) - accepted, len(withdrawn), table, notes)
