"""The laws whose value is a row."""

import math
from typing import Literal, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native, _parameters
from ._address import Address
from ._arguments import Array, DType, Parameter, Part, Size, require, type_name, word64
from ._frameworks import framework_of
from ._output import chosen_type
from ._row_law import RowLaw

_NORMAL = RowLaw("multivariate-normal", "mean", "cov")
_DIRICHLET = RowLaw("dirichlet", "alpha")
_SPHERE = RowLaw("on-sphere")
_MULTINOMIAL = RowLaw("multinomial", "n", "pvals")
_URN = RowLaw("multivariate-hypergeometric", "nsample", "colors")
_SLACK = 1e-12
_PLAIN = (np.ndarray, list)


def _completed(pvals: NDArray[np.float64]) -> NDArray[np.float64]:
    """A copy in which each row's last probability is what the others leave."""
    require("pvals", (pvals >= 0) & (pvals <= 1), "pvals must be from 0 to 1")
    odds = pvals.copy()
    for index in np.ndindex(odds.shape[:-1]):
        row = odds[index]
        rest = 1 - math.fsum(row[:-1])
        if rest < -_SLACK:
            name = f"pvals{list(index) or ''}"
            raise ValueError(f"{name}, without the last, must add up to at most 1 as float64")
        if abs(rest - row[-1]) > _SLACK:
            row[-1] = max(rest, 0)
    return odds


def _vectors(name: str, given: Parameter, *, whole: bool = False) -> Array:
    values = _parameters.read(name, given, whole=whole)
    if not getattr(values, "ndim", 0) or not values.shape[-1]:
        raise ValueError(f"{name} must have at least one dimension, and some entries in the last")
    if whole and isinstance(values, np.ndarray):
        require(name, values >= 0, f"{name} must not be negative")
    return values


def _totals(name: str, given: Parameter) -> Parameter:
    totals = _parameters.read(name, given, whole=True)
    if isinstance(totals, int):
        return word64(name, totals)
    if isinstance(totals, np.ndarray):
        require(name, totals >= 0, f"{name} must not be negative")
    return totals[..., None]


def _factors(cov: Parameter, columns: int, dtype: str, tol: float) -> NDArray[np.generic]:
    if home := framework_of(cov):
        home.refuse_capture()
        home.refuse_gradient("cov")
    matrices = _parameters.read("cov", home.to_numpy() if home else cov)
    if np.shape(matrices)[-2:] != (columns, columns):
        raise ValueError(f"cov must be {columns} by {columns} like mean, not {np.shape(matrices)}")
    if columns > 8192:
        raise ValueError("cov must have at most 8192 columns")
    tol = max(tol, 1e-12) if tol >= 0 else tol
    is_of_floats = type_name(matrices.dtype) == "float32"
    packed = np.require(matrices, np.float64, ["C", "A"])
    short = "f32" if dtype == "float32" else "f64"
    try:
        return _native.factors_of(packed, short, tol, is_of_floats)
    except ValueError:
        for index in np.ndindex(packed.shape[:-2]) if packed.ndim > 2 else ():
            try:
                _native.factors_of(packed[index], short, tol, is_of_floats)
            except ValueError as fault:
                raise ValueError(f"in cov{list(index)}, {fault}") from None
        raise


class Rows(Address):
    """A value is a row along the last axis, which `size` and `part` leave out."""

    def multivariate_normal(
        self,
        mean: Parameter,
        cov: Parameter,
        size: Size = None,
        check_valid: Literal["warn", "raise", "ignore"] = "warn",
        tol: float = 1e-8,
        *,
        method: Literal["svd", "eigh", "cholesky"] = "svd",
        dtype: DType = None,
        out: Array = None,
        part: Part = None,
    ) -> Array:
        """Correlated normals along the last axis. Each row may have its own `mean` and `cov`.

        `cov` may be singular. It is refused unless it is symmetric and positive semidefinite, to
        within `tol` (see docs/rows.md). It is factored on the host, in one way on every
        machine, so `check_valid` and `method` are there for NumPy's sake alone.
        """
        if check_valid not in ("warn", "raise", "ignore"):
            raise ValueError('check_valid must be "warn", "raise" or "ignore"')
        if method not in ("svd", "eigh", "cholesky"):
            raise ValueError('method must be "svd", "eigh" or "cholesky"')
        means = _vectors("mean", mean)
        columns = means.shape[-1]
        given = means, _factors(cov, columns, chosen_type(dtype, out, _NORMAL.typed), float(tol))
        if dtype is out is part is None:
            made = _NORMAL.quick(self._cursor, self._threads, given, columns, size)
            if made is not None:
                return made
        return _NORMAL.draw(self._cursor, self._threads, given, columns, size, dtype, out, part)

    def dirichlet(
        self,
        alpha: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Array:
        """Shares that add up to 1, along the last axis. Each row may have its own `alpha`.

        An alpha of 0 has a share of 0.
        """
        if dtype is out is part is None:
            made = _DIRICHLET.quick(self._cursor, self._threads, (alpha,), 0, size)
            if made is not None:
                return made
        shapes = _vectors("alpha", alpha if framework_of(alpha) else np.asarray(alpha, np.float64))
        if isinstance(shapes, np.ndarray):
            wide = shapes.astype(np.float64)
            is_right = (wide == 0) | ((wide >= 1e-15) & (wide <= 1e15))
            require("alpha", is_right, "alpha must be 0, or from 1e-15 to 1e15")
        columns = shapes.shape[-1]
        return _DIRICHLET.draw(
            self._cursor, self._threads, (shapes,), columns, size, dtype, out, part
        )

    def on_sphere(
        self,
        dimensions: SupportsIndex,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Array:
        """Points at distance 1 from the origin, with their coordinates along the last axis."""
        columns = word64("dimensions", dimensions)
        if dtype is out is part is None and 0 < columns < 2**31:
            made = _SPHERE.quick(self._cursor, self._threads, (), columns, size)
            if made is not None:
                return made
        return _SPHERE.draw(self._cursor, self._threads, (), columns, size, dtype, out, part)

    def multinomial(
        self,
        n: Parameter,
        pvals: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Array:
        """Counts that add up to `n`, along the last axis. Each row may have its own of both.

        As in NumPy, the last probability is what the others leave. Probabilities on a GPU are not
        read by the host, and count in proportion to their sum.
        """
        home = None if isinstance(pvals, _PLAIN) else framework_of(pvals)
        if home and not home.on_host:
            odds = _vectors("pvals", pvals)
        else:
            odds = np.asarray(home.to_numpy() if home else pvals, np.float64, "C")
            if not odds.ndim or not odds.shape[-1]:
                _vectors("pvals", odds)
            if not _native.are_probabilities(odds, _SLACK):
                odds = _completed(odds)
            if dtype is out is part is None:
                made = _MULTINOMIAL.quick(self._cursor, self._threads, (n, odds), 0, size)
                if made is not None:
                    return made
        given = _totals("n", n), odds
        return _MULTINOMIAL.draw(
            self._cursor, self._threads, given, odds.shape[-1], size, dtype, out, part
        )

    def multivariate_hypergeometric(
        self,
        colors: Parameter,
        nsample: Parameter,
        size: Size = None,
        method: Literal["marginals", "count"] = "marginals",
        *,
        dtype: DType = None,
        out: Array = None,
        part: Part = None,
    ) -> Array:
        """How many of each colour are among `nsample` items, drawn without replacement.

        Each row may have its own `colors` and `nsample`. `method` is there for NumPy's sake.
        """
        if method not in ("marginals", "count"):
            raise ValueError('method must be "marginals" or "count"')
        if dtype is out is part is None:
            made = _URN.quick(self._cursor, self._threads, (nsample, colors), 0, size)
            if made is not None:
                return made
        if out is None and np.shape(colors)[-1:] == (0,):  # no colours are one colour of no items
            none = np.zeros((*np.shape(colors)[:-1], 1), np.int64)
            made = self.multivariate_hypergeometric(none, nsample, size, dtype=dtype, part=part)
            return made[..., :0]
        counts = _vectors("colors", colors, whole=True)
        given = _totals("nsample", nsample), counts
        return _URN.draw(
            self._cursor, self._threads, given, counts.shape[-1], size, dtype, out, part
        )
