"""The sentences that best show a frame or an expression."""

from collections import defaultdict

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lexlattice.model.corpus import Corpus

_EXAMPLES = 3


def frame_examples(
    corpus: Corpus, rows: pd.DataFrame, wanted: pd.DataFrame
) -> dict[tuple[int, int], tuple[str, ...]]:
    """For each wanted `verb` and `frame`: sure, plain analyses first, and then readable ones."""
    rows = rows.merge(wanted[["verb", "frame"]])
    cited = corpus.patterns["examples"].combine_chunks().take(rows["pattern"].to_numpy())
    flaws = (
        4 * (rows["share"] < 0.5) + 2 * rows["participle"] + 2 * ~rows["whole"] + rows["passive"]
    )
    rows = (
        rows[["verb", "frame"]].assign(flaws=flaws).iloc[pc.list_parent_indices(cited).to_numpy()]
    )
    rows = rows.assign(id=cited.flatten().to_numpy()).sort_values(["flaws", "id"], kind="stable")
    best = rows.groupby(["verb", "frame"]).head(_EXAMPLES)
    found: dict[tuple[int, int], dict[str, None]] = defaultdict(dict)
    texts = _texts(corpus, best["id"].to_numpy()).to_pylist()
    for verb, frame, text in zip(best["verb"].tolist(), best["frame"].tolist(), texts, strict=True):
        found[verb, frame][text] = None
    return {key: tuple(sentences) for key, sentences in found.items()}


def expression_examples(
    corpus: Corpus, patterns: pd.DataFrame, expressions: list[tuple[int, str]]
) -> list[tuple[str, ...]]:
    """For each verb and the words that follow it, sentences of that verb which hold the words."""
    patterns = patterns[patterns["verb"].isin([verb for verb, _ in expressions])]
    cited = corpus.patterns["examples"].combine_chunks().take(patterns.index.to_numpy())
    verbs = patterns["verb"].to_numpy()[pc.list_parent_indices(cited).to_numpy()]
    ids = cited.flatten().to_numpy()
    order = np.lexsort((ids, verbs))
    verbs, texts = verbs[order], _texts(corpus, ids[order])
    found = []
    for verb, words in expressions:
        own = texts[slice(*np.searchsorted(verbs, [verb, verb + 1]).tolist())]
        holding = own.filter(pc.match_substring(own, f" {words}")).to_pylist()
        found.append(tuple(dict.fromkeys(holding))[:_EXAMPLES])
    return found


def _texts(corpus: Corpus, ids: np.ndarray) -> pa.ChunkedArray:
    return corpus.examples["text"].take(pc.index_in(ids, corpus.examples["id"].combine_chunks()))
