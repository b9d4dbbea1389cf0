"""A distribution's parameters: numbers, or arrays that broadcast, on the host or on a GPU."""

import math
from collections.abc import Sequence
from numbers import Integral, Real

import numpy as np

from .arguments import Array, Parameter, Shape, type_name
from .frameworks import Framework, framework_of


def is_array(value: Parameter) -> bool:
    return hasattr(value, "shape")


def is_on_gpu(value: Parameter) -> bool:
    return is_array(value) and not isinstance(value, np.ndarray)


def on_host(value: Parameter) -> Parameter:
    framework = framework_of(value)
    return framework.to_numpy() if framework else value


def exactly(value: Parameter) -> Array:
    """An array of what is not one yet. NumPy would round [5, 2**63] to floats."""
    guessed = np.asarray(value)
    if guessed.dtype.kind == "f" and isinstance(value, Sequence):
        items = np.array(value, object)
        if items.size > 0 and all(isinstance(each, Integral) for each in items.flat):
            return np.frompyfunc(int, 1, 1)(items)
    return guessed


def holds_python_numbers(values: Array) -> bool:
    is_of_objects = isinstance(values, np.ndarray) and values.dtype.kind == "O"
    return is_of_objects and all(isinstance(each, Real) for each in values.flat)


def _in_64_bits(name: str, values: Array, *, whole: bool) -> Array:
    try:
        if not whole or not all(isinstance(each, Integral) for each in values.flat):
            return values.astype(np.float64)
        return values.astype(np.int64 if (values < 2**63).all() else np.uint64)
    except OverflowError:
        raise ValueError(f"{name} is out of bounds for 64 bits") from None


def read(name: str, value: Parameter, *, whole: bool = False, for_reals: bool = True) -> Parameter:
    """A Python number, a NumPy array with dimensions, or an array on a GPU.

    Unless it is `for_reals`, only whole numbers depend on it, which have no gradient to lose.
    """
    if not isinstance(value, int | float):
        if type(value) is not np.ndarray and np.ma.is_masked(value):
            raise TypeError(f"{name} must not be masked: pass {name}.filled(...)")
        framework = framework_of(value)
        if framework and for_reals:
            framework.refuse_gradient(name)
        if framework is None:
            value = exactly(value) if whole else np.asarray(value)
        elif framework.on_host:
            value = framework.to_numpy()
        if holds_python_numbers(value):
            value = _in_64_bits(name, value, whole=whole)
        if isinstance(value, np.ndarray) and not value.dtype.isnative:
            value = value.astype(value.dtype.newbyteorder())
        kind = type_name(value.dtype)
        if not kind.startswith(("int", "uint", "bool", "float", "bfloat")):
            why = ", and must not be complex" if kind.startswith("complex") else ""
            raise TypeError(f"{name} must be a real number or an array of them{why}")
        if value.ndim > 0 or is_on_gpu(value):
            if whole and "float" in kind and math.prod(value.shape) > 0:
                raise TypeError(f"{name} must hold integers, not {kind}")
            return value
        value = value.item()
    if whole and value % 1 != 0:
        raise ValueError(f"{name} must be a whole number")
    return int(value) if whole else float(value)


def described(
    name: str, given: Parameter, whole: bool, for_reals: bool
) -> tuple[Parameter, str | None]:
    """`read`, with the name of its type if it is an array."""
    value = read(name, given, whole=whole, for_reals=for_reals)
    return value, type_name(value.dtype) if is_array(value) else None


def laid_out(
    beside: Array, values: Array, dtype: str, shape: Shape, backward: Shape, lacking: int
) -> tuple[Array, int]:
    """`values`, broadcast and packed where `beside` is, or on the host; and their address."""
    framework = framework_of(beside) or Framework(beside)
    framework.check_reach(values)
    if (own := framework_of(values)) and own.on_host:
        values = own.to_numpy()
        if dtype == "uint64":  # PyTorch can do little in that type
            values, dtype = values.astype(np.uint64).view(np.int64), "int64"
    if axes := tuple(axis + lacking for axis in backward if -axis - lacking <= values.ndim):
        values = (framework_of(values) or Framework(values)).flipped(values, axes)
    with np.errstate(over="ignore"), framework.device():
        made = framework.laid_out(values, dtype, shape)
    return made, framework.address(made)
