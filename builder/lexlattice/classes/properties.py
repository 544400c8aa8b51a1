"""What lexicons say about each verb, as sparse matrices with a row for each verb."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Self

import numpy as np
from scipy import sparse

from lexlattice.classes.join import TABLE, feature_kinds
from lexlattice.fca.sets import Sets
from lexlattice.model.incidence import Incidence
from lexlattice.model.lexicon import Lexicon

_COARSER_KINDS = ("restriction:", "passive:", "auxiliary:")
"""Dicovalence's features. They add nothing to LADL's columns, but help where there are none."""


@dataclass(frozen=True)
class Properties:
    names: tuple[str, ...]
    matrix: sparse.csr_array

    @classmethod
    def from_rows(cls, rows: Sequence[Collection[str]]) -> Self:
        names = sorted(set(chain.from_iterable(rows)))
        position = dict(zip(names, range(len(names)), strict=True))
        columns = np.fromiter(map(position.__getitem__, chain.from_iterable(rows)), np.int32)
        offsets = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        matrix = sparse.csr_array(
            (np.ones(len(columns), np.float32), columns, offsets), shape=(len(rows), len(names))
        )
        return cls(tuple(names), matrix.sorted_indices())

    def __add__(self, other: Self) -> Self:
        matrix = sparse.hstack([self.matrix, other.matrix], format="csr")
        return type(self)(self.names + other.names, matrix)

    def only(self, kept: np.ndarray) -> Self:
        """The properties at these positions."""
        return type(self)(tuple(self.names[index] for index in kept), self.matrix[:, kept])

    def shared_by(self, least: int, among: np.ndarray | slice = slice(None)) -> Self:
        return self.only(np.flatnonzero(self.matrix[among].sum(axis=0) >= least))

    def clarified(self) -> Self:
        """Of properties that the same verbs have, the one with the shortest name."""
        order = np.argsort([len(name) for name in self.names], kind="stable")
        return self.only(np.sort(order[Sets.from_matrix(self.matrix.T.tocsr()[order]).distinct()]))


def syntax_of(incidence: Incidence, lexicons: Collection[Lexicon]) -> Properties:
    """The context's own attributes, and the lexicons' finer syntactic features.

    A column is named with its table, as `column:38LD/N1 V`, since `N1` means another thing in
    each table, and a verb's rows in different tables are different senses.
    """
    rows = {verb: set(row) for verb, row in incidence.rows.items()}
    senses = [e for lexicon in lexicons for e in lexicon.entries if e.features and e.verb in rows]
    features = set().union(*(lexicon.features for lexicon in lexicons))
    tables = {name for name in features if name.startswith(f"{TABLE}:")}
    wanted = {name for name in features if name.startswith("column:")}
    wanted = wanted or {name for name in features if name.startswith(_COARSER_KINDS)}
    in_table = cache(lambda table: cache(lambda x: x.replace("column:", f"column:{table}/", 1)))
    for entry in senses:
        found: Iterable[str] = wanted.intersection(entry.features)
        if found and (table := min(tables.intersection(entry.features), default="")):
            found = map(in_table(table.partition(":")[2]), found)
        rows[entry.verb].update(found)
    return Properties.from_rows(list(rows.values())).clarified()


def slots_of(verbs: Collection[str], lexicons: Iterable[Lexicon]) -> Properties:
    """The slots of each verb's frames, in full detail, and what a lexicon says of their fillers."""
    rows: dict[str, set[str]] = {verb: set() for verb in verbs}
    spelt = cache(lambda frame: [*map(str, frame.slots)] if frame else [])
    for lexicon in lexicons:
        if TABLE not in feature_kinds(lexicon):
            wanted = {name for name in lexicon.features if name.startswith(_COARSER_KINDS)}
            for entry in lexicon.entries:
                if entry.verb in rows and entry.status != "discarded":
                    rows[entry.verb].update(spelt(entry.frame), wanted.intersection(entry.features))
    return Properties.from_rows(list(rows.values()))


def constructions_of(verbs: Collection[str], lexicons: Collection[Lexicon]) -> Properties:
    """The frames of a lexicon that a join took for its tables alone, in its own notation."""
    tabled = [lexicon for lexicon in lexicons if TABLE in feature_kinds(lexicon)]
    found = [x.frames_by_verb("source") for x in tabled if len(tabled) < len(lexicons)]
    return _gathered(verbs, found)


def translations_of(verbs: Collection[str], lexicons: Iterable[Lexicon]) -> Properties:
    return _gathered(verbs, [lexicon.features_by_verb("translation") for lexicon in lexicons])


def _gathered(verbs: Iterable[str], found: list[dict[str, set[str]]]) -> Properties:
    return Properties.from_rows([set().union(*[x.get(v, ()) for x in found]) for v in verbs])
