"""What compiled code runs for a draw that takes or gives an array.

Each lays out one array for _distributions/array_draws.hpp to work in. So these hold conventions,
and the arithmetic is that of the Generator.
"""

from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from .._distributions import rows
from . import foreign, internals, prepared
from .in_numba import OwnGenerator

_ROOM_FOR_A_WEIGHT = 5
_I64 = ir.IntType(64)


def _call_symbol(builder: Any, symbol: str, values: list[Any]) -> Any:
    shape = ir.FunctionType(_I64, [each.type for each in values])
    callee = cgutils.get_or_insert_function(builder.module, shape, symbol)
    callee.attributes.add("nounwind")
    return builder.call(callee, values)


@extending.intrinsic(prefer_literal=True)
def _draw(_: Any, rng: Any, name: Any, items: Any, count: Any, whole: Any, ready: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, given: Any) -> Any:
        source = builder.extract_value(given[0], 1) if isinstance(rng, OwnGenerator) else given[0]
        data = context.make_array(items)(context, builder, given[2]).data
        is_long = builder.icmp_unsigned(">", given[3], _I64(rows.MOST_COMPILED))
        builder.raise_if(is_long, ValueError, rows.TOO_MANY)
        function = foreign.array_draw(name.literal_value, rows.short_name(items.dtype), rng.kind)
        values = [source, builder.bitcast(data, cgutils.voidptr_t), *given[3:]]
        return _call_symbol(builder, function.symbol, values)

    return types.int64(rng, name, items, types.int64, types.int64, types.int64), generate


@extending.intrinsic(prefer_literal=True)
def _prepared(_: Any, array: Any, name: Any, items: Any) -> Any:
    """The address of what prepared.py makes of the array, for results like those items."""

    def generate(context: Any, builder: Any, _: Any, given: Any) -> Any:
        own = context.make_array(array)(context, builder, given[0])
        symbol = prepared.symbol_for(name.literal_value, str(items.dtype), array)
        length = builder.extract_value(own.shape, 0)
        made = _call_symbol(builder, symbol, [builder.bitcast(own.data, cgutils.voidptr_t), length])
        is_part = builder.icmp_unsigned("==", made, _I64(0))
        builder.raise_if(is_part, ValueError, prepared.complaint_about(symbol))
        return made

    return types.int64(array, name, items), generate


def _on_the_heap(weights: Any) -> Any:
    items = np.empty(_ROOM_FOR_A_WEIGHT * len(weights))
    for i in range(len(weights)):
        items[i] = weights[i]
    return items


@extending.intrinsic
def _with_room(_: Any, weights: Any) -> Any:
    """A copy as passing_weights.hpp needs it. A tuple's is on the caller's stack."""
    kind = types.Array(types.float64, 1, "C")

    def generate(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        if not isinstance(weights, types.BaseTuple):
            return context.compile_internal(builder, _on_the_heap, signature, given)
        length = _ROOM_FOR_A_WEIGHT * len(weights)
        data = cgutils.alloca_once(builder, ir.DoubleType(), length)
        for i, weight in enumerate(cgutils.unpack_tuple(builder, given[0], len(weights))):
            real = context.cast(builder, weight, weights.dtype, types.float64)
            builder.store(real, builder.gep(data, [_I64(i)]))
        made = context.make_array(kind)(context, builder)
        layout = {"shape": [_I64(length)], "strides": [_I64(8)], "itemsize": 8}
        context.populate_array(made, data=data, meminfo=None, **layout)
        return internals.value_of(made)

    return kind(weights), generate


@internals.wrap
def _row_of(count: int, dtype: Any) -> Any:
    if count < 1:
        raise ValueError("a row must have some entries")
    return np.empty(count, dtype)


@internals.wrap
def _after_results(given: Any, dtype: Any) -> Any:
    items = _row_of(2 * len(given), dtype)
    for i in range(len(given)):
        items[len(given) + i] = given[i]
    return items


@internals.wrap
def on_sphere(rng: Any, dimensions: int, dtype: Any) -> Any:
    items = _row_of(dimensions, dtype)
    if _draw(rng, "on_sphere", items, dimensions, 0, 0) < 0:
        raise MemoryError
    return items


@internals.wrap
def brownian_motion(rng: Any, times: Any, dtype: Any) -> Any:
    items = _row_of(len(times), dtype)
    if _draw(rng, "brownian_motion", items, len(times), 0, _prepared(times, "times", items)) < 0:
        raise MemoryError
    return items


@internals.wrap
def multivariate_normal(rng: Any, mean: Any, cov: Any, dtype: Any) -> Any:
    if len(cov) != len(mean):
        raise ValueError("cov must have a row and a column for each entry of mean")
    items = _after_results(mean, dtype)
    if _draw(rng, "multivariate_normal", items, len(mean), 0, _prepared(cov, "cov", items)) < 0:
        raise ValueError("mean must be from -1e305 to 1e305 (f32: -1e35 to 1e35)")
    return items[: len(mean)]


@internals.wrap
def dirichlet(rng: Any, alpha: Any, dtype: Any) -> Any:
    items = _after_results(alpha, dtype)
    if _draw(rng, "dirichlet", items, len(alpha), 0, 0) < 0:
        raise ValueError("alpha must be 0, or from 1e-15 to 1e15")
    return items[: len(alpha)]


@internals.wrap
def multinomial(rng: Any, n: int, pvals: Any) -> Any:
    items = _after_results(pvals, np.float64)
    if _draw(rng, "multinomial", items, len(pvals), n, 0) < 0:
        raise ValueError("n must be from 0 to 9e15, and pvals be from 0 to 1 and add up to 1")
    counts = np.empty(len(pvals), np.int64)
    for i in range(len(pvals)):
        counts[i] = items[i]
    return counts


@internals.wrap
def categorical(rng: Any, weights: Any) -> Any:
    items = _with_room(weights)
    index = _draw(rng, "categorical", items, len(weights), 0, 0) if len(weights) > 0 else -1
    if index < 0:
        raise ValueError("weights must be finite and not negative, and some above zero")
    return index


@internals.wrap
def order(rng: Any, size: int, count: int) -> Any:
    if count > size:
        raise ValueError("without replacement, the sample is larger than what can be chosen")
    items = np.empty(count, np.int64)
    if _draw(rng, "permutation", items, count, size, 0) < 0:
        raise MemoryError
    return items


@internals.wrap
def in_order(rng: Any, items: Any) -> Any:
    return _taken(items, order(rng, len(items), len(items)))


@internals.wrap
def shuffle(rng: Any, items: Any) -> None:
    places, before = order(rng, len(items), len(items)), items.copy()
    for i in range(len(items)):
        _copy_item(items, i, before, places[i])


@internals.wrap
def _index(rng: Any, count: int, p: Any, slack: float) -> Any:
    if p is None:
        return rng.integers(count)
    total = 0.0
    for i in range(len(p)):
        total += p[i]
    if len(p) != count or not abs(total - 1) <= slack:
        raise ValueError("p must have an entry for each of a, and add up to 1")
    return categorical(rng, p)


@internals.wrap
def choice(rng: Any, count: Any, items: Any, size: Any, replace: bool, p: Any, slack: Any) -> Any:
    if size is None:
        one = _index(rng, count, p, slack) if replace else order(rng, count, 1)[0]
        return _taken(items, one)
    indices = np.empty(size, np.int64) if replace else order(rng, count, size)
    for i in range(size if replace else 0):
        indices[i] = _index(rng, count, p, slack)
    return _taken(items, indices)


@internals.wrap
def choice_of(rng: Any, items: Any, size: Any, replace: bool, p: Any, slack: float) -> Any:
    return choice(rng, len(items), items, size, replace, p, slack)


def _taken(items: Any, indices: Any) -> Any:
    """`items.take(indices, 0)`. With None for the items, it is the indices."""


@extending.overload(_taken, strict=False, target=internals.TARGET)
def _take(items: Any, indices: Any) -> Any:
    axes = getattr(items, "ndim", 1)
    if items == types.none:
        return lambda items, indices: indices
    if not isinstance(indices, types.Array):
        if axes > 1:
            return lambda items, indices: items[indices].copy()
        return lambda items, indices: items[indices]
    dtype = items.dtype

    def take(items: Any, indices: Any) -> Any:
        made = np.empty((len(indices), *_other_axes(items)), dtype)
        for i in range(len(indices)):
            _copy_item(made, i, items, indices[i])
        return made

    return take


def _copy_item(target: Any, i: int, source: Any, j: int) -> None:
    """`target[i] = source[j]`. Numba's own, for a row, would keep the function out of lanes."""


@extending.overload(_copy_item, strict=False, target=internals.TARGET)
def _copy(target: Any, i: Any, source: Any, j: Any) -> Any:
    def copy_number(target: Any, i: int, source: Any, j: int) -> None:
        target[i] = source[j]

    def copy_row(target: Any, i: int, source: Any, j: int) -> None:
        for k in range(target.shape[1]):
            _copy_item(target[i], k, source[j], k)

    return copy_row if getattr(target, "ndim", 1) > 1 else copy_number


def _other_axes(items: Any) -> Any:
    pass


@extending.overload(_other_axes, strict=False, target=internals.TARGET)
def _axes_but_the_first(items: Any) -> Any:
    return (lambda items: items.shape[1:]) if isinstance(items, types.Array) else lambda items: ()


def filled(draw: Any, size: Any) -> Any:
    """An array of successive draws."""


@extending.overload(filled, strict=False, target=internals.TARGET)
def _fill(draw: Any, size: Any) -> Any:
    dtype = internals.type_of_call(draw, [])
    if isinstance(dtype, types.Array):
        raise numba.TypingError("with an array for a parameter, drop size")

    def fill(draw: Any, size: Any) -> Any:
        made = np.empty(size, dtype)
        for index in np.ndindex(made.shape):
            made[index] = draw()
        return made

    def fill_row(draw: Any, size: Any) -> Any:
        made = np.empty(size, dtype)
        for i in range(size):
            made[i] = draw()
        return made

    return fill if isinstance(size, types.BaseTuple) else fill_row
