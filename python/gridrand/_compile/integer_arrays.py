"""What Numba works out in a type that loses digits, when it is given an array of integers."""

import operator
from typing import Any

import numpy as np
from numba import extending, types

from . import internals, operands
from .arithmetic import RINGS
from .checks import TOO_LARGE
from .kinds import holds_wholes, number_in
from .operands import Invocation
from .records import constant


@extending.overload(operator.truediv, strict=False, target=internals.TARGET)
def _ratio(a: Any, b: Any) -> Any:
    has_array = isinstance(a, types.Array) or isinstance(b, types.Array)
    return (lambda a, b: a * 1.0 / b) if has_array and holds_wholes(a, b) else None


@internals.wrap
def _with_sign(words: Any) -> Any:
    signed = words.astype(np.int64)
    if np.any(signed < 0):
        raise OverflowError(TOO_LARGE[1])
    return signed


def _count_words_with_sign(function: Any) -> None:
    """As a single word is counted, beside an integer that could make the result negative."""

    def are_mixed(array: Any, number: Any) -> bool:
        is_of_words = isinstance(array, types.Array) and array.dtype == types.uint64
        return is_of_words and getattr(number_in(number), "signed", False)

    @extending.overload(function, strict=False, target=internals.TARGET)
    def _(a: Any, b: Any) -> Any:
        if are_mixed(a, b):
            return lambda a, b: function(_with_sign(a), b)
        if are_mixed(b, a):
            return lambda a, b: function(a, _with_sign(b))
        return None


for _function in RINGS:
    _count_words_with_sign(_function)


@internals.wrap
def _divide(x1: Any, x2: Any, *out: Any) -> Any:
    return np.divide(x1 * 1.0, x2, *out)


@internals.wrap
def _average(a: Any, axis: Any = None, weights: Any = None) -> Any:
    if weights is None:
        return np.average(np.asarray(a) * 1.0, axis)
    return np.average(np.asarray(a) * 1.0, axis, np.asarray(weights) * 1.0)


@internals.wrap
def _median(a: Any) -> Any:
    return np.median(a * 1.0)


# With how many of the first arguments must be integers.
_IN_FLOATS: dict[object, tuple[Any, int]] = {
    np.divide: (_divide, 2),
    np.average: (_average, 1),
    np.median: (_median, 1),
}


def _call(call: Invocation) -> Invocation | None:
    if not isinstance(call.callee.kind, types.Function):
        return None
    ours, count = _IN_FLOATS.get(call.callee.kind.typing_key, (None, 0))
    given = [*call.given, *(each for name, each in call.named.items() if name == "a")][:count]
    is_ours = given and holds_wholes(*(each.kind for each in given))
    return call._replace(callee=constant(ours)) if is_ours else None


operands.CALLS.append(_call)
