"""What samples and shuffles need besides their draws."""

import math
import sys
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arrays.arguments import Array, Shape, require, vector_of, word64
from .._arrays.layout import Axis
from .._distributions.integers import limits_of

INDEX_TYPES = ["int64", "int32", "int16", "int8", "uint64", "uint32", "uint16", "uint8"]


def probabilities(p: ArrayLike, count: int) -> NDArray[np.float64]:
    vector = vector_of("p", p)
    if len(vector) != count:
        raise ValueError("a and p must have the same size")
    if not _native.are_probabilities(vector, math.sqrt(sys.float_info.epsilon)):
        require("p", vector >= 0, "p must not hold a negative number or NaN")
        given_type = np.asarray(p).dtype
        precision = np.finfo(given_type if given_type.kind == "f" else np.float64).eps
        if abs(vector.sum() - 1) > math.sqrt(precision):
            raise ValueError("p must add up to 1; categorical takes weights of any sum")
    return vector


def _least(keys: NDArray[np.float64], count: int) -> NDArray[np.int64]:
    """The start of a stable argsort, without the keys that are infinite."""
    if count == 0:
        return np.empty(0, np.int64)
    # The key of that rank in a sample is a bound, and so is the greatest finite one.
    bound = np.partition(keys[:: max(math.isqrt(len(keys) // count), 1)], count - 1)[count - 1]
    near = np.flatnonzero(keys <= min(bound, sys.float_info.max))
    return near[np.argsort(keys[near], kind="stable")[:count]]


def first_arrivals(
    clocks: NDArray[np.float64], rates: NDArray[np.float64], count: int
) -> NDArray[np.int64]:
    """A weighted sample without replacement: Efraimidis and Spirakis (2006)."""
    with np.errstate(divide="ignore", over="ignore"):
        arrivals = clocks / rates
    first = _least(np.abs(arrivals, out=arrivals), count)  # a rate of -0.0 gives -inf
    if len(first) == count:
        return first
    late = np.flatnonzero((arrivals == np.inf) & (rates > 0))
    rest = _least(clocks[late] / np.ldexp(rates[late], 512), count - len(first))
    return np.concatenate([first, late[rest]])


def population(name: str, given: Array, axis: int, out: Array) -> tuple[int, NDArray[Any] | None]:
    """How many items there are, and the items unless they are 0, 1, 2 and so on."""
    if isinstance(given, int):
        return word64(name, given), None
    if out is not None and np.ndim(given) > 0:
        raise TypeError(f"with out, {name} must be an integer: fill indices, and index with them")
    if getattr(given, "ndim", None) == 0 or (items := np.asarray(given)).ndim == 0:
        try:
            return word64(name, given), None
        except TypeError:
            raise ValueError(f"{name} must be an integer, or have a dimension") from None
    return items.shape[normalize_axis_index(axis, items.ndim)], items


def check_copy(items: NDArray[Any], out: object) -> None:
    if not isinstance(out, np.ndarray):
        raise TypeError(f"out must be a NumPy array, not {type(out).__name__}")
    if not out.flags.writeable:
        raise ValueError("out is read-only")
    if out.shape != items.shape:
        raise ValueError(f"out and x must have the same shape, not {out.shape} and {items.shape}")
    if not np.can_cast(items.dtype, out.dtype):
        raise TypeError(f"Cannot cast x from {items.dtype} to out's {out.dtype} without loss")


def order(
    cursor: _native.Cursor, threads: int, entries: Axis, shape: Shape, dtype: str, out: Array
) -> Array:
    """Those `entries` of the next permutation, in `out` or a new array."""
    first, _, count, step = entries
    if count - 1 > limits_of(dtype)[1]:
        raise ValueError(f"{dtype} cannot hold {count - 1}")
    return _native.fill_order(cursor, threads, count, first, step % 2**64, shape, dtype, out)
