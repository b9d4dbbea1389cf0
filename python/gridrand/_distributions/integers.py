"""The ends of `integers`: NumPy leaves out the upper one, and the library includes both."""

import numpy as np

from .. import _native
from .._arrays import framework_of, parameters
from .._arrays.arguments import Array, DType, Parameter, Part, Size, Values, require, shape_of
from .._arrays.output import chosen_type
from .methods import METHODS, NARROW_TYPES

_ENDS = ["low", "high"]
# In NumPy's words, by whether `low` is left out, and then by whether `high` is excluded.
_WORDED = [
    [_native.Distribution("integers", _ENDS, _ENDS, NARROW_TYPES, complaint=each) for each in pair]
    for pair in [
        ("low > high: low must not be above high", "low >= high"),
        ("high < 0: low must not be above high", "high <= 0, so low >= high"),
    ]
]


def limits_of(dtype: str) -> tuple[int, int]:
    return (0, 1) if dtype == "bool" else (np.iinfo(dtype).min, np.iinfo(dtype).max)


_LIMITS = {name: limits_of(name) for name in METHODS["integers"].native.types}
_SCALAR_TYPES = {name: np.dtype(name).type for name in _LIMITS}
_INTEGER_TYPES = (int, np.integer)


def included_end(name: str, end: Parameter, excess: int, dtype: str) -> Parameter:
    """`end - excess`, which must fit `dtype`."""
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


def draw_integers(
    cursor: _native.Cursor, threads: int, low: Parameter, high: Parameter, excess: int,
    size: Size, dtype: DType, out: Array, part: Part
) -> Values:  # fmt: skip
    """From `low` to `high - excess`, or without `high` from 0 to `low - excess`."""
    draw = _WORDED[high is None][excess].draw
    if high is None:
        low, high = 0, low
    name = "int64" if dtype is None and out is None else chosen_type(dtype, out, _LIMITS)
    try:
        given = included_end("low", low, 0, name), included_end("high", high, excess, name)
        values = draw(cursor, threads, given, size, dtype, out, part)
    except ValueError:
        # As in NumPy, no values need no range.
        if 0 not in (getattr(out, "shape", ()) if size is None else shape_of(size)):
            raise
        values = draw(cursor, threads, (0, 0), size, dtype, out, part)
    is_numpy_scalar = isinstance(values, int) and dtype is not int and dtype is not bool
    return _SCALAR_TYPES[name](values) if is_numpy_scalar else values
