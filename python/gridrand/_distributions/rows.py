"""The distributions whose value is a row, and what their parameters need on the host."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arrays import framework_of, parameters
from .._arrays.arguments import Array, Parameter, require, type_name, vector_of

NORMAL = _native.RowDistribution("multivariate-normal", ["mean", "cov"])
DIRICHLET = _native.RowDistribution(
    "dirichlet", ["alpha"], range=(1e-15, 1e15, " must be 0, or from 1e-15 to 1e15")
)
SPHERE = _native.RowDistribution("on-sphere", [])
MULTINOMIAL = _native.RowDistribution("multinomial", ["n", "pvals"])
URN = _native.RowDistribution("multivariate-hypergeometric", ["nsample", "colors"])
TOLERANCE = 1e-8  # of a covariance, unless the caller gives another
MOST_COMPILED, TOO_MANY = 2**24, "a compiled draw may have up to 2**24 entries"
SLACK = 1e-12  # of the sum of pvals


def _completed(pvals: NDArray[np.float64]) -> NDArray[np.float64]:
    """A copy in which each row's last probability is what the others leave."""
    require("pvals", (pvals >= 0) & (pvals <= 1), "pvals must be from 0 to 1")
    odds = pvals.copy()
    for index in np.ndindex(odds.shape[:-1]):
        row = odds[index]
        rest = 1 - math.fsum(row[:-1].data)
        if rest < -SLACK:
            name = f"pvals{list(index) or ''}"
            raise ValueError(f"{name}, without the last, must add up to at most 1 as float64")
        if abs(rest - row[-1]) > SLACK:
            row[-1] = max(rest, 0)
    return odds


def probabilities(pvals: Parameter) -> Array:
    """Those on a GPU are left as they are."""
    framework = None if type(pvals) in (np.ndarray, list) else framework_of(pvals)
    if framework and not framework.on_host:
        return pvals
    odds = np.asarray(framework.to_numpy() if framework else pvals, np.float64, "C")
    is_ready = not odds.ndim or not odds.size or _native.are_probabilities(odds, SLACK)
    return odds if is_ready else _completed(odds)


def short_name(dtype: object) -> str:
    """The native module's, such as f64 for float64."""
    return str(dtype)[0] + str(dtype)[-2:]


def plan_of(times: ArrayLike, dtype: str) -> NDArray[np.uint8]:
    """The steps of a Brownian bridge."""
    plan = _native.plan_bridge(vector_of("times", times), dtype == "float32")
    return np.frombuffer(plan, np.uint8).copy()


def factors(mean: Parameter, cov: Parameter, dtype: str, tol: float) -> NDArray[np.generic]:
    if not getattr(mean, "ndim", 0) or not (columns := mean.shape[-1]):
        raise ValueError("mean must have at least one dimension, and some entries in the last")
    if framework := framework_of(cov):
        framework.refuse_capture()
        framework.refuse_gradient("cov")
    matrices = parameters.read("cov", framework.to_numpy() if framework else cov)
    if np.shape(matrices)[-2:] != (columns, columns):
        raise ValueError(f"cov must be {columns} by {columns} like mean, not {np.shape(matrices)}")
    if columns > 8192:
        raise ValueError("cov must have at most 8192 columns")
    tol = max(tol, 1e-12) if tol >= 0 else tol
    is_of_floats = type_name(matrices.dtype) == "float32"
    packed = np.require(matrices, np.float64, ["C", "A"])
    short = short_name(dtype)
    try:
        return _native.factors_of(packed, short, tol, is_of_floats)
    except ValueError:
        for index in np.ndindex(packed.shape[:-2]) if packed.ndim > 2 else ():
            try:
                _native.factors_of(packed[index], short, tol, is_of_floats)
            except ValueError as fault:
                raise ValueError(f"in cov{list(index)}, {fault}") from None
        raise
