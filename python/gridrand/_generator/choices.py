"""Samples and shuffles."""

import math
import sys
from collections.abc import MutableSequence
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arrays.arguments import (
    Array,
    DType,
    Part,
    Size,
    Values,
    require,
    shape_of,
    vector_of,
    word64,
)
from .._arrays.output import Output, chosen_type
from .._distributions import METHODS
from .._distributions.integers import draw_integers, limits_of
from .._distributions.tables import table_of, weights_of

_INDEX_TYPES = ["int64", "int32", "int16", "int8", "uint64", "uint32", "uint16", "uint8"]


def _probabilities(p: ArrayLike, count: int) -> NDArray[np.float64]:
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


def _first_arrivals(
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


def _population(name: str, given: Array, axis: int, out: Array) -> tuple[int, NDArray[Any] | None]:
    """How many items there are, and the items unless they are 0, 1, 2 and so on."""
    if isinstance(given, int):
        return word64(name, given), None
    if out is not None and np.ndim(given) > 0:
        raise TypeError(f"with out, {name} must be an integer: fill indices, and index with them")
    if getattr(given, "ndim", None) == 0 or (items := np.asarray(given)).ndim == 0:
        return word64(name, given), None
    return items.shape[normalize_axis_index(axis, items.ndim)], items


def _check_copy(items: NDArray[Any], out: object) -> None:
    if not isinstance(out, np.ndarray):
        raise TypeError(f"out must be a NumPy array, not {type(out).__name__}")
    if not out.flags.writeable:
        raise ValueError("out is read-only")
    if out.shape != items.shape:
        raise ValueError(f"out and x must have the same shape, not {out.shape} and {items.shape}")
    if not np.can_cast(items.dtype, out.dtype):
        raise TypeError(f"Cannot cast x from {items.dtype} to out's {out.dtype} without loss")


def _order(
    cursor: _native.Cursor, threads: int, count: int, first: int, output: Output, step: int = 1
) -> Values:
    if count - 1 > limits_of(output.dtype)[1]:
        raise ValueError(f"{output.dtype} cannot hold {count - 1}")
    if step != 1:
        output.framework.refuse_capture()
        entries = np.empty(output.shape, np.uint64)
        _native.fill_spaced_order(cursor, count, first, step % 2**64, entries)
        return output.assign(entries if output.dtype == "uint64" else entries.view(np.int64))
    _native.fill_order(cursor, count, first, output.open(threads, output.dtype, True))
    return output.close()


def choice(
    cursor: _native.Cursor,
    threads: int,
    a: Array,
    size: Size,
    replace: bool,
    p: ArrayLike | None,
    axis: int,
    out: Array,
) -> Values:
    count, items = _population("a", a, axis, out)
    name = chosen_type(None, out, _INDEX_TYPES)
    whole = shape_of(size) if size is not None else None if out is None else tuple(out.shape)
    wanted = math.prod(whole or ())
    weights = None if p is None else _probabilities(p, count)
    if count == 0 and wanted > 0:
        raise ValueError("a is empty")
    if not replace and wanted > (count if weights is None else np.count_nonzero(weights)):
        raise ValueError("without replacement, the sample is larger than what can be chosen")

    if replace and weights is None:
        indices = draw_integers(cursor, threads, max(count, 1), None, 1, size, None, out, None)
        indices = int(indices) if whole is None else indices
    elif replace and weights is not None:
        given = (weights_of(table_of(weights) if out is None else weights),)
        indices = METHODS["categorical"].native.draw(cursor, threads, given, size, None, out, None)
    elif weights is None and (out is not None or max(count, wanted + 1) > 2**63):
        indices = _order(cursor, threads, count, 0, Output(out, name, whole or (), None))
        indices = indices.item() if whole is None else indices
    elif out is None:
        if weights is None:
            order = _native.orders(cursor, threads, count, wanted, 1)
        else:
            clocks = METHODS["exponential"].native.draw(
                cursor, threads, (1.0,), count, None, None, None
            )
            order = _first_arrivals(clocks, weights, wanted)
        indices = order.item() if whole is None else order.reshape(whole)
    else:
        raise TypeError("a weighted sample without replacement takes no out")
    if items is None:
        return indices
    if whole == () and items.ndim == 1:  # `take` would give the item, and not an array
        return items.take(indices.reshape(1)).reshape(())
    return items.take(indices, axis)


def permutation(
    cursor: _native.Cursor, threads: int, x: Array, axis: int, dtype: DType, out: Array, part: Part
) -> Values:
    count, items = _population("x", x, axis, out)
    if dtype is None and out is None and part is None and count < 2**63:
        indices = _native.orders(cursor, threads, count, count, 1)
    else:
        output = Output(out, chosen_type(dtype, out, _INDEX_TYPES), (count,), part)
        indices = _order(cursor, threads, count, output.box[0].first, output, output.box[0].step)
    return indices if items is None else items.take(indices, axis)


def shuffle(
    cursor: _native.Cursor, threads: int, x: NDArray[Any] | MutableSequence[Any], axis: int
) -> None:
    if isinstance(x, np.ndarray):
        if not x.flags.writeable:
            raise ValueError("x is read-only")
        if x.ndim == 0:
            raise TypeError("x has no dimension to shuffle")
        rows = x.swapaxes(normalize_axis_index(axis, x.ndim), 0)
        rows[...] = rows[_native.orders(cursor, threads, len(rows), len(rows), 1)]
    elif isinstance(x, MutableSequence):
        if axis != 0:
            raise TypeError("a list has only axis 0: make a NumPy array of it")
        items = list(x)
        for place, index in enumerate(_native.orders(cursor, threads, len(x), len(x), 1).tolist()):
            x[place] = items[index]
    else:
        raise TypeError("shuffle takes a NumPy array or a list; index others by a permutation")


def permuted(
    cursor: _native.Cursor, threads: int, x: ArrayLike, axis: int | None, out: NDArray[Any] | None
) -> NDArray[Any]:
    items = np.asarray(x)
    if out is not None:
        _check_copy(items, out)
    if axis is None:
        order = _native.orders(cursor, threads, items.size, items.size, 1)
    else:
        along = normalize_axis_index(axis, items.ndim)
        axes = [*range(along), *range(along + 1, items.ndim), along]
        out = np.empty_like(items) if out is None else out
        items = items.transpose(axes)
        length, lines = items.shape[-1], math.prod(items.shape[:-1])
        order = _native.orders(cursor, threads, length, length, lines)
    made = items.take(order).reshape(items.shape)
    if out is None:
        return made
    (out if axis is None else out.transpose(axes))[...] = made
    return out
