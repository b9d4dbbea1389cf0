"""Where Python would raise or keep a value, and Numba would change it in silence, these raise."""

import math
import operator
from typing import Any, Protocol

from llvmlite import ir
from numba import types

from .kinds import is_word

TOO_LARGE = (
    OverflowError,
    "an integer does not fit 64 bits: use a float, or numpy.uint64 on both sides to wrap round",
)
_NEGATIVE_WORD = OverflowError, "a negative integer meets a uint64: convert one of them"
POWERS = pow, operator.pow, operator.ipow
_PARTIAL: list[object] = [
    math.sqrt,
    math.log,
    math.log2,
    math.log10,
    math.log1p,
    math.gamma,
    math.lgamma,
]
_PARTIAL += [math.sin, math.cos, math.tan, math.asin, math.acos, math.acosh, math.atanh]


class Builder(Protocol):
    """LLVM's, with one more method."""

    def raise_if(self, condition: Any, kind: type[Exception], message: str) -> None: ...
    def __getattr__(self, name: str) -> Any: ...


def intrinsic(name: str, builder: Builder, *operands: Any) -> Any:
    shape = ir.FunctionType(operands[0].type, [each.type for each in operands])
    found = builder.module.declare_intrinsic(f"llvm.{name}", [operands[0].type], shape)
    return builder.call(found, operands)


def check_conversion(builder: Builder, value: Any, given: Any, wanted: Any) -> None:
    """Raises if the number would change, but for the low bits that an unsigned type keeps."""
    if not isinstance(wanted, types.Integer):
        return
    if isinstance(given, types.Float):
        whole = intrinsic("trunc", builder, value)
        is_outside = builder.or_(
            builder.fcmp_unordered("<", whole, value.type(float(wanted.minval))),
            builder.fcmp_unordered(">=", whole, value.type(float(wanted.maxval + 1))),
        )
        builder.raise_if(is_outside, OverflowError, f"a float is NaN, or does not fit {wanted}")
    elif not isinstance(given, types.Integer):
        return
    elif wanted.signed and given.maxval > wanted.maxval:
        span = wanted.maxval - (wanted.minval if given.signed else 0)
        offset = builder.add(value, value.type(span - wanted.maxval))
        is_outside = builder.icmp_unsigned(">", offset, value.type(span))
        complaint = OverflowError, f"an integer does not fit {wanted}"
        builder.raise_if(is_outside, *(TOO_LARGE if wanted == types.int64 else complaint))
    elif given.signed and is_word(wanted):
        builder.raise_if(builder.icmp_signed("<", value, value.type(0)), *_NEGATIVE_WORD)


def check_nothing_is_lost(builder: Builder, value: Any, given: Any, wanted: Any) -> None:
    if isinstance(given, types.Float) and isinstance(wanted, types.Integer):
        is_lost = builder.fcmp_ordered("!=", value, intrinsic("trunc", builder, value))
    elif isinstance(given, types.Float | types.Integer) and isinstance(wanted, types.Boolean):
        differs = builder.fcmp_unordered if isinstance(given, types.Float) else builder.icmp_signed
        is_lost = builder.and_(*(differs("!=", value, value.type(x)) for x in (0, 1)))
    else:
        return
    complaint = f"this holds only {wanted}, the type of its first items: write those as floats"
    builder.raise_if(is_lost, TypeError, complaint)


def check_range(builder: Builder, signature: Any, made: Any) -> None:
    """Numba takes a range's length from the difference of its ends, in a signed integer."""
    is_signed = signature.return_type.dtype.signed
    if is_signed and len(signature.args) == 1:
        return
    start, stop = (builder.extract_value(made, i) for i in range(2))
    compare = builder.icmp_signed if is_signed else builder.icmp_unsigned
    span = builder.sub(stop, start)
    size = builder.select(compare("<", stop, start), builder.neg(span), span)
    is_too_long = builder.icmp_signed("<", size, size.type(0))
    builder.raise_if(is_too_long, OverflowError, f"a range is too long for int{size.type.width}")


def has_domain(function: Any, given: list[Any]) -> bool:
    """Whether there are numbers for which Python raises, and Numba gives NaN."""
    is_power = function in (*POWERS, math.pow)
    return isinstance(given[-1], types.Float) if is_power else function in _PARTIAL


def check_domain(builder: Builder, reals: list[Any], result: Any) -> None:
    """A comparison would hide the NaN, and the run would go on."""
    is_new = builder.fcmp_unordered("uno", result, result)
    for each in reals:
        is_new = builder.and_(is_new, builder.fcmp_ordered("ord", each, each))
    builder.raise_if(is_new, ValueError, "math domain error")
