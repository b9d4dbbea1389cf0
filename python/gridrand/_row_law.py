"""One of the library's row laws, and the way from a method's arguments to its fill."""

import math
import re
from functools import partial

import numpy as np

from . import _layout, _native, _parameters
from ._arguments import Array, DType, Parameter, Part, Shape, Size, shape_of
from ._frameworks import Framework, framework_of
from ._law import long_name
from ._output import Output, chosen_type

Placed = int | tuple[_native.Memory, int]


class RowLaw:
    """`names` are what the method calls the library's parameters.

    Each parameter is an integer, or an array whose last axis belongs to one row. Its other axes
    broadcast against the rows.
    """

    def __init__(self, name: str, *names: str) -> None:
        types = _native.row_types_of(name)
        self.typed = {long_name(each): _native.RowLaw(name, each) for each in types}
        default = next(iter(self.typed.values()))
        self._names = names
        self._renamed = dict(zip((own for own, _ in default.parameters), names, strict=True))
        self.quick = default.quick

    def draw(
        self,
        cursor: _native.Cursor,
        threads: int,
        given: tuple[Parameter, ...],
        columns: int,
        size: Size,
        dtype: DType,
        out: Array,
        part: Part,
    ) -> Array:
        name = chosen_type(dtype, out, self.typed)
        law = self.typed[name]
        if not 0 < columns < 2**31:
            raise ValueError("a row must have from 1 to 2**31 - 1 entries")
        own = self._own_rows(given)
        rows = _whole_rows(size, out, part, own)
        if part is not None:
            _layout.box_of(rows, part)
            part = (*part, np.s_[:]) if isinstance(part, tuple) else (part, np.s_[:])
        output = Output(out, name, (*rows, columns), part)
        made = output.shape[:-1]
        ends = zip(reversed(own), reversed(made), strict=False)
        if len(own) > len(made) or any(length not in (1, wanted) for length, wanted in ends):
            raise ValueError(f"{' and '.join(self._names)} cannot broadcast from {own} to {made}")

        types = [long_name(each) for _, each in law.parameters]
        is_unchecked = any(_parameters.is_on_gpu(value) for value in given)
        if not is_unchecked:
            self._check(law, given, types, columns, own)
        placed = tuple(_beside(output, *each) for each in zip(given, types, strict=True))
        # The arrays on the host are copies.
        is_also_read = any(
            output.meets(each[0], max(math.prod(made), 1) * value.shape[-1])
            for each, value in zip(placed, given, strict=True)
            if isinstance(each, tuple) and _parameters.is_on_gpu(value)
        )
        write = partial(law.fill, cursor, placed, columns, is_unchecked)
        return output.fill(write, threads, in_one_run=True, via_copy=is_also_read)

    def _own_rows(self, given: tuple[Parameter, ...]) -> Shape:
        shapes = [tuple(value.shape[:-1]) for value in given if not isinstance(value, int)]
        try:
            return np.broadcast_shapes(*shapes)
        except ValueError:
            names = " and ".join(self._names)
            raise ValueError(f"the rows of {names} cannot broadcast: {shapes}") from None

    def _check(
        self,
        law: _native.RowLaw,
        given: tuple[Parameter, ...],
        types: list[str],
        columns: int,
        rows: Shape,
    ) -> None:
        host = Framework(np.empty(0))
        placed = tuple(_packed(host, *each, rows) for each in zip(given, types, strict=True))
        if fault := law.fault(placed, columns, math.prod(rows)):
            text, row = fault
            text = re.sub(r"\w+", lambda word: self._renamed.get(word[0], word[0]), text)
            index = [int(i) for i in np.unravel_index(row, rows)]
            raise ValueError(f"{text}; see row {index}" if rows else text)


def _whole_rows(size: Size, out: Array, part: Part, own: Shape) -> Shape:
    if size is not None:
        return shape_of(size)
    if part is not None:
        raise TypeError("part needs size, the whole array's")
    return own if out is None else tuple(out.shape[:-1])


def _packed(beside: Framework, value: Parameter, dtype: str, rows: Shape) -> Placed:
    if isinstance(value, int):
        return value
    length = value.shape[-1]
    if isinstance(value, np.ndarray):
        with np.errstate(over="ignore"):
            value = value.astype(dtype)
    if math.prod(value.shape[:-1]) == 1:
        return beside.memory(beside.packed(value.reshape(length), dtype, (length,))), 0
    step = length * np.dtype(dtype).itemsize
    return beside.memory(beside.packed(value, dtype, (*rows, length))), step


def _beside(output: Output, value: Parameter, dtype: str) -> Placed:
    if not isinstance(value, int):
        output.framework.check_reach(value)
        if backward := tuple(axis for axis in output.backward if -axis <= value.ndim):
            value = (framework_of(value) or Framework(value)).flipped(value, backward)
    return _packed(output.framework, value, dtype, output.shape[:-1])
