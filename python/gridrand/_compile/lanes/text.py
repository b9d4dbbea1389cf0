"""Writes LLVM IR as text, for steps on one value or on a vector of them."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from .. import foreign, instructions
from .graph import Callee, Step

_ROLLED = "!999999999"  # no module has so many notes
NOTES = f'{_ROLLED} = distinct !{{{_ROLLED}, !{{!"llvm.loop.unroll.disable"}}}}'
_SUFFIXES = {"double": "f64", "float": "f32", "ptr": "p0"}


class Module:
    """What the pieces of one function's text share."""

    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}
        self.variables: list[str] = []
        self._numbers = itertools.count()

    def name(self) -> str:
        return f"%v{next(self._numbers)}"

    def variable(self) -> str:
        self.variables.append(f"{(name := self.name())} = alloca i64")
        return name


class Code:
    """Lines whose values have `width` lanes, or are scalars if that is 1."""

    def __init__(self, module: Module, width: int = 1) -> None:
        self.module, self.width = module, width
        self.lines: list[str] = []

    def wide(self, type_: str) -> str:
        return type_ if self.width == 1 else f"<{self.width} x {type_}>"

    def number(self, type_: str, text: object) -> str:
        return str(text) if self.width == 1 else f"splat ({type_} {text})"

    def do(self, line: str) -> None:
        self.lines.append(line)

    def let(self, expression: str) -> str:
        self.do(f"{(name := self.module.name())} = {expression}")
        return name

    def label(self, name: str) -> None:
        self.do(f"{name[1:]}:")

    def go_on_at(self, name: str) -> None:
        self.do(f"br label {name}")
        self.label(name)

    def jump_if(self, condition: str, target: str, *, is_rolled: bool = False) -> None:
        note = f", !llvm.loop {_ROLLED}" if is_rolled else ""
        self.do(f"br i1 {condition}, label {target}, label {(after := self.module.name())}{note}")
        self.label(after)

    @contextmanager
    def unless(self, condition: str) -> Iterator[None]:
        self.jump_if(condition, after := self.module.name())
        yield
        self.go_on_at(after)

    def read(self, variable: str) -> str:
        return self.let(f"load i64, ptr {variable}")

    def write(self, variable: str, value: object) -> None:
        self.do(f"store i64 {value}, ptr {variable}")

    def add_bits(self, variable: str, bits: str) -> None:
        self.write(variable, self.let(f"or i64 {self.read(variable)}, {bits}"))

    def moved(self, address: str, offset: object) -> str:
        return self.let(f"getelementptr i8, ptr {address}, i64 {offset}")

    def by_constant(self, operation: str, word: str, number: int) -> str:
        return self.let(f"{operation} {self.wide('i64')} {word}, {self.number('i64', number)}")

    def splat(self, type_: str, scalar: str, width: int) -> str:
        wide, zeros = f"<{width} x {type_}>", f"<{width} x i32> zeroinitializer"
        first = self.let(f"insertelement {wide} poison, {type_} {scalar}, i64 0")
        return self.let(f"shufflevector {wide} {first}, {wide} poison, {zeros}")

    def cast(self, kind: str, value: str, given: str, wanted: str) -> str:
        if given == wanted:
            return value
        return self.let(f"{kind} {self.wide(given)} {value} to {self.wide(wanted)}")

    def select(self, condition: str, type_: str, first: str, second: str) -> str:
        wide = self.wide(type_)
        return self.let(f"select {self.wide('i1')} {condition}, {wide} {first}, {wide} {second}")

    def call(self, result: str, symbol: str, given: Sequence[str]) -> str:
        text = f"call {result} {symbol}({', '.join(given)})"
        if result != "void":
            return self.let(text)
        self.do(text)
        return ""

    def intrinsic(
        self, name: str, types: list[str], result: str, given: Sequence[str], suffix: str = ""
    ) -> str:
        """`types` and `suffix` are in its name, and each of `given` starts with its own."""
        prefix = "" if self.width == 1 else f"v{self.width}"
        symbol = ".".join(["@llvm", name, *(prefix + _SUFFIXES.get(x, x) for x in types)]) + suffix
        kinds = (x[: x.index(">") + 1] if x[0] == "<" else x.split()[0] for x in given)
        self.module.declarations[symbol] = f"declare {result} {symbol}({', '.join(kinds)})"
        return self.call(result, symbol, given)

    def call_with_words(self, callee: Callee, values: list[str]) -> str:
        """Where it takes or gives a pointer, the value is an i64."""
        pairs = zip(callee.parameters, values, strict=True)
        given = [f"{x} {self.cast('inttoptr', y, 'i64', x) if x == 'ptr' else y}" for x, y in pairs]
        made = self.call(callee.result, callee.symbol, given)
        return self.cast("ptrtoint", made, "ptr", "i64") if callee.result == "ptr" else made

    def compute(self, step: Step, values: list[str]) -> str:
        """No flag promises anything of the operands, since idle lanes have any."""
        types = [each.type for each in step.operands]
        given = [f"{self.wide(x)} {y}" for x, y in zip(types, values, strict=True)]
        match step.kind:
            case "spread":
                return values[0]
            case "load":
                address = self.cast("inttoptr", values[0], "i64", "ptr")
                return self.let(f"load {step.type}, ptr {address}, align 1")
            case "select":
                return self.let(f"select {', '.join(given)}")
            case "icmp" | "fcmp":
                return self.let(f"{step.kind} {step.detail} {given[0]}, {values[1]}")
            case "intrinsic":
                name, fixed = step.detail
                return self.intrinsic(name, types[:1], self.wide(step.type), [*given, *fixed])
            case "overflows":
                pair = f"{{{self.wide(types[0])}, {self.wide('i1')}}}"
                made = self.intrinsic(f"{step.detail}.with.overflow", types[:1], pair, given)
                return self.let(f"extractvalue {pair} {made}, 1")
            case "math":
                return self.call(step.type, f"@{foreign.function(*step.detail).symbol}", given)
            case "call":
                return self.call_with_words(step.detail, values)
            case kind if kind in instructions.CASTS:
                return self.cast(kind, values[0], types[0], step.type)
        return self.let(", ".join([f"{step.kind} {given[0]}", *values[1:]]))
