"""The kinds of argument that many methods take."""

import operator
from collections.abc import Sequence
from types import EllipsisType
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

# PyTorch and CuPy need not be installed, so their types cannot be named.
Array: TypeAlias = Any
Values: TypeAlias = Any  # an array, or one number if there is no size
Parameter: TypeAlias = Any  # a number, or an array of them
DType: TypeAlias = Any
Size: TypeAlias = SupportsIndex | Sequence[SupportsIndex] | None
Part: TypeAlias = slice | EllipsisType | tuple[slice | EllipsisType, ...] | None
Shape: TypeAlias = tuple[int, ...]


def word64(name: str, value: SupportsIndex) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not 0 <= number < 2**64:
        raise ValueError(f"{name} must be from 0 to 2**64 - 1{', not negative' * (number < 0)}")
    return number


def thread_limit(threads: SupportsIndex) -> int:
    return min(word64("threads", threads), 2**16)


def flag(name: str, value: object) -> bool:
    """A list or a text here was meant for another argument."""
    if not isinstance(value, bool) and np.iterable(value):
        raise TypeError(f"{name} must be True or False, not {type(value).__name__}")
    return bool(value)


def require(name: str, is_right: Array, complaint: str) -> None:
    """Names the first wrong entry of an array."""
    if not is_right.all():
        index = np.unravel_index(np.argmin(is_right), is_right.shape)
        raise ValueError(f"{complaint}; see {name}{[int(i) for i in index]}")


def shape_of(size: Array) -> Shape:
    if isinstance(size, int):
        return (word64("size", size),)
    return tuple(word64("size", length) for length in (size if np.iterable(size) else [size]))


def packed_reals(values: ArrayLike) -> NDArray[np.float64]:
    """Aligned too, and a copy only if they are not so already."""
    packed = np.asarray(values, np.float64, order="C")
    return packed if packed.flags.aligned else packed.copy()


def vector_of(name: str, values: ArrayLike) -> NDArray[np.float64]:
    vector = packed_reals(values)
    if vector.ndim != 1 or vector.size == 0:
        raise ValueError(f"{name} must have one dimension, and some entries")
    return vector


def type_name(dtype: DType) -> str:
    """NumPy's name for a type of NumPy's, CuPy's or PyTorch's."""
    if type(dtype) is type and dtype in NAMES:
        return NAMES[dtype]
    if type(dtype).__module__ == "torch" or (isinstance(dtype, str) and dtype == "bfloat16"):
        return str(dtype).removeprefix("torch.")
    return NAMES.get(np.dtype(dtype)) or str(np.dtype(dtype))


# NumPy takes microseconds to print a type.
NAMES: dict[object, str] = {
    spelling: str(dtype)
    for dtype in map(np.dtype, "?bBhHiIlLefd")
    for spelling in (dtype, dtype.type)
}
