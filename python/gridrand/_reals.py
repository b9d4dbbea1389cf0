"""The laws of real numbers."""

import math
from typing import Literal

import numpy as np

from . import _native, _parameters
from ._address import Address
from ._arguments import Array, DType, Parameter, Part, Size, Values
from ._law import Law

_UNIFORM = Law("uniform", "low", "high", "interval")
_NORMAL = Law("normal", "loc", "scale")
_TRUNCATED_NORMAL = Law("truncated-normal", "loc", "scale", "low", "high")
_LOGNORMAL = Law("lognormal", "mean", "sigma")
_EXPONENTIAL = Law("exponential", "1 / scale")
_GAMMA = Law("gamma", "shape", "scale")
_BETA = Law("beta", "a", "b")
_CHI_SQUARED = Law("chi-squared", "df")
_STUDENT_T = Law("student-t", "df")
_FISHER_F = Law("fisher-f", "dfnum", "dfden")
_WEIBULL = Law("weibull", "a", "scale")
_GUMBEL = Law("gumbel", "loc", "scale")
_LAPLACE = Law("laplace", "loc", "scale")
_CAUCHY = Law("cauchy", "loc", "scale")

_INTERVALS = {each.name.replace("_", "-"): each for each in _native.Interval}
_UNIT = (0.0, 1.0, _native.Interval.closed_open)


def interval_named(name: str) -> _native.Interval:
    if name not in _INTERVALS:
        raise ValueError(f"interval must be one of {', '.join(_INTERVALS)}")
    return _INTERVALS[name]


def _rate(scale: Parameter) -> Parameter:
    """The library's parameter. It is divided in float64, so an array agrees with its numbers."""
    if not isinstance(scale, float):
        scale = _parameters.read("scale", scale)
    if isinstance(scale, float):
        return 1 / scale if scale != 0 else math.inf
    with np.errstate(divide="ignore", over="ignore"):
        return 1 / _parameters.converted(scale, "float64")


class Reals(Address):
    def random(
        self, size: Size = None, dtype: DType = None, out: Array = None, *, part: Part = None
    ) -> Values:
        """Uniform on [0, 1)."""
        return _UNIFORM.draw(self._cursor, self._threads, _UNIT, size, dtype, out, part)

    def uniform(
        self,
        low: Parameter = 0.0,
        high: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
        interval: Literal["closed-open", "open-closed", "open"] = "closed-open",
    ) -> Values:
        """Uniform from `low` to `high`. An end that `interval` excludes never appears."""
        given = low, high, interval_named(interval)
        return _UNIFORM.draw(self._cursor, self._threads, given, size, dtype, out, part)

    def normal(
        self,
        loc: Parameter = 0.0,
        scale: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Normal, of mean `loc` and standard deviation `scale`."""
        return _NORMAL.draw(self._cursor, self._threads, (loc, scale), size, dtype, out, part)

    def standard_normal(
        self, size: Size = None, dtype: DType = None, out: Array = None, *, part: Part = None
    ) -> Values:
        """Normal, of mean 0 and standard deviation 1."""
        return _NORMAL.draw(self._cursor, self._threads, (0.0, 1.0), size, dtype, out, part)

    def truncated_normal(
        self,
        loc: Parameter = 0.0,
        scale: Parameter = 1.0,
        low: Parameter = -math.inf,
        high: Parameter = math.inf,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """`normal`, given that it lies from `low` to `high`. These are values, not deviations."""
        return _TRUNCATED_NORMAL.draw(
            self._cursor, self._threads, (loc, scale, low, high), size, dtype, out, part
        )

    def lognormal(
        self,
        mean: Parameter = 0.0,
        sigma: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """The exponential of a normal of that mean and standard deviation."""
        return _LOGNORMAL.draw(self._cursor, self._threads, (mean, sigma), size, dtype, out, part)

    def exponential(
        self,
        scale: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Exponential, of mean `scale`: the values of a rate of 1 / scale in C++."""
        return _EXPONENTIAL.draw(
            self._cursor, self._threads, (_rate(scale),), size, dtype, out, part
        )

    def standard_exponential(
        self,
        size: Size = None,
        dtype: DType = None,
        method: Literal["inv", "zig"] = "inv",
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Exponential, of mean 1. `method` is there for NumPy's sake: it always inverts."""
        if not isinstance(method, str) or method not in ("inv", "zig"):
            raise ValueError('method must be "inv" or "zig"; out comes after it')
        return _EXPONENTIAL.draw(self._cursor, self._threads, (1.0,), size, dtype, out, part)

    def gamma(
        self,
        shape: Parameter,
        scale: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Gamma, of mean `shape * scale`."""
        return _GAMMA.draw(self._cursor, self._threads, (shape, scale), size, dtype, out, part)

    def standard_gamma(
        self,
        shape: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Gamma, of scale 1."""
        return _GAMMA.draw(self._cursor, self._threads, (shape, 1.0), size, dtype, out, part)

    def beta(
        self,
        a: Parameter,
        b: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Beta, of mean `a / (a + b)`."""
        return _BETA.draw(self._cursor, self._threads, (a, b), size, dtype, out, part)

    def chisquare(
        self,
        df: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Chi-squared, with `df` degrees of freedom."""
        return _CHI_SQUARED.draw(self._cursor, self._threads, (df,), size, dtype, out, part)

    def standard_t(
        self,
        df: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Student's t, with `df` degrees of freedom."""
        return _STUDENT_T.draw(self._cursor, self._threads, (df,), size, dtype, out, part)

    def f(
        self,
        dfnum: Parameter,
        dfden: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Fisher's F, with those degrees of freedom above and below."""
        return _FISHER_F.draw(self._cursor, self._threads, (dfnum, dfden), size, dtype, out, part)

    def weibull(
        self,
        a: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
        scale: Parameter = 1.0,
    ) -> Values:
        """Weibull, of shape `a`."""
        return _WEIBULL.draw(self._cursor, self._threads, (a, scale), size, dtype, out, part)

    def gumbel(
        self,
        loc: Parameter = 0.0,
        scale: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Gumbel's law of maxima, with its mode at `loc`."""
        return _GUMBEL.draw(self._cursor, self._threads, (loc, scale), size, dtype, out, part)

    def laplace(
        self,
        loc: Parameter = 0.0,
        scale: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Laplace: an exponential of mean `scale`, to either side of `loc`."""
        return _LAPLACE.draw(self._cursor, self._threads, (loc, scale), size, dtype, out, part)

    def cauchy(
        self,
        loc: Parameter = 0.0,
        scale: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Cauchy, with its quartiles at `loc - scale` and `loc + scale`."""
        return _CAUCHY.draw(self._cursor, self._threads, (loc, scale), size, dtype, out, part)

    def standard_cauchy(
        self, size: Size = None, dtype: DType = None, out: Array = None, *, part: Part = None
    ) -> Values:
        """Cauchy, with its quartiles at -1 and 1."""
        return _CAUCHY.draw(self._cursor, self._threads, (0.0, 1.0), size, dtype, out, part)
