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
_CONCEPTS = "MATCH (d:Dataset {lxid: $dataset}), (n:Concept) WHERE n.dataset = d.key"
_PAIRS = "MATCH (d:Dataset {lxid: $dataset}), (:Verb)-[e:TAKES]->(:Noun) WHERE e.dataset = d.key"
# By a parameter's name: what it is, and Cypher that gives each `name` it may have.
_NAMES = {
    "verb": ("verb", "MATCH (n:Verb) WITH n.lxid AS name"),
    "other": ("verb", "MATCH (n:Verb) WITH n.lxid AS name"),
    "noun": ("noun", "MATCH (n:Noun) WITH n.lxid AS name"),
    "frame": ("frame", "MATCH (n:Frame) WITH n.lxid AS name"),
    "term": ("term", f"{_TERMS} UNWIND n.labels + n.forms AS name WITH name"),
    "parent": ("term", f"{_TERMS} UNWIND n.labels + ['*'] AS name WITH name"),
    "frames": ("frame or feature", f"{_CLASSES} UNWIND n.frames + n.features AS name WITH name"),
    "relations": ("relation", f"{_PAIRS} WITH e.relation AS name"),
    "concept": ("concept", f"{_CONCEPTS} WITH n.id AS name"),
    "class": ("class", f"{_CLASSES} UNWIND [n.id, n.label] AS name WITH name"),
}


def respelled(project: Workspace, bound: dict[str, Any]) -> dict[str, Any]:
    """Letter case and spacing are forgiven. An unknown word gets a notice: it gives no rows."""

    def mended(name: str, value: Any) -> Any:
        if isinstance(value, list):
            return [_spelling(project, name, item, bound) for item in value]
        return _spelling(project, name, value, bound)

    return bound | {name: mended(name, bound[name]) for name in _NAMES if name in bound}


def _spelling(project: Workspace, parameter: str, typed: str, bound: dict[str, Any]) -> str:
    what, cypher = _NAMES["term" if parameter == "other" and "term" in bound else parameter]
    given = {"dataset": bound["dataset"]} if "$dataset" in cypher else {}
    with project.reading() as store:
        run = store.connection.run
        if run(f"{cypher} WHERE name = $typed RETURN name LIMIT 1", typed=typed, **given):
            return typed
        names = sorted(
            row[0] for row in run(f"{cypher} WHERE name IS NOT NULL RETURN DISTINCT name", **given)
        )
    wanted = str(parse_frame(normalise(typed))) if "frame" in what else normalise(typed)
    if same := [name for name in names if _bare(name) == _bare(wanted)]:
        return same[0]
    by_folded = {folded(name): name for name in reversed(names)}
    close = [by_folded[name] for name in get_close_matches(folded(wanted), by_folded, cutoff=0.75)]
    hint = f" Did you mean {' or '.join(close)}?" if close else ""
    notice(f"The graph has no {what} {typed!r}.{hint}")
    return typed


def _bare(text: str) -> str:
    return "".join(text.casefold().split())
