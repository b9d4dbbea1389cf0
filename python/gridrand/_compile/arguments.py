"""A function's `args`, and how they reach compiled code: as one block of 64-bit words."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._arrays import framework_of
from .._distributions import WeightTable

Argument: TypeAlias = "np.generic | NDArray[Any] | WeightTable | tuple[Argument, ...]"


class Numbers(NamedTuple):
    dtype: str
    dimensions: int  # 0 for one number


# What compiled code depends on. None is a table, and a plain tuple is a tuple.
Kind: TypeAlias = "Numbers | tuple[Kind, ...] | None"


def refuse_other_meanings(name: str, given: object) -> None:
    """Compiled code sees only the items, by their positions."""
    if np.ma.isMaskedArray(given):
        raise TypeError(f"{name} is a masked array: pass its compressed() or its filled(...)")
    is_own_kind = isinstance(given, np.ndarray) and type(given) not in (np.ndarray, np.memmap)
    if is_own_kind or (hasattr(given, "keys") and hasattr(given, "__array__")):
        raise TypeError(
            f"{name} is a {type(given).__name__}, whose indices or operators are not an array's: "
            "pass numpy.asarray of it"
        )


def read(name: str, given: object) -> Argument:
    """Numbers become NumPy's, and arrays become packed and read-only."""
    if isinstance(given, WeightTable):
        return given
    if type(given) is tuple:
        return tuple(read(f"{name}[{i}]", each) for i, each in enumerate(given))
    for each in [given, *given] if isinstance(given, list) else [given]:
        refuse_other_meanings(name, each)
    framework = framework_of(given)
    values = framework.to_numpy() if framework else np.asarray(given)
    if isinstance(given, tuple) or not (values.dtype.kind in "biu" or values.dtype.char in "fd"):
        found = f"an array of {values.dtype}" if framework else f"a {type(given).__name__}"
        raise TypeError(
            f"{name} is {found}; a compiled function takes real numbers, arrays of them, "
            "gridrand.WeightTable, and plain tuples of these"
        )
    packed = np.require(values, values.dtype.newbyteorder("="), ["C", "A"]).view()
    packed.flags.writeable = False
    argument: Argument = packed[()]
    return argument


def kind_of(argument: Argument) -> Kind:
    if isinstance(argument, tuple):
        return tuple(map(kind_of, argument))
    if isinstance(argument, WeightTable):
        return None
    return Numbers(argument.dtype.name, argument.ndim)


def words_of(
    arguments: tuple[Argument, ...], gpu: int, place: Callable[[NDArray[Any]], int]
) -> NDArray[np.uint64]:
    """`place` gives the address of an array where the code runs. `gpu` is -1 for the host."""

    def words(each: Argument) -> list[int]:
        if isinstance(each, tuple):
            return [word for item in each for word in words(item)]
        if isinstance(each, WeightTable):
            return [place(np.frombuffer(each._table.view_on(gpu), np.uint64).copy())]
        if isinstance(each, np.ndarray):
            return [place(each), *each.shape]
        return [int(np.float64(each).view(np.uint64) if each.dtype.kind == "f" else each) % 2**64]

    return np.array([*words(arguments), 0], np.uint64)  # C++ has no empty array
