"""A Generator that draws from the driver's sources: Sobol points, or complemented words."""

import ctypes
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arrays.arguments import Parameter, Values, type_name
from .._distributions import rows
from .._generator import Generator

_ARRAY_DRAW = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * 5)


class _OfOneSample(Generator):
    """Its rows and orders are those of compiled code.

    The usual method first checks the call, on spare words. Its value stands for a call that
    compiled code lacks.
    """

    _usual: Generator
    _sources: _native.Sources

    def _twin_at(self, cursor: _native.Cursor) -> Values:
        return self._usual._twin_at(cursor)

    def _drawn(self, name: str, items: NDArray[Any], count: int, whole: int, ready: int) -> None:
        if not len(self._sources):
            raise RuntimeError("this rng served one call, which has ended")
        if count > rows.MOST_COMPILED:
            raise ValueError(rows.TOO_MANY)
        draw = _ARRAY_DRAW(_native.array_draws[name, rows.short_name(items.dtype)][1])
        if draw(self._sources.address, items.ctypes.data, count, whole, ready) < 0:
            raise ValueError(f"{name} has a wrong parameter")

    def _row(
        self, name: str, usual: Parameter, given: Parameter = 0, whole: int = 0, ready: int = 0
    ) -> Values:
        if isinstance(usual, np.ndarray) and usual.ndim == 1:
            items = np.zeros((2, len(usual)), usual.dtype if usual.dtype.kind == "f" else float)
            items[1] = given
            self._drawn(name, items, len(usual), whole, ready)
            usual[:] = items[0]
        return usual

    def _order(self, size: int, count: int) -> NDArray[np.int64]:
        self._drawn("permutation", items := np.empty(count, np.int64), count, size, 0)
        return items

    def on_sphere(self, *given: Parameter, **named: Parameter) -> Values:
        return self._row("on_sphere", self._usual.on_sphere(*given, **named))

    def dirichlet(self, alpha: Parameter, *given: Parameter, **named: Parameter) -> Values:
        return self._row("dirichlet", self._usual.dirichlet(alpha, *given, **named), alpha)

    def multinomial(
        self, n: Parameter, pvals: Parameter, *given: Parameter, **named: Parameter
    ) -> Values:
        return self._row(
            "multinomial", self._usual.multinomial(n, pvals, *given, **named), pvals, n
        )

    def multivariate_normal(
        self, mean: Parameter, cov: Parameter, *given: Parameter, **named: Parameter
    ) -> Values:
        usual = self._usual.multivariate_normal(mean, cov, *given, **named)
        factor = rows.factors(usual, cov, type_name(usual.dtype), rows.TOLERANCE)
        return self._row("multivariate_normal", usual, mean, ready=factor.ctypes.data)

    def permutation(self, x: Parameter, *given: Parameter, **named: Parameter) -> Values:
        usual = self._usual.permutation(x, *given, **named)
        if given or named:
            return usual
        order = self._order(len(usual), len(usual))
        return np.take(x, order, 0) if np.ndim(x) else order

    def shuffle(self, x: Parameter, axis: int = 0) -> None:
        if axis != 0:
            return self._usual.shuffle(x, axis)
        before = x.copy()
        for place, index in enumerate(self._order(len(x), len(x)).tolist()):
            x[place] = before[index]
        return None

    def choice(
        self,
        a: Parameter,
        size: Parameter = None,
        replace: bool = True,
        *given: Parameter,
        **named: Parameter,
    ) -> Values:
        if replace or any(each is not None for each in (*given, *named.values())):
            return super().choice(a, size, replace, *given, **named)
        shape = np.shape(self._usual.choice(count := len(a) if np.ndim(a) else a, size, False))
        order = self._order(count, int(np.prod(shape))).reshape(shape)
        return np.take(a, order, 0) if np.ndim(a) else order[()]


def drawing_from(sources: _native.Sources, spare: Generator, *, has_rows: bool) -> Generator:
    """With `has_rows`, row i of each draw comes from source i. Else there is one source.

    The words of `spare` serve what compiled code cannot draw. With `has_rows` they serve all that
    is no distribution of single values, such as a permutation.
    """
    cursor = spare._cursor.copy()
    cursor.borrow(sources, has_rows)
    made = spare._twin_at(cursor)
    if not has_rows:
        made.__class__ = _OfOneSample
        vars(made).update(_usual=spare, _sources=sources)
    return made
