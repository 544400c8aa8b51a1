"""A lexicon: its entries in full, and each verb's frames at its usual level of detail."""

from dataclasses import fields

from lexlattice.graph.schema.lexicon import (
    ENTRY,
    FILLER,
    HAS_ENTRY,
    HAS_FILLER,
    HAS_FRAME,
    VERB_HAS_FEATURE,
)
from lexlattice.graph.subgraph import StoredSubgraph, Subgraph, arrow_rows, tuples_for_lists
from lexlattice.model.frame import Frame, parse_frame
from lexlattice.model.lexicon import Entry, Filler, Lexicon

_LABEL = "="  # marks an opaque label that would otherwise read as Falk's notation


def to_graph(lexicon: Lexicon) -> Subgraph:
    names = [field.name for field in fields(lexicon) if field.name not in ("entries", "fillers")]
    graph = Subgraph(attributes={name: getattr(lexicon, name) for name in names})
    entries = lexicon.entries
    texts = {frame: _frame_text(frame) for frame in {entry.frame for entry in entries}}
    graph.add_rows(ENTRY, ((e.verb, texts[e.frame], *e[2:]) for e in entries))
    graph.add(HAS_ENTRY, start=[entry.verb for entry in entries], end=range(len(entries)))
    graph.add_rows(
        HAS_FRAME,
        ((*pair, entry.status, entry.confidence) for pair, entry in lexicon.best_entries().items()),
    )
    graph.add_rows(
        VERB_HAS_FEATURE,
        ((verb, name) for verb, names in lexicon.features_by_verb().items() for name in names),
    )
    graph.add_rows(FILLER, lexicon.fillers)
    graph.add_rows(HAS_FILLER, ((filler.verb, row) for row, filler in enumerate(lexicon.fillers)))
    return graph


def from_graph(graph: StoredSubgraph, verb: str | None = None) -> Lexicon:
    where = {} if verb is None else {"verb": verb}
    rows = graph.read(ENTRY, where=where)
    frames = {text: _frame(text) for text in rows["frame"].unique().to_pylist()}
    entries = [
        Entry(verb, frames[frame], spelling, sense, tuple(features), tuple(examples), *rest)
        for verb, frame, spelling, sense, features, examples, *rest in arrow_rows(rows)
    ]
    fillers = tuple(
        Filler._make([*row, tuple(nouns)])
        for *row, nouns in arrow_rows(graph.read(FILLER, where=where))
    )
    return Lexicon(entries, fillers=fillers, **tuples_for_lists(graph.attributes))


def _frame_text(frame: Frame | None) -> str | None:
    if frame is None:
        return None
    return str(frame) if _frame(str(frame)) == frame or not frame.label else _LABEL + frame.label


def _frame(text: str | None) -> Frame | None:
    if text is None:
        return None
    return Frame(label=text[1:]) if text.startswith(_LABEL) else parse_frame(text)
