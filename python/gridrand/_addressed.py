"""What `gridrand.jax` and `gridrand.torch` share: a function for each line of the table of methods,
what its arguments mean, and which of them have gradients. It knows neither framework.
"""

import inspect
import math
import operator
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays.arguments import Array, DType, Parameter, Shape, type_name
from ._distributions.integers import limits_of
from ._distributions.methods import METHODS, Ends
from ._distributions.tables import pieces_of, weights_of
from ._generator.generator import Generator

ADDRESS = ("seed", "sequence", "position")
LOGIT_SETTINGS = ("temperature", "top_k", "top_p", "min_p")
REQUIRED = inspect.Parameter.empty
TABLES = ("categorical", "piecewise_constant", "piecewise_linear")
MOST_VALUES = 2**48

# The parameters that only shift or stretch a value, and what each is for a standard value.
_SHIFT_AND_STRETCH = {"loc": 0.0, "scale": 1.0}
STANDARD: dict[str, dict[str, float]] = {
    **dict.fromkeys(("normal", "gumbel", "laplace", "cauchy", "logistic"), _SHIFT_AND_STRETCH),
    **{name: {"scale": 1.0} for name in ("exponential", "rayleigh", "weibull", "gamma")},
    "uniform": {"low": 0.0, "high": 1.0},
    "lognormal": {"mean": 0.0, "sigma": 1.0},
}


def slope(method: str, name: str, values: Array, standard: Callable[[str], Array]) -> Array:
    """The derivative of each value by that parameter. `standard` draws from the same address."""
    if method == "lognormal":
        return values if name == "mean" else values * standard("standard_normal")
    if name == "loc":
        return 1.0
    return 1 - standard(method) if name == "low" else standard(method)


def require_gradient(method: str, name: str, remedy: str) -> None:
    if name not in STANDARD.get(method, ()):
        raise TypeError(
            f"{method} has no gradient by {name}: only locations and scales have one. "
            f"To treat it as a constant, pass {remedy.format(name)}"
        )


class Family(NamedTuple):
    """A method, as a function of an address."""

    name: str
    defaults: dict[str, Any]  # of its keywords
    numeric: tuple[str, ...]  # those that may be arrays
    whole: tuple[str, ...]  # those of them that are integers
    types: tuple[str, ...]
    labels: str

    def arguments(self, given: Mapping[str, Any]) -> dict[str, Any]:
        for name in given:
            if name not in self.defaults:
                raise TypeError(f"{self.name}() got an unexpected keyword argument '{name}'")
        found = {**self.defaults, **given}
        for name, value in found.items():
            if value is REQUIRED:
                raise TypeError(f"{self.name}() is missing the keyword argument '{name}'")
        if self.name == "integers" and found["high"] is None:
            found["low"], found["high"] = 0, found["low"]
        return found

    def chosen_type(self, name: str | None, real: str, whole: str) -> str:
        """`real` and `whole` are the framework's defaults."""
        if name is None:
            return real if "float32" in self.types else "uint32" if self.name == "bits" else whole
        if name not in self.types:
            raise TypeError(f"{self.name} has no dtype {name}, only {', '.join(self.types)}")
        return name

    def option(self, given: Mapping[str, Any]) -> int:
        """The one argument that is neither a number nor a table, as a number."""
        if self.name == "integers":
            if not isinstance(given["endpoint"], bool):
                raise TypeError("endpoint must be True or False")
            return int(given["endpoint"])
        interval = given.get("interval", "closed-open")
        if not isinstance(interval, str) or interval not in _INTERVALS:
            raise ValueError(f"interval must be one of {', '.join(_INTERVALS)}")
        return _INTERVALS[interval]


_INTERVALS = {name: int(Ends(name)) for name in ("closed-open", "open-closed", "open")}


def _family(name: str) -> Family:
    method = METHODS[name]
    declared = inspect.signature(getattr(Generator, name)).parameters
    left_out = ("self", "size", "dtype", "out", "part", "method")
    defaults = {key: each.default for key, each in declared.items() if key not in left_out}
    own = next(iter(_native.catalogue[method.distribution].values())).values()
    kinds = {
        key: type(standard)
        for key, standard in zip(method.parameters, own, strict=True)
        if isinstance(key, str) and isinstance(standard, int | float)
    }
    whole = tuple(key for key, kind in kinds.items() if kind is int)
    labels = _native.labels_of(method.native)
    return Family(name, defaults, tuple(kinds), whole, tuple(method.native.types), labels)


FAMILIES = {name: _family(name) for name in METHODS}


def publish(function: Callable[..., Array], family: Family, module: str) -> Callable[..., Array]:
    """Gives a function whose last parameter is `**given` the method's name and keywords."""
    signature = inspect.signature(function)
    own = list(signature.parameters.values())[:-1]
    added = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default)
        for name, default in family.defaults.items()
    ]
    vars(function)["__signature__"] = signature.replace(parameters=[*own[:4], *added, *own[4:]])
    function.__name__ = function.__qualname__ = family.name
    function.__module__ = module
    function.__doc__ = (
        f"What `Generator(seed, sequence).{family.name}` gives from `position`.\n\n"
        f"{inspect.getdoc(getattr(Generator, family.name))}"
    )
    return function


def name_of(dtype: DType) -> str:
    """What is no type at all keeps its own spelling, for `Family.chosen_type` to refuse."""
    try:
        return type_name(dtype)
    except (TypeError, ValueError):
        return repr(dtype)


def common_size(shapes: Mapping[str, Shape]) -> Shape:
    """What they broadcast to. If they do not, `check_fit` names the one that differs."""
    size: Shape = ()
    for shape in shapes.values():
        old, new = (1,) * (len(shape) - len(size)) + size, (1,) * (len(size) - len(shape)) + shape
        size = tuple(other if own == 1 else own for own, other in zip(old, new, strict=True))
    return size


def check_fit(size: Shape, shapes: Mapping[str, Shape]) -> None:
    if any(length < 0 for length in size):
        raise ValueError("size must not be negative")
    for name, shape in shapes.items():
        pairs = zip(shape[::-1], size[::-1], strict=False)
        if len(shape) > len(size) or any(own != 1 and own != wanted for own, wanted in pairs):
            raise ValueError(f"{name} cannot broadcast from shape {shape} to the size {size}")


class Spread(NamedTuple):
    """An array of a parameter, whose entry `i // repeat % period` belongs to value i."""

    holds_floats: bool  # else it has 64 bits
    repeat: int
    period: int


def spread(shape: Shape, size: Shape, holds_floats: bool) -> tuple[Shape, Spread]:
    """The shape to broadcast a parameter to. Repeats along the outer axes take no memory."""
    own = (1,) * (len(size) - len(shape)) + shape
    varying = [axis for axis, length in enumerate(own) if length != 1]
    first, end = (varying[0], varying[-1] + 1) if varying else (0, 0)
    kept = own[:first] + size[first:end] + own[end:]
    return kept, Spread(holds_floats, max(math.prod(size[end:]), 1), math.prod(kept))


def stored_type(dtype: str) -> str:
    """The type that the library writes."""
    return "int32" if dtype in ("int8", "int16", "uint16") else dtype


def check_end(name: str, given: str, dtype: str) -> None:
    """The ends of `integers` are read in 64 bits, which must hold them."""
    if not given.startswith("uint") if dtype == "uint64" else given == "uint64":
        raise TypeError(f"integers of {dtype} cannot take {name} as an array of {given}")


def table_parts(method: str, given: Mapping[str, Any]) -> tuple[NDArray[np.int32], tuple[int, ...]]:
    """The entries of a table, and its header."""
    if method == "categorical":
        table = weights_of(given["weights"])
    else:
        table = pieces_of(given["edges"], given["weights"])
    entries, header = _native.table_parts(table)
    return np.frombuffer(entries, np.int32), header


def _range(
    numbers: dict[str, Parameter], dtype: str, endpoint: int, has_arrays: bool
) -> tuple[int, ...]:
    least, greatest = limits_of(dtype)
    excess = 1 - endpoint
    if not isinstance(numbers["high"], Spread):
        numbers["high"], excess = numbers["high"] - excess, 0
    for name, end in numbers.items():
        if not isinstance(end, Spread) and not least <= end <= greatest:
            raise ValueError(f"{name} is out of bounds for {dtype}")
    return least % 2**64, greatest, excess, has_arrays


def plan(
    family: Family,
    dtype: str,
    count: int,
    given: Mapping[str, Parameter],
    option: int,
    header: tuple[int, ...],
    has_arrays: bool,
) -> bytes:
    """`given` has a number or a Spread for each numeric parameter.

    `has_arrays` says whether one of them has a dimension.
    """
    if count > MOST_VALUES:
        raise ValueError("a draw may have at most 2**48 values")
    method, numbers = METHODS[family.name], dict(given)
    for name in family.whole:
        if not isinstance(numbers[name], Spread):
            if isinstance(numbers[name], float):
                raise TypeError(f"{name} must be an integer")
            numbers[name] = operator.index(numbers[name])
    ends = _range(numbers, dtype, option, has_arrays) if family.name == "integers" else (0,) * 4
    listed = [
        numbers.get(each, option) if isinstance(each, str) else each for each in method.parameters
    ]
    return _native.plan_draw(
        method.native, family.types.index(dtype), count, listed, header or (0,) * 5, ends
    )


def try_on_host(family: Family, one_value: bytes) -> None:
    """Raises ValueError now, if a plan of numbers would fail when it runs."""
    out = np.empty(1)
    _native.draw_into(
        METHODS[family.name].native, one_value, (0, 0, 0), [], out.ctypes.data, 0, -1, 0, 1
    )
