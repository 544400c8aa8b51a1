"""A column of strings held as integer codes, so that a rule tests every token at once."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Indices = NDArray[Any]


class Names:
    """The strings that codes stand for. Several codes may stand for one string."""

    def __init__(self, strings: Iterable[str] | pa.Array) -> None:
        self.arrow = strings if isinstance(strings, pa.Array) else pa.array(strings, pa.string())

    @cached_property
    def strings(self) -> list[str]:
        listed: list[str] = self.arrow.to_pylist()
        return listed

    @cached_property
    def numbered(self) -> tuple[Indices, dict[str, int]]:
        """A number for each code and for each string, which are equal where the strings are."""
        encoded = pc.dictionary_encode(self.arrow)
        distinct = encoded.dictionary.to_pylist()
        numbers = encoded.indices.to_numpy().astype(np.min_scalar_type(len(distinct)))
        return numbers, dict(zip(distinct, count()))


@dataclass(frozen=True)
class Labels:
    codes: Indices
    names: Names

    @classmethod
    def of(cls, strings: Sequence[str] | pa.Array) -> Self:
        encoded = pc.dictionary_encode(Names(strings).arrow)
        return cls(encoded.indices.to_numpy().astype(np.intp), Names(encoded.dictionary))

    @classmethod
    def choose(cls, cases: dict[str, Mask], default: str = "") -> Self:
        """For each position, the first name whose mask holds."""
        matched = np.zeros_like(next(iter(cases.values())))
        codes = np.zeros(len(matched), np.uint8)
        for mask in cases.values():
            matched |= mask
            codes += ~matched
        return cls(codes, Names([*cases, default]))

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, positions: Indices | Mask | slice) -> Labels:
        return Labels(self.codes[positions], self.names)

    @cached_property
    def _numbers(self) -> Indices:
        return self.names.numbered[0].take(self.codes)

    def isin(self, *names: str) -> Mask:
        # Comparing small integers is many times faster than looking each one up.
        numbers, found = self.names.numbered[1], np.zeros(len(self), bool)
        for name in numbers.keys() & names:
            found |= self._numbers == numbers[name]
        return found

    def matches(self, pattern: str) -> Mask:
        """Where the RE2 pattern is found."""
        return as_mask(pc.match_substring_regex(self.names.arrow, pattern)).take(self.codes)

    def lower(self) -> Labels:
        return Labels(self.codes, Names(pc.utf8_lower(self.names.arrow)))

    def map(self, function: Callable[[str], str], where: str = "") -> Labels:
        """`where` is a pattern, which spares the function the names that it would not change."""
        chosen = pc.match_substring_regex(self.names.arrow, where)
        changed = Names([*map(function, self.names.arrow.filter(chosen).to_pylist())]).arrow
        return Labels(self.codes, Names(pc.replace_with_mask(self.names.arrow, chosen, changed)))

    def renamed(self, names: Mapping[str, str]) -> Labels:
        new = Names([*names.values()]).arrow.take(
            pc.index_in(self.names.arrow, Names([*names]).arrow)
        )
        return Labels(self.codes, Names(pc.coalesce(new, self.names.arrow)))

    def combine(self, other: Labels, function: Callable[[str, str], str]) -> Labels:
        """The function of both labels at each position, called once for each distinct pair."""
        size = len(other.names.arrow) or 1
        encoded = pc.dictionary_encode(self.codes.astype(np.int64) * size + other.codes)
        left, right = np.divmod(encoded.dictionary.to_numpy(), size)
        ours, theirs = Labels(left, self.names).tolist(), Labels(right, other.names).tolist()
        return Labels(
            encoded.indices.to_numpy(), Names([*map(function, ours, theirs, strict=False)])
        )

    def put(self, positions: Indices | Mask, values: Labels | str) -> Labels:
        """A copy with `values` at those positions."""
        if isinstance(values, str):
            values = Labels(np.zeros(1, np.int32), Names([values]))
        codes = self.codes.astype(np.intp)
        if values.names is self.names:
            codes[positions] = values.codes
            return Labels(codes, self.names)
        codes[positions] = values.codes + np.intp(len(self.names.arrow))
        return Labels(codes, Names(pa.concat_arrays([self.names.arrow, values.names.arrow])))

    def compact(self) -> Labels:
        """The same, without the unused and repeated names that edits leave behind."""
        used = np.zeros(len(self.names.arrow), bool)
        used[self.codes] = True
        kept = Labels.of(self.names.arrow.filter(used))
        return kept[(np.cumsum(used) - 1)[self.codes]]

    def arrow(self) -> pa.Array:
        return self.names.arrow.take(self.codes)

    def tolist(self) -> list[str]:
        listed: list[str] = self.arrow().to_pylist()
        return listed


def as_mask(booleans: pa.Array) -> Mask:
    mask: Mask = booleans.to_numpy(zero_copy_only=False)
    return mask


def joined(*parts: pa.Array | str, by: str = " ") -> pa.Array:
    return pc.binary_join_element_wise(*parts, by)


def joined_runs(strings: pa.Array, group: Indices, groups: int, by: str) -> pa.Array:
    """One string for each of `groups` groups, given the ascending group of each string."""
    offsets = np.searchsorted(group, np.arange(groups + 1)).astype(np.int32)
    return pc.binary_join(pa.ListArray.from_arrays(offsets, strings), by)
