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
    merged = Sets.from_sizes(np.ones(len(columns), np.int64), rank[first_equal], len(kept))

    rows = columns.take(kept).transposed()
    weights = np.bincount(rows.find(rows)) if merge_rows else np.ones(len(rows), np.int64)
    order = np.flatnonzero(weights)
    # Like rows become neighbours, so that an extent fills few words.
    common_first = np.ldexp(1.0, np.maximum(np.arange(len(kept)) - len(kept), -1000))
    order = order[np.argsort(rows.sums(common_first)[order], kind="stable")]
    rows = rows.take(order)
    return Clarified(
        rows, rows.transposed(), weights[order], merged.transposed(), columns.sizes[kept]
    )
