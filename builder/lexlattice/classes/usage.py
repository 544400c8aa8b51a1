"""How a corpus uses each verb: the words that go with it, and its complements."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd
from scipy import sparse

from lexlattice.classes.properties import Properties
from lexlattice.model.corpus import OBJECT, Corpus
from lexlattice.model.lexicon import Lexicon
from lexlattice.model.pattern import read_dependents

TABLES = ("pairs", "terms", "patterns", "verb_links")

_FEWEST_VERBS = 3
"""A context of fewer verbs makes none alike."""
_FEWEST_WORDS = 15
"""A verb seen with fewer words shares them with others by accident."""
_FEWEST_NOUNS = 10
"""The occurrences from which two slots of a verb can be compared."""
_VOICES = ("reflexive", "passive", "participle")
_PRONOUN_FORMS = ("clitic", "personal")
_COLUMNS = ["verb", "context", "count"]


@dataclass(frozen=True)
class Usage:
    """Each matrix has a row for each verb."""

    words: Properties
    """Counts of `object: cri`, `vers: porte`, `adverb: vite`, `complement of: faire`."""
    complements: Properties
    """Counts of `PP[vers]`, `reflexive PP[de]`, `no complement`."""
    placed: Properties
    """As `complements`, told apart by their place in the clause."""
    shared: Properties
    """For each slot, how far its nouns are also the verb's objects, from 0 to 1."""


def usage_of(
    verbs: Sequence[str], corpora: Collection[Corpus], lexicons: Collection[Lexicon] = ()
) -> Usage | None:
    """With no corpus, what `lexicons` kept of theirs. None if that tells nothing of the verbs."""
    if corpora:
        words = [rows for corpus in corpora for rows in _words(corpus)]
        complements = [_complements(corpus, placed=False) for corpus in corpora]
        placed = [_complements(corpus, placed=True) for corpus in corpora]
    else:
        fillers = (filler for lexicon in lexicons for filler in lexicon.fillers)
        entries = (e for lexicon in lexicons for e in lexicon.entries if e.frame and e.occurrences)
        words = [_rows([(f.verb, f"{f.slot}: {f.label}", f.occurrences) for f in fillers])]
        complements = placed = [_rows([(e.verb, str(e.frame), e.occurrences) for e in entries])]
    counted = _counted(verbs, words)
    enough = counted.matrix.sum(axis=1) >= _FEWEST_WORDS
    counted = Properties(counted.names, (counted.matrix * enough[:, None]).tocsr())
    counted.matrix.eliminate_zeros()
    if not counted.matrix.nnz:
        return None
    shared = [_shared_with_object(corpus) for corpus in corpora] or [_rows([])]
    shares = pd.concat(shared).groupby(["verb", "context"], as_index=False).max()
    return Usage(counted, *(_counted(verbs, x) for x in (complements, placed, [shares])))


def _rows(rows: Sequence[tuple[object, ...]]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=_COLUMNS)


def _counted(verbs: Sequence[str], parts: list[pd.DataFrame]) -> Properties:
    rows = pd.concat([part[_COLUMNS] for part in parts])
    rows = rows[rows["verb"].isin(verbs)]
    columns, names = pd.factorize(rows["context"], sort=True)
    cells = pd.Index(verbs).get_indexer(pd.Index(rows["verb"])), columns
    matrix = sparse.csr_array((rows["count"].to_numpy(np.float32), cells), (len(verbs), len(names)))
    holders = np.bincount(matrix.indices, minlength=len(names))
    return Properties(tuple(names), matrix).only(np.flatnonzero(holders >= _FEWEST_VERBS))


def _common_pairs(corpus: Corpus) -> pd.DataFrame:
    """A proper name would only tie together the verbs of one book."""
    pairs, terms = corpus.pairs.drop_columns("examples").to_pandas(), corpus.terms.to_pandas()
    common = {*terms["term"][terms["category"] == "noun"], *corpus.merges.values()}
    return pd.DataFrame(pairs[pairs["noun"].isin(common)])


def _words(corpus: Corpus) -> Iterator[pd.DataFrame]:
    pairs, links = _common_pairs(corpus), corpus.verb_links.to_pandas()
    yield pairs.assign(context=pairs["relation"] + ": " + pairs["noun"])
    for relation, forward, backward in (
        ("adverb", "adverb", ""),
        ("complement", "complement", "complement of"),
        ("coordination", "joined with", "joined with"),
    ):
        rows = links[links["relation"] == relation]
        yield rows.assign(context=f"{forward}: " + rows["other"])
        if backward:
            yield rows.assign(verb=rows["other"], context=f"{backward}: " + rows["verb"])


def _complements(corpus: Corpus, placed: bool) -> pd.DataFrame:
    @cache
    def names(dependents: str, marks: str) -> list[str]:
        if "obscured" in marks:
            return []
        voice = [mark for mark in _VOICES if mark in marks]
        found = [
            f"{category}{f'[{preposition}]' * bool(preposition)}"
            + f" {form}" * (placed or form in _PRONOUN_FORMS)
            for category, preposition, form, _ in read_dependents(dependents)
        ]
        return [" ".join([*voice, name]) for name in found or ["no complement"]]

    rows = corpus.patterns.drop_columns("examples").to_pandas()
    contexts = map(names, rows["dependents"].tolist(), rows["marks"].tolist(), strict=True)
    return pd.DataFrame(rows.assign(context=[*contexts]).explode("context").dropna())


def _shared_with_object(corpus: Corpus) -> pd.DataFrame:
    """People are left out, as they fill any slot."""
    pairs = _common_pairs(corpus)
    totals = pairs.groupby(["verb", "relation"])["count"].transform("sum")
    pairs["count"] /= totals
    pairs = pairs[(totals >= _FEWEST_NOUNS) & ~pairs["noun"].isin(corpus.merges.values())]
    is_object = pairs["relation"] == OBJECT
    both = pairs[~is_object].merge(pairs[is_object], on=["verb", "noun"], suffixes=("", " too"))
    both = both.assign(context=both["relation"], count=both[["count", "count too"]].min(axis=1))
    return both.groupby(["verb", "context"], as_index=False)[["count"]].sum()
