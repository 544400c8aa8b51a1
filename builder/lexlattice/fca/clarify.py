"""The form of a context that the algorithms work on (Ganter and Wille's clarified context)."""

from dataclasses import dataclass

import numpy as np

from lexlattice.fca.sets import Sets


@dataclass(frozen=True)
class Clarified:
    """Equal columns are merged, and so are equal rows. Columns are in ascending support."""

    rows: Sets
    columns: Sets
    row_weights: np.ndarray
    """How many of the original rows each row stands for."""
    merged_columns: Sets
    """The original columns that each column stands for."""
    supports: np.ndarray
    """How many of the original rows each column has."""


def clarify(columns: Sets, merge_rows: bool = True) -> Clarified:
    first_equal = columns.find(columns)
    kept = np.flatnonzero(first_equal == np.arange(len(columns)))
    kept = kept[np.argsort(columns.sizes[kept], kind="stable")]
    rank = np.empty(len(columns), np.int32)
    rank[kept] = np.arange(len(kept))
    merged = Sets.singletons(len(kept)).take(rank[first_equal]).transposed()

    rows = columns.take(kept).transposed()
    stands_for = rows.find(rows) if merge_rows else np.arange(len(rows))
    weights = np.bincount(stands_for, minlength=len(rows))
    order = _like_rows_together(rows)
    order = order[weights[order] > 0]
    rows = rows.take(order)
    return Clarified(rows, rows.transposed(), weights[order], merged, columns.sizes[kept])


def arrange(columns: Sets) -> tuple[np.ndarray, Sets, Sets]:
    """Sort as `clarify` does, merging nothing. Gives the columns' order, rows and columns."""
    order = np.argsort(columns.sizes, kind="stable")
    rows = columns.take(order).transposed()
    rows = rows.take(_like_rows_together(rows))
    return order, rows, rows.transposed()


def _like_rows_together(rows: Sets) -> np.ndarray:
    """An order of the rows in which an extent fills few words."""
    common_first = np.ldexp(1.0, np.maximum(np.arange(-rows.universe, 0), -1000))
    return np.argsort(rows.sums(common_first), kind="stable")
