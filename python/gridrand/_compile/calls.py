"""Which foreign function a call of ours becomes, given the types of its arguments.

Numba and numba-cuda-mlir both ask. Each has its own module of types, with the same names in it.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from .. import _native, math
from .._distributions import METHODS
from .._generator import Generator
from . import foreign
from .faults import Refusal
from .uncompiled import generator

Given = dict[Any, Any]  # the type of each argument; None, a text or a default stands for itself
NUMPY_TYPES = {"f64": "float64", "f32": "float32", "i64": "int64"}
NUMPY_TYPES |= {"u64": "uint64", "u32": "uint32", "u8": "uint8"}
MADE = "<made>"  # the operand that is room for a new generator


class Call(NamedTuple):
    function: foreign.Foreign
    operands: tuple[str | float, ...]  # each is the name of an argument, or a constant


class Callee(NamedTuple):
    signature: inspect.Signature
    choose: Callable[[Any, Given], Call]

    def call_for(self, types: Any, given: Sequence[Any], named: Mapping[str, Any]) -> Call:
        """No operand of the result names an argument that was left out."""
        try:
            passed = self.signature.bind(*given, **named).arguments
        except TypeError as error:
            raise Refusal(str(error)) from None
        known: Given = {name: each.default for name, each in self.signature.parameters.items()}
        known |= {name: _plain(types, each) for name, each in passed.items()}
        call = self.choose(types, known)
        operands = (known.get(x, x) if x not in passed else x for x in call.operands)
        return call._replace(operands=tuple(operands))


def plain_type(kind: Any) -> Any:
    return getattr(kind, "literal_type", kind)


def _plain(types: Any, kind: Any) -> object:
    if isinstance(kind, types.StringLiteral):
        return kind.literal_value
    is_none = isinstance(kind, types.NoneType) or kind == types.Omitted(None)
    return None if is_none else kind


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise Refusal(complaint)


def _require_number(types: Any, name: str, given: object, *, whole: bool = False) -> None:
    number = type(given.value) if isinstance(given, types.Omitted) else type(given)
    kinds = (int, types.Integer, types.Boolean) + (() if whole else (float, types.Float))
    wanted = "an integer" if whole else "a number"
    _require(issubclass(number, kinds), f"{name} must be {wanted}, not {given}")


def _result_type(distribution: str, dtype: Any) -> str:
    offered = {NUMPY_TYPES[own]: own for name, own in _native.scalar_laws if name == distribution}
    wanted = next(iter(offered)) if dtype is None else str(getattr(dtype, "dtype", dtype))
    listed = ", ".join(f"numpy.{name}" for name in offered)
    _require(wanted in offered, f"in compiled code, dtype must be one of {listed}")
    return offered[wanted]


def _interval(name: object) -> int:
    offered = {each.name.replace("_", "-"): each.value for each in _native.Interval}
    _require(name in offered, f"write interval out in the call, as one of {', '.join(offered)}")
    return offered[str(name)]


def _draw(name: str, types: Any, given: Given) -> Call:
    for unwanted in ("size", "out", "part"):
        _require(given[unwanted] is None, f"this compiled draw takes no {unwanted}: drop it")
    method = METHODS[name]
    type_ = _result_type(method.distribution, given["dtype"])
    kinds = _native.scalar_laws[method.distribution, type_].kinds
    parameters = method.parameters
    if name == "integers":
        ends = (0, "low") if given["high"] is None else parameters
        parameters, kinds = (*ends, "endpoint"), ["whole"] * 3

    by_kind: dict[str, list[str | float]] = {"real": [], "whole": [], "table": []}
    for each, kind in zip(parameters, kinds, strict=True):
        if each == "interval":
            each, kind = _interval(given["interval"]), "whole"
        elif kind == "table":
            _require(
                getattr(given[each], "kind", None) == "table"
                and given.get("weights") in (None, given[each]),
                f"{each} must be a gridrand.WeightTable here, from estimate's args or a global",
            )
        elif isinstance(each, str):
            _require_number(types, each, given[each], whole=kind == "whole")
        by_kind[kind].append(each)
    counts = {"real": foreign.REALS, "whole": foreign.WHOLES, "table": 1}
    operands = (x for kind, count in counts.items() for x in (by_kind[kind] + [0] * count)[:count])
    return Call(foreign.draw(method.distribution, type_, given["self"].kind), ("self", *operands))


def _add_to_tally(types: Any, given: Given) -> Call:
    _require_number(types, "bin", given["bin"], whole=True)
    _require_number(types, "weight", given["weight"])
    return Call(foreign.ADD_TO_TALLY, ("self", "bin", "weight"))


def _start(types: Any, given: Given) -> Call:
    engines = _native.scalar_engines
    _require(
        given["engine"] in engines, f"write engine out in the call, as one of {', '.join(engines)}"
    )
    for name in foreign.ADDRESS:
        _require_number(types, name, given[name], whole=True)
    return Call(foreign.start(given["engine"]), (MADE, *foreign.ADDRESS))


def _split(types: Any, given: Given) -> Call:
    return Call(foreign.split(given["self"].kind), (MADE, "self"))


def _function(name: str, types: Any, given: Given) -> Call:
    for own, each in given.items():
        _require_number(types, own, each)
    dtypes = (np.dtype(str(plain_type(each))) for each in given.values())
    return Call(foreign.function(name, math._width(name, dtypes)), tuple(given))


def _add(self: object, bin: int, weight: float) -> None:
    """The signature of a tally's method."""


# By the kind of what they are methods of. A generator of any engine has a source's.
METHODS_OF = {
    "source": {
        name: Callee(inspect.signature(getattr(Generator, name)), partial(_draw, name))
        for name in METHODS
    }
    | {"split": Callee(inspect.signature(Generator.split), _split)},
    "tally": {"add": Callee(inspect.signature(_add), _add_to_tally)},
}
FUNCTIONS: dict[Callable[..., Any], Callee] = {
    getattr(math, name): Callee(inspect.signature(getattr(math, name)), partial(_function, name))
    for name in math.__all__
    if name != "sincos"
} | {generator: Callee(inspect.signature(generator), _start)}


def sincos(x: Any) -> Any:
    """As a compiler's overload, since it is two calls."""
    return lambda x: (math.sin(x), math.cos(x))
