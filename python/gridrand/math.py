"""C++'s `gr::math`: functions whose bits are the same on every CPU and GPU.

They take numbers or NumPy arrays, and work inside functions that `monte_carlo.estimate` compiles.
The result is float32 if an argument is and the others are too, or are integers. Else it is float64.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arrays.arguments import Values

__all__ = [
    "abs",
    "acos",
    "acosh",
    "add",
    "asin",
    "asinh",
    "atan",
    "atan2",
    "atanh",
    "cbrt",
    "cos",
    "cosh",
    "div",
    "erf",
    "erfc",
    "exp",
    "exp2",
    "expm1",
    "floor",
    "fma",
    "hypot",
    "inverse_normal_cdf",
    "lgamma",
    "log",
    "log1p",
    "log2",
    "log10",
    "max",
    "min",
    "mul",
    "normal_cdf",
    "pow",
    "sin",
    "sincos",
    "sinh",
    "sqrt",
    "sub",
    "tan",
    "tanh",
    "tgamma",
]


def _width(name: str, types: Iterable[np.dtype[np.generic]]) -> str:
    """The library's name for the type that a function of these works in."""
    reals = {each for each in types if each.kind not in "biu"}
    if others := [str(each) for each in reals if each.char not in "fd"]:
        raise TypeError(f"{name} takes float32, float64 and integers, not {others[0]}")
    return "f32" if {each.char for each in reals} == {"f"} else "f64"


def _apply(name: str, *operands: ArrayLike) -> Values:
    arrays = np.broadcast_arrays(*operands)
    width = _width(name, (each.dtype for each in arrays))
    out = np.empty(arrays[0].shape, np.float32 if width == "f32" else np.float64)
    _, for_arrays = _native.functions[name, width]
    for_arrays(out, *(np.require(each, out.dtype, ["C", "A"]) for each in arrays))
    return out[()]


def abs(x: ArrayLike) -> Values:
    """The size of `x`."""
    return _apply("abs", x)


def floor(x: ArrayLike) -> Values:
    """The greatest whole number that is not above `x`, as a float."""
    return _apply("floor", x)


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


def sqrt(x: ArrayLike) -> Values:
    """The square root."""
    return _apply("sqrt", x)


def exp(x: ArrayLike) -> Values:
    """The exponential."""
    return _apply("exp", x)


def expm1(x: ArrayLike) -> Values:
    """`exp(x) - 1`, which stays accurate near 0."""
    return _apply("expm1", x)


def log(x: ArrayLike) -> Values:
    """The natural logarithm."""
    return _apply("log", x)


def log1p(x: ArrayLike) -> Values:
    """`log(1 + x)`, which stays accurate near 0."""
    return _apply("log1p", x)


def pow(x: ArrayLike, y: ArrayLike) -> Values:
    """`x` to the power `y`."""
    return _apply("pow", x, y)


def sin(x: ArrayLike) -> Values:
    """The sine, of radians."""
    return _apply("sin", x)


def cos(x: ArrayLike) -> Values:
    """The cosine, of radians."""
    return _apply("cos", x)


def sincos(x: ArrayLike) -> tuple[Values, Values]:
    """The sine and the cosine."""
    return sin(x), cos(x)


def atan2(y: ArrayLike, x: ArrayLike) -> Values:
    """The angle of the point (x, y), from -pi to pi."""
    return _apply("atan2", y, x)


def tanh(x: ArrayLike) -> Values:
    """The hyperbolic tangent."""
    return _apply("tanh", x)


def erfc(x: ArrayLike) -> Values:
    """The complementary error function."""
    return _apply("erfc", x)


def normal_cdf(x: ArrayLike) -> Values:
    """The chance that a standard normal is below `x`."""
    return _apply("normal_cdf", x)


def inverse_normal_cdf(p: ArrayLike) -> Values:
    """The value that a standard normal is below with chance `p`."""
    return _apply("inverse_normal_cdf", p)


def tan(x: ArrayLike) -> Values:
    """The tangent, of radians."""
    return _apply("tan", x)


def asin(x: ArrayLike) -> Values:
    """The arcsine, in radians."""
    return _apply("asin", x)


def acos(x: ArrayLike) -> Values:
    """The arccosine, in radians."""
    return _apply("acos", x)


def atan(x: ArrayLike) -> Values:
    """The arctangent, in radians."""
    return _apply("atan", x)


def sinh(x: ArrayLike) -> Values:
    """The hyperbolic sine."""
    return _apply("sinh", x)


def cosh(x: ArrayLike) -> Values:
    """The hyperbolic cosine."""
    return _apply("cosh", x)


def asinh(x: ArrayLike) -> Values:
    """The inverse of `sinh`."""
    return _apply("asinh", x)


def acosh(x: ArrayLike) -> Values:
    """The inverse of `cosh`."""
    return _apply("acosh", x)


def atanh(x: ArrayLike) -> Values:
    """The inverse of `tanh`."""
    return _apply("atanh", x)


def erf(x: ArrayLike) -> Values:
    """The error function."""
    return _apply("erf", x)


def exp2(x: ArrayLike) -> Values:
    """2 to the power `x`."""
    return _apply("exp2", x)


def log2(x: ArrayLike) -> Values:
    """The logarithm to base 2."""
    return _apply("log2", x)


def log10(x: ArrayLike) -> Values:
    """The logarithm to base 10."""
    return _apply("log10", x)


def cbrt(x: ArrayLike) -> Values:
    """The cube root."""
    return _apply("cbrt", x)


def lgamma(x: ArrayLike) -> Values:
    """The natural logarithm of the gamma function's size."""
    return _apply("lgamma", x)


def tgamma(x: ArrayLike) -> Values:
    """The gamma function."""
    return _apply("tgamma", x)


def hypot(x: ArrayLike, y: ArrayLike) -> Values:
    """The length of (x, y), with no overflow on the way."""
    return _apply("hypot", x, y)
