"""Numba, whose code calls the native module's functions by their addresses."""

import signal
import threading
from functools import cache
from types import FunctionType
from typing import Any

import numba
import numpy as np
from llvmlite import binding, ir
from numba import extending, types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numpy.typing import NDArray

from .. import _native
from . import foreign
from .arguments import Argument, words_of
from .compiler import ENTRY_PARAMETERS, Compiled, Compiler
from .overloads import Function, function_from

Opaque = Any  # Numba's own objects, which have no annotations

# As on a GPU, a division by zero gives an infinity. Checking each index is cheap.
_OPTIONS = {"error_model": "numpy", "boundscheck": True}


class Pointer(types.Type):
    def __init__(self, kind: str) -> None:
        self.kind = kind
        super().__init__(f"gridrand.{kind}")


class Tally(Pointer):
    pass


class Source(Pointer):
    pass


class OwnGenerator(Source):
    """It lives on the heap, so it may be returned or kept."""


_CLASSES = {"source": Source, "tally": Tally, "table": Pointer}
for _class in _CLASSES.values():
    extending.register_model(_class)(extending.models.OpaqueModel)


@extending.register_model(OwnGenerator)
class _OwnModel(extending.models.StructModel):
    def __init__(self, manager: Opaque, own: OwnGenerator) -> None:
        members = [("owner", types.MemInfoPointer(types.voidptr)), ("address", types.voidptr)]
        super().__init__(manager, own, members)


@extending.intrinsic
def _either(_: Opaque, condition: Opaque, first: Opaque, second: Opaque) -> Opaque:
    number = types.unliteral(first)
    return number(types.boolean, number, number), lambda _, builder, __, got: builder.select(*got)


@cache
def _add_symbols() -> None:
    for symbol, address in foreign.addresses():
        binding.add_symbol(symbol, address)


class Bound:
    """What the native module needs to call a function on its arguments."""

    def __init__(self, compiled: "OnCpu", arguments: tuple[Argument, ...]) -> None:
        self._held: list[NDArray[Any]] = []
        self.entry, self.outputs = compiled.entry.address, compiled.outputs
        self.words = words_of(arguments, -1, self._place)
        self.watches_ctrl_c = (
            threading.current_thread() is threading.main_thread()
            and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        )

    def _place(self, array: NDArray[np.generic]) -> int:
        self._held.append(array)
        return array.ctypes.data


class OnCpu(Compiled):
    def __init__(self, entry: Opaque) -> None:
        self.entry = entry

    def run(self, job: Opaque, arguments: tuple[Argument, ...]) -> dict[str, Any]:
        return _native.run_on_cpu(job, self.bound_to(arguments))

    def bound_to(self, arguments: tuple[Argument, ...]) -> Bound:
        return Bound(self, arguments)


class ForCpu(Compiler):
    device = "cpu"
    types = types
    typing_error = numba.TypingError
    either = _either
    carray = staticmethod(numba.carray)

    def pointer_type(self, kind: str) -> Pointer:
        return _CLASSES.get(kind, OwnGenerator)(kind)

    def add_method(self, kind: str, name: str, typer: Function) -> None:
        extending.overload_method(_CLASSES[kind], name, inline="always")(typer)

    def add_position(self, typer: Function) -> None:
        extending.overload_attribute(OwnGenerator, "position")(typer)

    def add_function(self, function: Function, typer: Function) -> None:
        extending.overload(function, inline="always")(typer)

    @cache  # noqa: B019, there is one compiler
    def declare(self, function: foreign.Foreign) -> object:
        result = self.type_of(function.result)
        parameters = [self.type_of(kind) for kind in function.parameters]

        def call(context: Opaque, builder: Opaque, _: Opaque, given: Opaque) -> Opaque:
            # A process that finds the caller in Numba's cache may not have imported this.
            context.active_code_library._reload_init.add(_add_symbols)
            values = [
                builder.extract_value(value, 1) if isinstance(own, OwnGenerator) else value
                for own, value in zip(
                    parameters, cgutils.unpack_tuple(builder, given[0]), strict=True
                )
            ]
            returned = ir.VoidType() if result is types.void else context.get_value_type(result)
            shape = ir.FunctionType(returned, [value.type for value in values])
            callee = cgutils.get_or_insert_function(builder.module, shape, function.symbol)
            callee.attributes.add("nounwind")
            value = builder.call(callee, values)
            return context.get_dummy_value() if result is types.void else value

        return extending.intrinsic(
            lambda _, *given: (result(types.StarArgTuple.from_types(parameters)), call)
        )

    @cache  # noqa: B019
    def room_for(self, engine: str) -> object:
        own = OwnGenerator(engine)

        def allocate(context: Opaque, builder: Opaque, *_: Opaque) -> Opaque:
            size = context.get_constant(types.intp, foreign.room_for(engine))
            made = cgutils.create_struct_proxy(own)(context, builder)
            made.owner = context.nrt.meminfo_alloc(builder, size)
            made.address = context.nrt.meminfo_data(builder, made.owner)
            return made._getvalue()

        return extending.intrinsic(lambda _: (own(), allocate))

    def wrap(self, function: FunctionType) -> Opaque:
        return numba.njit(function, no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS)

    def is_known(self, function: FunctionType) -> bool:
        cpu_target.target_context.refresh()
        cpu_target.typing_context.refresh()
        try:
            cpu_target.typing_context.resolve_value_type(function)
        except ValueError:
            return False
        return True

    def return_type(self, wrapped: Opaque, parameters: tuple[Opaque, ...]) -> Opaque:
        wrapped.compile(parameters)
        wrapped.disable_compile()
        return wrapped.overloads[parameters].signature.return_type

    def entry(self, statements: list[str], names: dict[str, object], words: int) -> Compiled:
        call, *stores = statements
        lines = ["try:", f"    {call}", "except Exception:", "    return 0", *stores, "return 1"]
        made = function_from(ENTRY_PARAMETERS, "\n    ".join(lines), **names)
        return OnCpu(numba.cfunc(types.int32(*self.entry_types()))(made))


_add_symbols()
COMPILER = ForCpu()
# A function that is being compiled may be what has imported this.
cpu_target.typing_context.refresh()
