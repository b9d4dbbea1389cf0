"""The laws of whole numbers."""

import builtins
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

from . import _parameters
from ._address import Address
from ._arguments import Array, DType, Parameter, Part, Size, Values, flag, require, shape_of, word64
from ._frameworks import framework_of
from ._law import Law
from ._output import chosen_type
from ._tables import WeightTable

_BITS = Law("bits")
# By whether `low` is left out, and then by whether `high` is excluded.
_INTEGERS = [
    [Law("integers", "low", "high", narrow=True, complaint=complaint) for complaint in complaints]
    for complaints in [
        ("low > high: low must not be above high", "low >= high"),
        ("high < 0: low must not be above high", "high <= 0, so low >= high"),
    ]
]
_BERNOULLI = Law("bernoulli", "p", narrow=True)
_GEOMETRIC = Law("geometric", "p", adds_one=True)
_POISSON = Law("poisson", "lam")
_BINOMIAL = Law("binomial", "n", "p")
_NEGATIVE_BINOMIAL = Law("negative-binomial", "n", "p")
_HYPERGEOMETRIC = Law("hypergeometric", "ngood", "nbad", "nsample")
_ZIPF = Law("zipf", "a")
_LOG_SERIES = Law("log-series", "p")
_CATEGORICAL = Law("categorical", "weights")


def limits_of(dtype: str) -> tuple[int, int]:
    return (0, 1) if dtype == "bool" else (np.iinfo(dtype).min, np.iinfo(dtype).max)


_LIMITS = {name: limits_of(name) for name in _INTEGERS[0][0].offered}
_SCALAR_TYPES = {name: np.dtype(name).type for name in _LIMITS}
_INTEGER_TYPES = (int, np.integer)


def _included_end(name: str, end: Parameter, excess: int, dtype: str) -> Parameter:
    """`end - excess`, which must fit `dtype`."""
    least, greatest = _LIMITS[dtype]
    if isinstance(end, _INTEGER_TYPES) and least <= (included := int(end) - excess) <= greatest:
        return included
    if type(end) is np.ndarray and end.dtype == dtype == "int64" and end.ndim > 0 and not excess:
        return end
    if excess and not isinstance(end, int) and not _parameters.is_on_gpu(end):
        end = _parameters.exactly(end) if framework_of(end) is None else end
        if _parameters.holds_python_numbers(end):  # it may hold 2**64
            end, excess = end - excess, 0
    end = _parameters.read(name, end, whole=True)
    wide = "uint64" if dtype == "uint64" else "int64"
    if _parameters.is_on_gpu(end):
        if end.ndim == 0:
            raise TypeError(f"{name} is one number on a GPU: pass int({name})")
        if dtype != "int64":
            raise TypeError(f"with {name} on a GPU, out must be int64")
        return _parameters.converted(end, wide) - excess
    is_number = isinstance(end, int)
    for extreme in [end] if is_number else [end.min(), end.max()] if end.size else []:
        if not least <= int(extreme) - excess <= greatest:
            is_empty = excess and int(extreme) <= least
            complaint = "low >= high" if is_empty else f"{name} is out of bounds for {dtype}"
            if not is_number:
                require(name, end != extreme, complaint)
            raise ValueError(complaint)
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
        made: builtins.bytes = self.bits(-(-count // 4)).tobytes()
        return made[:count]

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
        laws = _INTEGERS[high is None]
        if high is None:
            low, high = 0, low
        name = "int64" if dtype is None and out is None else chosen_type(dtype, out, _LIMITS)
        excess = 1 if endpoint is False or not flag("endpoint", endpoint) else 0
        law = laws[excess]
        try:
            given = _included_end("low", low, 0, name), _included_end("high", high, excess, name)
            values = law.draw(self._cursor, self._threads, given, size, dtype, out, part)
        except ValueError:
            # As in NumPy, no values need no range.
            if 0 not in (getattr(out, "shape", ()) if size is None else shape_of(size)):
                raise
            values = law.draw(self._cursor, self._threads, (0, 0), size, dtype, out, part)
        is_numpy_scalar = isinstance(values, int) and dtype is not int and dtype is not bool
        return _SCALAR_TYPES[name](values) if is_numpy_scalar else values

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
        return _GEOMETRIC.draw(self._cursor, self._threads, (p,), size, dtype, out, part)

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

    def hypergeometric(
        self,
        ngood: Parameter,
        nbad: Parameter,
        nsample: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """The good items among `nsample`, drawn without replacement."""
        return _HYPERGEOMETRIC.draw(
            self._cursor, self._threads, (ngood, nbad, nsample), size, dtype, out, part
        )

    def zipf(
        self,
        a: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """From 1 to 2**63 - 1, in proportion to `k**-a`."""
        return _ZIPF.draw(self._cursor, self._threads, (a,), size, dtype, out, part)

    def logseries(
        self,
        p: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """From 1 on, in proportion to `p**k / k`."""
        return _LOG_SERIES.draw(self._cursor, self._threads, (p,), size, dtype, out, part)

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
