"""Checks a draw that takes or gives an array, and makes it a call of array_routines.py."""

import functools
import inspect
import itertools
from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba import types

from .._distributions import METHODS
from .._generator import Generator
from . import advice, calls, operands, prepared, records, stand_ins
from . import array_routines as routines
from .arguments import Record
from .faults import Refusal
from .in_numba import OwnGenerator, Source
from .operands import Invocation, Operand
from .records import constant

_RULES: dict[str, Callable[..., tuple[Any, ...]]] = {}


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
    return routines.on_sphere, _whole("dimensions", dimensions), _real_type(dtype)


@_rule
def _for_brownian_motion(times: Operand, dtype: Operand | None = None) -> tuple[Any, ...]:
    return routines.brownian_motion, _fixed_array("times", times, 1), _real_type(dtype)


@_rule
def _for_multivariate_normal(
    mean: Operand, cov: Operand, dtype: Operand | None = None
) -> tuple[Any, ...]:
    given = _items("mean", mean), _fixed_array("cov", cov, 2)
    return routines.multivariate_normal, *given, _real_type(dtype)


@_rule
def _for_dirichlet(alpha: Operand, dtype: Operand | None = None) -> tuple[Any, ...]:
    return routines.dirichlet, _items("alpha", alpha), _real_type(dtype)


@_rule
def _for_multinomial(n: Operand, pvals: Operand) -> tuple[Any, ...]:
    return routines.multinomial, _whole("n", n), _items("pvals", pvals)


@_rule
def _for_categorical(weights: Operand) -> tuple[Any, ...]:
    return routines.categorical, _items("weights", weights)


@_rule
def _for_permutation(x: Operand) -> tuple[Any, ...]:
    if _is_whole(x):
        return routines.order, _whole("x", x), _whole("x", x)
    return routines.in_order, _items("x", x, may_have_axes=True)


@_rule
def _for_shuffle(x: Operand) -> tuple[Any, ...]:
    if not getattr(_items("x", x, may_have_axes=True).kind, "mutable", False):
        raise Refusal("x cannot be changed: shuffle a copy, or write rng.permutation(x)")
    return routines.shuffle, x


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
        return routines.choice, _whole("a", a), none, *rest
    return routines.choice_of, _items("a", a, may_have_axes=True), *rest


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
        return Invocation(constant(routines.filled), [_partial(call.callee, given), size])
    has_table = "weights" in given and getattr(given["weights"].kind, "kind", None) == "table"
    if name not in _RULES or has_table:
        return _with_arrays(call.callee, name, given) if name in METHODS else None
    if unknown := given.keys() - inspect.signature(_RULES[name]).parameters.keys():
        raise Refusal(f"in compiled code, {name} takes no {min(unknown)}: drop it")
    function, *rest = _RULES[name](**given)
    return Invocation(constant(function), [Operand(kind.this, call.callee.make), *rest])


operands.ATTRIBUTES.append(_attribute)
operands.CALLS.append(_call)
