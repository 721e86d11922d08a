"""SIMD for numba: one number for each of 64 guesses, worked on at once.

They are plain LLVM vectors, which become whatever the processor has. numba's own loops vectorise
too, but keep their sums in memory and cannot stop early, which makes them several times slower.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

LANES = 64
_INDEX = ir.IntType(32)


class Lanes(types.Type):  # type: ignore[misc]
    """The numba type of 64 unsigned numbers of `bits` bits."""

    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(f"Lanes{bits}")


def _vector(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), LANES)


def _model(manager: Any, kind: Lanes) -> Any:
    return models.PrimitiveModel(manager, kind, _vector(kind.bits))


register_model(Lanes)(_model)


def _resized(builder: Any, value: Any, bits: int) -> Any:
    """Lanes as lanes of `bits` bits. A single number goes into every lane."""
    if not isinstance(value.type, ir.VectorType):
        empty = ir.VectorType(value.type, LANES)(None)
        first = builder.insert_element(empty, value, _INDEX(0))
        value = builder.shuffle_vector(first, empty, _vector(32)(None))
    now = value.type.element.width
    return (builder.zext if now < bits else builder.trunc)(value, _vector(bits))


def _call(builder: Any, name: str, returns: Any, *values: Any) -> Any:
    kind = values[0].type
    suffix = f"v{LANES}i{kind.element.width}" if isinstance(kind, ir.VectorType) else str(kind)
    signature = ir.FunctionType(returns, [value.type for value in values])
    function = cgutils.get_or_insert_function(builder.module, signature, f"llvm.{name}.{suffix}")
    return builder.call(function, values)


def _binary(emit: Callable[[Any, Any, Any], Any]) -> Any:
    """An operation on lanes. The second operand, lanes or a number, takes the first's width."""

    def typed(_: Any, left: Any, right: Any) -> Any:
        def generate(_: Any, builder: Any, __: Any, values: Any) -> Any:
            result = emit(builder, values[0], _resized(builder, values[1], left.bits))
            if result.type.element.width == 1:
                return builder.sext(result, _vector(left.bits))
            return result

        return left(left, right), generate

    return intrinsic(typed)


plus = _binary(lambda builder, a, b: builder.add(a, b))
minus = _binary(lambda builder, a, b: builder.sub(a, b))
times = _binary(lambda builder, a, b: builder.mul(a, b))
or_ = _binary(lambda builder, a, b: builder.or_(a, b))
and_ = _binary(lambda builder, a, b: builder.and_(a, b))
xor = _binary(lambda builder, a, b: builder.xor(a, b))
shift_left = _binary(lambda builder, a, b: builder.shl(a, b))
minimum = _binary(lambda builder, a, b: _call(builder, "umin", a.type, a, b))
equal = _binary(lambda builder, a, b: builder.icmp_unsigned("==", a, b))  # -1 where they are


def _operation(returns: Callable[[Any], Any], emit: Callable[[Any, Any], Any]) -> Any:
    def typed(_: Any, value: Any) -> Any:
        return returns(value)(value), lambda _, builder, __, values: emit(builder, values[0])

    return intrinsic(typed)


wide = _operation(lambda _: Lanes(32), lambda builder, a: _resized(builder, a, 32))
narrow = _operation(lambda _: Lanes(8), lambda builder, a: _resized(builder, a, 8))
zeros_like = _operation(lambda kind: kind, lambda _, a: a.type(None))
# One for each lane whose bit is set in a whole number.
spread = _operation(
    lambda _: Lanes(32), lambda builder, a: _resized(builder, builder.bitcast(a, _vector(1)), 32)
)
lowest = _operation(
    lambda _: types.int64,
    lambda builder, a: builder.zext(
        _call(builder, "vector.reduce.umin", a.type.element, a), ir.IntType(64)
    ),
)
# These two take a whole number, and the first takes lanes as well.
count_bits = _operation(lambda kind: kind, lambda builder, a: _call(builder, "ctpop", a.type, a))
lowest_bit = _operation(
    lambda kind: kind, lambda builder, a: _call(builder, "cttz", a.type, a, cgutils.false_bit)
)


def _address(context: Any, builder: Any, kind: Any, array: Any, start: Any) -> Any:
    array = context.make_array(kind)(context, builder, array)
    if context.enable_boundscheck:
        for index in (start, builder.add(start, start.type(LANES - 1))):
            cgutils.do_boundscheck(context, builder, index, array.nitems)
    pointer = builder.gep(array.data, [start])
    return builder.bitcast(pointer, _vector(kind.dtype.bitwidth).as_pointer())


def _load(_: Any, array: Any, start: Any) -> Any:
    """The 64 numbers from `start` on, in a contiguous array taken as flat."""

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        address = _address(context, builder, array, *values)
        return builder.load(address, align=1, typ=_vector(array.dtype.bitwidth))

    return Lanes(array.dtype.bitwidth)(array, types.intp), generate


def _store(_: Any, array: Any, start: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=1)

    return types.void(array, types.intp, lanes), generate


load, store = intrinsic(_load), intrinsic(_store)
