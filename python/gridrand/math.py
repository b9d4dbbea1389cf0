"""C++'s `gr::math`: functions whose bits are the same on every CPU and GPU.

They take numbers or NumPy arrays, and work inside functions that `monte_carlo.estimate` compiles.
The result is float32 if an argument is and the others are too, or are integers. Else it is float64.
"""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays.arguments import Values

__all__ = sorted({"sincos", *(name for name, _ in _native.functions)})


def _width(name: str, types: Iterable[np.dtype[np.generic]]) -> str:
    """The library's name for the type that a function of these works in."""
    reals = {each for each in types if each.kind not in "biu"}
    if others := [str(each) for each in reals if each.char not in "fd"]:
        raise TypeError(f"{name} takes float32, float64 and integers, not {others[0]}")
    return "f32" if {each.char for each in reals} == {"f"} else "f64"


def _apply(name: str, *operands: ArrayLike) -> Values:
    for each in operands:
        if not isinstance(each, float):
            break
    else:
        return np.float64(_native.functions[name, "f64"][2](*operands))
    arrays = np.broadcast_arrays(*operands) if len(operands) > 1 else [np.asarray(operands[0])]
    width = _width(name, (each.dtype for each in arrays))
    out = np.empty(arrays[0].shape, np.float32 if width == "f32" else np.float64)
    _, for_arrays, _ = _native.functions[name, width]
    for_arrays(out, *(np.require(each, out.dtype, ["C", "A"]) for each in arrays))
    return out[()]


def _of_one(name: str, summary: str) -> Callable[[ArrayLike], Values]:
    def function(x: ArrayLike) -> Values:
        return _apply(name, x)

    function.__name__ = function.__qualname__ = name
    function.__doc__ = summary
    return function


abs = _of_one("abs", "The size of `x`.")
floor = _of_one("floor", "The greatest whole number that is not above `x`, as a float.")
sqrt = _of_one("sqrt", "The square root.")
exp = _of_one("exp", "The exponential.")
expm1 = _of_one("expm1", "`exp(x) - 1`, which stays accurate near 0.")
log = _of_one("log", "The natural logarithm.")
log1p = _of_one("log1p", "`log(1 + x)`, which stays accurate near 0.")
sin = _of_one("sin", "The sine, of radians.")
cos = _of_one("cos", "The cosine, of radians.")
tanh = _of_one("tanh", "The hyperbolic tangent.")
erfc = _of_one("erfc", "The complementary error function.")
normal_cdf = _of_one("normal_cdf", "The chance that a standard normal is below `x`.")
tan = _of_one("tan", "The tangent, of radians.")
asin = _of_one("asin", "The arcsine, in radians.")
acos = _of_one("acos", "The arccosine, in radians.")
atan = _of_one("atan", "The arctangent, in radians.")
sinh = _of_one("sinh", "The hyperbolic sine.")
cosh = _of_one("cosh", "The hyperbolic cosine.")
asinh = _of_one("asinh", "The inverse of `sinh`.")
acosh = _of_one("acosh", "The inverse of `cosh`.")
atanh = _of_one("atanh", "The inverse of `tanh`.")
erf = _of_one("erf", "The error function.")
exp2 = _of_one("exp2", "2 to the power `x`.")
log2 = _of_one("log2", "The logarithm to base 2.")
log10 = _of_one("log10", "The logarithm to base 10.")
cbrt = _of_one("cbrt", "The cube root.")
lgamma = _of_one("lgamma", "The natural logarithm of the gamma function's size.")
tgamma = _of_one("tgamma", "The gamma function.")


def min(a: ArrayLike, b: ArrayLike) -> Values:
    """The lesser. It passes over a NaN."""
    return _apply("min", a, b)


def max(a: ArrayLike, b: ArrayLike) -> Values:
    """The greater. It passes over a NaN."""
    return _apply("max", a, b)


def add(a: ArrayLike, b: ArrayLike) -> Values:
    """`a + b`, which no compiler will fuse with a product."""
    return _apply("add", a, b)


def sub(a: ArrayLike, b: ArrayLike) -> Values:
    """`a - b`, which no compiler will fuse with a product."""
    return _apply("sub", a, b)


def mul(a: ArrayLike, b: ArrayLike) -> Values:
    """`a * b`, which no compiler will fuse with a sum."""
    return _apply("mul", a, b)


def div(a: ArrayLike, b: ArrayLike) -> Values:
    """`a / b`, rounded to the nearest under any flags."""
    return _apply("div", a, b)


def fma(a: ArrayLike, b: ArrayLike, c: ArrayLike) -> Values:
    """`a * b + c`, rounded once."""
    return _apply("fma", a, b, c)


def pow(x: ArrayLike, y: ArrayLike) -> Values:
    """`x` to the power `y`."""
    return _apply("pow", x, y)


def sincos(x: ArrayLike) -> tuple[Values, Values]:
    """The sine and the cosine."""
    return sin(x), cos(x)


def atan2(y: ArrayLike, x: ArrayLike) -> Values:
    """The angle of the point (x, y), from -pi to pi."""
    return _apply("atan2", y, x)


def inverse_normal_cdf(p: ArrayLike) -> Values:
    """The value that a standard normal is below with chance `p`."""
    return _apply("inverse_normal_cdf", p)


def hypot(x: ArrayLike, y: ArrayLike) -> Values:
    """The length of (x, y), with no overflow on the way."""
    return _apply("hypot", x, y)
