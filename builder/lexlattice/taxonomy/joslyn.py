"""The conceptual pre-order of Joslyn, Paulson and Verspoor: more contexts, more general."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from lexlattice.fca.order import equal_sets, inclusion_covers
from lexlattice.model.corpus import Corpus
from lexlattice.model.errors import UsageError
from lexlattice.model.taxonomy import Link, Taxonomy, Term
from lexlattice.taxonomy.sentences import sentences
from lexlattice.taxonomy.terms import spellings
from lexlattice.taxonomy.window import (
    PAPER_SIZE,
    Of,
    RankedPairs,
    RankRange,
    Relation,
    Window,
    pairs_in,
    parse_ranks,
)

_CONTEXTS_SHOWN = 10


def inclusion_taxonomy(
    corpus: Corpus,
    of: Of,
    listed: Sequence[str] | None = None,
    *,
    verbs: RankRange | None = None,
    nouns: RankRange | None = None,
    filter: int = 5,
    relation: Relation = "both",
) -> tuple[Taxonomy, float]:
    """The hierarchy of a window's nouns or verbs, and the window's density.

    With `listed` words, only they are ordered, and the window reaches the rarest by default.
    """
    if of == "verbs" and relation == "adjective":
        raise UsageError("Adjectives are contexts of nouns, so they give no hierarchy of verbs.")
    pairs = RankedPairs.of(corpus, relation)
    occurrences = pairs.occurrences(of)
    wanted = spellings(listed or (), occurrences)
    ranks = (rank for rank, word in enumerate(occurrences, 1) if word in wanted)
    usual = max(PAPER_SIZE, max(ranks, default=0))
    spans = (parse_ranks(usual if span is None else span) for span in (verbs, nouns))
    window = Window(next(spans), next(spans), filter, relation)
    rows = pairs.contexts(window, of)
    if listed is not None:
        by_rank = sorted(wanted, key=lambda word: (-occurrences.get(word, 0), word))
        rows = {word: rows.get(word, []) for word in by_rank}
    terms, links = _ordered(rows, occurrences)
    if relation != "adjective":
        links = _with_sentences(links, rows, corpus, window, of)
    return Taxonomy(terms, links, of, corpus.language), pairs.density(window)


def _ordered(
    rows: dict[str, list[str]], occurrences: dict[str, int]
) -> tuple[list[Term], list[Link]]:
    """Words with the same contexts form one term, and links are reduced to covers.

    A word with no context is left unplaced: it would otherwise lie below every other.
    """
    placed = [word for word, contexts in rows.items() if contexts]
    matrix = _boolean_matrix([rows[word] for word in placed])
    groups: dict[int, list[str]] = {}
    for word, first in zip(placed, equal_sets(matrix).tolist(), strict=True):
        groups.setdefault(first, []).append(word)
    leaders = [words[0] for words in groups.values()]
    labels = [*groups.values(), *([word] for word in rows if not rows[word])]
    terms = [Term(ws[0], tuple(ws), sum(occurrences.get(w, 0) for w in ws)) for ws in labels]
    covers = sorted(inclusion_covers(matrix[list(groups)]).tolist())
    return terms, [_link(leaders[child], leaders[parent], rows) for child, parent in covers]


def _boolean_matrix(rows: Sequence[Sequence[str]]) -> csr_array:
    columns: dict[str, int] = {}
    indices = [columns.setdefault(context, len(columns)) for row in rows for context in row]
    offsets = np.cumsum([0, *map(len, rows)])
    shape = len(rows), len(columns)
    return csr_array((np.ones(len(indices), bool), np.array(indices, int), offsets), shape=shape)


def _link(child: str, parent: str, rows: dict[str, list[str]]) -> Link:
    """The score is the child's share of its parent's contexts."""
    shared, more = rows[child], len(rows[child]) - _CONTEXTS_SHOWN
    listed = ", ".join(shared[:_CONTEXTS_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
    reason = f"shared contexts: {listed} ({len(shared):,} of the parent's {len(rows[parent]):,})"
    return Link(child, parent, round(len(shared) / len(rows[parent]), 4), (reason,), (), "acquired")


def _with_sentences(
    links: list[Link], rows: dict[str, list[str]], corpus: Corpus, window: Window, of: Of
) -> list[Link]:
    """Child and parent, each in the child's commonest context."""
    keys = [[(word, rows[link.child][0]) for word in link[:2]] for link in links]
    columns = ("noun", "verb") if of == "nouns" else ("verb", "noun")
    wanted = {key for both in keys for key in both}
    found = sentences(corpus, pairs_in(corpus, window.relation), columns, wanted)
    return [
        link._replace(examples=tuple(text for key in both for text in found.get(key, [])[:1]))
        for link, both in zip(links, keys, strict=True)
    ]
