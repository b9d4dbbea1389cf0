"""Teaches numba-cuda-mlir our generators and `gridrand.math`, for the user's own kernels.

Each call becomes one of a C++ function, which NVRTC compiles and that compiler's linker inlines.
"""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any

from numba_cuda_mlir import cuda, extending, models, tools, types
from numba_cuda_mlir.numba_cuda.core.errors import TypingError
from numba_cuda_mlir.numba_cuda.typing import templates

from .. import math
from . import calls, foreign, nvrtc
from .typers import Typers


class Pointer(types.Type):
    def __init__(self, kind: str) -> None:
        self.kind = kind
        super().__init__(f"gridrand.{kind}")


class OwnGenerator(Pointer):
    """It lives in the frame of the function that makes it, as a local array does."""


extending.register_model(OwnGenerator)(models.CPointerModel)
_TYPERS = Typers(types, templates, TypingError, {"source": OwnGenerator, "own": OwnGenerator})


@cache
def _code_of(source: str, architecture: str) -> Any:
    return cuda.LTOIR(nvrtc.compiled(source, architecture)[0])


class _Links(list[Any]):
    """What a kernel must link. NVRTC is run when that is asked, and the GPU is known."""

    def __init__(self, source: str) -> None:
        self._source = source

    def __iter__(self) -> Iterator[Any]:
        yield _code_of(self._source, tools.get_gpu_compute_capability())


def _cpp_type(kind: Any) -> str:
    if isinstance(kind, types.Integer):
        name = {8: "char", 16: "short", 32: "int", 64: "long long"}[kind.bitwidth]
        return f"{'signed' if kind.signed else 'unsigned'} {name}"
    names = {types.float64: "double", types.float32: "float", types.boolean: "bool"}
    return names.get(kind, "void*")


@cache
def _declared(call: calls.Call, kinds: tuple[Any, ...]) -> Any:
    """It takes the named operands in their own types, and C++ converts them."""
    function, names = call.function, (f"a{i}" for i in range(len(kinds)))
    operands = [
        next(names) if isinstance(each, str) else foreign.cpp_number(each) if each else "0"
        for each in call.operands
    ]
    operands = [
        f"({foreign.cpp_type(kind)}){each}" if kind in calls.NUMPY_TYPES else each
        for kind, each in zip(function.parameters, operands, strict=True)
    ]
    parameters = ", ".join(f"{_cpp_type(kind)} a{i}" for i, kind in enumerate(kinds))
    rest = f"({parameters}) {{ bool is_faulty; return {function.expression.format(*operands)}; }}"
    symbol = f"{function.symbol}_{hashlib.sha256(rest.encode()).hexdigest()[:16]}"
    source = "".join(f"#include <{each}>\n" for each in function.headers)
    source += 'namespace gridrand { extern "C" __device__ __inline_hint__ '
    source += f"{foreign.cpp_type(function.result)} {symbol}{rest} }}"
    signature = _TYPERS.type_of(function.result)(*kinds)
    return cuda.declare_device(symbol, signature, link=_Links(source), abi="c")


def _call(builder: Any, target: Any, call: calls.Call, variables: dict[str, Any]) -> None:
    given = [variables[each] for each in call.operands if isinstance(each, str)]
    kinds = tuple(calls.plain_type(builder.get_numba_type(each.name)) for each in given)
    builder.lower_call_external_function(target, _declared(call, kinds), given, ())


def _lower(
    callee: calls.Callee, builder: Any, target: Any, given: Sequence[Any], named: Any
) -> None:
    variables = callee.signature.bind(*given, **dict(named)).arguments
    kinds = {name: builder.get_numba_type(each.name) for name, each in variables.items()}
    call = callee.call_for(types, (), kinds)
    if calls.MADE in call.operands:
        word = builder.get_mlir_type(types.uint64)
        builder.store_var(target, builder.alloca(word, foreign.GPU_ROOM // 8))
    _call(builder, target, call, variables | {calls.MADE: target})


def _part_of_address(name: str, _: Any, builder: Any, target: Any, rng: Any) -> None:
    function = foreign.part_of_address(name, builder.get_numba_type(rng.name).kind)
    _call(builder, target, calls.Call(function, ("self",)), {"self": rng})


for _name in foreign.ADDRESS:
    extending.lowering_registry.lower_getattr(OwnGenerator, _name)(partial(_part_of_address, _name))
_TYPERS.teach(extending.typing_registry, extending.lower_builtin, _lower)
extending.overload(math.sincos, strict=False, typing_registry=extending.typing_registry)(
    calls.sincos
)
extending.refresh_registries(include_uninitialized_cuda=False)
