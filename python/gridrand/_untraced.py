"""Keeps torch.compile out of the package, whose NumPy calls it would turn into PyTorch's."""

import functools
import inspect
import sys
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from . import _native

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


def with_untraced_methods(cls: Class) -> Class:
    for name, method in inspect.getmembers_static(cls, inspect.isfunction):
        if name == "__init__":
            setattr(cls, name, untraced(method))
        elif not name.startswith("_"):
            wrapped = functools.update_wrapper(_native.Method(method, untraced(method)), method)
            # Pickle finds a method by these.
            wrapped.__module__, wrapped.__qualname__ = cls.__module__, f"{cls.__name__}.{name}"
            setattr(cls, name, _native.binding_self(wrapped))
    return cls
