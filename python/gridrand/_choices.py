"""Samples, shuffles and the laws of vectors."""

import math
from collections.abc import MutableSequence
from functools import partial
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _parameters
from ._arguments import Array, DType, Part, Size, Values, shape_of, word64
from ._counts import Counts, limits_of
from ._output import Output, chosen_type
from ._reals import Reals

_INDEX_TYPES = ["int64", "int32", "int16", "int8", "uint64", "uint32", "uint16", "uint8"]


def _vector(name: str, values: ArrayLike) -> NDArray[np.float64]:
    vector = np.array(values, np.float64)
    if vector.ndim != 1 or vector.size == 0:
        raise ValueError(f"{name} must have one dimension, and some entries")
    return vector


def _probabilities(p: ArrayLike, count: int) -> NDArray[np.float64]:
    vector = _vector("p", p)
    if len(vector) != count:
        raise ValueError("a and p must have the same size")
    if not (vector >= 0).all():
        raise ValueError("p must not hold a negative number or NaN")
    given_type = np.asarray(p).dtype
    precision = np.finfo(given_type if given_type.kind == "f" else np.float64).eps
    if abs(vector.sum() - 1) > math.sqrt(precision):
        raise ValueError("p must add up to 1; categorical takes weights of any sum")
    return vector


def _population(name: str, given: Array, axis: int, out: Array) -> tuple[int, NDArray[Any] | None]:
    """How many items there are, and the items unless they are 0, 1, 2 and so on."""
    if isinstance(given, int) or np.ndim(given) == 0:
        return word64(name, given), None
    if out is not None:
        raise TypeError(f"with out, {name} must be an integer: fill indices, and index with them")
    items = np.asarray(given)
    return np.moveaxis(items, axis, 0).shape[0], items


class Choices(Reals, Counts):
    def choice(
        self,
        a: Array,
        size: Size = None,
        replace: bool = True,
        p: ArrayLike | None = None,
        axis: int = 0,
        shuffle: bool = True,
        *,
        out: Array = None,
    ) -> Values:
        """A sample of `a` along `axis`, or of `range(a)`.

        Its indices are those of `integers`, of `categorical` if there is a `p`, or without
        replacement the first of a `permutation`. It is in random order whatever `shuffle` says.
        """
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
            indices = self.integers(max(count, 1), size=size, out=out)
            indices = int(indices) if whole is None else indices
        elif replace and weights is not None:
            indices = self.categorical(weights, size, out=out)
        elif weights is None:
            indices = self._order(count, 0, Output(out, name, whole, None))
        elif out is None:
            # The first arrivals of exponential clocks: Efraimidis and Spirakis (2006).
            with np.errstate(divide="ignore", over="ignore"):
                arrivals = self.standard_exponential(count) / weights
            order = np.lexsort((weights == 0, arrivals))[:wanted].reshape(whole or ())
            indices = order.item() if whole is None else order
        else:
            raise TypeError("a weighted sample without replacement takes no out")
        return indices if items is None else items.take(indices, axis)

    def permutation(
        self, x: Array, axis: int = 0, *, dtype: DType = None, out: Array = None, part: Part = None
    ) -> Values:
        """`range(x)` in random order, or a shuffled copy of an array. It takes four words.

        A `part` costs only its own length, so `x` may be far larger than memory. Past 16 items
        the order is pseudorandom, and no secret whatever the engine.
        """
        count, items = _population("x", x, axis, out)
        if dtype is None and out is None and part is None:
            indices = np.empty(count, np.int64)
            _native.order_plainly(self._cursor, indices, self._threads)
            return indices if items is None else items.take(indices, axis)
        output = Output(out, chosen_type(dtype, out, _INDEX_TYPES), (count,), part)
        indices = self._order(count, output.box[0].first, output)
        return indices if items is None else items.take(indices, axis)

    def shuffle(self, x: NDArray[Any] | MutableSequence[Any], axis: int = 0) -> None:
        """Puts a NumPy array or a list in the order that `permutation` would, by way of a copy."""
        if isinstance(x, np.ndarray):
            if not x.flags.writeable:
                raise ValueError("x is read-only")
            rows = np.moveaxis(x, axis, 0)
            rows[...] = rows[self.permutation(len(rows))]
        elif isinstance(x, MutableSequence) and axis == 0:
            items = list(x)
            for place, index in enumerate(self.permutation(len(items)).tolist()):
                x[place] = items[index]
        else:
            raise TypeError("shuffle takes a NumPy array or a list; index others by a permutation")

    def dirichlet(self, alpha: ArrayLike, size: Size = None) -> NDArray[np.float64]:
        """Shares that add up to 1, along the last axis. They are made on the host."""
        shapes = _vector("alpha", alpha)
        made = np.empty((*shape_of(() if size is None else size), len(shapes)))
        _native.dirichlet(self._cursor, shapes, made.reshape(-1, len(shapes)))
        return made

    def multinomial(
        self, n: SupportsIndex, pvals: ArrayLike, size: Size = None
    ) -> NDArray[np.int64]:
        """Counts that add up to `n`, along the last axis. They are made on the host.

        As in NumPy, the last probability is what the others leave.
        """
        trials = word64("n", _parameters.read("n", n, whole=True))
        odds = _vector("pvals", pvals)
        rest = 1 - math.fsum(odds[:-1])
        if not ((odds >= 0) & (odds <= 1)).all() or rest < -1e-12:
            raise ValueError("pvals must be from 0 to 1, and all but the last add up to at most 1")
        if abs(rest - odds[-1]) > 1e-12:
            odds[-1] = max(rest, 0)
        made = np.empty((*shape_of(() if size is None else size), len(odds)), np.int64)
        _native.multinomial(self._cursor, trials, odds, made.reshape(-1, len(odds)))
        return made

    def _order(self, count: int, first: int, output: Output) -> Values:
        if count - 1 > limits_of(output.dtype)[1]:
            raise ValueError(f"{output.dtype} cannot hold {count - 1}")
        write = partial(_native.fill_order, self._cursor, count, first)
        return output.fill(write, self._threads, in_one_run=True)
