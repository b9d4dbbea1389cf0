"""The draws of the driver's functions that take or give an array.

Each becomes a call of a function below, which lays out one array for _distributions/array_draws.hpp
to work in. So these hold conventions, and the arithmetic is that of the Generator.
"""

import functools
import inspect
import itertools
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from .._distributions import METHODS, rows
from .._generator import Generator
from . import advice, calls, foreign, internals, operands, prepared, records, stand_ins
from .arguments import Record
from .faults import Refusal
from .in_numba import OwnGenerator, Source
from .operands import Invocation, Operand
from .records import constant

_ROOM_FOR_A_WEIGHT = 5
_I64 = ir.IntType(64)
_RULES: dict[str, Callable[..., tuple[Any, ...]]] = {}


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
def _on_sphere(rng: Any, dimensions: int, dtype: Any) -> Any:
    items = _row_of(dimensions, dtype)
    if _draw(rng, "on_sphere", items, dimensions, 0, 0) < 0:
        raise MemoryError
    return items


@internals.wrap
def _brownian_motion(rng: Any, times: Any, dtype: Any) -> Any:
    items = _row_of(len(times), dtype)
    if _draw(rng, "brownian_motion", items, len(times), 0, _prepared(times, "times", items)) < 0:
        raise MemoryError
    return items


@internals.wrap
def _multivariate_normal(rng: Any, mean: Any, cov: Any, dtype: Any) -> Any:
    if len(cov) != len(mean):
        raise ValueError("cov must have a row and a column for each entry of mean")
    items = _after_results(mean, dtype)
    if _draw(rng, "multivariate_normal", items, len(mean), 0, _prepared(cov, "cov", items)) < 0:
        raise ValueError("mean must be from -1e305 to 1e305 (f32: -1e35 to 1e35)")
    return items[: len(mean)]


@internals.wrap
def _dirichlet(rng: Any, alpha: Any, dtype: Any) -> Any:
    items = _after_results(alpha, dtype)
    if _draw(rng, "dirichlet", items, len(alpha), 0, 0) < 0:
        raise ValueError("alpha must be 0, or from 1e-15 to 1e15")
    return items[: len(alpha)]


@internals.wrap
def _multinomial(rng: Any, n: int, pvals: Any) -> Any:
    items = _after_results(pvals, np.float64)
    if _draw(rng, "multinomial", items, len(pvals), n, 0) < 0:
        raise ValueError("n must be from 0 to 9e15, and pvals be from 0 to 1 and add up to 1")
    counts = np.empty(len(pvals), np.int64)
    for i in range(len(pvals)):
        counts[i] = items[i]
    return counts


@internals.wrap
def _categorical(rng: Any, weights: Any) -> Any:
    items = _with_room(weights)
    index = _draw(rng, "categorical", items, len(weights), 0, 0) if len(weights) > 0 else -1
    if index < 0:
        raise ValueError("weights must be finite and not negative, and some above zero")
    return index


@internals.wrap
def _order(rng: Any, size: int, count: int) -> Any:
    if count > size:
        raise ValueError("without replacement, the sample is larger than what can be chosen")
    items = np.empty(count, np.int64)
    if _draw(rng, "permutation", items, count, size, 0) < 0:
        raise MemoryError
    return items


@internals.wrap
def _in_order(rng: Any, items: Any) -> Any:
    return _taken(items, _order(rng, len(items), len(items)))


@internals.wrap
def _shuffle(rng: Any, items: Any) -> None:
    order, before = _order(rng, len(items), len(items)), items.copy()
    for i in range(len(items)):
        _copy_item(items, i, before, order[i])


@internals.wrap
def _index(rng: Any, count: int, p: Any, slack: float) -> Any:
    if p is None:
        return rng.integers(count)
    total = 0.0
    for i in range(len(p)):
        total += p[i]
    if len(p) != count or not abs(total - 1) <= slack:
        raise ValueError("p must have an entry for each of a, and add up to 1")
    return _categorical(rng, p)


@internals.wrap
def _choice(rng: Any, count: Any, items: Any, size: Any, replace: bool, p: Any, slack: Any) -> Any:
    if size is None:
        one = _index(rng, count, p, slack) if replace else _order(rng, count, 1)[0]
        return _taken(items, one)
    indices = np.empty(size, np.int64) if replace else _order(rng, count, size)
    for i in range(size if replace else 0):
        indices[i] = _index(rng, count, p, slack)
    return _taken(items, indices)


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


def _filled(draw: Any, size: Any) -> Any:
    """An array of successive draws."""


@extending.overload(_filled, strict=False, target=internals.TARGET)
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


def _is_whole(given: Operand) -> bool:
    return isinstance(given.kind, types.Integer)


def _whole(name: str, given: Operand) -> Operand:
    if not _is_whole(given):
        raise Refusal(f"{name} must be an integer, not {given.kind}")
    return given.cast(types.int64)


def _items(name: str, given: Operand, *, may_have_axes: bool = False) -> Operand:
    """An array, a list or a tuple of numbers. A tuple's get one type."""
    kind, numbers = given.kind, (types.Integer, types.Float, types.Boolean)
    if isinstance(kind, types.BaseTuple) and all(isinstance(each, numbers) for each in kind):
        own = [str(types.unliteral(each)) for each in kind] or ["float64"]
        kind = types.UniTuple(numba.from_dtype(np.result_type(*own)), len(kind))
        items = [given.member(*each).cast(kind.dtype) for each in enumerate(given.kind)]
        return operands.together(kind, items)
    axes = getattr(kind, "ndim", 1)
    is_listed = isinstance(kind, types.Array | types.List) and isinstance(kind.dtype, numbers)
    if not (is_listed and (axes == 1 or (may_have_axes and axes > 1))):
        wanted = "an array" if may_have_axes else "an array with one axis"
        raise Refusal(f"{name} must be {wanted}, or a tuple or a list of numbers; not {kind}")
    return given


def _fixed_array(name: str, given: Operand, axes: int) -> Operand:
    kind = given.kind
    if not (isinstance(kind, types.Array) and kind.ndim == axes and kind.layout != "A"):
        raise Refusal(prepared.complaint_about(name))
    return given


def _real_type(dtype: Operand | None) -> Operand:
    wanted = "float64" if dtype is None else str(getattr(dtype.kind, "dtype", dtype.kind))
    if wanted not in ("float64", "float32"):
        raise Refusal("in compiled code, dtype must be one of numpy.float64, numpy.float32")
    return constant(getattr(np, wanted))


def _rule(rule: Callable[..., tuple[Any, ...]]) -> None:
    """It takes those of its method's arguments that compiled code has, and gives a call."""
    _RULES[rule.__name__.removeprefix("_for_")] = rule


@_rule
def _for_on_sphere(dimensions: Operand, dtype: Operand | None = None) -> tuple[Any, ...]:
    return _on_sphere, _whole("dimensions", dimensions), _real_type(dtype)


@_rule
def _for_brownian_motion(times: Operand, dtype: Operand | None = None) -> tuple[Any, ...]:
    return _brownian_motion, _fixed_array("times", times, 1), _real_type(dtype)


@_rule
def _for_multivariate_normal(
    mean: Operand, cov: Operand, dtype: Operand | None = None
) -> tuple[Any, ...]:
    given = _items("mean", mean), _fixed_array("cov", cov, 2)
    return _multivariate_normal, *given, _real_type(dtype)


@_rule
def _for_dirichlet(alpha: Operand, dtype: Operand | None = None) -> tuple[Any, ...]:
    return _dirichlet, _items("alpha", alpha), _real_type(dtype)


@_rule
def _for_multinomial(n: Operand, pvals: Operand) -> tuple[Any, ...]:
    return _multinomial, _whole("n", n), _items("pvals", pvals)


@_rule
def _for_categorical(weights: Operand) -> tuple[Any, ...]:
    return _categorical, _items("weights", weights)


@_rule
def _for_permutation(x: Operand) -> tuple[Any, ...]:
    if _is_whole(x):
        return _order, _whole("x", x), _whole("x", x)
    return _in_order, _items("x", x, may_have_axes=True)


@_rule
def _for_shuffle(x: Operand) -> tuple[Any, ...]:
    if not getattr(_items("x", x, may_have_axes=True).kind, "mutable", False):
        raise Refusal("x cannot be changed: shuffle a copy, or write rng.permutation(x)")
    return _shuffle, x


@internals.wrap
def _choice_of(rng: Any, items: Any, size: Any, replace: bool, p: Any, slack: float) -> Any:
    return _choice(rng, len(items), items, size, replace, p, slack)


@_rule
def _for_choice(
    a: Operand,
    size: Operand | None = None,
    replace: Operand | None = None,
    p: Operand | None = None,
) -> tuple[Any, ...]:
    replace = replace or constant(True)
    if not isinstance(replace.kind, types.Boolean):
        raise Refusal(f"replace must be True or False, not {replace.kind}")
    if p and getattr(replace.kind, "literal_value", None) is not True:
        raise Refusal("p needs replace=True: call rng.categorical, and set each chosen weight to 0")
    p = p and _items("p", p)
    precision = np.finfo(np.float32 if p and p.kind.dtype == types.float32 else np.float64).eps
    none = constant(None)
    count, slack = _whole("size", size) if size else none, constant(float(precision) ** 0.5)
    rest = count, replace.cast(types.boolean), p or none, slack
    if _is_whole(a):
        return _choice, _whole("a", a), none, *rest
    return _choice_of, _items("a", a, may_have_axes=True), *rest


def _partial(callee: Operand, named: dict[str, Operand]) -> Operand:
    return records.packed(Record(functools.partial, ("", *named), (callee, *named.values())))


def _with_arrays(draw: Operand, name: str, given: dict[str, Operand]) -> Invocation | None:
    """Not for `integers`, whose values are others with arrays than with numbers."""
    own = inspect.signature(getattr(Generator, name)).parameters.values()
    leading = itertools.takewhile(lambda each: each.name != "size", [*own][1:])
    if name == "integers" or name.startswith("piecewise"):
        return None
    numbers = [given.pop(x.name) if x.name in given else constant(x.default) for x in leading]
    return stand_ins.item_by_item(_partial(draw, given), numbers)


def _attribute(owner: Operand, name: str) -> Operand | None:
    if not isinstance(owner.kind, Source) or name in METHODS:
        return None
    if name in _RULES:
        return records.method_of(owner, name)
    if name not in calls.METHODS_OF["source"] and not isinstance(owner.kind, OwnGenerator):
        raise Refusal(advice.for_method(name))
    return None


def _call(call: Invocation) -> Invocation | None:
    kind = call.callee.kind
    if not (isinstance(kind, types.BoundFunction) and isinstance(kind.this, Source)):
        return None
    name = kind.typing_key[-1]
    try:
        bound = inspect.signature(getattr(Generator, name)).bind(None, *call.given, **call.named)
    except TypeError as error:
        raise Refusal(f"{name}: {error}") from None
    given = {x: y for x, y in bound.arguments.items() if y and y.kind != types.none}
    if name in METHODS and (size := given.pop("size", None)):
        for each in size.kind if isinstance(size.kind, types.BaseTuple) else [size.kind]:
            _whole("size", Operand(each))
        return Invocation(constant(_filled), [_partial(call.callee, given), size])
    has_table = "weights" in given and getattr(given["weights"].kind, "kind", None) == "table"
    if name not in _RULES or has_table:
        return _with_arrays(call.callee, name, given) if name in METHODS else None
    if unknown := given.keys() - inspect.signature(_RULES[name]).parameters.keys():
        raise Refusal(f"in compiled code, {name} takes no {min(unknown)}: drop it")
    function, *rest = _RULES[name](**given)
    return Invocation(constant(function), [Operand(kind.this, call.callee.make), *rest])


operands.ATTRIBUTES.append(_attribute)
operands.CALLS.append(_call)
