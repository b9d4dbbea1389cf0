"""The kinds of argument that many methods take."""

import operator
from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy as np

# PyTorch and CuPy need not be installed, so their types cannot be named.
Array: TypeAlias = Any
Values: TypeAlias = Any  # an array, or one number if there is no size
Parameter: TypeAlias = Any  # a number, or an array of them
DType: TypeAlias = Any
Size: TypeAlias = SupportsIndex | Sequence[SupportsIndex] | None
Part: TypeAlias = slice | tuple[slice, ...] | None
Shape: TypeAlias = tuple[int, ...]


def word64(name: str, value: SupportsIndex) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not 0 <= number < 2**64:
        raise ValueError(f"{name} must be from 0 to 2**64 - 1")
    return number


def shape_of(size: Array) -> Shape:
    return tuple(word64("size", length) for length in (size if np.iterable(size) else [size]))


def type_name(dtype: DType) -> str:
    """NumPy's name for a type of NumPy's, CuPy's or PyTorch's."""
    if type(dtype).__module__ == "torch" or (isinstance(dtype, str) and dtype == "bfloat16"):
        return str(dtype).removeprefix("torch.")
    return _NAMES.get(np.dtype(dtype)) or str(np.dtype(dtype))


# NumPy takes microseconds to print a type.
_NAMES = {np.dtype(code): str(np.dtype(code)) for code in "?bBhHiIlLefd"}
