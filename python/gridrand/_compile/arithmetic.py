"""Integers as Python means them, where Numba's would wrap, round or give nonsense in silence.

Every integer is widened to 64 bits with a sign, and a result that does not fit raises. The
exception is a *word*, of uint64, which wraps beside other unsigned values, as hashes need.
"""

import math
import operator
from collections.abc import Callable
from functools import partial, reduce
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils

from .checks import POWERS, TOO_LARGE, Builder, check_conversion, intrinsic
from .faults import Refusal
from .foreign import LONG_RATIO
from .kinds import common_type, holds_wholes, is_unsigned, is_whole, is_word, number_in

_SIGNED, _WORD, _REAL = types.int64, types.uint64, types.float64
_I64, _DOUBLE = ir.IntType(64), ir.DoubleType()
_MOST_BY_SQUARING = 16
_BY_ZERO = ZeroDivisionError, "division by zero"
_NEGATIVE_POWER = OverflowError, "an integer's negative power is no integer: make the base a float"


class Operation(NamedTuple):
    """The arguments are converted to `operands`, with the checks of `check_conversion`."""

    result: Any
    operands: tuple[Any, ...]
    generate: Callable[..., Any]  # from the builder and the operands


def _least(kind: Any) -> int:
    return int(getattr(kind, "literal_value", getattr(kind, "minval", 0)))


def _wide(kind: Any) -> Any:
    return _WORD if is_word(kind) else _SIGNED


def _wraps(a: Any, b: Any) -> bool:
    """Whether one is a word, and the other cannot be negative."""
    return min(_least(a), _least(b)) >= 0 and (is_word(a) or is_word(b))


def _are_halves(a: Any, b: Any) -> bool:
    """Whether one is a uint32, and the other is too or is a constant that would fit one."""
    return types.uint32 in (a, b) and all(
        each == types.uint32 or 0 <= getattr(each, "literal_value", -1) < 2**32 for each in (a, b)
    )


def _checked(name: str, builder: Builder, a: Any, b: Any) -> Any:
    both = getattr(builder, f"s{name}_with_overflow")(a, b)
    builder.raise_if(builder.extract_value(both, 1), *TOO_LARGE)
    return builder.extract_value(both, 0)


def _plain(name: str, builder: Builder, *operands: Any) -> Any:
    return getattr(builder, name)(*operands)


def _same(builder: Builder, value: Any) -> Any:
    return value


def _ring(name: str, wraps: bool) -> Operation:
    kind = _WORD if wraps else _SIGNED
    return Operation(kind, (kind, kind), partial(_plain if wraps else _checked, name))


def _add(a: Any, b: Any) -> Operation:
    return _ring("add", _wraps(a, b))


def _subtract(a: Any, b: Any) -> Operation:
    return _ring("sub", is_word(a) and is_word(b))


def _multiply(a: Any, b: Any) -> Operation:
    needs_word = _are_halves(a, b) and all(x == types.uint32 or _least(x) > 2**31 for x in (a, b))
    return _ring("mul", _wraps(a, b) or needs_word)


def _divided(is_signed: bool, builder: Builder, a: Any, b: Any, *, wanted: str = "both") -> Any:
    builder.raise_if(builder.icmp_signed("==", b, _I64(0)), *_BY_ZERO)
    if not is_signed:
        quotient, rest = builder.udiv(a, b), builder.urem(a, b)
    else:
        # The least integer over -1 would trap, even for its remainder.
        negates = builder.icmp_signed("==", b, _I64(-1))
        b = builder.select(negates, _I64(1), b)
        a = (
            builder.select(negates, _I64(0), a)
            if wanted == "rest"
            else _flipped(builder, negates, a)
        )
        quotient, rest = builder.sdiv(a, b), builder.srem(a, b)
        is_past = builder.and_(
            builder.icmp_signed("!=", rest, _I64(0)),
            builder.icmp_signed("<", builder.xor(rest, b), _I64(0)),
        )
        quotient = builder.sub(quotient, builder.zext(is_past, _I64))
        rest = builder.select(is_past, builder.add(rest, b), rest)
    if wanted == "both":
        return cgutils.pack_array(builder, [quotient, rest])
    return rest if wanted == "rest" else quotient


def _flipped(builder: Builder, condition: Any, value: Any) -> Any:
    is_least = builder.icmp_signed("==", value, _I64(-(2**63)))
    builder.raise_if(builder.and_(condition, is_least), *TOO_LARGE)
    return builder.select(condition, builder.neg(value), value)


def _divide(wanted: str, a: Any, b: Any) -> Operation:
    kind = _WORD if is_word(a) or is_word(b) else _SIGNED
    result = {"quotient": _wide(a), "rest": _wide(b), "both": types.UniTuple(kind, 2)}[wanted]
    return Operation(result, (kind, kind), partial(_divided, kind.signed, wanted=wanted))


def _size_and_real(builder: Builder, kind: Any, value: Any) -> tuple[Any, Any]:
    if is_word(kind):
        return value, builder.uitofp(value, _DOUBLE)
    size = builder.select(builder.icmp_signed("<", value, _I64(0)), builder.neg(value), value)
    return size, builder.sitofp(value, _DOUBLE)


def _ratio(a: Any, b: Any) -> Operation:
    """Floats would round a long integer, and then the quotient again."""

    def generate(builder: Builder, x: Any, y: Any) -> Any:
        builder.raise_if(builder.icmp_signed("==", y, _I64(0)), *_BY_ZERO)
        sizes, reals = zip(*map(partial(_size_and_real, builder), (a, b), (x, y)), strict=True)
        quotient = builder.fdiv(*reals)
        if getattr(b, "literal_value", 0).bit_count() == 1:  # this division is exact
            return quotient
        result = cgutils.alloca_once_value(builder, quotient)
        is_long = builder.icmp_unsigned(">", builder.or_(*sizes), _I64(2**53))
        with builder.if_then(is_long, likely=False):
            shape = ir.FunctionType(_DOUBLE, [_I64, _I64])
            divide = cgutils.get_or_insert_function(builder.module, shape, LONG_RATIO.symbol)
            size = builder.call(divide, sizes)
            builder.store(intrinsic("copysign", builder, size, quotient), result)
        return builder.load(result)

    return Operation(_REAL, (_wide(a), _wide(b)), generate)


def _bitwise(name: str, a: Any, b: Any) -> Operation | None:
    if isinstance(a, types.Boolean) and isinstance(b, types.Boolean):
        return None
    if _are_halves(a, b):
        return Operation(types.uint32, (types.uint32,) * 2, partial(_plain, name))
    kind = _WORD if is_word(a) or is_word(b) else _SIGNED
    if name != "and_":
        return Operation(kind, (kind, kind), partial(_plain, name))
    is_masked = any(not is_word(x) and _least(x) >= 0 for x in (a, b))
    return Operation(_SIGNED if is_masked else kind, (_wide(a), _wide(b)), partial(_plain, name))


def _shifted(name: str, is_checked: bool, builder: Builder, value: Any, count: Any) -> Any:
    builder.raise_if(builder.icmp_signed("<", count, _I64(0)), ValueError, "negative shift count")
    is_far = builder.icmp_signed(">", count, _I64(63))
    near = builder.select(is_far, _I64(63), count)
    moved = getattr(builder, name)(value, near)
    moved = moved if name == "ashr" else builder.select(is_far, _I64(0), moved)
    if is_checked:
        builder.raise_if(builder.icmp_signed("!=", builder.ashr(moved, near), value), *TOO_LARGE)
    return moved


def _shift(name: str, kind: Any, a: Any, *, is_checked: bool = False) -> Operation:
    def generate(builder: Builder, value: Any, count: Any) -> Any:
        return _cut(kind, builder, _shifted(name, is_checked, builder, value, count))

    return Operation(kind, (_wide(a), _SIGNED), generate)


def _shift_left(a: Any, b: Any) -> Operation:
    if a == b == types.uint32:  # as NumPy's xorshift
        return _shift("shl", a, a)
    wraps = is_word(a) or (a == types.uint32 and (is_word(b) or _least(b) == 32))
    return _shift("shl", _WORD if wraps else _SIGNED, a, is_checked=not wraps)


def _shift_right(a: Any, b: Any) -> Operation:
    return _shift("lshr" if is_word(a) else "ashr", a if a == types.uint32 else _wide(a), a)


def _raised(multiply: Callable[..., Any], builder: Builder, base: Any, exponent: Any) -> Any:
    """By squaring. A square is taken only if it will be used, so it overflows only with cause."""
    product, square, left = (
        cgutils.alloca_once_value(builder, x) for x in (base.type(1), base, exponent)
    )
    turn, more, end = (builder.append_basic_block() for _ in range(3))
    builder.branch(turn)
    builder.position_at_end(turn)
    is_odd = builder.trunc(builder.load(left), ir.IntType(1))
    factor = builder.select(is_odd, builder.load(square), base.type(1))
    builder.store(multiply(builder, builder.load(product), factor), product)
    builder.store(builder.lshr(builder.load(left), _I64(1)), left)
    builder.cbranch(builder.icmp_signed("==", builder.load(left), _I64(0)), end, more)
    builder.position_at_end(more)
    builder.store(multiply(builder, builder.load(square), builder.load(square)), square)
    builder.branch(turn)
    builder.position_at_end(end)
    return builder.load(product)


def _whole_power(multiply: Callable[..., Any], builder: Builder, base: Any, exponent: Any) -> Any:
    builder.raise_if(builder.icmp_signed("<", exponent, _I64(0)), *_NEGATIVE_POWER)
    return _raised(multiply, builder, base, exponent)


def _power(a: Any, b: Any) -> Operation:
    ring = _ring("mul", is_word(a))
    return Operation(ring.result, (ring.result, _SIGNED), partial(_whole_power, ring.generate))


def wrapping_power(builder: Builder, base: Any, exponent: Any) -> Any:
    return _whole_power(partial(_plain, "mul"), builder, base, exponent)


def truncated_rest(builder: Builder, a: Any, b: Any) -> Any:
    """It has the sign of `a`, and is 0 where the division would trap."""
    traps = builder.icmp_unsigned("<=", builder.add(b, b.type(1)), b.type(1))
    return builder.srem(a, builder.select(traps, b.type(1), b))


def common_multiple(builder: Builder, divisor: Any, pair: Any, is_signed: bool) -> Any:
    """The least, given the pair's greatest common divisor. It wraps round."""
    zero, one = divisor.type(0), divisor.type(1)
    if is_signed:
        pair = [builder.select(builder.icmp_signed("<", x, zero), builder.neg(x), x) for x in pair]
    divisor = builder.select(builder.icmp_unsigned("==", divisor, zero), one, divisor)
    return builder.mul(builder.udiv(pair[0], divisor), pair[1])


def _real_power(builder: Builder, base: Any, exponent: Any) -> Any:
    """Squaring is quicker than pow, but its error grows with the exponent."""
    is_negative = builder.icmp_signed("<", exponent, _I64(0))
    size = builder.select(is_negative, builder.neg(exponent), exponent)
    result = cgutils.alloca_once(builder, base.type)
    with builder.if_else(builder.icmp_unsigned(">", size, _I64(_MOST_BY_SQUARING))) as (far, near):
        with far:
            reals = builder.fpext(base, _DOUBLE), builder.sitofp(exponent, _DOUBLE)
            builder.store(builder.fptrunc(intrinsic("pow", builder, *reals), base.type), result)
        with near:
            power = _raised(partial(_plain, "fmul"), builder, base, size)
            builder.store(
                builder.select(is_negative, builder.fdiv(base.type(1), power), power), result
            )
    return builder.load(result)


def _compare(sign: str, a: Any, b: Any) -> Operation | None:
    """Numba would round a word and a signed integer to floats."""

    def generate(builder: Builder, x: Any, y: Any) -> Any:
        widen = (builder.zext if is_word(each) else builder.sext for each in (a, b))
        return builder.icmp_signed(
            sign, *(f(v, ir.IntType(128)) for f, v in zip(widen, (x, y), strict=True))
        )

    return Operation(types.boolean, (_wide(a), _wide(b)), generate) if common_type(a, b) else None


def _extreme(sign: str, builder: Builder, *values: Any) -> Any:
    return reduce(lambda a, b: builder.select(builder.icmp_signed(sign, b, a), b, a), values)


def _negate(a: Any) -> Operation:
    return Operation(_SIGNED, (_SIGNED,), lambda builder, x: _flipped(builder, cgutils.true_bit, x))


def _absolute(a: Any) -> Operation:
    def generate(builder: Builder, x: Any) -> Any:
        return _flipped(builder, builder.icmp_signed("<", x, _I64(0)), x)

    return _keep(a) if is_word(a) else Operation(_SIGNED, (_SIGNED,), generate)


def _keep(a: Any) -> Operation:
    return Operation(_wide(a), (_wide(a),), _same)


def _invert(a: Any) -> None:
    if isinstance(a, types.Boolean):
        raise Refusal("~ of a truth value is -1 or -2 in Python: write not")


def _both_forms(name: str) -> list[object]:
    """An operator, and the one that works in place."""
    return [getattr(operator, each) for each in (name, f"i{name.rstrip('_')}")]


SIGNS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!="}
_OPERATORS: dict[str, Any] = {"add": _add, "sub": _subtract, "mul": _multiply, "pow": _power}
_OPERATORS |= {"floordiv": partial(_divide, "quotient"), "mod": partial(_divide, "rest")}
_OPERATORS |= {"truediv": _ratio, "lshift": _shift_left, "rshift": _shift_right}
_OPERATORS |= {name: partial(_bitwise, name) for name in ("and_", "or_", "xor")}
# By function and number of arguments.
_OF_WHOLES: dict[int, dict[Any, Any]] = {
    1: {operator.neg: _negate, abs: _absolute, operator.invert: _invert}
    | dict.fromkeys((operator.pos, int, round, math.floor, math.ceil, math.trunc), _keep),
    2: {pow: _power, divmod: partial(_divide, "both")}
    | {getattr(operator, name): partial(_compare, sign) for name, sign in SIGNS.items()}
    | {each: rule for name, rule in _OPERATORS.items() for each in _both_forms(name)},
}
_KEEP_WORDS = [each for name in _OPERATORS.keys() - {"truediv"} for each in _both_forms(name)]
RINGS: dict[Any, Any] = {np.add: operator.add, np.subtract: operator.sub, np.multiply: operator.mul}
RINGS |= {each: each for each in RINGS.values()}
_ROUNDINGS: dict[object, str] = {
    round: "rint",
    math.floor: "floor",
    math.ceil: "ceil",
    math.trunc: "trunc",
}
_ROUNDINGS |= {int: "trunc"}


def _rounded(name: str, builder: Builder, real: Any) -> Any:
    whole = intrinsic(name, builder, real)
    check_conversion(builder, whole, _REAL, _SIGNED)
    return builder.fptosi(whole, _I64)


def _cut(wanted: Any, builder: Builder, value: Any) -> Any:
    return builder.trunc(value, ir.IntType(wanted.bitwidth))


def _lacks_identity(kind: Any) -> bool:
    """Numba's `is` would compare the items of these, or always be false."""
    kind = kind.type if isinstance(kind, types.Optional) else kind
    listed = types.Dispatcher, types.Function, types.FunctionType, types.BaseTuple
    return isinstance(kind, listed) or type(kind).__module__.startswith("gridrand.")


def _may_be_high_power(function: Any, exponent: Any) -> bool:
    is_whole_power = function in POWERS and holds_wholes(exponent)
    return is_whole_power and abs(getattr(exponent, "literal_value", math.inf)) > _MOST_BY_SQUARING


def is_changed_by_fusing(function: Any, result: Any, given: list[Any]) -> bool:
    """Whether an operation on arrays would differ from NumPy's, if Numba did it item by item."""
    if result == types.boolean:
        return function is operator.add
    items = {types.unliteral(getattr(each, "dtype", each)) for each in map(number_in, given)}
    if not isinstance(result, types.Integer):
        return any(common_type(*each) for each in pairwise(items))
    is_widest = items == {result} and result.bitwidth == 64
    return not is_widest or function in (operator.pow, np.power)


def operation_for(function: Any, given: tuple[Any, ...]) -> Operation | None:
    """None where Numba's own will do. `function` is Python's, or the type that it converts to."""
    asks_identity = function is operator.is_ or function is operator.is_not
    if asks_identity and types.none not in given and any(map(_lacks_identity, given)):
        raise Refusal(
            "`is` can compare a function, a record, a tuple or a generator only with None: "
            "tell them apart by a bool or a number"
        )
    given = tuple(map(number_in, given))
    if not given or not all(is_whole(each) or isinstance(each, types.Float) for each in given):
        return None
    are_whole = all(map(is_whole, given))
    if are_whole and (rule := _OF_WHOLES.get(len(given), {}).get(function)):
        found: Operation | None = rule(*given)
        return found
    if are_whole and function in (min, max) and any(common_type(*x) for x in pairwise(given)):
        extreme = partial(_extreme, "<" if function is min else ">")
        return Operation(_SIGNED, (_SIGNED,) * len(given), extreme)
    if len(given) == 2 and _may_be_high_power(function, given[1]):
        return Operation(given[0], (given[0], _SIGNED), _real_power)
    if function is float and len(given) == 1:
        return Operation(_REAL, (_REAL,), _same)
    if function is math.pow and len(given) == 2 and any(map(is_whole, given)):
        return Operation(_REAL, (_REAL, _REAL), partial(intrinsic, "pow"))
    if len(given) == 1 and function in _ROUNDINGS:
        return Operation(_SIGNED, (_REAL,), partial(_rounded, _ROUNDINGS[function]))
    if len(given) == 1 and are_whole and (is_unsigned(function, 0) or function == _SIGNED):
        return Operation(function, (_wide(given[0]),), partial(_cut, function))  # it is asked for
    return None


def beside_words(function: Any, given: tuple[Any, ...]) -> tuple[Any, ...]:
    """Numba would make floats of an array of words and an integer. Here that becomes a word,
    unless it would not do so beside a single word: integer_arrays.py has that case."""
    if function is np.where and len(given) == 3:
        lacks_sign = min(map(_least, given[1:])) >= 0
        return (given[0], *beside_words(np.maximum, given[1:])) if lacks_sign else given
    if not any(isinstance(each, types.Array) and is_word(each.dtype) for each in given):
        return given
    items = tuple(getattr(each, "dtype", each) for each in map(number_in, given))
    if function in RINGS and (operation := operation_for(RINGS[function], items)):
        keeps_words = is_word(operation.result)
    else:
        keeps_words = function in _KEEP_WORDS or "LL->L" in getattr(function, "types", ())
    return tuple(_WORD if keeps_words and is_whole(number_in(x)) else x for x in given)
