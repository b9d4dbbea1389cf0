"""A function as it stands now, with the values and the helpers that it names.

Numba takes globals for constants. So a function is compiled again whenever one has changed, as they
do in a notebook, and never otherwise.
"""

import functools
import hashlib
import inspect
import math
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from numbers import Number
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from .._distributions import WeightTable
from ..math import cbrt
from . import elementwise, internals, records, stand_ins
from .arguments import Fixed, Kind, Record, Unusable, record_of, refuse_other_meanings

_BUILT_IN = {"sum": stand_ins.checked_sum}


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _is_of_library(function: FunctionType) -> bool:
    """Numba knows it, or its complaint about the call is more use than one about the inside."""
    package = str(function.__module__).partition(".")[0]
    return package in sys.stdlib_module_names or package in ("gridrand", "numba", "numpy", "scipy")


def _without_keywords_only(function: FunctionType) -> tuple[CodeType, tuple[Any, ...] | None]:
    """Its code and defaults. Numba mistakes the arguments of such a function."""
    code, given = function.__code__, function.__kwdefaults__ or {}
    count = code.co_argcount + code.co_kwonlyargcount
    if count == code.co_argcount:
        return code, function.__defaults__
    names = code.co_varnames[code.co_argcount : count]
    added = (given.get(x, Unusable(f"{code.co_name}'s missing argument {x}")) for x in names)
    defaults = *(function.__defaults__ or ()), *added
    return code.replace(co_argcount=count, co_kwonlyargcount=0), defaults


def _mark_of(value: object) -> Hashable:
    if isinstance(value, np.ndarray):
        refuse_other_meanings("a global", value)
        return str(value.dtype), value.shape, hashlib.sha256(value.tobytes()).digest()
    if isinstance(value, tuple):
        return type(value), *map(_mark_of, value)
    if isinstance(value, int | float | complex | np.generic):
        return type(value).__name__, repr(value)  # 1 equals 1.0, and 0.0 equals -0.0
    return value if isinstance(value, Hashable) else type(value)


class Snapshot:
    """`key` is equal for two that mean the same.

    The user's helpers are copied with the function, decorated or not. So are the functions among
    its arguments, and the methods of their classes. `kinds` has those copies.
    """

    def __init__(self, function: FunctionType, kinds: tuple[Kind, ...]) -> None:
        self._copies: dict[object, Any] = {}
        self._marks: list[Hashable] = []
        self._elementwise: list[tuple[Any, Any]] = []
        self._templates: list[Any] = []
        self._names = {"__call__"}  # that any of the code has
        self._members: dict[type, dict[str, records.Member]] = {}
        self._copy = self._copy_of(function)
        self.kinds = tuple(map(self._kind_of, kinds))
        self._copy_members()
        self.key = tuple(self._marks)

    def compiled(self, kinds: Iterable[Any]) -> Any:
        """Numba's result. It takes the parameters' types once Numba knows all the helpers."""
        records.members = self._members
        for template in self._templates:
            internals.forget(template)
        for stand_in, body in self._elementwise:
            elementwise.define(stand_in, body)
        internals.context().refresh()
        self._copy.compile(parameters := tuple(kinds))
        return self._copy.overloads[parameters]

    def _kind_of(self, kind: Any) -> Any:
        if isinstance(kind, Fixed):
            self._marks.append(Fixed)
            return Fixed(self._value_of(kind.value, [], ()))
        if isinstance(kind, Record):
            return self._record_of(kind, self._kind_of)
        if type(kind) is tuple:
            self._marks.append((tuple, len(kind)))
            return tuple(map(self._kind_of, kind))
        self._marks.append(kind)
        return kind

    def _record_of(self, record: Record, item_of: Callable[[Any], Any]) -> Record:
        self._marks.append((record.maker, record.names))
        if record.maker is not functools.partial:
            self._members.setdefault(record.maker, {})
        return record.with_items(map(item_of, record.items))

    def _field_of(self, value: object, names: list[str]) -> object:
        try:
            return self._value_of(value, names, ())
        except TypeError as error:
            return Unusable(str(error))

    def _copy_defaults(self, maker: Any, names: list[str]) -> None:
        """Of a named tuple that the code may make. Each is the member of its field's name."""
        known = self._members.setdefault(maker, {})
        for name, value in maker._field_defaults.items():
            if name not in known:
                known[name] = records.Member("default", self._field_of(value, names))

    def _copy_members(self) -> None:
        """Those that the code names. Each may name more."""
        while wanted := [
            (maker, name)
            for maker, known in self._members.items()
            for name in sorted(self._names - known.keys())
            if any(name in vars(base) for base in maker.__mro__ if base not in (tuple, object))
            and name not in (*getattr(maker, "_fields", ()), "_replace", "_asdict")
        ]:
            for maker, name in wanted:
                role, value = "constant", inspect.getattr_static(maker, name)
                if isinstance(value, property | functools.cached_property):
                    role, value = (
                        "property",
                        value.fget if isinstance(value, property) else value.func,
                    )
                elif isinstance(value, FunctionType) or internals.decorated(value):
                    role = "method"
                elif isinstance(value, staticmethod):
                    value = value.__func__
                self._marks.append((maker, name, role))
                self._members[maker][name] = records.Member(role, self._field_of(value, []))

    def _copy_of(self, given: Any) -> Any:
        function, signatures, variables = internals.decorated(given) or (given, [], {})
        code = function.__code__
        self._marks += [code, code.co_filename, *signatures, *variables.items()]
        if code.co_kwonlyargcount and code.co_flags & inspect.CO_VARARGS:
            return Unusable(f"{code.co_name} has a parameter after its *: put that one first")
        if given not in self._copies:
            scope: dict[str, object] = {"__name__": str(function.__module__)} | _BUILT_IN
            originals = function.__closure__ or ()
            cells = tuple(CellType() for _ in originals)
            plain, defaults = _without_keywords_only(function)
            copy = FunctionType(plain, scope, function.__name__, None, cells)
            names = list(dict.fromkeys(_names_in(code)))
            self._names.update(names)
            copy.__defaults__ = self._value_of(defaults, names, ())
            self._copies[given] = internals.wrap(copy, variables)  # now, since it may call itself
            self._copies[given].declared = signatures
            scope |= self._named(function.__globals__, names, ())
            for cell, original in zip(cells, originals, strict=True):
                cell.cell_contents = self._value_of(original.cell_contents, names, ())
        return self._copies[given]

    def _named(
        self, scope: dict[str, Any], names: list[str], within: tuple[ModuleType, ...]
    ) -> dict[str, Any]:
        return {name: self._value_of(scope[name], names, within) for name in names if name in scope}

    def _value_of(self, value: Any, names: list[str], within: tuple[ModuleType, ...]) -> Any:
        if isinstance(value, ModuleType) and value not in within:
            self._marks.append(value)
            members = self._named(vars(value), names, (*within, value))
            if all(each is vars(value)[name] for name, each in members.items()):
                return value
            stand_in = ModuleType(value.__name__)
            vars(stand_in).update(vars(value) | members)
            return stand_in
        if isinstance(value, type) and issubclass(value, tuple) and hasattr(value, "_fields"):
            self._copy_defaults(value, names)
        if value is math.cbrt:  # which Numba lacks
            return cbrt
        if isinstance(value, WeightTable):
            self._marks.append(value)
            return records.GlobalTable(value)
        if not isinstance(value, Unusable) and (record := record_of(value)):
            made = self._record_of(record, lambda each: self._field_of(each, names))
            return tuple.__new__(record.maker, made.items) if isinstance(value, tuple) else made
        if isinstance(value, tuple) and not all(isinstance(each, Number) for each in value):
            items = [self._value_of(each, names, within) for each in value]
            self._marks += [type(value), len(items)]
            return tuple(items)
        if internals.is_elementwise(value):
            self._elementwise.append((lambda *given: None, self._copy_of(value)))
            return self._elementwise[-1][0]
        if internals.decorated(value):
            return self._copy_of(value)
        if isinstance(value, FunctionType) and not _is_of_library(value):
            templates = internals.overloads_of(value)
            if not templates:
                return self._copy_of(value)
            self._templates += templates
            for typer in filter(None, map(internals.typer_of, templates)):
                self._copy_of(typer)  # for its marks
        self._marks.append(_mark_of(value))
        return value
