"""Weights prepared for many draws."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native


class WeightTable:
    """An alias table for `Generator.categorical`, built once in linear time.

    It takes 1 to 2**24 weights of any sum. Its first use on a GPU copies it there, and waits.
    """

    def __init__(self, weights: ArrayLike) -> None:
        self.__setstate__({"weights": np.array(weights, np.float64)})

    def __getstate__(self) -> dict[str, Any]:
        return self._source

    def __setstate__(self, source: dict[str, Any]) -> None:
        self._source = source
        if "poisson" in source:
            self._table = _native.Weights.poisson(source["poisson"])
        elif source["weights"].ndim == 1:
            self._table = _native.Weights.of(source["weights"])
        else:
            raise ValueError("weights must have one dimension")


def poisson_table(lam: float) -> WeightTable:
    """The Poisson law as a table: the fastest way to many counts of one mean, up to 1e10.

    Its values are not those of `Generator.poisson`.
    """
    table = WeightTable.__new__(WeightTable)
    table.__setstate__({"poisson": float(lam)})
    return table
