"""A column of strings held as integer codes, so that a rule tests every token at once."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Indices = NDArray[np.integer[Any]]


class Names:
    """The strings that codes stand for. Several codes may stand for one string."""

    def __init__(self, strings: Iterable[str]) -> None:
        self.strings = list(strings)

    @cached_property
    def arrow(self) -> pa.Array:
        return pa.array(self.strings, pa.string())


@dataclass(frozen=True)
class Labels:
    codes: Indices
    names: Names

    @classmethod
    def of(cls, strings: Sequence[str] | pa.Array) -> Self:
        encoded = pc.dictionary_encode(pa.array(strings, pa.string()))
        return cls(encoded.indices.to_numpy(), Names(encoded.dictionary.to_pylist()))

    @classmethod
    def choose(cls, cases: dict[str, Mask], default: str = "") -> Self:
        """For each position, the first name whose mask holds."""
        codes = np.select(list(cases.values()), range(len(cases)), len(cases))
        return cls(codes, Names([*cases, default]))

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, positions: Indices | Mask | slice) -> "Labels":
        return Labels(self.codes[positions], self.names)

    def isin(self, *names: str) -> Mask:
        found = pc.is_in(self.names.arrow, pa.array(names, pa.string()))
        return self._spread(found)

    def matches(self, pattern: str) -> Mask:
        """Where the RE2 pattern is found."""
        return self._spread(pc.match_substring_regex(self.names.arrow, pattern))

    def _spread(self, per_name: pa.Array) -> Mask:
        mask: Mask = per_name.to_numpy(zero_copy_only=False).take(self.codes)
        return mask

    def map(self, function: Callable[[str], str]) -> "Labels":
        return Labels(self.codes, Names(map(function, self.names.strings)))

    def renamed(self, names: dict[str, str]) -> "Labels":
        return self.map(lambda name: names.get(name, name))

    def combine(self, other: "Labels", function: Callable[[str, str], str]) -> "Labels":
        """The function of both labels at each position, called once for each distinct pair."""
        ours, theirs = self.names.strings, other.names.strings
        encoded = pc.dictionary_encode(self.codes.astype(np.int64) * len(theirs) + other.codes)
        left, right = np.divmod(encoded.dictionary.to_numpy(), max(len(theirs), 1))
        pairs = zip(left.tolist(), right.tolist(), strict=True)
        names = Names(function(ours[a], theirs[b]) for a, b in pairs)
        return Labels(encoded.indices.to_numpy(), names)

    def put(self, positions: Indices | Mask, values: "Labels | str") -> "Labels":
        """A copy with `values` at those positions."""
        if isinstance(values, str):
            values = Labels(np.zeros(1, np.int32), Names([values]))
        codes = self.codes.astype(np.int32)
        codes[positions] = values.codes + len(self.names.strings)
        return Labels(codes, Names(self.names.strings + values.names.strings))

    def arrow(self) -> pa.Array:
        return self.names.arrow.take(self.codes)

    def tolist(self) -> list[str]:
        return [self.names.strings[code] for code in self.codes.tolist()]


def joined(*parts: pa.Array | str, by: str = " ") -> pa.Array:
    return pc.binary_join_element_wise(*parts, by)


def joined_runs(strings: pa.Array, group: Indices, groups: int, by: str) -> pa.Array:
    """One string for each of `groups` groups, given the ascending group of each string."""
    offsets = np.searchsorted(group, np.arange(groups + 1)).astype(np.int32)
    return pc.binary_join(pa.ListArray.from_arrays(offsets, strings), by)
