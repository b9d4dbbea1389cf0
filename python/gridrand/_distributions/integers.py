"""The ends of `integers`: NumPy leaves out the upper one, and the library includes both."""

import numpy as np

from .._arrays import framework_of, parameters
from .._arrays.arguments import Parameter, require
from .methods import METHODS

INTEGERS = METHODS["integers"].native


def limits_of(dtype: str) -> tuple[int, int]:
    return (0, 1) if dtype == "bool" else (np.iinfo(dtype).min, np.iinfo(dtype).max)


_LIMITS = {name: limits_of(name) for name in INTEGERS.types}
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
    if parameters.is_on_gpu(end) and (framework := framework_of(end)):
        if end.ndim == 0:
            raise TypeError(f"{name} is one number on a GPU: pass int({name})")
        if dtype != "int64":
            raise TypeError(f"with {name} on a GPU, out must be int64")
        framework.refuse_capture()
        return framework.laid_out(end, dtype, tuple(end.shape)) - excess
    is_number = isinstance(end, int)
    for extreme in [end] if is_number else [end.min(), end.max()] if end.size else []:
        if not least <= int(extreme) - excess <= greatest:
            is_empty = excess and int(extreme) <= least
            complaint = "low >= high" if is_empty else f"{name} is out of bounds for {dtype}"
            if not is_number:
                require(name, end != extreme, complaint)
            raise ValueError(complaint)
    return (end if is_number else end.astype("uint64" if dtype == "uint64" else "int64")) - excess


def included_ends(
    low: Parameter, high: Parameter, excess: int, dtype: str
) -> tuple[Parameter, Parameter]:
    """`low` and `high - excess`, which must fit `dtype`."""
    least, greatest = _LIMITS[dtype]
    if type(low) is type(high) is int and least <= low <= high - excess <= greatest:
        return low, high - excess
    return _included_end("low", low, 0, dtype), _included_end("high", high, excess, dtype)


def reword(fault: ValueError, has_low: bool, excess: int) -> None:
    """Gives the library's complaint about the order of the ends the words of NumPy's."""
    own = "low must not be above high"
    if excess:
        words = "low >= high" if has_low else "high <= 0, so low >= high"
    else:
        words = f"low > high: {own}" if has_low else f"high < 0: {own}"
    fault.args = (str(fault).replace(own, words),)
