"""Sparse bitsets for kernels: the non-zero words of a bitset, as (place, word) pairs in a row."""

from lexlattice.fca.bits import lowest_bit, popcount
from lexlattice.fca.kernels import Pointer, inner


@inner
def everything(bits: int, out: Pointer) -> int:
    """Write the set of the first `bits` bits. Return its number of words."""
    words = (bits + 63) >> 6
    for w in range(words):
        out[2 * w], out[2 * w + 1] = w, (1 << (bits & 63)) - 1 if w == bits >> 6 else -1
    return words


@inner
def meet(source: Pointer, words: int, bitset: Pointer, flip: int, out: Pointer) -> int:
    """Write what `source` shares with a bitset, or with its complement if `flip` is -1."""
    live = 0
    for w in range(words):
        place = source[2 * w]
        word = source[2 * w + 1] & (bitset[place] ^ flip)
        out[2 * live], out[2 * live + 1] = place, word
        live += word != 0
    return live


@inner
def meets(source: Pointer, words: int, bitset: Pointer, flip: int) -> bool:
    """Whether `meet` would write anything."""
    w = 0
    while w < words and source[2 * w + 1] & (bitset[source[2 * w]] ^ flip) == 0:
        w += 1
    return w < words


@inner
def count_shared(source: Pointer, words: int, bitset: Pointer) -> int:
    count = 0
    for w in range(words):
        count += popcount(source[2 * w + 1] & bitset[source[2 * w]])
    return count


@inner
def first_member(source: Pointer) -> int:
    return 64 * source[0] + lowest_bit(source[1])
