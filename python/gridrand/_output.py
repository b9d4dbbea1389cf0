"""The array that a call fills: the caller's `out`, or a new one."""

import math
import sys
from collections.abc import Callable, Collection

import numpy as np

from . import _layout, _native
from ._arguments import Array, DType, Part, Shape, Values, type_name
from ._errors import KindError
from ._frameworks import Framework, framework_of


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
        raise KindError(f"these values come as {', '.join(offered)}; not as {name}")
    return name


class Output:
    """`whole` is the shape of the logical array, or None for one number."""

    def __init__(self, out: Array, dtype: str, whole: Shape | None, part: Part) -> None:
        self.is_number = out is None and whole is None
        self.gives_numpy_number = False  # else Python's own
        self.dtype = dtype
        self.box = _layout.box_of(whole or (), part)
        self.shape = tuple(axis.length for axis in self.box)
        # Counted from the last, as broadcasting counts.
        self.backward = (
            ()
            if part is None
            else tuple(i for i in range(-len(self.box), 0) if self.box[i].step < 0)
        )
        self.array = np.empty(self.shape, dtype) if out is None else out
        if tuple(self.array.shape) != self.shape:
            raise ValueError(f"out must have shape {self.shape}, not {tuple(self.array.shape)}")
        self.framework = framework_of(self.array) or Framework(self.array)
        self.writable = self.framework.writable()
        self.memory = self.framework.memory(self.writable)
        self.strides = self.framework.strides(self.writable)
        if _layout.may_overlap_itself(self.shape, self.strides):
            raise ValueError("the elements of out overlap one another")

    def meets(self, other: _native.Memory, count: int) -> bool:
        """Whether the span of the output meets a run of `count` elements."""
        size = self.memory.itemsize
        steps = zip(self.shape, self.strides, strict=True)
        reaches = [(length - 1) * stride * size for length, stride in steps]
        start = self.memory.address + sum(reach for reach in reaches if reach < 0)
        end = self.memory.address + sum(reach for reach in reaches if reach > 0) + size
        return start < other.address + count * other.itemsize and other.address < end

    def fill(
        self,
        write: Callable[[_native.Destination], None],
        threads: int,
        *,
        as_type: str | None = None,
        in_one_run: bool = False,
        via_copy: bool = False,
    ) -> Values:
        """Goes by way of a packed array where the library cannot write this one."""
        suits = _layout.is_one_run if in_one_run else _layout.is_one_rectangle
        as_type = as_type or self.dtype
        via_copy = via_copy or as_type != self.dtype or not suits(self.shape, self.strides)
        via_copy = via_copy or bool(self.backward)
        with self.framework.device():
            target = self.framework.empty(self.shape, as_type) if via_copy else self.writable
            memory = self.framework.memory(target) if via_copy else self.memory
            plan = _layout.plan_of(self.box, self.framework.strides(target))
            write(_native.Destination(memory, self.framework.stream(), threads, *plan))
            if via_copy and math.prod(self.shape) > 0:
                self.writable[...] = self.framework.flipped(target, self.backward)
        self.framework.note_written()
        return self.result()

    def assign(self, values: Array, where: Array = True) -> Values:
        """Copies from the host. Both arguments broadcast, and `values` is of the widest type."""
        beside = self.framework
        with beside.device():
            placed = beside.packed(values, type_name(values.dtype), values.shape)
            if np.all(where):
                self.writable[...] = placed.reshape(values.shape)
            else:
                whole = beside.empty(self.shape, self.dtype)
                whole[...] = placed
                mask = beside.packed(where, "bool", self.shape)
                self.writable[mask] = whole[mask]
        beside.note_written()
        return self.result()

    def result(self) -> Values:
        if not self.is_number:
            return self.array
        return self.array[()] if self.gives_numpy_number else self.array.item()
