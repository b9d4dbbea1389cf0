"""numba-cuda-mlir, whose code the linker joins to the headers as NVRTC compiles them."""

import math
import re
import threading
from collections.abc import Callable, Iterator
from functools import cache
from types import FunctionType
from typing import Any

from numba_cuda_mlir import cuda, extending, models, tools, types
from numba_cuda_mlir.descriptor import mlir_target
from numba_cuda_mlir.numba_cuda.core.errors import TypingError

from . import foreign, nvrtc
from .compiler import ENTRY_PARAMETERS, Compiled, Compiler
from .kernels import ERROR_FLAG, OnGpu
from .overloads import Function, Types, function_from, typer_from

Opaque = Any  # the compiler's own objects, which have no annotations

_REGISTRY = {"typing_registry": extending.typing_registry}
# Given an integer, the compiler would cut the result of each of these to one.
_OF_ONE_REAL = """
    acos acosh asin asinh atan atanh cos cosh degrees erf erfc exp exp2 expm1 gamma lgamma log log10
    log1p log2 radians sin sinh sqrt tan tanh
"""
_OF_TWO_REALS = "atan2 copysign fmod hypot pow remainder"
_declared: dict[str, foreign.Foreign] = {}
_this_thread = threading.local()


class Pointer(types.Type):
    def __init__(self, kind: str) -> None:
        self.kind = kind
        super().__init__(f"gridrand.{kind}")


class Tally(Pointer):
    pass


class Source(Pointer):
    pass


class OwnGenerator(Source):
    """It lives in the frame of the function that makes it, as a local array does."""


_CLASSES = {"source": Source, "tally": Tally, "table": Pointer}
for _class in (*_CLASSES.values(), OwnGenerator):
    extending.register_model(_class)(models.CPointerModel)


@cache
def _code_of(function: foreign.Foreign, architecture: str) -> Opaque:
    return cuda.LTOIR(nvrtc.compiled(function.definition(), architecture).code)


class _Links(list[Opaque]):
    """What a user's kernel must link to call a function. NVRTC is run when that is asked.

    The driver's kernel needs none: it has the functions in its own file, which is quicker.
    """

    def __init__(self, function: foreign.Foreign) -> None:
        self._function = function

    def __iter__(self) -> Iterator[Opaque]:
        if not getattr(_this_thread, "serves_driver", False):
            yield _code_of(self._function, tools.get_gpu_compute_capability())


def _length(signature: str, given: Types) -> Function:
    """The compiler's own `len` of a matrix counts every item."""
    is_array = isinstance(given["x"], types.Array)
    return function_from(signature, "return x.shape[0]" if is_array else "return len(x)")


class ForGpu(Compiler):
    device = "cuda"
    types = types
    typing_error = TypingError
    either = staticmethod(cuda.selp)
    carray = staticmethod(cuda.carray)

    def __init__(self) -> None:
        super().__init__()
        for names, operands in (_OF_ONE_REAL, ["x"]), (_OF_TWO_REALS, ["x", "y"]):
            for name in names.split():
                self._widen_integers_for(getattr(math, name), operands)
        self._stand_in_for(len, "x", _length)

    def _widen_integers_for(self, function: Function, operands: list[str]) -> None:
        def choose(signature: str, given: Types) -> Function:
            is_narrow = all(given[name] == types.float32 for name in operands)
            listed = ", ".join(name if is_narrow else f"f64({name})" for name in operands)
            return function_from(signature, f"return function({listed})", function=function)

        self._stand_in_for(function, ", ".join(operands), choose)

    def _stand_in_for(
        self, function: Function, signature: str, choose: Callable[[str, Types], Function]
    ) -> None:
        stand_in = self.stand_ins[function] = function_from(signature, "raise NotImplementedError")
        stand_in.__name__ = stand_in.__qualname__ = function.__name__
        self.add_function(stand_in, typer_from(signature, choose))

    def pointer_type(self, kind: str) -> Pointer:
        return _CLASSES.get(kind, OwnGenerator)(kind)

    def add_method(self, kind: str, name: str, typer: Function) -> None:
        extending.overload_method(_CLASSES[kind], name, inline="always", **_REGISTRY)(typer)

    def add_position(self, typer: Function) -> None:
        extending.overload_attribute(
            OwnGenerator, "position", lowering_registry=extending.lowering_registry, **_REGISTRY
        )(typer)

    def add_function(self, function: Function, typer: Function) -> None:
        extending.overload(function, inline="always", **_REGISTRY)(typer)

    @cache  # noqa: B019, there is one compiler
    def declare(self, function: foreign.Foreign) -> object:
        _declared[function.symbol] = function
        signature = self.type_of(function.result)(*map(self.type_of, function.parameters))
        return cuda.declare_device(function.symbol, signature, link=_Links(function), abi="c")

    @cache  # noqa: B019
    def room_for(self, engine: str) -> object:
        def allocate(builder: Opaque, target: Opaque, *_: Opaque) -> None:
            word = builder.get_mlir_type(types.uint64)
            builder.store_var(target, builder.alloca(word, foreign.GPU_ROOM // 8))

        made = extending.intrinsic(lambda _: (OwnGenerator(engine)(), allocate))
        extending.refresh_registries(include_uninitialized_cuda=False)
        return made

    def wrap(self, function: FunctionType) -> Opaque:
        return cuda.jit(function, device=True, lto=True, annotations_as_signatures=False)

    def is_known(self, function: FunctionType) -> bool:
        mlir_target.ensure_initialized()
        try:
            mlir_target.typing_context.resolve_value_type(function)
        except ValueError:
            return False
        return True

    def choosing(self, gpu: int) -> Opaque:
        return cuda.gpus[gpu]

    def target(self) -> str:
        architecture: str = tools.get_gpu_compute_capability()
        return architecture

    def _compile_for_driver(self, wrapped: Opaque, parameters: Opaque, **options: Opaque) -> Opaque:
        _this_thread.serves_driver = True
        try:
            return wrapped.compile(parameters, output="ltoir", **options)
        finally:
            _this_thread.serves_driver = False

    def return_type(self, wrapped: Opaque, parameters: tuple[Opaque, ...]) -> Opaque:
        return self._compile_for_driver(wrapped, parameters).signature.return_type

    def entry(self, statements: list[str], names: dict[str, object], words: int) -> Compiled:
        made = function_from(ENTRY_PARAMETERS, "\n    ".join(statements), **names)
        wrapped = cuda.jit(made, device=True, lto=True, forceinline=True)
        named = {"abi_name": "gridrand_sample"}
        found = self._compile_for_driver(wrapped, self.entry_types(), abi_info=named).metadata
        text = found["mlir_module_optimized"]
        calls = [_declared[name] for name in sorted({*re.findall(r"@(\w+)", text)} & {*_declared})]
        may_raise = f"addressof @{ERROR_FLAG}" in text
        return OnGpu(found["ltoir"], calls, self.target(), words, may_raise=may_raise)


COMPILER = ForGpu()
