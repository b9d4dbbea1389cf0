"""Teaches Numba dataclasses, partials and global tables, and the methods of records."""

import functools
from collections.abc import Iterator
from typing import Any, NamedTuple

from numba import extending, types
from numba.core import cgutils, imputils
from numba.core.typing import templates

from .._distributions import WeightTable
from . import internals, operands
from .arguments import Record, Unusable, view_of
from .faults import Refusal
from .in_numba import Pointer, type_of
from .operands import Invocation, Operand


class Member(NamedTuple):
    """What a record's class has under a name: a "method", "property", "constant" or "default"."""

    role: str
    value: Any


# By class and name, for the function that is being compiled.
members: dict[type, dict[str, Member]] = {}


class GlobalTable:
    """A table in a global. Numba's other targets never meet one."""

    def __init__(self, table: WeightTable) -> None:
        self.table = table


class RecordType(types.Type):
    """Of a dataclass or a partial. A named tuple has Numba's own."""

    def __init__(self, record: Record) -> None:
        self.record = record
        super().__init__(f"{record.maker.__name__}({', '.join(map(str, record.items))})")

    def __iter__(self) -> Iterator[Any]:
        return iter(self.record.items)

    @property
    def key(self) -> Record:
        return self.record


class UnusableType(types.Dummy):
    pass


@extending.register_model(RecordType)
class _RecordModel(extending.models.StructModel):
    def __init__(self, manager: Any, own: RecordType) -> None:
        super().__init__(manager, own, [(f"m{i}", x) for i, x in enumerate(own.record.items)])


extending.register_model(UnusableType)(extending.models.OpaqueModel)


def type_of_record(record: Record) -> Any:
    """Its items are types."""
    if not issubclass(record.maker, tuple):
        return RecordType(record)
    if len(set(record.items)) == 1:
        return types.NamedUniTuple(record.items[0], len(record.items), record.maker)
    return types.NamedTuple(record.items, record.maker)


def type_of_tuple(items: list[Any]) -> Any:
    """A function in it becomes a partial, of which Numba makes no pointer to machine code."""

    def wrapped(function: Any) -> RecordType:
        return RecordType(Record(functools.partial, ("",), (function,)))

    return types.Tuple([wrapped(x) if isinstance(x, types.Dispatcher) else x for x in items])


def type_of_constant(value: object) -> Any:
    if type(value) is tuple:
        return types.Tuple([*map(type_of_constant, value)])
    try:
        kind = internals.type_of_value(value)
    except ValueError as error:
        return UnusableType(str(error))
    return kind.copy(readonly=True) if isinstance(kind, types.Array) else kind


extending.typeof_impl.register(Unusable)(lambda value, _: UnusableType(value.reason))


@extending.typeof_impl.register(Record)
def _type_of_record(record: Record, _: object) -> Any:
    return type_of_record(record.with_items(map(type_of_constant, record.items)))


extending.typeof_impl.register(GlobalTable)(lambda *_: type_of("table"))


def constant(value: object) -> Operand:
    kind = types.literal(value) if type(value) in (str, bool) else type_of_constant(value)
    return _constant_of(kind, value)


def _constant_of(kind: Any, value: object) -> Operand:
    return Operand(kind, lambda *how: how[0].get_constant_generic(how[1], kind, value))


def packed(record: Record) -> Operand:
    """Its items are operands."""
    kind = type_of_record(record.with_items(each.kind for each in record.items))
    return operands.together(kind, record.items)


@imputils.lower_constant(RecordType)
def _record_constant(context: Any, builder: Any, kind: Any, record: Record) -> Any:
    return packed(record.with_items(map(_constant_of, kind, record.items))).make(context, builder)


@imputils.lower_constant(Pointer)
def _table_constant(context: Any, builder: Any, _: Any, own: GlobalTable) -> Any:
    symbol = f"gridrand_table_{id(own.table)}"
    context.active_code_library.tables[symbol] = own.table
    data = context.constant_data(builder, symbol, view_of(own.table, -1))
    return builder.bitcast(data, cgutils.voidptr_t)


def method_of(owner: Operand, name: str) -> Operand:
    """Only a rule knows what a call of it means."""
    members = {"key": (type(owner.kind), name), "generic": lambda *_: None}
    template = type("Method", (templates.AbstractTemplate,), members)
    return Operand(types.BoundFunction(template, owner.kind), owner.make)


def _record_in(kind: Any) -> Record | None:
    if isinstance(kind, types.BaseNamedTuple):
        return Record(kind.instance_class, kind.fields, tuple(kind))
    return kind.record if isinstance(kind, RecordType) else None


def _attribute(owner: Operand, name: str) -> Operand | Invocation | None:
    record = _record_in(owner.kind)
    if record is None or record.maker is functools.partial:
        return None
    if name in record.names:
        index = record.names.index(name)
        if isinstance(record.items[index], UnusableType):
            raise Refusal(record.items[index].name)
        return owner.member(index, record.items[index])
    match members.get(record.maker, {}).get(name):
        case Member("method", _):
            return method_of(owner, name)
        case Member("property", function):
            return Invocation(constant(function), [owner])
        case Member(_, value):
            return constant(value)
    if name in ("_replace", "_asdict"):
        raise Refusal(f"in place of {name}, write {record.maker.__name__}(...) with every field")
    raise Refusal(f"{record.maker.__name__} has no field or method {name}")


def _call(call: Invocation) -> Invocation | None:
    kind, name = call.callee.kind, "__call__"
    if isinstance(kind, UnusableType):
        raise Refusal(kind.name)
    if isinstance(kind, types.BoundFunction) and isinstance(kind.typing_key, tuple):
        kind, name = kind.this, kind.typing_key[-1]
    if (record := _record_in(kind)) is None:
        return None
    if record.maker is functools.partial:
        callee, *parts = (call.callee.member(*each) for each in enumerate(record.items))
        named = {own: part for own, part in zip(record.names[1:], parts, strict=True) if own}
        given = [*parts[: len(parts) - len(named)], *call.given]
        return Invocation(callee, given, named | dict(call.named))
    if (member := members.get(record.maker, {}).get(name)) is None:
        raise Refusal(f"{record.maker.__name__} is no function")
    owner = Operand(kind, call.callee.make)
    return Invocation(constant(member.value), [owner, *call.given], call.named)


operands.ATTRIBUTES.append(_attribute)
operands.CALLS.append(_call)
