"""The laws of whole numbers."""

import builtins
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

from . import _parameters
from ._address import Address
from ._arguments import Array, DType, Parameter, Part, Size, Values, word64
from ._frameworks import framework_of
from ._law import Law
from ._output import chosen_type
from ._tables import WeightTable

_BITS = Law("bits")
_INTEGERS = Law("integers", "low", "high", narrow=True)
_BERNOULLI = Law("bernoulli", "p", narrow=True)
_GEOMETRIC = Law("geometric", "p")
_POISSON = Law("poisson", "lam")
_BINOMIAL = Law("binomial", "n", "p")
_NEGATIVE_BINOMIAL = Law("negative-binomial", "n", "p")
_CATEGORICAL = Law("categorical", "weights")


def limits_of(dtype: str) -> tuple[int, int]:
    return (0, 1) if dtype == "bool" else (np.iinfo(dtype).min, np.iinfo(dtype).max)


_LIMITS = {name: limits_of(name) for name in _INTEGERS.offered}


def _included_end(name: str, end: Parameter, excess: int, dtype: str) -> Parameter:
    """`end - excess`, which must fit `dtype`."""
    end = _parameters.read(name, end, whole=True)
    wide = "uint64" if dtype == "uint64" else "int64"
    if _parameters.is_on_gpu(end):
        if end.ndim == 0:
            raise TypeError(f"{name} is one number on a GPU: pass int({name})")
        if dtype != "int64":
            raise TypeError(f"with {name} on a GPU, out must be int64")
        return _parameters.converted(end, wide) - excess
    is_number = isinstance(end, int)
    least, greatest = _LIMITS[dtype]
    for extreme in [end] if is_number else [end.min(), end.max()] if end.size else []:
        if int(extreme) - excess < least:
            raise ValueError("low >= high" if excess else f"{name} is out of bounds for {dtype}")
        if int(extreme) - excess > greatest:
            raise ValueError(f"{name} is out of bounds for {dtype}")
    return (end if is_number else end.astype(wide)) - excess


class Counts(Address):
    def bits(
        self, size: Size = None, dtype: DType = None, out: Array = None, *, part: Part = None
    ) -> Values:
        """Random bits, as uint32 (the default), uint64 or uint8. A uint8 takes a whole word."""
        return _BITS.draw(self._cursor, self._threads, (), size, dtype, out, part)

    def bytes(self, length: SupportsIndex) -> builtins.bytes:
        """The next words, little-endian. What is left of the last one is dropped."""
        count = word64("length", length)
        words = self.bits(-(-count // 4))
        return builtins.bytes(words.view(np.uint8)[:count])

    def integers(
        self,
        low: Parameter,
        high: Parameter = None,
        size: Size = None,
        dtype: DType = None,
        endpoint: bool = False,
        *,
        out: Array = None,
        part: Part = None,
    ) -> Values:
        """From `low` up to `high`, which only `endpoint` includes; or from 0 up to `low`.

        The type never changes the values. With an array for an end, each value takes two words, so
        the values differ from those of the same ends as numbers.
        """
        if high is None:
            low, high = 0, low
        name = chosen_type(dtype, out, _LIMITS)
        given = (
            _included_end("low", low, 0, name),
            _included_end("high", high, int(not endpoint), name),
        )
        try:
            values = _INTEGERS.draw(self._cursor, self._threads, given, size, dtype, out, part)
        except ValueError as error:
            if not endpoint and "above high" in str(error):
                raise ValueError("low >= high") from None
            raise
        is_numpy_scalar = isinstance(values, int) and dtype is not int and dtype is not bool
        return np.dtype(name).type(values) if is_numpy_scalar else values

    def bernoulli(
        self,
        p: Parameter = 0.5,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """1 with probability `p`, and else 0. The type may be bool."""
        return _BERNOULLI.draw(self._cursor, self._threads, (p,), size, dtype, out, part)

    def geometric(
        self,
        p: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Trials up to and with the first success: one more than C++, which counts failures."""
        values = _GEOMETRIC.draw(self._cursor, self._threads, (p,), size, dtype, out, part)
        framework = None if out is None else framework_of(out)
        if framework is None:
            values += 1
        else:
            framework.add_one()
        return values

    def poisson(
        self,
        lam: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Poisson, of mean `lam`."""
        return _POISSON.draw(self._cursor, self._threads, (lam,), size, dtype, out, part)

    def binomial(
        self,
        n: Parameter,
        p: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Successes in `n` trials of probability `p`."""
        return _BINOMIAL.draw(self._cursor, self._threads, (n, p), size, dtype, out, part)

    def negative_binomial(
        self,
        n: Parameter,
        p: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Failures before the `n`th success. `n` need not be whole."""
        return _NEGATIVE_BINOMIAL.draw(self._cursor, self._threads, (n, p), size, dtype, out, part)

    def categorical(
        self,
        weights: ArrayLike | WeightTable,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Indices, in proportion to `weights`. To use weights twice, make a `WeightTable`."""
        table = weights if isinstance(weights, WeightTable) else WeightTable(weights)
        given = (table._table,)
        return _CATEGORICAL.draw(self._cursor, self._threads, given, size, dtype, out, part)
