"""The array that a call fills: the caller's `out`, or a new one."""

import math
import sys
from collections.abc import Collection

import numpy as np

from .. import _native
from . import layout
from .arguments import Array, DType, Part, Shape, Size, shape_of, type_name
from .frameworks import Framework, framework_of


def chosen_type(dtype: DType, out: Array, offered: Collection[str]) -> str:
    """The name of the result's type. The first one offered is the default."""
    if out is not None and framework_of(out) is None:
        raise TypeError(f"out must be a NumPy, PyTorch or CuPy array, not {type(out).__name__}")
    name = next(iter(offered)) if dtype is None else type_name(dtype)
    if out is not None:
        if dtype is not None and name != type_name(out.dtype):
            raise TypeError(f"dtype is {name}, but out holds {type_name(out.dtype)}")
        name = type_name(out.dtype)
    elif name == "bfloat16" and "ml_dtypes" not in sys.modules:
        raise TypeError("NumPy has no bfloat16: import ml_dtypes, or pass a tensor of it as out")
    if name not in offered:
        raise TypeError(f"these values come as {', '.join(offered)}; not as {name}")
    return name


class Output:
    """`whole` is the shape of the logical array.

    The native route reads `array`, `gpu`, `stream`, `backward` and `span`.
    """

    def __init__(self, out: Array, dtype: str, whole: Shape, part: Part) -> None:
        self.dtype = dtype
        self.box = layout.box_of(whole, part)
        self.shape = tuple(axis.length for axis in self.box)
        # Counted from the last, as broadcasting counts.
        self.backward = tuple(i for i in range(-len(self.box), 0) if self.box[i].step < 0)
        self.array = np.empty(self.shape, dtype) if out is None else out
        if tuple(self.array.shape) != self.shape:
            raise ValueError(f"out must have shape {self.shape}, not {tuple(self.array.shape)}")
        self.framework = framework_of(self.array) or Framework(self.array)
        self.writable = self.framework.writable()
        self.strides = self.framework.strides(self.writable)
        if layout.may_overlap_itself(self.shape, self.strides):
            raise ValueError("the elements of out overlap one another")
        with self.framework.device():
            self.stream = self.framework.stream()
        self.gpu, self.span = self.framework.gpu, self._span()

    def _span(self) -> tuple[int, int]:
        """The addresses between which its elements lie."""
        size, first = self.writable.itemsize, self.framework.address(self.writable)
        steps = zip(self.shape, self.strides, strict=True)
        reaches = [max(length - 1, 0) * stride * size for length, stride in steps]
        start = first + sum(reach for reach in reaches if reach < 0)
        return start, first + sum(reach for reach in reaches if reach > 0) + size

    def open(
        self, threads: int, as_type: str, in_one_run: bool, via_copy: bool
    ) -> _native.Destination:
        """It is a packed copy, until `close`, where the library cannot write this array."""
        framework, self._target = self.framework, self.writable
        suits = layout.is_one_run if in_one_run else layout.is_one_rectangle
        if (
            via_copy
            or self.backward
            or as_type != self.dtype
            or not suits(self.shape, self.strides)
        ):
            with framework.device():
                self._target = framework.empty(self.shape, as_type)
        place = (
            framework.address(self._target),
            self.gpu,
            self.stream,
            threads,
            self._target.itemsize,
        )
        return _native.Destination(
            *place, *layout.plan_of(self.box, framework.strides(self._target))
        )

    @property
    def address(self) -> int:
        """Of what `open` has opened."""
        return self.framework.address(self._target)

    def close(self) -> Array:
        if self._target is not self.writable and math.prod(self.shape) > 0:
            with self.framework.device():
                self.writable[...] = self.framework.flipped(self._target, self.backward)
        self.framework.note_written()
        return self.array

    def assign(self, values: Array) -> Array:
        """Copies a NumPy array of its shape."""
        with self.framework.device():
            placed = self.framework.laid_out(values, type_name(values.dtype), values.shape)
            self.writable[...] = placed.reshape(values.shape)
        self.framework.note_written()
        return self.array


def planned(out: Array, dtype: str, size: Size, part: Part, columns: int) -> Output:
    """Unless `columns` is 0, there is a last axis so long, which `size` and `part` leave out."""
    whole = shape_of(size)
    if columns and part is not None:
        layout.box_of(whole, part)
        part = (*part, np.s_[:]) if isinstance(part, tuple) else (part, np.s_[:])
    return Output(out, dtype, (*whole, columns) if columns else whole, part)
