"""Tells a compiler the types of our calls. Numba and numba-cuda-mlir are told in the same way."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from . import calls, foreign
from .faults import Refusal


class Typers:
    """`types`, `templates` and `error` are the compiler's own.

    `classes` has its class for each kind of pointer: "source", "tally", "table", and "own" for a
    generator of any engine. A type has its kind, or its engine, as `kind`.
    """

    def __init__(
        self, types: Any, templates: Any, error: type[Exception], classes: dict[str, type]
    ) -> None:
        self._types, self._templates, self._error, self.classes = types, templates, error, classes

    def type_of(self, kind: str) -> Any:
        if kind == "void" or kind in calls.NUMPY_TYPES:
            return getattr(self._types, calls.NUMPY_TYPES.get(kind, kind))
        return self.classes.get(kind, self.classes["own"])(kind)

    def _signature(
        self, callee: calls.Callee, given: Sequence[Any], named: Mapping[str, Any]
    ) -> Any:
        try:
            function, operands = callee.call_for(self._types, given, named)
        except Refusal as refusal:
            raise self._error(str(refusal)) from None
        passed = callee.signature.bind(*given, **named).arguments
        own = callee.signature.parameters.values()
        kinds = [passed.get(each.name, self._types.Omitted(each.default)) for each in own]
        result = function.parameters[0] if calls.MADE in operands else function.result
        plain = [each.replace(kind=each.POSITIONAL_OR_KEYWORD) for each in own]
        return self.type_of(result)(*kinds).replace(
            pysig=callee.signature.replace(parameters=plain)
        )

    def _template(self, key: object, generic: Callable[[Any, Any], Any]) -> type:
        members = {"key": key, "prefer_literal": True, "generic": lambda _, *given: generic(*given)}
        return type("Template", (self._templates.AbstractTemplate,), members)

    def _attribute(self, kind: str, receiver: Any, name: str) -> Any:
        if name in foreign.ADDRESS and isinstance(receiver, self.classes["own"]):
            return self._types.uint64
        if (callee := calls.METHODS_OF[kind].get(name)) is None:
            return None

        def generic(given: Any, named: Any) -> Any:
            return self._signature(callee, (receiver, *given), named).as_method()

        return self._types.BoundFunction(
            self._template((self.classes[kind], name), generic), receiver
        )

    def teach(self, registry: Any, lower_builtin: Any, lower: Callable[..., Any]) -> None:
        """`lower` takes a Callee, and then what the compiler gives to make a call's code."""
        rest = self._types.VarArg(self._types.Any)
        for function, callee in calls.FUNCTIONS.items():
            template = self._template(function, partial(self._signature, callee))
            registry.register_global(function, self._types.Function(template))
            lower_builtin(function, rest)(partial(lower, callee))
        for kind in sorted(calls.METHODS_OF.keys() & self.classes.keys()):
            owner, methods = self.classes[kind], calls.METHODS_OF[kind]
            members = {
                "key": owner,
                "generic_resolve": staticmethod(partial(self._attribute, kind)),
            }
            registry.register_attr(type("Methods", (self._templates.AttributeTemplate,), members))
            for name, callee in methods.items():
                lower_builtin((owner, name), owner, rest)(partial(lower, callee))
