"""What the two compilers have in common: from a function and its arguments to one entry point."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Hashable
from contextlib import AbstractContextManager
from types import FunctionType
from typing import Any

import numpy as np

from .._native import type_names
from . import foreign
from .arguments import Argument, Kind, Numbers, kind_of, unpacking
from .complaints import complaint
from .overloads import Function, Teacher
from .snapshot import Snapshot

ENTRY_PARAMETERS = "rng, tally, reals, wholes, addresses, tables, out"
_MOST_OUTPUTS = 256
_MOST_KEPT = 256  # compiled functions


class Compiled(ABC):
    """A function that is ready to run on arguments of certain kinds."""

    outputs: int
    is_scalar: bool

    @abstractmethod
    def run(self, job: Any, arguments: tuple[Argument, ...]) -> dict[str, Any]:  # noqa: ANN401
        """Returns the result's fields."""

    def bound_to(self, arguments: tuple[Argument, ...]) -> object:
        """What the native module needs to call it on the CPU."""
        raise NotImplementedError


class Compiler(ABC):
    device: str
    types: Any  # the compiler's module of types
    typing_error: type[Exception]
    either: Any  # selects one of two numbers of one type
    carray: Any

    def __init__(self) -> None:
        self._compiled: dict[Hashable, Compiled] = {}
        self.stand_ins: dict[object, object] = {}  # for what the compiler gets wrong
        self._lock = threading.RLock()
        Teacher(self).teach()

    @abstractmethod
    def pointer_type(self, kind: str) -> Any:  # noqa: ANN401
        """For "source", "tally", "table" or an engine. It has that as its `kind`."""

    @abstractmethod
    def add_method(self, kind: str, name: str, typer: Function) -> None:
        """An engine's generator has the methods of a "source"."""

    @abstractmethod
    def add_position(self, typer: Function) -> None: ...

    @abstractmethod
    def add_function(self, function: Function, typer: Function) -> None: ...

    @abstractmethod
    def declare(self, function: foreign.Foreign) -> object:
        """Something that compiled code can call."""

    @abstractmethod
    def room_for(self, engine: str) -> object:
        """The same, for a call that gives a generator which is yet to be started."""

    @abstractmethod
    def wrap(self, function: FunctionType) -> Any:  # noqa: ANN401
        """Decorates it, and compiles nothing yet."""

    @abstractmethod
    def is_known(self, function: FunctionType) -> bool: ...

    @abstractmethod
    def return_type(self, wrapped: Any, parameters: tuple[Any, ...]) -> Any:  # noqa: ANN401
        """Compiles it."""

    @abstractmethod
    def entry(self, statements: list[str], names: dict[str, object], words: int) -> Compiled:
        """Compiles a function of ENTRY_PARAMETERS."""

    def choosing(self, gpu: int) -> AbstractContextManager[object]:
        """A scope in which it compiles for that GPU."""
        raise NotImplementedError

    def target(self) -> str:
        """Code for one target cannot serve another."""
        return self.device

    def type_of(self, kind: str) -> Any:  # noqa: ANN401
        if kind in foreign.CPP_TYPES:
            return getattr(self.types, kind if kind == "void" else type_names[kind])
        return self.pointer_type(kind)

    def entry_types(self) -> tuple[Any, ...]:
        types = self.types
        pointed = (types.float64, types.int64, types.voidptr, self.type_of("table"), types.float64)
        return self.type_of("source"), self.type_of("tally"), *map(types.CPointer, pointed)

    def compiled(
        self, function: FunctionType, arguments: tuple[Argument, ...], *, takes_tally: bool
    ) -> Compiled:
        kinds = tuple(map(kind_of, arguments))
        with self._lock:
            try:
                snapshot = Snapshot(function, self.wrap, self.is_known, self.stand_ins)
                key = snapshot.key, kinds, takes_tally, self.target()
                found = self._compiled.pop(key, None)
                found = found or self._compile(snapshot.copy, kinds, takes_tally=takes_tally)
            except Exception as error:
                raise complaint(function, self.device, error) from error
            self._compiled[key] = found
            if len(self._compiled) > _MOST_KEPT:
                del self._compiled[next(iter(self._compiled))]
            return found

    def _argument_type(self, kind: Kind) -> Any:  # noqa: ANN401
        if kind is None:
            return self.type_of("table")
        if not isinstance(kind, Numbers):
            return self.types.Tuple([self._argument_type(each) for each in kind])
        number = getattr(self.types, kind.dtype.replace("bool", "boolean"))
        if kind.dimensions == 0:
            return number
        return self.types.Array(number, kind.dimensions, "C", readonly=True)

    def _compile(self, wrapped: object, kinds: tuple[Kind, ...], *, takes_tally: bool) -> Compiled:
        types = self.types
        lent = {"rng": "source", "tally": "tally"} if takes_tally else {"rng": "source"}
        parameters = (*map(self.type_of, lent.values()), *map(self._argument_type, kinds))
        returned = self.return_type(wrapped, parameters)
        is_scalar = not isinstance(returned, types.BaseTuple)
        outputs = [returned] if is_scalar else list(returned)
        numbers = types.Float, types.Integer, types.Boolean
        if not 0 < len(outputs) <= _MOST_OUTPUTS or not all(
            isinstance(x, numbers) for x in outputs
        ):
            raise TypeError(
                f"it must return a real number, or a tuple of 1 to {_MOST_OUTPUTS}, not {returned}"
            )
        expressions, words = unpacking(kinds)
        statements = [f"made = function({', '.join([*lent, *expressions])})"]
        # Numba would copy the whole tuple for each index.
        statements.append(
            f"{', '.join(f'x{i}' for i in range(len(outputs)))}{', ' * (not is_scalar)} = made"
        )
        statements += [f"out[{i}] = f64(x{i})" for i in range(len(outputs))]
        names = {"function": wrapped, "np": np, "carray": self.carray}
        made = self.entry(statements, names, words)
        made.outputs, made.is_scalar = len(outputs), is_scalar
        return made
