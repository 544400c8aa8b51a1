"""The words that a saved query is given, as the graph spells them."""

from difflib import get_close_matches
from typing import Any

from lexlattice.model.frame import parse_frame
from lexlattice.model.progress import notice
from lexlattice.model.wording import folded
from lexlattice.model.words import normalise
from lexlattice.project.workspace import Workspace

_TERMS = "MATCH (d:Dataset {lxid: $dataset}), (n:Term) WHERE n.dataset = d.key"
_CLASSES = "MATCH (d:Dataset {lxid: $dataset}), (n:VerbClass) WHERE n.dataset = d.key"
# By a parameter's name: what it is, and Cypher that gives each `name` it may have.
_NAMES = {
    "verb": ("verb", "MATCH (n:Verb) WITH n.lxid AS name"),
    "other": ("verb", "MATCH (n:Verb) WITH n.lxid AS name"),
    "noun": ("noun", "MATCH (n:Noun) WITH n.lxid AS name"),
    "frame": ("frame", "MATCH (n:Frame) WITH n.lxid AS name"),
    "term": ("term", f"{_TERMS} UNWIND n.labels AS name WITH name"),
    "class": ("class", f"{_CLASSES} UNWIND [n.id, n.label] AS name WITH name"),
}


def respelled(project: Workspace, bound: dict[str, Any]) -> dict[str, Any]:
    """Letter case is forgiven. A word that is unknown gets a notice, since it gives no rows."""
    mended = {name: _spelling(project, name, bound) for name in _NAMES if name in bound}
    return bound | mended


def _spelling(project: Workspace, parameter: str, bound: dict[str, Any]) -> str:
    (what, cypher), typed = _NAMES[parameter], bound[parameter]
    given = {"dataset": bound["dataset"]} if "$dataset" in cypher else {}
    with project.reading() as store:
        run = store.connection.run
        if run(f"{cypher} WHERE name = $typed RETURN name LIMIT 1", typed=typed, **given):
            return typed
        names = sorted(
            row[0] for row in run(f"{cypher} WHERE name IS NOT NULL RETURN name", **given)
        )
    wanted = str(parse_frame(typed)) if what == "frame" else normalise(typed)
    if same := [name for name in names if name.casefold() == wanted.casefold()]:
        return same[0]
    by_folded = {folded(name): name for name in reversed(names)}
    close = [by_folded[name] for name in get_close_matches(folded(wanted), by_folded, cutoff=0.75)]
    hint = f" Did you mean {' or '.join(close)}?" if close else ""
    notice(f"The graph has no {what} {typed!r}.{hint}")
    return typed
