"""The Generator's methods that have no body of their own."""

import inspect
from collections.abc import Callable
from typing import NoReturn, ParamSpec

import numpy as np

from .. import _native
from .._arrays.arguments import Values
from .._arrays.untraced import Class, without_trace
from .._distributions.methods import METHODS, Ends

Given = ParamSpec("Given")
_LAST = ("size", "dtype", "out", "part")


def from_table(declared: Callable[Given, Values]) -> Callable[Given, Values]:
    """The method draws what METHODS has under its name.

    Its body runs only to check an argument that the table leaves out, if a call gives one.
    """
    method = METHODS[declared.__name__]
    own = inspect.signature(declared).parameters.values()
    slot_named = {each.name: slot for slot, each in enumerate(own)}
    slots = [each.default for each in own]
    required = sum(each.default is each.empty for each in own)
    positional = sum(each.kind is each.POSITIONAL_OR_KEYWORD for each in own)
    places = []
    for each in (*method.parameters, *_LAST):
        if isinstance(each, str):
            places.append(slot_named[each])
        else:
            places.append(len(slots))
            slots.append(each.name if isinstance(each, Ends) else each)
    bound = _native.Binding(
        method.native, declared, slot_named, slots, required, positional, places
    )
    return without_trace(bound.call, declared)


def _refusal(name: str) -> Callable[..., NoReturn]:
    def refuse(self: object, /, *arguments: object, **keywords: object) -> NoReturn:
        """Raises NotImplementedError: gridrand lacks this method of NumPy's."""
        raise NotImplementedError(
            f"gridrand has no {name}; numpy.random.Generator(rng.bit_generator).{name} gives "
            "NumPy's, whose values may differ from one machine to the next"
        )

    refuse.__name__ = name
    return refuse


def without_numpys_values(cls: Class) -> Class:
    """An inherited method's values would change on the day that it became ours."""
    for name, member in vars(np.random.Generator).items():
        owner = next(base for base in cls.__mro__ if name in vars(base))
        if owner is np.random.Generator and callable(member) and not name.startswith("_"):
            setattr(cls, name, _refusal(name))
    return cls
