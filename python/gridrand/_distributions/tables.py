"""Weights prepared for many draws."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arrays.arguments import packed_reals
from .._arrays.untraced import untraced, with_untraced_methods


@with_untraced_methods
class WeightTable:
    """Weights prepared for many draws, once and in linear time.

    Alone they serve `Generator.categorical`, and with `edges` the two piecewise methods. There may
    be 1 to 2**24, of any sum. A table's first use on a GPU copies it there, and waits.
    """

    def __init__(self, weights: ArrayLike, *, edges: ArrayLike | None = None) -> None:
        source = {"weights": weights} if edges is None else {"weights": weights, "edges": edges}
        self.__setstate__({name: np.array(each, np.float64) for name, each in source.items()})

    def __getstate__(self) -> dict[str, Any]:
        return self._source

    def __setstate__(self, source: dict[str, Any]) -> None:
        self._source = source
        if "poisson" in source:
            self._table = _native.Weights.poisson(source["poisson"])
            return
        for name, each in source.items():
            if each.ndim != 1:
                raise ValueError(f"{name} must have one dimension")
        if "edges" in source:
            self._table = _native.Weights.of_pieces(source["edges"], source["weights"])
        else:
            self._table = _native.Weights.of(source["weights"])


def _table_of(**source: NDArray[np.float64] | float) -> WeightTable:
    """Unlike the constructor, it does not copy the weights."""
    table = WeightTable.__new__(WeightTable)
    table.__setstate__(source)
    return table


def weights_of(weights: ArrayLike | WeightTable) -> _native.Weights:
    if isinstance(weights, WeightTable):
        return weights._table
    return _table_of(weights=packed_reals(weights))._table


def pieces_of(edges: ArrayLike | WeightTable, weights: ArrayLike | None) -> _native.Weights:
    if isinstance(edges, WeightTable) and weights is None:
        return edges._table
    if isinstance(edges, WeightTable) or weights is None:
        raise TypeError("give edges and weights, or a WeightTable alone")
    return WeightTable(weights, edges=edges)._table


_MOST_REMEMBERED = 2**20  # weights, which take 16 MiB with their table
# Times, in that of an estimate's pass over one weight.
_TABLE_COST, _DRAW_COST = 8, 128
_last: tuple[bytes, WeightTable | None, int] = b"", None, 0


def table_if_it_pays(weights: NDArray[np.float64], draws: int) -> WeightTable | None:
    """None while the draws by these weights, with these, have cost less than a table would.

    Loops often choose by the same weights, and comparing them costs far less than a table.
    """
    global _last
    cost, price = len(weights) + _DRAW_COST * draws, _TABLE_COST * len(weights)
    if len(weights) > _MOST_REMEMBERED:
        return _table_of(weights=weights) if cost > price else None
    content, (known, table, spent) = weights.tobytes(), _last
    if content != known:
        table, spent = None, 0
    if table is None:
        if spent + cost > price:
            table = _table_of(weights=np.frombuffer(content))
        _last = content, table, spent + cost
    return table


@untraced
def poisson_table(lam: float) -> WeightTable:
    """The Poisson distribution as a table: the fastest way to many counts of one mean, up to 1e10.

    Its values are not those of `Generator.poisson`.
    """
    return _table_of(poisson=float(lam))
