"""Parameters that NumPy takes and the library refuses, at which a law has only one value.

Such an element is drawn with stand-ins and then overwritten, so it takes its words like the others.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from . import _native
from ._arguments import Array, Parameter
from ._parameters import is_on_gpu


class Point(NamedTuple):
    where: Array
    value: Array
    stand_ins: tuple[Parameter, ...]


Edge: TypeAlias = Callable[[list[Parameter]], Point | None]


def zero_at(edge: float, *places: int) -> Edge:
    """The value is 0 where a parameter at any of `places` is `edge`. -0.0 is not 0.0."""

    def find(values: list[Parameter]) -> Point | None:
        where, stand_ins = np.array(False), list(values)
        for place in places:
            if not is_on_gpu(value := values[place]):
                found = np.equal(value, edge) & ~np.signbit(value)
                where, stand_ins[place] = np.asarray(where | found), np.where(found, 1, value)
        return Point(where, np.zeros(()), tuple(stand_ins)) if where.any() else None

    return find


def equal_ends(values: list[Parameter]) -> Point | None:
    """Of a uniform law."""
    low, high, interval = values
    if is_on_gpu(low) or is_on_gpu(high) or interval is not _native.Interval.closed_open:
        return None
    low, high = np.asarray(low, np.float64), np.asarray(high, np.float64)
    where = np.asarray(low == high)
    if not where.any():
        return None
    # The stand-ins take in the ends, so the library still refuses those that the type cannot hold.
    below = np.where(where, np.minimum(low, -1), low)
    above = np.where(where, np.maximum(high, 1), high)
    return Point(where, np.where(where, low, 0), (below, above, interval))
