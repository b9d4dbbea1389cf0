"""What to write in place of something that cannot be compiled."""

import dataclasses
import functools
import random
import re
import sys
from types import MethodType

import numpy as np

from .. import math
from .._generator import Generator

_OTHER_GENERATORS = np.random.Generator, np.random.RandomState, random.Random
_OF_SCIPY = {"ndtr": "normal_cdf", "ndtri": "inverse_normal_cdf", "gammaln": "lgamma"}
_OF_SCIPY |= {"gamma": "tgamma"}
_NORMAL = "gridrand.math.normal_cdf for a normal's cdf, and inverse_normal_cdf for its ppf"
_OUTSIDE = "write it out yourself, pass its result in args, or use vectorized=True"
_METHODS = {"rand": "random", "randn": "normal", "randint": "integers", "gauss": "normal"}
_METHODS |= {"spawn": "split", "sample": "choice", "permuted": "permutation"}
# Numba's words, and ours.
_REWORDINGS = {
    r"Untyped global name '\w+': (.*)": r"\1",
    r"(?=.*gridrand\.source)(?=.*gridrand\.philox)(?:Cannot unify|Invalid use of|No impl).*": (
        "rng and its children have different types, so no variable or list can hold both: "
        "start from own = rng.split()"
    ),
    r"The use of yield in a closure.*": "write a loop in place of a generator expression",
    r"Cannot modify readonly array.*|No implementation.* setitem\(readonly.*": (
        "an array from args or a global is read-only: change a copy()"
    ),
    r"All arguments must be Sets, got (.*)": r"compiled code cannot compare \1: compare numbers",
    r"No implementation.*function truth>.*|Invalid use of none with parameters.*": (
        "to see whether a function or a record is given, test it with `is None`"
    ),
    r"Unknown attribute '(\w+)' of type gridrand\.philox": (
        r"a child has no \1 in compiled code, where it only draws and splits"
    ),
    r"too many positional arguments": "in compiled code this call takes fewer arguments",
    r"format spec in f-strings.*": "compiled code cannot format a number: print it as it is",
    r"No implementation.* signature: (\w+)(\(.*\))": (
        r"in compiled code \1 does not take \2: give it numbers or arrays, or write a loop"
    ),
    r"got an unexpected keyword argument '(\w+)'": (
        r"in compiled code this call takes no \1: drop it, or write a loop"
    ),
    r"Unknown attribute '(\w+)' of type Function.*": r"compiled code has no \1: write a loop",
    r"Unknown attribute '(\w+)' of type ((?:float|int)\d+)": (
        r"a \2 has no \1 in compiled code: call NumPy's function, or make it an array"
    ),
    r"Unsupported array index type float.*": "an index must be an integer: write int(...)",
    r"(?:Cannot resolve setattr|No attribute).*": (
        "a record cannot be changed: keep what changes in variables, or in an array"
    ),
    r"Cannot unify (.*) and (.*) for '(\w+).*": (
        r"\3 is \1 in one place and \2 in another: give it one type, or use two names"
    ),
    r"Invalid use of getiter with parameters \(Tuple.*": (
        "a loop needs items of one type: take this tuple's by their indices"
    ),
    r"compiler re-entrant.*": "only a plain function may call itself, and by its own name",
    r"invalid type in signature.*": "a helper cannot take **keywords: name each parameter",
}
DRAW_FROM_RNG = "draw from rng, since no seed of the run would repeat these numbers"


def reworded(reason: str) -> str:
    for pattern, ours in _REWORDINGS.items():
        if found := re.fullmatch(pattern, reason):
            return found.expand(ours)
    return reason


def for_method(name: str) -> str:
    """For one that the driver's generator lacks."""
    if name in _METHODS:
        return f"rng has no {name} in compiled code: write rng.{_METHODS[name]}"
    return f"rng has no {name} in compiled code, which has only draws"


def _package_of(value: object) -> str:
    module = getattr(value, "__module__", None) or type(value).__module__
    special = sys.modules.get("scipy.special")
    is_special = isinstance(value, np.ufunc) and getattr(special, value.__name__, None) is value
    return "scipy" if is_special else str(module).partition(".")[0]


def against(value: object) -> str | None:
    """For one that Numba has a type for, which would fail later or mean something else."""
    owner = getattr(value, "__self__", None)
    if isinstance(value, _OTHER_GENERATORS) or isinstance(owner, np.random.Generator):
        return f"it uses a generator from outside the run: {DRAW_FROM_RNG}"
    if value is np.random.default_rng or value is Generator or value is np.random.Generator:
        return f"it makes a generator: {DRAW_FROM_RNG}"
    if value is functools.partial:
        return "compiled code cannot make a partial: make it outside, or write a lambda"
    if type(value) in (list, set):
        return f"a global {type(value).__name__} may change: make it a tuple or an array"
    if isinstance(value, np.ufunc) and _package_of(value) == "scipy":
        return for_value(value)
    return None


def for_value(value: object) -> str:
    """For one that Numba has no type for."""
    name, package = getattr(value, "__name__", None), _package_of(value)
    if isinstance(value, MethodType) and package != "scipy":
        return f"{name} is a method of no named tuple or dataclass: make its class one"
    if isinstance(value, classmethod):
        return f"{name} is a class method: make it a static one"
    if package == "scipy" and name in (*math.__all__, *_OF_SCIPY):
        ours = _OF_SCIPY.get(str(name), name)
        return f"SciPy cannot be compiled: write gridrand.math.{ours} for {name}"
    if package == "statistics" or (
        package == "scipy" and ".stats" in getattr(value, "__module__", "")
    ):
        library = "scipy.stats" if package == "scipy" else package
        return f"{library} cannot be compiled: write {_NORMAL}, and draw from rng"
    if isinstance(value, dict):
        return "a global dict cannot be compiled: make it a named tuple or a dataclass"
    if isinstance(value, type) and dataclasses.is_dataclass(value):
        return (
            f"compiled code cannot make a dataclass: make {name} a named tuple, or pass one in args"
        )
    if package == "scipy" and "interpolate" in type(value).__module__:
        return "SciPy cannot be compiled: pass the points as arrays, and write numpy.interp"
    if type(value).__module__ == "functools":
        return f"{name}'s cache cannot be compiled: drop the decorator, or look up an array"
    if callable(value) and name:
        return f"{package.lstrip('_')}'s {name} cannot be compiled: {_OUTSIDE}"
    return (
        f"an object of the class {type(value).__name__} cannot be compiled: put its numbers in an "
        "array, a named tuple or a dataclass"
    )
