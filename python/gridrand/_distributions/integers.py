"""The ends of `integers`: NumPy leaves out the upper one, and the library includes both."""

import numpy as np

from .. import _native
from .._arrays import framework_of, parameters
from .._arrays.arguments import Parameter, require
from .methods import METHODS, NARROW_TYPES

_ENDS = ["low", "high"]
# By whether `low` is left out, and then by whether `high` is excluded.
IN_NUMPYS_WORDS = [
    [_native.Distribution("integers", _ENDS, _ENDS, NARROW_TYPES, complaint=each) for each in pair]
    for pair in [
        ("low > high: low must not be above high", "low >= high"),
        ("high < 0: low must not be above high", "high <= 0, so low >= high"),
    ]
]


def limits_of(dtype: str) -> tuple[int, int]:
    return (0, 1) if dtype == "bool" else (np.iinfo(dtype).min, np.iinfo(dtype).max)


_LIMITS = {name: limits_of(name) for name in METHODS["integers"].native.types}
SCALAR_TYPES = {name: np.dtype(name).type for name in _LIMITS}
_INTEGER_TYPES = (int, np.integer)


def _included_end(name: str, end: Parameter, excess: int, dtype: str) -> Parameter:
    least, greatest = _LIMITS[dtype]
    if isinstance(end, _INTEGER_TYPES) and least <= (included := int(end) - excess) <= greatest:
        return included
    if type(end) is np.ndarray and end.dtype == dtype == "int64" and end.ndim > 0 and not excess:
        return end
    if excess and not isinstance(end, int) and not parameters.is_on_gpu(end):
        end = parameters.exactly(end) if framework_of(end) is None else end
        if parameters.holds_python_numbers(end):  # it may hold 2**64
            end, excess = end - excess, 0
    end = parameters.read(name, end, whole=True)
    wide = "uint64" if dtype == "uint64" else "int64"
    if parameters.is_on_gpu(end):
        if end.ndim == 0:
            raise TypeError(f"{name} is one number on a GPU: pass int({name})")
        if dtype != "int64":
            raise TypeError(f"with {name} on a GPU, out must be int64")
        return parameters.converted(end, wide) - excess
    is_number = isinstance(end, int)
    for extreme in [end] if is_number else [end.min(), end.max()] if end.size else []:
        if not least <= int(extreme) - excess <= greatest:
            is_empty = excess and int(extreme) <= least
            complaint = "low >= high" if is_empty else f"{name} is out of bounds for {dtype}"
            if not is_number:
                require(name, end != extreme, complaint)
            raise ValueError(complaint)
    return (end if is_number else end.astype(wide)) - excess


def included_ends(
    low: Parameter, high: Parameter, excess: int, dtype: str
) -> tuple[Parameter, Parameter]:
    """`low` and `high - excess`, which must fit `dtype`."""
    least, greatest = _LIMITS[dtype]
    if type(low) is type(high) is int and least <= low <= high - excess <= greatest:
        return low, high - excess
    return _included_end("low", low, 0, dtype), _included_end("high", high, excess, dtype)
