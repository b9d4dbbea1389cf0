"""The function that the driver calls: it unpacks the arguments, and stores the outputs.

    u64 gridrand_sample(source, tally, const u64* arguments, double* outputs)

It returns 0, or the code of a fault. `gridrand_traps` returns nothing, and traps at any fault. So
its faults stand out from its branches, and its code is the same wherever the function stands in its
file.

An array's length is known only once a sample has been taken. So the first entry of a function that
returns one gives just that length, and a second is made for it.
"""

import itertools
from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

from llvmlite import ir
from numba import types
from numba.core import cgutils

from . import internals, records
from .arguments import Fixed, Kind, Numbers, Record, Unusable
from .faults import Refusal, code_of_cause
from .in_numba import Pointer, type_of

Form: TypeAlias = Literal["number", "tuple", "array", "nothing"]  # of what a function returns

SAMPLE, TRAPS = "gridrand_sample", "gridrand_traps"
MOST_OUTPUTS = 256
_I64 = ir.IntType(64)
_PARAMETERS = cgutils.voidptr_t, cgutils.voidptr_t, _I64.as_pointer(), ir.DoubleType().as_pointer()


def argument_type(kind: Kind) -> Any:
    if kind is None:
        return type_of("table")
    if isinstance(kind, Record):
        return records.type_of_record(kind.with_items(map(argument_type, kind.items)))
    if isinstance(kind, Fixed | Unusable):
        return records.type_of_constant(getattr(kind, "value", kind))
    if not isinstance(kind, Numbers):
        return records.type_of_tuple([argument_type(each) for each in kind])
    number = getattr(types, kind.dtype.replace("bool", "boolean"))
    return types.Array(number, kind.dimensions, "C", readonly=True) if kind.dimensions else number


def form_of(returned: Any, *, takes_tally: bool) -> Form:
    numbers = types.Float, types.Integer, types.Boolean
    match returned:
        case types.Float() | types.Integer() | types.Boolean():
            return "number"
        case types.BaseTuple() if 0 < len(returned) <= MOST_OUTPUTS:
            if all(isinstance(each, numbers) for each in returned):
                return "tuple"
        case types.Array(ndim=1) if isinstance(returned.dtype, numbers):
            return "array"
        case types.NoneType() if takes_tally:
            return "nothing"
    raise Refusal(
        f"it must return a real number, or a tuple of 1 to {MOST_OUTPUTS} of them, or an array of "
        f"them with one axis{', or always nothing' * takes_tally}; not {returned}"
    )


def _store(builder: Any, value: Any, kind: Any, out: Any, index: Any) -> None:
    real = internals.context().cast(builder, value, kind, types.float64)
    builder.store(real, builder.gep(out, [index]))


def _store_array(builder: Any, made: Any, compiled: Any, out: Any, length: int | None) -> None:
    context, kind = compiled.target_context, compiled.signature.return_type
    array = context.make_array(kind)(context, builder, made)
    if length is None:
        _store(builder, array.nitems, types.int64, out, _I64(0))
    else:
        with builder.if_then(builder.icmp_unsigned("!=", array.nitems, _I64(length)), likely=False):
            context.nrt.decref(builder, kind, made)
            cause = f"it must return an array of length {length}, as its first sample did"
            builder.ret(_I64(code_of_cause(ValueError, (cause,))))
        with cgutils.for_range(builder, _I64(length)) as loop:
            item = cgutils.get_item_pointer(context, builder, kind, array, [loop.index])
            value = context.unpack_value(builder, kind.dtype, item, None if kind.aligned else 1)
            _store(builder, value, kind.dtype, out, loop.index)
    context.nrt.decref(builder, kind, made)


def _unpacked(builder: Any, kind: Any, words: Iterator[Any]) -> Any:
    """The reverse of arguments.words_of."""
    context = internals.context()
    if isinstance(kind, types.BaseTuple | records.RecordType):
        return context.make_tuple(builder, kind, [_unpacked(builder, x, words) for x in kind])
    if not isinstance(kind, types.Number | types.Boolean | types.Array | Pointer):
        return context.get_constant_null(kind)  # None or a function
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


def module_for(compiled: Any, lent: int, form: Form, length: int | None) -> Any:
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
        if form == "array":
            _store_array(builder, made, compiled, out, length)
        elif form == "tuple":
            for i, kind in enumerate(returned):
                _store(builder, builder.extract_value(made, i), kind, out, _I64(i))
        elif form == "number":
            _store(builder, made, returned, out, _I64(0))
        else:
            _store(builder, _I64(0), types.int64, out, _I64(0))
    builder.ret(code)

    traps = ir.Function(module, ir.FunctionType(ir.VoidType(), _PARAMETERS), TRAPS)
    builder = ir.IRBuilder(traps.append_basic_block())
    with builder.if_then(builder.icmp_unsigned("!=", builder.call(sample, traps.args), _I64(0))):
        builder.call(ir.Function(module, ir.FunctionType(ir.VoidType(), []), "llvm.trap"), [])
        builder.unreachable()
    builder.ret_void()
    return module
