"""A Generator whose laws draw from the driver's sources: Sobol points, or complemented words."""

import numpy as np

from .. import _native
from .._arguments import Array, Parameter
from .._generator import Generator
from .._jit.foreign import REALS, WHOLES
from .._law import LendingCursor, long_name
from .._output import Output


class _SourceCursor(LendingCursor):
    """Its own words serve what is no law of single values, such as a permutation."""

    def __init__(self, sources: _native.Sources, spare: _native.Cursor, *, has_rows: bool) -> None:
        super().__init__(spare)
        self._sources, self._has_rows = sources, has_rows

    def fill(self, name: str, values: list[Parameter], output: Output, threads: int) -> None:
        count = len(self._sources)
        if count and self._has_rows and output.shape[:1] != (count,):
            raise ValueError(
                f"under this method a draw needs a row for each of the n = {count} samples, "
                f"as size=(n, ...) gives; its shape is {output.shape}"
            )
        offered = {long_name(own): own for law, own in _native.scalar_laws if law == name}
        made_as = output.dtype if output.dtype in offered or "float" in output.dtype else "int64"
        if made_as not in offered:
            raise TypeError(f"under this method these values come as {', '.join(offered)}")

        reals: list[Array] = []
        wholes: list[Array] = []
        table = None
        defaults = _native.Law(name, offered[made_as]).defaults.values()
        for value, default in zip(values, defaults, strict=True):
            if default is None:
                table = value
                continue
            number = np.asarray(getattr(value, "value", value))  # of an Interval
            spread = np.broadcast_to(number, output.shape) if number.size > 1 else number
            is_real = isinstance(default, float)
            packed = spread.astype(np.float64 if is_real else np.int64, order="C")
            (reals if is_real else wholes).append(packed)
        reals += [np.zeros(1)] * (REALS - len(reals))
        wholes += [np.zeros(1, np.int64)] * (WHOLES - len(wholes))
        made = np.empty(output.shape, made_as)
        law = _native.scalar_laws[name, offered[made_as]]
        if not law.fill(self._sources, reals + wholes, table, made, threads):
            raise ValueError(f"the table was not made for {name.replace('-', '_')}")
        output.assign(made.astype(output.dtype, copy=False))
        output.gives_numpy_number = output.dtype == "float32"


def drawing_from(sources: _native.Sources, spare: Generator, *, has_rows: bool) -> Generator:
    """With `has_rows`, row i of each draw comes from source i. Else there is one source."""
    return spare._twin_at(_SourceCursor(sources, spare._cursor, has_rows=has_rows))
