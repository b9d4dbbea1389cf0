"""Teaches Numba our generators, the tally and `gridrand.math`, for the driver and for `njit`."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

import numba
from llvmlite import binding, ir
from numba import extending, types
from numba.core import cgutils
from numba.core.typing import templates

from .. import _native, math
from . import calls, foreign, internals, shelves
from .typers import Typers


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


_CLASSES: dict[str, type] = {
    "source": Source,
    "tally": Tally,
    "table": Pointer,
    "own": OwnGenerator,
}
_TYPERS = Typers(types, templates, numba.TypingError, _CLASSES)
type_of = _TYPERS.type_of
for _class in Source, Tally, Pointer:
    extending.register_model(_class)(extending.models.OpaqueModel)


@extending.register_model(OwnGenerator)
class _OwnModel(extending.models.StructModel):
    def __init__(self, manager: Any, own: Any) -> None:
        members = [("owner", types.MemInfoPointer(types.voidptr)), ("address", types.voidptr)]
        super().__init__(manager, own, members)


@cache
def _add_symbols() -> None:
    for each in foreign.by_symbol().values():
        binding.add_symbol(each.symbol, each.address)
    binding.add_symbol(foreign.IS_TOO_DEEP, _native.is_too_deep)
    for symbol, address in shelves.addresses().items():
        binding.add_symbol(symbol, address)


def _call(context: Any, builder: Any, function: foreign.Foreign, values: Sequence[Any]) -> Any:
    internals.run_before_loading(context, _add_symbols)
    if not _has_shelves(context):
        function = foreign.lean_twins().get(function, function)
    is_void = function.result == "void"
    result = ir.VoidType() if is_void else context.get_value_type(type_of(function.result))
    shape = ir.FunctionType(result, [each.type for each in values])
    callee = cgutils.get_or_insert_function(builder.module, shape, function.symbol)
    for attribute in ("nounwind", "readnone")[: 1 + function.is_pure]:
        callee.attributes.add(attribute)
    value = builder.call(callee, values)
    return context.get_dummy_value() if is_void else value


def _operand(context: Any, builder: Any, kind: str, given: Any, value: Any) -> Any:
    """`given` is the value's type, or None for a constant."""
    if kind not in calls.NUMPY_TYPES:
        if isinstance(given, OwnGenerator):
            return builder.extract_value(value, 1)
        return cgutils.voidptr_t(None) if given is None else value
    if given is None:
        return context.get_constant(type_of(kind), value if kind[0] == "f" else int(value))
    # An integer of 64 bits goes as it is, whatever its sign.
    wanted = type_of(kind) if kind[0] == "f" else types.int64
    is_word = wanted == types.int64 and types.unliteral(given) == types.uint64
    return context.cast(builder, value, given, types.uint64 if is_word else wanted)


def _has_shelves(context: Any) -> bool:
    """The driver's functions must stay fit for any device."""
    return bool(context.target_name != internals.TARGET)


def _new_generator(context: Any, builder: Any, engine: str) -> Any:
    made = cgutils.create_struct_proxy(OwnGenerator(engine))(context, builder)
    room = foreign.room_for(engine, is_lean=not _has_shelves(context))
    size = context.get_constant(types.intp, room)
    if _has_shelves(context):
        made.owner = context.nrt.meminfo_alloc_dtor(builder, size, shelves.ending(builder.module))
    else:
        made.owner = context.nrt.meminfo_alloc(builder, size)
    made.address = context.nrt.meminfo_data(builder, made.owner)
    return made


def _check_draw(builder: Any, source: Any) -> None:
    """The sample ends at once, since a loop may wait for ever for a NaN to pass some bound."""
    shape = ir.FunctionType(ir.IntType(1), [source.type])
    ask = cgutils.get_or_insert_function(builder.module, shape, foreign.IS_FAULTY)
    builder.raise_if(builder.call(ask, [source]), ValueError, "a draw has a wrong parameter")


def _lower(callee: calls.Callee, context: Any, builder: Any, signature: Any, values: Any) -> Any:
    names = callee.signature.parameters
    passed = {
        name: (kind, value)
        for name, kind, value in zip(names, signature.args, values, strict=True)
        if not isinstance(kind, types.Omitted)
    }
    call = callee.call_for(types, (), {name: kind for name, (kind, _) in passed.items()})
    made = None
    if calls.MADE in call.operands:
        made = _new_generator(context, builder, call.function.parameters[0])
        passed[calls.MADE] = types.voidptr, made.address
    operands = [
        _operand(context, builder, kind, *(passed[each] if isinstance(each, str) else (None, each)))
        for kind, each in zip(call.function.parameters, call.operands, strict=True)
    ]
    if _has_shelves(context) and shelves.serves(call.function):
        internals.run_before_loading(context, _add_symbols)
        result = context.get_value_type(type_of(call.function.result))
        return shelves.draw(builder, call.function, result, operands)
    value = _call(context, builder, call.function, operands)
    if made is None and isinstance(signature.args[0], Source) and not _has_shelves(context):
        _check_draw(builder, operands[0])
    return value if made is None else internals.value_of(made)


def _part_of_address(name: str, context: Any, builder: Any, own: Any, value: Any) -> Any:
    function = foreign.part_of_address(name, own.kind)
    return _call(context, builder, function, [builder.extract_value(value, 1)])


for _name in foreign.ADDRESS:
    extending.lower_getattr(OwnGenerator, _name)(partial(_part_of_address, _name))
_add_symbols()
_TYPERS.teach(templates.builtin_registry, extending.lower_builtin, _lower)
extending.overload(math.sincos, strict=False)(calls.sincos)
internals.learn_now()
