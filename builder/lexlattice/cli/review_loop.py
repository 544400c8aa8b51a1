"""Review in the terminal. Questions go to stderr, and each answer is stored at once."""

import sys
from dataclasses import dataclass
from typing import Any

from lexlattice.cli.output import console, print_error
from lexlattice.model.decision import Verdict
from lexlattice.model.errors import NotFoundError, UsageError
from lexlattice.model.table import cell_text
from lexlattice.model.wording import visible
from lexlattice.project.api import Project
from lexlattice.project.results import Result

_KEYS = "[a]ccept  [r]eject  [s]kip  [n]ew {}  [u]ndo  [q]uit  (a note may follow a or r)"
_VERDICTS: dict[str, Verdict] = {"a": "accept", "y": "accept", "r": "reject"}
_WORDS = {word: word[0] for word in ("accept", "yes", "reject", "skip", "new", "undo", "quit")}


@dataclass(frozen=True)
class Reviewed(Result):
    name: str
    accepted: int
    rejected: int
    pending: int


def ask(project: Project, name: str, subject: str | None, limit: int | None) -> Reviewed | None:
    """None if nobody is there to answer."""
    queue = project.review_queue(name, limit=limit, subject=subject)
    item_kind = "frame" if queue.kind == "lexicon" else "parent"
    made: list[tuple[int, str, str, Verdict]] = []
    position, answered = 0, False
    while position < len(queue.cases):
        case = queue.cases[position]
        _show(case, f"{position + 1} of {queue.pending:,}")
        answer = _answer(_KEYS.format(item_kind))
        if answer is None and not answered:
            return None
        answered = True
        word, _, rest = ("q" if answer is None else answer or "s").partition(" ")
        key = _WORDS.get(word.lower(), word.lower())
        try:
            if key == "q":
                break
            if key == "s":
                position += 1
            elif key in _VERDICTS:
                project.decide(name, case["subject"], case["item"], _VERDICTS[key], rest.strip())
                made.append((position, case["subject"], case["item"], _VERDICTS[key]))
                position += 1
            elif key == "n":
                item = rest or _answer(f"A new {item_kind} for {visible(case['subject'])}") or ""
                added = project.decide(name, case["subject"], item, "accept").decisions[0]
                made.append((position, added["subject"], added["item"], "accept"))
            elif key == "u" and made:
                position, *pair, _ = made.pop()
                project.undo(name, *pair)
            else:
                print_error("Nothing to undo." if key == "u" else f"{word!r} is not a choice.")
        except (UsageError, NotFoundError) as error:
            print_error(str(error))
    accepted = sum(verdict == "accept" for *_, verdict in made)
    pending = project.review_queue(name, limit=0, subject=subject).pending
    return Reviewed(name, accepted, len(made) - accepted, pending)


def _show(case: dict[str, Any], place: str) -> None:
    out = console(stderr=True)
    out.print(visible(f"\n{case['subject']}  {case['item']}"), style="bold", soft_wrap=True)
    figures = [f"{k} {cell_text(case[k])}" for k in ("confidence", "occurrences") if case[k]]
    out.print(", ".join([place, case["status"], *figures]), style="cyan")
    for line in filter(None, [case["evidence"], *(f"> {text}" for text in case["examples"])]):
        out.print(visible(line), soft_wrap=True)


def _answer(question: str) -> str | None:
    print(f"{question}: ", end="", file=sys.stderr, flush=True)
    try:
        line = sys.stdin.readline()
    except KeyboardInterrupt:
        line = "q"
    return line.strip() if line else None
