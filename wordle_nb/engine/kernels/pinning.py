"""Handing kernels a named tuple by its address.

numba passes a tuple as all its parts, which for a `Context` is over 300 numbers at every call.
By address, the kernels compile in an eighth less time, and run up to a fifth quicker. They read it
just as they would the tuple.
"""

import zlib
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core.imputils import lower_getattr_generic
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import NativeValue, intrinsic, models, register_model, unbox

from .compiled import njit_noalloc

Tuple = TypeVar("Tuple")
_ROOM = 1024  # numbers; an array takes five, and two for each dimension

_types: dict[int, "_Address"] = {}


class _Address(types.Type):  # type: ignore[misc]
    def __init__(self, target: Any) -> None:
        self.target = target
        super().__init__(f"Address{zlib.crc32(target.name.encode()):x}")

    def field(self, name: str) -> tuple[int, Any]:
        """A field's place and type. A tuple within is reached by its address too."""
        kind = self.target[place := self.target.fields.index(name)]
        return place, _Address(kind) if isinstance(kind, types.BaseNamedTuple) else kind


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _Address

    def generic_resolve(self, address: _Address, name: str) -> Any:
        return address.field(name)[1]


def _model(manager: Any, address: _Address) -> Any:
    target = manager.lookup(address.target).get_value_type()
    return models.PrimitiveModel(manager, address, target.as_pointer())


def _read_field(_: Any, builder: Any, address: _Address, pointer: Any, name: str) -> Any:
    place, kind = address.field(name)
    pointer = builder.gep(pointer, [ir.IntType(32)(0), ir.IntType(32)(place)], inbounds=True)
    if isinstance(kind, _Address):
        return pointer
    value = builder.load(pointer)
    value.set_metadata("invariant.load", builder.module.add_metadata([]))
    return value


def _from_python(address: _Address, pinned: Any, unboxing: Any) -> Any:
    number = unboxing.pyapi.object_getattr_string(pinned, "address")
    pointer = unboxing.pyapi.long_as_voidptr(number)
    unboxing.pyapi.decref(number)
    return NativeValue(unboxing.builder.bitcast(pointer, unboxing.context.get_value_type(address)))


def _write(_: Any, room: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        data = context.make_array(room)(context, builder, values[0]).data
        builder.store(values[1], builder.bitcast(data, values[1].type.as_pointer()))
        return ir.IntType(64)(zlib.crc32(value.name.encode()))

    return types.int64(room, value), generate


register_model(_Address)(_model)
infer_getattr(_Fields)
lower_getattr_generic(_Address)(_read_field)
unbox(_Address)(_from_python)
_write_into = intrinsic(_write)


@njit_noalloc
def _copy(room: Any, value: Any) -> Any:
    """Returns a number for the value's type, which takes Python a millisecond to work out."""
    return _write_into(room, value)


class _Pinned:
    def __init__(self, value: Any) -> None:
        self._value, self._room = value, np.zeros(_ROOM, dtype=np.int64)
        if (kind := _copy(self._room, value)) not in _types:
            _types[kind] = _Address(numba.typeof(value))
        self.address, self._numba_type_ = self._room.ctypes.data, _types[kind]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._value, name)


def pinned(value: Tuple) -> Tuple:
    """A stand-in for a named tuple, for kernels that allocate nothing. It keeps its arrays."""
    return cast(Tuple, _Pinned(value))
