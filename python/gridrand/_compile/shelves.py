"""A draw in the user's own `njit` code, which looks first for a value that was made ahead.

native/distributions/own_generator.hpp says what a shelf holds.
"""

import itertools
from collections.abc import Sequence
from functools import cache
from typing import Any

from llvmlite import ir
from numba.core import cgutils

from .. import _native
from . import foreign

_I64 = ir.IntType(64)
_END = "gridrand_end_generator"
_LAYOUT = _native.shelf_layout
# Numba's cache keeps code with the layout in it, which must never meet a module that has another.
_VERSION = "_".join(map(str, (_native.shelf_count, *_LAYOUT.values())))
_places = itertools.cycle(range(_native.shelf_count))  # neighbouring draws get different shelves


@cache
def _distributions() -> dict[str, tuple[str, str]]:
    """By the symbol of the draw that has no shelf."""
    return {
        foreign.draw(*key, engine).symbol: key
        for key, each in _native.scalar_laws.items()
        if each.own_address
        for engine in _native.scalar_engines
    }


def _symbol(key: tuple[str, str]) -> str:
    return "_".join(("gridrand_shelved", *key, str(_native.scalar_laws[key].index), _VERSION))


def addresses() -> dict[str, int]:
    draws = {
        _symbol(key): _native.scalar_laws[key].own_address for key in _distributions().values()
    }
    return draws | {_END: _native.end_generator}


def serves(function: foreign.Foreign) -> bool:
    return function.symbol in _distributions()


def ending(module: Any) -> Any:
    """What frees a generator's shelves."""
    shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t])
    return cgutils.get_or_insert_function(module, shape, _END)


def draw(builder: Any, function: foreign.Foreign, result: Any, operands: Sequence[Any]) -> Any:
    """It stands for a call of the function."""
    key = _distributions()[function.symbol]
    rng, *arguments, _table = operands
    place = next(_places)

    def at(start: Any, offset: int, kind: Any = _I64) -> Any:
        return builder.bitcast(builder.gep(start, [_I64(offset)]), kind.as_pointer())

    shelves = builder.load(at(rng, _LAYOUT["shelves"], cgutils.voidptr_t))
    shelf = builder.gep(shelves, [_I64(place * _LAYOUT["size"])])

    def field(name: str, item: int = 0) -> Any:
        return builder.load(at(shelf, _LAYOUT[name] + 8 * item))

    position = builder.load(at(rng, _LAYOUT["position"]))
    scaled = builder.mul(builder.sub(position, field("first")), field("inverse"))
    rotate = builder.module.declare_intrinsic(
        "llvm.fshr", [_I64], ir.FunctionType(_I64, [_I64] * 3)
    )
    index = builder.call(rotate, [scaled, scaled, field("twos")])
    changes = builder.xor(field("distribution"), _I64(_native.scalar_laws[key].index))
    for item in _read_by(key):
        bits = builder.bitcast(arguments[item], _I64)
        changes = builder.or_(changes, builder.xor(field("arguments", item), bits))
    is_there = builder.and_(
        builder.icmp_unsigned("==", changes, _I64(0)),
        builder.icmp_unsigned("<", index, field("count")),
    )

    value = cgutils.alloca_once(builder, result)
    with builder.if_else(is_there, likely=True) as (found, missing):
        with found:
            values = at(shelf, _LAYOUT["values"], result)
            builder.store(builder.load(builder.gep(values, [index])), value)
            builder.store(builder.add(position, field("words")), at(rng, _LAYOUT["position"]))
        with missing:
            given = [rng, *arguments, _I64(place)]
            shape = ir.FunctionType(result, [each.type for each in given])
            callee = cgutils.get_or_insert_function(builder.module, shape, _symbol(key))
            callee.attributes.add("nounwind")
            builder.store(builder.call(callee, given), value)
    return builder.load(value)


def _read_by(key: tuple[str, str]) -> list[int]:
    """The places of the arguments that are not padding."""
    kinds = _native.scalar_laws[key].kinds
    wholes = foreign.WHOLES if key[0] == "integers" else kinds.count("whole")
    return [*range(kinds.count("real")), *range(foreign.REALS, foreign.REALS + wholes)]
