"""The laws of real numbers, but for those in _gammas.py."""

import math
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from . import _native, _parameters
from ._address import Address
from ._arguments import Array, DType, Parameter, Part, Size, Values
from ._edges import equal_ends, zero_at
from ._errors import RangeError
from ._law import Law
from ._tables import WeightTable, pieces_of

_UNIFORM = Law("uniform", "low", "high", "interval", edge=equal_ends, error=RangeError)
_NORMAL = Law("normal", "loc", "scale")
_TRUNCATED_NORMAL = Law("truncated-normal", "loc", "scale", "low", "high")
_LOGNORMAL = Law("lognormal", "mean", "sigma")
_EXPONENTIAL = Law("exponential", "1 / scale", edge=zero_at(math.inf, 0))
_WEIBULL = Law("weibull", "a", "scale", edge=zero_at(0.0, 0, 1))
_GUMBEL = Law("gumbel", "loc", "scale")
_LAPLACE = Law("laplace", "loc", "scale")
_CAUCHY = Law("cauchy", "loc", "scale")
_LOGISTIC = Law("logistic", "loc", "scale")
_TRIANGULAR = Law("triangular", "left", "mode", "right")
_RAYLEIGH = Law("rayleigh", "scale")
_PARETO = Law("pareto", "a")
_POWER = Law("power", "a")
_WALD = Law("wald", "mean", "scale")
_VON_MISES = Law("von-mises", "mu", "kappa")
_PIECEWISE_CONSTANT = Law("piecewise-constant", "weights")
_PIECEWISE_LINEAR = Law("piecewise-linear", "weights")

_INTERVALS = {each.name.replace("_", "-"): each for each in _native.Interval}
_NUMBERS = (float, int, np.floating, np.integer)
_UNIT = (0.0, 1.0, _native.Interval.closed_open)


def interval_named(name: str) -> _native.Interval:
    if name not in _INTERVALS:
        raise ValueError(f"interval must be one of {', '.join(_INTERVALS)}")
    return _INTERVALS[name]


def _rate(scale: Parameter) -> Parameter:
    """The library's parameter. It is divided in float64, so an array agrees with its numbers."""
    if isinstance(scale, _NUMBERS) and scale:
        return 1 / float(scale)
    if type(scale) is not np.ndarray or scale.dtype != np.float64 or scale.ndim == 0:
        scale = _parameters.read("scale", scale)
        if isinstance(scale, float):
            return 1 / scale if scale != 0 else math.copysign(math.inf, scale)
        scale = _parameters.converted(scale, "float64")
    with np.errstate(divide="ignore", over="ignore"):
        return 1 / scale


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

    def logistic(
        self,
        loc: Parameter = 0.0,
        scale: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Logistic, with its median at `loc`."""
        return _LOGISTIC.draw(self._cursor, self._threads, (loc, scale), size, dtype, out, part)

    def triangular(
        self,
        left: Parameter,
        mode: Parameter,
        right: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Triangular, from `left` to `right`, with its peak at `mode`."""
        return _TRIANGULAR.draw(
            self._cursor, self._threads, (left, mode, right), size, dtype, out, part
        )

    def rayleigh(
        self,
        scale: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Rayleigh: the length of two normals of standard deviation `scale`."""
        return _RAYLEIGH.draw(self._cursor, self._threads, (scale,), size, dtype, out, part)

    def pareto(
        self,
        a: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Pareto's second law, or Lomax's: the classical one, less 1."""
        return _PARETO.draw(self._cursor, self._threads, (a,), size, dtype, out, part)

    def power(
        self,
        a: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """From 0 to 1, with the density `a * x**(a - 1)`."""
        return _POWER.draw(self._cursor, self._threads, (a,), size, dtype, out, part)

    def wald(
        self,
        mean: Parameter,
        scale: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Wald, or inverse Gaussian, of variance `mean**3 / scale`."""
        return _WALD.draw(self._cursor, self._threads, (mean, scale), size, dtype, out, part)

    def vonmises(
        self,
        mu: Parameter,
        kappa: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """An angle from -pi to pi about `mu`, with the concentration `kappa`."""
        return _VON_MISES.draw(self._cursor, self._threads, (mu, kappa), size, dtype, out, part)

    def piecewise_constant(
        self,
        edges: ArrayLike | WeightTable,
        weights: ArrayLike | None = None,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """A histogram: a weight for each piece between two edges. Or a `WeightTable` of both."""
        return _PIECEWISE_CONSTANT.draw(
            self._cursor, self._threads, (pieces_of(edges, weights),), size, dtype, out, part
        )

    def piecewise_linear(
        self,
        edges: ArrayLike | WeightTable,
        weights: ArrayLike | None = None,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """A density that is linear between edges, with a weight at each. Or a `WeightTable`."""
        return _PIECEWISE_LINEAR.draw(
            self._cursor, self._threads, (pieces_of(edges, weights),), size, dtype, out, part
        )
