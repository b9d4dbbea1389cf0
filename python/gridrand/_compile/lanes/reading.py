"""Makes a graph of entry.py's function that traps."""

import functools
import re
import struct
from collections.abc import Iterator
from typing import Any

from llvmlite.binding import TypeKind, ValueKind

from ... import _native
from .. import foreign, instructions
from ..same_bits import names_of
from . import generators
from .graph import ArrayDraw, Block, Callee, StaysScalar, Step, constant, in_order, join_chains

ARGUMENTS = constant("i64", "%arguments")

_PLAIN = {TypeKind.double: "double", TypeKind.float: "float", TypeKind.pointer: "i64"}
_IGNORED = re.compile(r"llvm\.(assume|lifetime|experimental\.noalias|stackrestore|stacksave)")
_OVERFLOW = re.compile(r"llvm\.([su](add|sub|mul))\.with\.overflow")
# Intrinsics that take vectors, and how many of their parameters are constants. C has the first set.
_OF_REALS = {"fabs", "sqrt", "floor", "ceil", "trunc", "rint", "round", "copysign", "fma"}
_INTRINSICS = dict.fromkeys((*_OF_REALS, "nearbyint", "roundeven", "minnum", "maxnum"), 0)
_INTRINSICS |= dict.fromkeys(("smin", "smax", "umin", "umax", "uadd.sat", "usub.sat"), 0)
_INTRINSICS |= dict.fromkeys(("ctpop", "bswap", "bitreverse", "fshl", "fshr"), 0)
_INTRINSICS |= dict.fromkeys(("abs", "ctlz", "cttz", "is.fpclass"), 1)
_AS_OPERATORS = {"add": "fadd", "sub": "fsub", "mul": "fmul", "div": "fdiv"}
_AS_INTRINSICS = {"abs": "fabs", "sqrt": "sqrt", "floor": "floor", "fma": "fma"}


@functools.cache
def _ours() -> dict[str, tuple[str, tuple[str, str]]]:
    found = {foreign.function(*each).symbol: ("math", each) for each in _native.functions}
    found |= {
        foreign.array_draw(*x, "source").symbol: ("draw", ArrayDraw(*x))
        for x in _native.array_draws
    }
    return found | {foreign.draw(*x, "source").symbol: ("draw", x) for x in _native.scalar_laws}


def _leaves(kind: Any, start: int = 0) -> Iterator[tuple[str, int]]:
    """The numbers that a type is made of, and where each lies."""
    if kind.is_struct or kind.is_array:
        for i, member in enumerate(instructions.members_of(kind)):
            yield from _leaves(member, start + instructions.offset_of(kind, i))
    elif kind.type_kind == TypeKind.integer:
        yield f"i{kind.type_width}", start
    elif kind.type_kind in _PLAIN:
        yield _PLAIN[kind.type_kind], start
    elif kind.type_kind != TypeKind.void:
        raise StaysScalar(f"the type {kind}")


def _span(kind: Any, path: list[int]) -> slice:
    """Of one member, among the leaves."""
    start = 0
    for index in path:
        *before, kind = instructions.members_of(kind)[: index + 1]
        start += sum(1 for each in before for _ in _leaves(each))
    return slice(start, start + sum(1 for _ in _leaves(kind)))


def _constant(value: Any) -> list[Step]:
    kind, types = value.value_kind, [each for each, _ in _leaves(value.type)]
    if kind in instructions.ZEROS:
        return [constant(each, 0 if each[0] == "i" else 0.0) for each in types]
    if value.type.is_struct or value.type.is_array:
        return [leaf for part in instructions.parts(value) for leaf in _constant(part)]
    if kind == ValueKind.constant_int:
        return [constant(types[0], value.get_constant_value())]
    if kind == ValueKind.constant_fp:
        return [constant(types[0], "0x" + struct.pack(">d", value.get_constant_value()).hex())]
    is_named = kind in (ValueKind.global_variable, ValueKind.function)
    text = f'@"{value.name}"' if is_named else str(value).partition(" ")[2]
    return [constant(types[0], f"ptrtoint (ptr {text} to i64)" if value.type.is_pointer else text)]


class _Reader:
    def __init__(self, function: Any) -> None:
        self._bodies = {block.name: [*block.instructions] for block in function.blocks}
        self._blocks = {name: Block(name) for name in self._bodies}
        self.entry = self._block = next(iter(self._blocks.values()))
        self._edges: dict[tuple[str, str], Block] = {}  # the block that each now starts from
        self._source, _, arguments, outputs = (each.name for each in function.arguments)
        self._values = {arguments: [ARGUMENTS], outputs: [self.entry.add("outputs", "i64")]}

        for name, body in self._bodies.items():
            targets = (x for x in body[-1].operands if x.value_kind == ValueKind.basic_block)
            self._blocks[name].successors = [self._blocks[each.name] for each in targets]
        order = in_order(self.entry)
        self._live = {x for x in order if self._bodies[x.name][-1].opcode == "ret"}
        while more := {x for x in order if not self._live.isdisjoint(x.successors)} - self._live:
            self._live |= more
        if self.entry not in self._live:
            raise StaysScalar("it never returns")
        order = [each for each in order if each in self._live]
        for block in order:
            self._read(block)
        for block in order:
            self._join(block)

    def _read(self, block: Block) -> None:
        self._block = block
        *body, last = self._bodies[block.name]
        for step in body:
            self._values[step.name] = self._steps(step, [*step.operands])
        match last.opcode, [*last.operands]:
            case "br", [end]:
                self._branch(block.name, [], end)
            case "br", [condition, otherwise, end]:
                self._branch(block.name, [(self._one(condition), end)], otherwise)
            case "switch", [value, otherwise, *cases]:
                given = self._one(value)
                tests: dict[str, tuple[Step, Any]] = {}
                for number, end in instructions.cases(last, cases):
                    test = block.add("icmp", "i1", given, constant(given.type, number), detail="eq")
                    if end.name in tests:
                        test = block.add("or", "i1", test, tests[end.name][0])
                    tests[end.name] = test, end
                tests.pop(otherwise.name, None)
                self._branch(block.name, [*tests.values()], otherwise)

    def _branch(self, name: str, tests: list[tuple[Step, Any]], otherwise: Any) -> None:
        block, last = self._block, self._blocks[otherwise.name]
        ways = [(test, self._blocks[end.name]) for test, end in tests]
        for test, end in ways:
            if end not in self._live:
                block.add("check", "void", test, detail=True)
        ways = [each for each in ways if each[1] in self._live]
        if last not in self._live:
            either = functools.reduce(lambda a, b: block.add("or", "i1", a, b), dict(ways))
            block.add("check", "void", either, detail=False)
            last = ways.pop()[1]
        for test, end in ways:
            rest = last if end is ways[-1][1] else Block(f"{name} goes on")
            block.condition, block.successors = test, [end, rest]
            self._edges[name, end.name] = block
            block = block if rest is last else rest
        if not ways:
            block.successors = [last]
        self._edges[name, last.name] = block

    def _join(self, block: Block) -> None:
        for step in self._bodies[block.name]:
            if step.opcode != "phi":
                break
            pairs = zip(step.incoming_blocks, step.operands, strict=True)
            for name, value in {start.name: value for start, value in pairs}.items():
                for phi, leaf in zip(self._values[step.name], self._all(value), strict=True):
                    phi.operands.append(leaf)
                    phi.detail.append(self._edges[name, block.name])

    def _all(self, value: Any) -> list[Step]:
        if value.value_kind not in (ValueKind.instruction, ValueKind.argument):
            return _constant(value)
        if value.name not in self._values:
            raise StaysScalar("a call of its own takes the generator or the tally")
        return self._values[value.name]

    def _one(self, value: Any) -> Step:
        (only,) = self._all(value)
        return only

    def _resized(self, value: Step, type_: str, widening: str) -> Step:
        if value.type == type_:
            return value
        is_wider = int(type_[1:]) > int(value.type[1:])
        return self._block.add(widening if is_wider else "trunc", type_, value)

    def _moved(self, address: Step, offset: int) -> Step:
        return (
            self._block.add("add", "i64", address, constant("i64", offset)) if offset else address
        )

    def _address(self, step: Any, base: Any, *indices: Any) -> Step:
        kind, address = instructions.indexed_type(step), self._one(base)
        for depth, index in enumerate(indices):
            if depth > 0 and kind.is_struct:
                place = index.get_constant_value()
                address = self._moved(address, instructions.offset_of(kind, place))
                kind = instructions.members_of(kind)[place]
                continue
            kind = next(iter(kind.elements)) if depth > 0 else kind
            size = constant("i64", instructions.size_of(kind))
            offset = self._block.add(
                "mul", "i64", self._resized(self._one(index), "i64", "sext"), size
            )
            address = self._block.add("add", "i64", address, offset)
        return address

    def _steps(self, step: Any, operands: list[Any]) -> list[Step]:
        add, types = self._block.add, [each for each, _ in _leaves(step.type)]
        match step.opcode:
            case "phi":
                made = [Step("phi", each, [], []) for each in types]
                self._block.phis += made
                return made
            case "call":
                return self._call(step, types, operands[-1], operands[:-1])
            case "getelementptr":
                return [self._address(step, *operands)]
            case "alloca" if operands[0].value_kind == ValueKind.constant_int:
                size = instructions.size_of(instructions.allocated_type(step))
                return [
                    add("alloca", "i64", constant("i64", size * operands[0].get_constant_value()))
                ]
            case "load":
                start = self._one(operands[0])
                return [add("load", x, self._moved(start, at)) for x, at in _leaves(step.type)]
            case "store":
                start, places = self._one(operands[1]), _leaves(operands[0].type)
                for value, (_, at) in zip(self._all(operands[0]), places, strict=True):
                    add("store", "void", self._moved(start, at), value)
                return []
            case "extractvalue":
                return self._all(operands[0])[_span(operands[0].type, instructions.members(step))]
            case "insertvalue":
                made = [*self._all(operands[0])]
                made[_span(step.type, instructions.members(step))] = self._all(operands[1])
                return made
            case "select":
                pairs = zip(self._all(operands[1]), self._all(operands[2]), strict=True)
                return [add("select", a.type, self._one(operands[0]), a, b) for a, b in pairs]
            case "freeze":
                return [add("freeze", each.type, each) for each in self._all(operands[0])]
            case "ptrtoint" | "inttoptr":
                return [self._resized(self._one(operands[0]), types[0], "zext")]
            case "icmp" | "fcmp":
                test = instructions.predicate(step)
                return [add(step.opcode, "i1", *map(self._one, operands), detail=test)]
            case known if known in instructions.ARITHMETIC:
                return [add(known, types[0], *map(self._one, operands))]
        raise StaysScalar(f"the instruction {step.opcode}")

    def _call(self, step: Any, types: list[str], callee: Any, given: list[Any]) -> list[Step]:
        add, symbol = self._block.add, callee.name
        kind, detail = _ours().get(symbol, (None, ("", "")))
        if _IGNORED.match(symbol):
            return [constant(each, 0) for each in types]
        if kind == "draw":
            return [add(kind, types[0], *map(self._one, given[1:]), detail=detail)]
        if rewrite := generators.rewrites().get(symbol):
            own = (None if x.name == self._source else self._one(x) for x in given)
            return rewrite(self._block, types, *own)
        if symbol == foreign.ADD_TO_TALLY.symbol:
            return [add("tally", "void", *map(self._one, given[1:]))]
        is_simple = len(types) <= 1 and not any(x.type.is_struct or x.type.is_array for x in given)
        if found := _OVERFLOW.match(symbol):
            pair = [*map(self._one, given)]
            return [add(found[2], types[0], *pair), add("overflows", "i1", *pair, detail=found[1])]
        if callee.value_kind != ValueKind.function or symbol.startswith("Py") or not is_simple:
            raise StaysScalar(f"it calls {symbol}")  # and so what it prints keeps its order
        operands = [*map(self._one, given)]
        in_c = names_of(symbol) & _OF_REALS if {x.type for x in operands} == {*types} else None
        name = in_c.pop() if in_c else symbol.removeprefix("llvm.").rpartition(".")[0]
        if kind == "math" and detail[0] in _AS_OPERATORS:
            return [add(_AS_OPERATORS[detail[0]], types[0], *operands)]
        if kind == "math" and detail[0] not in _AS_INTRINSICS:
            return [add(kind, types[0], *operands, detail=detail)]
        if (name := _AS_INTRINSICS.get(detail[0], name)) in _INTRINSICS:
            count = len(operands) - _INTRINSICS[name]
            fixed = tuple(f"{each.type} {each.detail}" for each in operands[count:])
            return [add("intrinsic", types[0], *operands[:count], detail=(name, fixed))]
        shape = str(step.type), tuple(str(x.type) for x in given)
        called = Callee(f'@"{symbol}"', *shape, serves_all=symbol == foreign.LONG_RATIO.symbol)
        return [add("call", types[0] if types else "void", *operands, detail=called)]


def graph_of(function: Any) -> Block:
    """Its first block, whose first step is the address of the outputs."""
    try:
        entry = _Reader(function).entry
    except NotImplementedError as unread:
        raise StaysScalar(str(unread)) from None
    join_chains(entry)
    return entry
