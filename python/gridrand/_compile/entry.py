"""The function that the driver calls: it unpacks the arguments, and stores the outputs.

    u64 gridrand_sample(source, tally, const u64* arguments, double* outputs)

It returns 0, or the code of a fault. `gridrand_traps` returns nothing, and traps at any fault. So
its faults stand out from its branches, and its code is the same wherever the function stands in its
file.
"""

import itertools
from collections.abc import Iterator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from . import internals
from .arguments import Kind, Numbers
from .faults import Refusal
from .in_numba import type_of

SAMPLE, TRAPS = "gridrand_sample", "gridrand_traps"
_MOST_OUTPUTS = 256
_I64 = ir.IntType(64)
_PARAMETERS = cgutils.voidptr_t, cgutils.voidptr_t, _I64.as_pointer(), ir.DoubleType().as_pointer()


def argument_type(kind: Kind) -> Any:
    if kind is None:
        return type_of("table")
    if not isinstance(kind, Numbers):
        return types.Tuple([argument_type(each) for each in kind])
    number = getattr(types, kind.dtype.replace("bool", "boolean"))
    return types.Array(number, kind.dimensions, "C", readonly=True) if kind.dimensions else number


def outputs_of(returned: Any) -> list[Any]:
    outputs = list(returned) if isinstance(returned, types.BaseTuple) else [returned]
    numbers = types.Float, types.Integer, types.Boolean
    if not 0 < len(outputs) <= _MOST_OUTPUTS or not all(isinstance(x, numbers) for x in outputs):
        raise Refusal(
            f"it must return a real number, or a tuple of 1 to {_MOST_OUTPUTS}, not {returned}"
        )
    return outputs


def _unpacked(builder: Any, kind: Any, words: Iterator[Any]) -> Any:
    """The reverse of arguments.words_of."""
    context = internals.context()
    if isinstance(kind, types.BaseTuple):
        return context.make_tuple(builder, kind, [_unpacked(builder, x, words) for x in kind])
    word = next(words)
    if isinstance(kind, types.Float):
        return context.cast(builder, builder.bitcast(word, ir.DoubleType()), types.float64, kind)
    if isinstance(kind, types.Integer | types.Boolean):
        return builder.trunc(word, context.get_value_type(kind))
    if not isinstance(kind, types.Array):
        return builder.inttoptr(word, cgutils.voidptr_t)
    array = context.make_array(kind)(context, builder)
    shape = [next(words) for _ in range(kind.ndim)]
    size = _I64(context.get_abi_sizeof(context.get_data_type(kind.dtype)))
    strides = list(itertools.accumulate(shape[:0:-1], builder.mul, initial=size))[::-1]
    data = builder.inttoptr(word, array.data.type)
    context.populate_array(
        array, data=data, shape=shape, strides=strides, itemsize=size, meminfo=None
    )
    return internals.value_of(array)


def module_for(compiled: Any, lent: int) -> Any:
    """The function's first `lent` parameters are the source and the tally."""
    context, returned = internals.context(), compiled.signature.return_type
    module = context.create_module("entry")
    sample = ir.Function(module, ir.FunctionType(_I64, _PARAMETERS), SAMPLE)
    *pointers, block, out = sample.args
    for each in block, out:
        each.add_attribute("noalias")
    builder = ir.IRBuilder(sample.append_basic_block())
    words = (builder.load(builder.gep(block, [_I64(i)])) for i in itertools.count())
    arguments = [_unpacked(builder, kind, words) for kind in compiled.signature.args[lent:]]
    code, made = internals.call(builder, compiled, pointers[:lent] + arguments)
    with builder.if_then(builder.icmp_unsigned("==", code, _I64(0)), likely=True):
        is_tuple = isinstance(returned, types.BaseTuple)
        for i, kind in enumerate(outputs_of(returned)):
            value = builder.extract_value(made, i) if is_tuple else made
            real = context.cast(builder, value, kind, types.float64)
            builder.store(real, builder.gep(out, [_I64(i)]))
    builder.ret(code)

    traps = ir.Function(module, ir.FunctionType(ir.VoidType(), _PARAMETERS), TRAPS)
    builder = ir.IRBuilder(traps.append_basic_block())
    with builder.if_then(builder.icmp_unsigned("!=", builder.call(sample, traps.args), _I64(0))):
        builder.call(ir.Function(module, ir.FunctionType(ir.VoidType(), []), "llvm.trap"), [])
        builder.unreachable()
    builder.ret_void()
    return module
