"""Calls of Python's and NumPy's that Numba lacks or gets wrong, as calls that it has."""

import inspect
import math
import operator
from typing import Any

import numpy as np
from numba import extending, types

from . import calls, internals, operands, records
from .arguments import refuse_own_meanings
from .arithmetic import SIGNS, operation_for
from .kinds import is_whole, number_in
from .operands import Invocation, Operand
from .records import constant

_NUMBERS = types.Number, types.Boolean
_REDUCTIONS = np.max, np.min, np.amax, np.amin, np.sum, np.prod, np.mean, np.argmax, np.argmin


def _added(total: Any, items: Any) -> Any:
    pass


@extending.overload(_added, strict=False, target=internals.TARGET)
def _add(total: Any, items: Any) -> Any:
    if isinstance(items, types.Tuple | types.NamedTuple):  # of several types, so it has no loop
        if len(items) == 0:
            return lambda total, items: total
        return lambda total, items: _added(total + items[0], items[1:])

    def loop(total: Any, items: Any) -> Any:
        for item in items:
            total = total + item
        return total

    return loop


@internals.wrap
def checked_sum(items: Any, start: Any = 0) -> Any:
    """Numba's own would wrap round."""
    return _added(start, items)


@internals.wrap
def _clip(a: Any, a_min: Any = None, a_max: Any = None) -> Any:
    raised = a if a_min is None else np.maximum(a, a_min)
    return raised if a_max is None else np.minimum(raised, a_max)


@internals.wrap
def _where(condition: Any, x: Any, y: Any) -> Any:
    return x if condition else y


@internals.wrap
def _log(x: float, base: float) -> float:
    if base == 1:
        raise ZeroDivisionError("float division by zero")
    return math.log(x) / math.log(base)


@internals.wrap
def _hypot(x: int, y: int) -> float:
    return math.hypot(float(x), float(y))


@internals.wrap
def _gcd(a: int, b: int) -> Any:
    return np.gcd(abs(a), abs(b))


@internals.wrap
def _round(number: int, ndigits: int) -> int:
    if ndigits >= 0:
        return +number
    unit: int = 10 ** abs(ndigits)
    quotient, rest = divmod(number, unit)
    return (quotient + (rest + quotient % 2 > unit - rest)) * unit


def _compare_exactly(compare: Any) -> None:
    """Numba's own functions, such as `in`, would round a uint64 and a signed integer to floats."""

    @extending.overload(compare, strict=False, target=internals.TARGET)
    def _(a: Any, b: Any) -> Any:
        return None if operation_for(compare, (a, b)) is None else lambda a, b: compare(a, b)


for _name in SIGNS:
    _compare_exactly(getattr(operator, _name))


@internals.wrap
def _reduced(function: Any, items: Any) -> Any:
    return function(np.array(items))


def _items_at(given: Any, i: int) -> Any:
    """Item i of each array, and the numbers as they are."""


@extending.overload(_items_at, strict=False, target=internals.TARGET)
def _each_item(given: Any, i: Any) -> Any:
    if len(given) == 0:
        return lambda given, i: ()
    if isinstance(given[0], types.Array):
        return lambda given, i: (given[0][i], *_items_at(given[1:], i))
    return lambda given, i: (given[0], *_items_at(given[1:], i))


def _mapped(function: Any, lengths: Any, given: Any) -> Any:
    pass


@extending.overload(_mapped, strict=False, target=internals.TARGET)
def _map(function: Any, lengths: Any, given: Any) -> Any:
    kinds = [each.dtype if isinstance(each, types.Array) else each for each in given]
    dtype = internals.type_of_call(function, kinds)

    def each(function: Any, lengths: Any, given: Any) -> Any:
        if min(lengths) != max(lengths):
            raise ValueError("in compiled code, these arrays must have one length")
        made = np.empty(lengths[0], dtype)
        for i in range(len(made)):
            made[i] = function(*_items_at(given, i))
        return made

    return each


def _tuple_of(items: list[Operand]) -> Operand:
    return operands.together(types.Tuple([each.kind for each in items]), items)


def item_by_item(function: Operand, given: list[Operand]) -> Invocation | None:
    """For a function of numbers, if some of them are arrays with one axis."""
    arrays = [each for each in given if isinstance(each.kind, types.Array)]
    if not arrays or any(each.kind.ndim != 1 for each in arrays):
        return None

    def length_of(array: Operand) -> Operand:
        return Operand(
            types.int64, lambda *how: how[0].make_array(array.kind)(*how, array.make(*how)).nitems
        )

    lengths = _tuple_of([*map(length_of, arrays)])
    return Invocation(constant(_mapped), [function, lengths, _tuple_of(given)])


def _with_defaults(call: Invocation) -> Invocation | None:
    maker = call.callee.kind.instance_class
    refuse_own_meanings(maker, "__new__", "__init__")
    known = records.members.get(maker, {})
    left = (x for x in maker._fields[len(call.given) :] if x not in call.named)
    added = {x: constant(known[x].value) for x in left if x in known}
    return call._replace(named={**call.named, **added}) if added else None


def _clipping(call: Invocation) -> Invocation | None:
    """Numba's own takes no number, and gives an array's type whatever the bounds are."""
    named = {f"a_{x.removeprefix('a_')}": y for x, y in call.named.items() if y.kind != types.none}
    if not 0 < len(call.given) <= 3 or "a_out" in named:
        return None
    first, *bounds = (each.kind for each in (*call.given, *named.values()))
    if isinstance(first, types.Array):
        wider = types.Array if isinstance(first.dtype, types.Float) else (types.Array, *_NUMBERS)
        if not any(isinstance(each, wider) for each in bounds):
            return None
    return Invocation(constant(_clip), call.given, named)


def _of_two_wholes(function: Any, kinds: list[Any]) -> Any:
    """Numba's own go wrong on long integers."""
    if function is math.gcd:
        return _gcd if all(getattr(each, "signed", False) for each in kinds) else None
    return _hypot if function is math.hypot else _round if function is round else None


def _call(call: Invocation) -> Invocation | None:
    if isinstance(call.callee.kind, types.NamedTupleClass):
        return _with_defaults(call)
    owner = getattr(call.callee.kind, "this", None)
    if isinstance(owner, types.Array) and call.callee.kind.typing_key == (types.Array, "clip"):
        return _clipping(call._replace(given=[Operand(owner, call.callee.make), *call.given]))
    if not isinstance(call.callee.kind, types.Function):
        return None
    function, kinds = call.callee.kind.typing_key, [each.kind for each in call.given]
    are_numbers = all(isinstance(each, _NUMBERS) for each in kinds)
    if "dtype" in call.named and getattr(call.named["dtype"].kind, "typing_key", None) is int:
        return call._replace(named={**call.named, "dtype": constant(np.int64)})
    if function is np.clip:
        return _clipping(call)
    if function is np.where and len(kinds) == 3 and are_numbers:
        return call._replace(callee=constant(_where))
    if function is math.log and len(kinds) == 2 and are_numbers:
        return call._replace(callee=constant(_log))
    numbers = [number_in(each.kind) for each in (*call.given, *call.named.values())]
    are_two_wholes = len(numbers) == 2 and all(map(is_whole, numbers))
    if are_two_wholes and (ours := _of_two_wholes(function, numbers)):
        return call._replace(callee=constant(ours))
    is_listed = len(kinds) == 1 and isinstance(kinds[0], types.List | types.BaseTuple)
    if is_listed and not call.named and any(function is each for each in _REDUCTIONS):
        return Invocation(constant(_reduced), [call.callee, *call.given])
    if inspect.isfunction(function) and function in calls.FUNCTIONS and not call.named:
        return item_by_item(call.callee, [*call.given])
    return None


operands.CALLS.append(_call)
