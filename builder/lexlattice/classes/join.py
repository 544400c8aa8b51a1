"""Lexicons joined into one formal context (Falk, sections 2.3 and 3)."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

from lexlattice.model.errors import UsageError
from lexlattice.model.frame import Detail
from lexlattice.model.incidence import Incidence
from lexlattice.model.lexicon import SUREST_FIRST, Lexicon, Status, kind_of
from lexlattice.model.table import Table
from lexlattice.model.wording import folded

Over = Literal["shared", "union"]
FRAMES, TABLE = "frames", "table"


@dataclass(frozen=True)
class Join:
    incidence: Incidence
    detail: Detail
    unmatched: Table
    """The verbs that some lexicon lacks, with a spelling there that differs only by accents."""


def join(
    lexicons: Mapping[str, Lexicon],
    *,
    detail: Detail | None = None,
    over: Over = "shared",
    attributes: Sequence[str] = (),
) -> Join:
    """One context over the verbs that all the lexicons have, or over those that any has.

    `attributes` names what to take: `frames` or a kind of feature, each from every lexicon or,
    as `ladl:frames`, from one. By default each lexicon gives its frames, except that one with
    tables gives those instead when it is joined to a lexicon without any, as in the paper.
    """
    taken = _chosen(lexicons, attributes) if attributes else _usual(lexicons)
    framed = [lexicon for name, lexicon in lexicons.items() if FRAMES in taken[name]]
    detail = detail or min(
        (x.detail for x in framed), key=get_args(Detail).index, default="function"
    )
    entries = {
        name: x.best_entries(detail) for name, x in lexicons.items() if FRAMES in taken[name]
    }
    marked = {
        name: lexicon.features_by_verb(*kinds) if (kinds := taken[name] - {FRAMES}) else {}
        for name, lexicon in lexicons.items()
    }
    known = {name: _verbs(x, entries.get(name), marked[name]) for name, x in lexicons.items()}
    verbs = (set.union if over == "union" else set.intersection)(*known.values())
    if not verbs:
        raise UsageError(_why_empty(known))

    rows: dict[str, set[str]] = {verb: set() for verb in sorted(verbs)}
    features: set[str] = set()
    statuses: dict[tuple[str, str], Status] = {}
    for best in entries.values():
        for (verb, frame), entry in best.items():
            if verb in rows:
                rows[verb].add(frame)
                if statuses.setdefault((verb, frame), entry.status) != entry.status:
                    either = (statuses[verb, frame], entry.status)
                    statuses[verb, frame] = min(either, key=SUREST_FIRST.index)
    for by_verb in marked.values():
        for verb in rows.keys() & by_verb.keys():
            rows[verb] |= by_verb[verb]
            features |= by_verb[verb]
    unused = (frame for lexicon in framed for frame in lexicon.unused_frames)
    incidence = Incidence(
        rows={verb: frozenset(row) for verb, row in rows.items()},
        attributes=tuple(sorted(set(unused).union(*rows.values()))),
        features=frozenset(features),
        statuses={pair: status for pair, status in statuses.items() if status != "attested"},
    )
    return Join(incidence, detail, _unmatched(known))


def feature_kinds(lexicon: Lexicon) -> frozenset[str]:
    return _kinds(lexicon.features)


@lru_cache(maxsize=4)
def _kinds(features: frozenset[str]) -> frozenset[str]:
    return frozenset(map(kind_of, features))


def _usual(lexicons: Mapping[str, Lexicon]) -> dict[str, set[str]]:
    tabled = {name for name, lexicon in lexicons.items() if TABLE in feature_kinds(lexicon)}
    from_tabled = {TABLE} if len(tabled) < len(lexicons) else {TABLE, FRAMES}
    return {name: from_tabled if name in tabled else {FRAMES} for name in lexicons}


def _chosen(lexicons: Mapping[str, Lexicon], attributes: Sequence[str]) -> dict[str, set[str]]:
    offered = {name: {FRAMES} | feature_kinds(lexicon) for name, lexicon in lexicons.items()}
    taken: dict[str, set[str]] = {name: set() for name in lexicons}
    for attribute in attributes:
        source, _, kind = attribute.rpartition(":")
        spellings = {kind, kind.removesuffix("s"), f"{kind}s"}
        givers = [name for name in lexicons if source in ("", name) and spellings & offered[name]]
        if not givers:
            choices = ", ".join(f"{name}:{k}" for name in offered for k in sorted(offered[name]))
            raise UsageError(
                f"No lexicon offers the attributes {attribute!r}. There are: {choices}."
            )
        for name in givers:
            taken[name] |= spellings & offered[name]
    return taken


def _verbs(
    lexicon: Lexicon, pairs: Iterable[tuple[str, str]] | None, marked: Collection[str]
) -> set[str]:
    """`pairs` is None if its frames are not taken. `marked` verbs have a feature that is."""
    if pairs is None and marked:
        return set(marked)
    if pairs is None or lexicon.keeps_frameless:
        return {*marked, *lexicon.frames_by_verb()}
    return {*marked, *(verb for verb, _ in pairs)}


def _why_empty(known: Mapping[str, set[str]]) -> str:
    if empty := [name for name, verbs in known.items() if not verbs]:
        return f"{empty[0]!r} has no verb with a frame."
    samples = "; ".join(
        f"{name} has {', '.join(sorted(verbs)[:3])}" for name, verbs in known.items()
    )
    return f"The lexicons share no verb ({samples}). Check their languages, or pass `join='union'`."


def _unmatched(known: Mapping[str, set[str]]) -> Table:
    rows = []
    everywhere, anywhere = set.intersection(*known.values()), set.union(*known.values())
    for name, verbs in known.items():
        near = {folded(verb): verb for verb in sorted(verbs - everywhere)}
        rows += [(verb, name, near.get(folded(verb), "")) for verb in anywhere - verbs]
    rows.sort(key=lambda row: (not row[2], row))
    return Table(("verb", "missing from", "near spelling"), rows)
