"""Machine instructions for kernels. LLVM picks what the processor has, so all are portable.

A bitset is a run of int64 words: mixing unsigned words with signed indices gives floats in numba.
"""

from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from lexlattice.fca.kernels import Pointer, inner

LANES = 32
"""How many consecutive words the vector tests read. Arrays need that much slack at their end."""

intrinsic: Any = extending.intrinsic  # its declared type counts the typing context as an argument
_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, LANES)


def words_for(bits: int) -> int:
    return (bits + 63) // 64


@intrinsic
def at(typing: Any, base: Any, offset: Any) -> Any:
    """A pointer `offset` items into a contiguous array, or past another pointer."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = arguments[0]
        if isinstance(base, types.Array):
            start = context.make_array(base)(context, builder, start).data
        return builder.gep(start, [arguments[1]])

    return types.CPointer(base.dtype)(base, types.int64), generate


@intrinsic
def popcount(typing: Any, word: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, words: builder.ctpop(words[0])


@intrinsic
def lowest_bit(typing: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, words: Any) -> Any:
        return builder.cttz(words[0], ir.IntType(1)(0))

    return types.int64(types.int64), generate


@intrinsic
def highest_bit(typing: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, words: Any) -> Any:
        return builder.sub(_WORD(63), builder.ctlz(words[0], ir.IntType(1)(0)))

    return types.int64(types.int64), generate


@intrinsic
def lanes_where(typing: Any, words: Any, mask: Any, wanted: Any) -> Any:
    """Bit i of the result tells whether `words[i] & mask == wanted`, for i below LANES."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def repeated(word: Any) -> Any:
            first = builder.insert_element(_VECTOR(None), word, _WORD(0))
            return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))

        address = builder.bitcast(arguments[0], _VECTOR.as_pointer())
        masked = builder.and_(builder.load(address, align=8, typ=_VECTOR), repeated(arguments[1]))
        equal = builder.icmp_unsigned("==", masked, repeated(arguments[2]))
        return builder.zext(builder.bitcast(equal, ir.IntType(LANES)), _WORD)

    return types.int64(words, types.int64, types.int64), generate


@intrinsic
def prefetch(typing: Any, pointer: Any) -> Any:
    """Start to load a place in memory that will soon be needed."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address, flag = builder.bitcast(arguments[0], cgutils.voidptr_t), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, flag, flag, flag])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, flag(0), flag(3), flag(1)])

    return types.none(pointer), generate


@inner
def first_lanes(count: int) -> int:
    """A mask of the first `count` lanes, or of all of them."""
    return (1 << (count if count < LANES else LANES)) - 1


@inner
def list_lanes(lanes: int, first: int, out: Pointer, count: int) -> int:
    """Append `first` plus each marked lane to a list of `count` items. Return its new length."""
    while lanes:
        out[count] = first + lowest_bit(lanes)
        count += 1
        lanes &= lanes - 1
    return count


@inner
def add_bit(bitset: Pointer, bit: int) -> None:
    bitset[bit >> 6] |= 1 << (bit & 63)


@inner
def count_common(first: Pointer, second: Pointer, words: int) -> int:
    count = 0
    for w in range(words):
        count += popcount(first[w] & second[w])
    return count


@inner
def fill(bitset: Pointer, bits: int) -> None:
    """Set the first `bits` bits, and clear the rest of the last word."""
    for w in range(bits >> 6):
        bitset[w] = -1
    if bits & 63:
        bitset[bits >> 6] = (1 << (bits & 63)) - 1
