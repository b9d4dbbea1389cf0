"""A function as it stands now, with the values and the helpers that it names.

A compiler takes globals for constants. So a function is compiled again whenever one has changed,
as they do in a notebook, and never otherwise.
"""

import dis
import hashlib
import sys
from collections.abc import Callable, Hashable, Iterator, Mapping
from types import BuiltinFunctionType, CellType, CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from .other_draws import refuse_other_draws

_LEN = "<len>"  # a compiler lets no stand-in have the name `len`


def _with_len_renamed(code: CodeType) -> CodeType:
    steps = dis.get_instructions(code)
    if any(step.opname == "LOAD_GLOBAL" and step.argval == "len" for step in steps):
        code = code.replace(co_names=tuple(_LEN if x == "len" else x for x in code.co_names))
    inner = (_with_len_renamed(x) if isinstance(x, CodeType) else x for x in code.co_consts)
    return code.replace(co_consts=tuple(inner))


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _is_of_library(function: FunctionType) -> bool:
    """The compiler's complaint about the call is more use than one about the inside."""
    package = str(function.__module__).partition(".")[0]
    return package in sys.stdlib_module_names or package in ("numpy", "scipy")


def _mark_of(value: object) -> Hashable:
    if isinstance(value, np.ndarray):
        return str(value.dtype), value.shape, hashlib.sha256(value.tobytes()).digest()
    if isinstance(value, tuple):
        return type(value), *map(_mark_of, value)
    if isinstance(value, int | float | complex | np.generic):
        return type(value).__name__, repr(value)  # 1 equals 1.0, and 0.0 equals -0.0
    return value if isinstance(value, Hashable) else type(value)


class Snapshot:
    """`copy` is the function for `wrap` to have compiled, and `key` says when it is the same.

    A Python function that the compiler does not know is a helper, and is copied and wrapped too.
    So is one that the user has decorated for either compiler.
    `stand_ins` replace built-in functions.
    """

    def __init__(
        self,
        function: FunctionType,
        wrap: Callable[[FunctionType], Any],
        is_known: Callable[[FunctionType], bool],
        stand_ins: Mapping[object, object],
    ) -> None:
        self._wrap, self._is_known, self._stand_ins = wrap, is_known, stand_ins
        self._copies: dict[FunctionType, Any] = {}
        self._marks: list[Hashable] = []
        self.copy = self._copy_of(function)
        self.key = tuple(self._marks)

    def _copy_of(self, function: FunctionType) -> Any:  # noqa: ANN401
        code = function.__code__
        self._marks += [code, code.co_filename, _mark_of(function.__defaults__)]
        self._marks += map(_mark_of, (function.__kwdefaults__ or {}).items())
        if function not in self._copies:
            refuse_other_draws(function)
            scope: dict[str, object] = {"__name__": function.__module__}
            if len in self._stand_ins and "len" not in function.__globals__:
                code, scope[_LEN] = _with_len_renamed(code), self._stand_ins[len]
            originals = function.__closure__ or ()
            cells = tuple(CellType() for _ in originals)
            copy = FunctionType(code, scope, function.__name__, function.__defaults__, cells)
            copy.__kwdefaults__ = function.__kwdefaults__
            self._copies[function] = self._wrap(copy)  # now, since it may call itself
            names = list(dict.fromkeys(_names_in(code)))
            scope |= self._named(function.__globals__, names, ())
            for cell, original in zip(cells, originals, strict=True):
                cell.cell_contents = self._value_of(original.cell_contents, names, ())
        return self._copies[function]

    def _named(
        self, scope: dict[str, Any], names: list[str], within: tuple[ModuleType, ...]
    ) -> dict[str, Any]:
        return {name: self._value_of(scope[name], names, within) for name in names if name in scope}

    def _value_of(self, value: Any, names: list[str], within: tuple[ModuleType, ...]) -> Any:  # noqa: ANN401
        if isinstance(value, ModuleType) and value not in within:
            self._marks.append(value)
            members = self._named(vars(value), names, (*within, value))
            if all(each is vars(value)[name] for name, each in members.items()):
                return value
            stand_in = ModuleType(value.__name__)
            vars(stand_in).update(vars(value) | members)
            return stand_in
        if isinstance(decorated := getattr(value, "__dict__", {}).get("py_func"), FunctionType):
            return self._copy_of(decorated)
        if isinstance(value, FunctionType) and not (_is_of_library(value) or self._is_known(value)):
            return self._copy_of(value)
        self._marks.append(_mark_of(value))
        return (
            self._stand_ins.get(value, value) if isinstance(value, BuiltinFunctionType) else value
        )
