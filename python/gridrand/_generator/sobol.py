"""Quasi-random points."""

import os
from typing import Any, SupportsIndex

from .. import _native
from .._arrays.arguments import Array, DType, Values, flag, thread_limit, word64
from .._arrays.output import chosen_type
from .._arrays.untraced import with_untraced_methods

_REALS = ("float64", "float32", "float16", "bfloat16")
_TYPES = {"uniform": _REALS, "normal": _REALS, "bits": ("uint32", "uint64")}


@with_untraced_methods
class Sobol:
    """Sobol points in up to 21,201 dimensions. It never changes, so threads may share it.

    Each `seed` and `sequence` is an independent Owen scrambling; with no seed the system gives one.
    `scramble=False` gives the plain points, which are SciPy's.

    Each method returns `n` points from point `first` on, a row each, or writes as many as `out`
    has rows. Unlike SciPy's, it does not advance: for the next points, pass `first`.

    The first 2**m points are balanced. A type of 64 bits has 2**64 points; others 2**32.
    """

    def __init__(
        self,
        dimensions: SupportsIndex,
        seed: SupportsIndex | None = None,
        sequence: SupportsIndex = 0,
        *,
        scramble: bool = True,
        threads: SupportsIndex = 0,
    ) -> None:
        scramble = flag("scramble", scramble)
        if not scramble and (seed is not None or sequence != 0):
            raise TypeError("plain points take no seed and no sequence")
        if scramble and seed is None:
            seed = int.from_bytes(os.urandom(8))
        self.__setstate__(
            {
                "dimensions": word64("dimensions", dimensions),
                "seed": None if seed is None else word64("seed", seed),
                "sequence": word64("sequence", sequence),
                "threads": thread_limit(threads),
            }
        )

    def __getstate__(self) -> dict[str, Any]:
        return self._state

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._state = state
        self._directions = _native.Directions(state["dimensions"])

    @property
    def dimensions(self) -> int:
        """The length of a row."""
        return int(self._state["dimensions"])

    @property
    def seed(self) -> int | None:
        """None for plain points."""
        seed: int | None = self._state["seed"]
        return seed

    def random(
        self,
        n: SupportsIndex | None = None,
        dtype: DType = None,
        out: Array = None,
        *,
        first: SupportsIndex = 0,
    ) -> Values:
        """Points in the unit cube, without its upper faces."""
        return self._points("uniform", n, dtype, out, first)

    def standard_normal(
        self,
        n: SupportsIndex | None = None,
        dtype: DType = None,
        out: Array = None,
        *,
        first: SupportsIndex = 0,
    ) -> Values:
        """The same points through the inverse of the normal CDF."""
        return self._points("normal", n, dtype, out, first)

    def bits(
        self,
        n: SupportsIndex | None = None,
        dtype: DType = None,
        out: Array = None,
        *,
        first: SupportsIndex = 0,
    ) -> Values:
        """The same points as uint32 or uint64."""
        return self._points("bits", n, dtype, out, first)

    def _points(
        self,
        distribution: str,
        n: SupportsIndex | None,
        dtype: DType,
        out: Array,
        first: SupportsIndex,
    ) -> Values:
        name = chosen_type(dtype, out, _TYPES[distribution])
        if n is None and out is None:
            raise TypeError("give n or out")
        count = len(out) if n is None else word64("n", n)
        source = self.seed, self._state["sequence"], self._state["threads"]
        return self._directions.fill(
            *source, distribution, word64("first", first), count, name, out
        )
