"""Keeps torch.compile out of the package, whose NumPy calls it would turn into PyTorch's."""

import functools
import inspect
import sys
from collections.abc import Callable
from typing import ParamSpec, TypeVar

Class = TypeVar("Class", bound=type)
Given = ParamSpec("Given")
Result = TypeVar("Result")


def untraced(function: Callable[Given, Result]) -> Callable[Given, Result]:
    """In compiled code, a call is a graph break. PyTorch is never imported for this."""
    disabled: list[Callable[Given, Result]] = []

    @functools.wraps(function)
    def call(*arguments: Given.args, **keywords: Given.kwargs) -> Result:
        if "torch._dynamo" not in sys.modules:
            return function(*arguments, **keywords)
        # PyTorch does not compile a function whose graph breaks in a loop. It would otherwise
        # compile this one again for each method and each form of call.
        while True:
            if disabled:
                return disabled[0](*arguments, **keywords)
            disabled.append(sys.modules["torch"].compiler.disable(function))

    return call


def without_trace(
    call: Callable[..., Result], declared: Callable[Given, object]
) -> Callable[Given, Result]:
    """`declared`, done by native code that takes a tuple and a dict and never returns None.

    That needs no guard, since whatever Python it calls is `untraced`.
    """

    @functools.wraps(declared)
    def method(*arguments: Given.args, **keywords: Given.kwargs) -> Result:
        while True:  # as above
            if (made := call(arguments, keywords)) is not None:
                return made

    return method


def with_untraced_methods(cls: Class) -> Class:
    for name, method in list(vars(cls).items()):
        is_public = name == "__init__" or not name.startswith("_")
        if is_public and inspect.isfunction(method) and not hasattr(method, "__wrapped__"):
            setattr(cls, name, untraced(method))
    return cls
